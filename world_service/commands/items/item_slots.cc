// The forms of `item` that act on several slots.

#include <optional>
#include <utility>
#include <vector>

#include "world_service/commands/items/handlers.h"
#include "world_service/commands/items/held_slots.h"
#include "world_service/commands/items/loot_arguments.h"
#include "world_service/commands/items/written_item.h"
#include "world_service/state/triggers.h"

namespace tickscope::world {
namespace {

class SlotsCommand {
 public:
  explicit SlotsCommand(const Arguments& arguments)
      : targets_(arguments, "pos", "targets", "slot"),
        modifies_(arguments.HasWord("modify")),
        repeats_(arguments.HasWord("fill")),
        clears_rest_(arguments.HasWord("override")) {
    if (arguments.Has("item")) written_ = WrittenItem::OneStack(arguments);
    if (arguments.Has("sourceSlot"))
      source_.emplace(arguments, "source", "sourceEntity", "sourceSlot");
    if (arguments.Has("modifier")) modifier_ = BindItemModifier(arguments, "modifier");
  }

  Outcome operator()(Context& context) const {
    std::vector<ItemStack> stacks;
    if (written_) stacks.push_back(written_->Use(context));
    if (source_ && !TakeSource(context, stacks)) return kFailed;
    size_t changed = 0;
    const bool finished = targets_.Visit(context, "Target", [&](HeldSlots::OfHolder& held) {
      for (size_t index = 0; index < held.slots.size(); ++index) {
        ItemStack& stack = held.slots[index].stack;
        if (modifies_) {
          if (!ApplyModifier(context, *modifier_, stack)) return false;
        } else if (index < stacks.size() || repeats_) {
          stack = stacks[index % stacks.size()];
        } else if (clears_rest_) {
          stack = {};
        } else {
          break;
        }
        changed += Write(context, held, held.slots[index]) ? 1 : 0;
      }
      return true;
    });
    if (!finished) return kFailed;
    if (changed == 0) return context.Fail("No slots accepted an item");
    if (changed > 1)
      context.NoteUnmodelled(Unmodelled::Kind::kMechanic, "the result of item on several slots");
    return context.Succeed(changed, "Replaced {} slot(s)", changed);
  }

 private:
  // False if an error has been given. Otherwise there is a stack.
  bool TakeSource(Context& context, std::vector<ItemStack>& stacks) const {
    const bool finished = source_->Visit(context, "Source", [&](HeldSlots::OfHolder& held) {
      for (loot::FoundSlot& slot : held.slots) {
        if (modifier_ && !ApplyModifier(context, *modifier_, slot.stack)) return false;
        stacks.push_back(std::move(slot.stack));
      }
      return true;
    });
    if (finished && stacks.empty()) context.Fail("The source has no such slots");
    return finished && !stacks.empty();
  }

  static bool Write(Context& context, const HeldSlots::OfHolder& held,
                    const loot::FoundSlot& slot) {
    if (slot.number == loot::FoundSlot::kInsideItem) {
      context.NoteUnmodelled(Unmodelled::Kind::kMechanic, "changing a slot inside an item");
      return false;
    }
    if (!slot.entity) {
      held.block->Set(slot.number, slot.stack);
      return true;
    }
    if (!WriteSlot(slot.entity, slot.number, slot.stack)) return false;
    NoticeInventory(slot.entity);
    return true;
  }

  HeldSlots targets_;
  bool modifies_;
  bool repeats_;
  bool clears_rest_;
  std::optional<WrittenItem> written_;
  std::optional<HeldSlots> source_;
  std::shared_ptr<const ItemModifier> modifier_;
};

}  // namespace

Command BindItemsInSlots(const Arguments& arguments) {
  if (!arguments.Has(arguments.HasWord("modify") ? "modifier"
                     : arguments.HasWord("with") ? "item"
                                                 : "sourceSlot"))
    RefuseWords();
  return SlotsCommand(arguments);
}

}  // namespace tickscope::world
