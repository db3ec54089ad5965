#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "world_service/blocks/machines/container.h"
#include "world_service/commands/coordinates.h"
#include "world_service/commands/items/handlers.h"
#include "world_service/commands/items/holders.h"
#include "world_service/commands/items/loot_arguments.h"
#include "world_service/commands/items/written_item.h"
#include "world_service/commands/wording.h"
#include "world_service/items/inventory.h"
#include "world_service/state/triggers.h"

namespace tickscope::world {
namespace item_command {
namespace {

struct SlotOfBlock {
  Coordinates where;
  int32_t slot;
  // "Target" or "Source".
  std::string_view role;

  // Gives the game's error unless the block has that slot.
  std::optional<Container> Require(Context& context) const {
    return RequireSlot(context, where, slot, role);
  }
};

// Each of these gives the game's error if it gives nothing.
using StackSource = std::function<std::optional<ItemStack>(Context&)>;

StackSource WrittenStack(const Arguments& arguments) {
  return [item = WrittenItem::OneStack(arguments)](Context& context) { return item.Use(context); };
}

bool HasSingleSlots(const Arguments& arguments) {
  return arguments.Holds("slot", Arguments::Argument::kInteger) &&
         (!arguments.Has("sourceSlot") ||
          arguments.Holds("sourceSlot", Arguments::Argument::kInteger));
}

StackSource StackOfBlock(const Arguments& arguments) {
  const SlotOfBlock source{Coordinates(arguments, "source"), arguments.Integer("sourceSlot"),
                           "Source"};
  return [source](Context& context) -> std::optional<ItemStack> {
    const std::optional<Container> container = source.Require(context);
    if (!container) return std::nullopt;
    return ItemStack((*container)[source.slot]);
  };
}

StackSource StackOfEntity(const Arguments& arguments) {
  return [source = arguments.Entities("sourceEntity"),
          slot = arguments.Integer("sourceSlot")](Context& context) -> std::optional<ItemStack> {
    const Actor entity = SlotHolder(context, context.RequireOne(source));
    if (!entity) return std::nullopt;
    std::optional<ItemStack> stack = ReadSlot(entity, slot);
    if (!stack) context.Fail("The source does not have slot {}", slot);
    return stack;
  };
}

auto NameOf(const ItemStack& stack) {
  return Deferred{[&stack] { return StackName(stack); }};
}

Outcome ReplaceInBlock(Context& context, const SlotOfBlock& target, const ItemStack& stack) {
  const std::optional<Container> container = target.Require(context);
  if (!container) return kFailed;
  container->Set(target.slot, stack);
  const BlockPos pos = container->block().pos;
  return context.Succeed(1, "Replaced a slot at {}, {}, {} with [{}]", pos.x, pos.y, pos.z,
                         NameOf(stack));
}

Outcome ReplaceOnEntities(Context& context, const BoundPlan& targets, int32_t slot,
                          const ItemStack& stack) {
  const std::span<const EntityHandle> selected = context.Require(targets);
  if (selected.empty()) return kFailed;
  std::vector<EntityHandle> takers;
  for (const EntityHandle target : selected) {
    const Actor holder = SlotHolder(context, target);
    if (!WriteSlot(holder, slot, stack)) continue;
    takers.push_back(target);
    NoticeInventory(holder);
  }
  if (takers.empty())
    return context.Fail("No targets accepted item [{}] into slot {}", NameOf(stack), slot);
  return context.Succeed(takers.size(), "Replaced a slot on {} with [{}]",
                         NamedOrCounted(context, takers), NameOf(stack));
}

StackSource BindSource(const Arguments& arguments) {
  if (arguments.Has("item")) return WrittenStack(arguments);
  StackSource source = arguments.Has("source") ? StackOfBlock(arguments) : StackOfEntity(arguments);
  if (!arguments.Has("modifier")) return source;
  return [source, modifier = BindItemModifier(arguments, "modifier")](Context& context) {
    std::optional<ItemStack> stack = source(context);
    return stack && ApplyModifier(context, *modifier, *stack) ? stack : std::nullopt;
  };
}

Outcome ModifyOnEntities(Context& context, const BoundPlan& targets, int32_t slot,
                         const ItemModifier& modifier) {
  const std::span<const EntityHandle> selected = context.Require(targets);
  if (selected.empty()) return kFailed;
  std::vector<EntityHandle> takers;
  ItemStack taken;
  for (const EntityHandle target : selected) {
    const Actor holder = SlotHolder(context, target);
    std::optional<ItemStack> stack = ReadSlot(holder, slot);
    if (stack && !ApplyModifier(context, modifier, *stack)) return kFailed;
    if (!stack || !WriteSlot(holder, slot, *stack)) continue;
    takers.push_back(target);
    taken = *std::move(stack);
    NoticeInventory(holder);
  }
  if (takers.empty()) return context.Fail("No targets accepted item into slot {}", slot);
  if (takers.size() > 1)
    return context.Succeed(takers.size(), "Replaced a slot on {} entities", takers.size());
  return context.Succeed(1, "Replaced a slot on {} with [{}]", Named(context, takers.front()),
                         NameOf(taken));
}

}  // namespace
}  // namespace item_command

Command BindItemModify(const Arguments& arguments) {
  if (!item_command::HasSingleSlots(arguments)) return BindItemsInSlots(arguments);
  const std::shared_ptr<const ItemModifier> modifier = BindItemModifier(arguments, "modifier");
  const int32_t slot = arguments.Integer("slot");
  if (!arguments.Has("pos")) {
    return [modifier, slot, targets = arguments.Entities("targets")](Context& context) {
      return item_command::ModifyOnEntities(context, targets, slot, *modifier);
    };
  }
  const item_command::SlotOfBlock target{Coordinates(arguments, "pos"), slot, "Target"};
  return [modifier, target](Context& context) {
    const std::optional<Container> container = target.Require(context);
    if (!container) return kFailed;
    ItemStack stack = (*container)[target.slot];
    if (!ApplyModifier(context, *modifier, stack)) return kFailed;
    return item_command::ReplaceInBlock(context, target, stack);
  };
}

Command BindItemReplace(const Arguments& arguments) {
  if (!item_command::HasSingleSlots(arguments)) return BindItemsInSlots(arguments);
  const item_command::StackSource source = item_command::BindSource(arguments);
  const int32_t slot = arguments.Integer("slot");
  if (arguments.Has("pos")) {
    const item_command::SlotOfBlock target{Coordinates(arguments, "pos"), slot, "Target"};
    return [source, target](Context& context) {
      const std::optional<ItemStack> stack = source(context);
      return stack ? item_command::ReplaceInBlock(context, target, *stack) : kFailed;
    };
  }
  return [source, slot, targets = arguments.Entities("targets")](Context& context) {
    const std::optional<ItemStack> stack = source(context);
    return stack ? item_command::ReplaceOnEntities(context, targets, slot, *stack) : kFailed;
  };
}

}  // namespace tickscope::world
