#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "world_service/commands/arguments.h"
#include "world_service/commands/context.h"
#include "world_service/commands/pack_ids.h"
#include "world_service/items/components.h"
#include "world_service/loot/predicates/loot_data.h"
#include "world_service/state/item_stack.h"

namespace tickscope::world {

// An argument such as `stick[custom_name="Wand"]`. The default is no item.
class WrittenItem {
 public:
  WrittenItem() = default;
  WrittenItem(const Arguments& arguments, std::string_view name, int32_t count = 1) {
    const internal::v1::Item& item = arguments.Get(name, Arguments::Argument::kItem).item();
    stack_ = ReadItemStack(
        {{"id", item.id()}, {"count", count}, {"components", UnpackCompound(item.components())}});
    unchecked_.assign(item.unchecked().begin(), item.unchecked().end());
    RequireEnchantments(arguments.world());
  }

  // The arguments `item` and `count`, which must fit one slot.
  static WrittenItem OneStack(const Arguments& arguments) {
    WrittenItem item(arguments, "item", arguments.IntegerOr("count", 1));
    if (const ItemStack& stack = item.stack(); stack.count > stack.Limit())
      throw Refusal(fmt::format("{} can only stack up to {}", stack.id(), stack.Limit()));
    return item;
  }

  const ItemStack& stack() const { return stack_; }
  // The same, with a report of the components that are as they were written.
  const ItemStack& Use(const Context& context) const {
    if (stack_.item == kUnknownItem)
      context.NoteUnmodelled(Unmodelled::Kind::kData, fmt::format("item {}", stack_.id()));
    for (const std::string& id : unchecked_)
      context.NoteUnmodelled(Unmodelled::Kind::kData, "item component " + id);
    return stack_;
  }

 private:
  // Packs add enchantments, so only a world can tell a wrong id.
  void RequireEnchantments(const World& world) const {
    if (world.has_unloaded_packs) return;
    for (const char* key : {"minecraft:enchantments", "minecraft:stored_enchantments"}) {
      for (const auto& [id, level] : CompoundComponent(stack_, key)) {
        if (LootDataOf(world)->FindEnchantment(id) == nullptr)
          RequirePackEntry(world, "enchantment", id);
      }
    }
  }

  ItemStack stack_;
  std::vector<std::string> unchecked_;
};

}  // namespace tickscope::world
