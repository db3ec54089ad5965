#include "world_service/items/components.h"

#include <string>
#include <utility>

#include "common/items/components.h"
#include "common/items/default_components.h"
#include "common/text/id.h"
#include "world_service/items/consumables.h"
#include "world_service/items/gear.h"
#include "world_service/items/item_wear.h"

namespace tickscope::world {
namespace {

nbt::List DefaultModifierList(ItemId item) {
  nbt::List modifiers;
  for (const EquipmentSlot slot : kEquipmentSlots) {
    for (const auto& [attribute, modifier] : ModifiersOf({item, 1, {}}, slot)) {
      modifiers.emplace_back(nbt::Compound{
          {"type", InfoOf(attribute).id},
          {"id", modifier.id},
          {"amount", modifier.amount},
          {"operation", kModifierOperationNames[static_cast<size_t>(modifier.operation)]},
          {"slot", SlotName(slot)}});
    }
  }
  return modifiers;
}

// What follows from how we model the item.
std::optional<bool> BehavesAsIfItHad(ItemId item, std::string_view name) {
  const ItemStack plain{item, 1, {}};
  if (name == "blocks_attacks") return plain.id() == "minecraft:shield";
  if (name == "consumable") return ConsumableOf(plain).has_value();
  if (name == "death_protection") return plain.id() == "minecraft:totem_of_undying";
  if (name == "equippable") return WornSlot(plain).has_value();
  if (name == "glider") return plain.id() == "minecraft:elytra";
  if (name == "weapon") return WearPerBlow(plain) > 0;
  if (name == "tool") {
    return (WearPerBlow(plain) > 0 && !plain.id().ends_with("_spear")) ||
           plain.id() == "minecraft:shears";
  }
  return std::nullopt;
}

}  // namespace

std::optional<nbt::Tag> ComponentOf(const ItemStack& stack, std::string_view id) {
  if (const nbt::Tag* own = stack.Component(id)) return *own;
  if (stack.item == kAirItem || LacksComponent(stack, id)) return std::nullopt;
  if (id == "minecraft:attribute_modifiers") return DefaultModifierList(stack.item);
  return DefaultComponent(stack.item, id);
}

nbt::Compound CompoundComponent(const ItemStack& stack, std::string_view id) {
  std::optional<nbt::Tag> value = ComponentOf(stack, id);
  auto* compound = value ? value->As<nbt::Compound>() : nullptr;
  return compound != nullptr ? std::move(*compound) : nbt::Compound();
}

nbt::List ListComponent(const ItemStack& stack, std::string_view id) {
  std::optional<nbt::Tag> value = ComponentOf(stack, id);
  auto* list = value ? value->As<nbt::List>() : nullptr;
  return list != nullptr ? std::move(*list) : nbt::List();
}

std::optional<bool> HasComponent(const ItemStack& stack, std::string_view id) {
  if (stack.Component(id) != nullptr) return true;
  if (LacksComponent(stack, id)) return false;
  const std::optional<bool> known = HasByDefault(stack.item, id);
  if (known || stack.item == kUnknownItem) return known;
  return BehavesAsIfItHad(stack.item, WithoutDefaultNamespace(id));
}

void PutComponent(ItemStack& stack, std::string_view id, nbt::Tag value) {
  // What a world holds has passed its own rules already, or came with its save. So a box keeps its
  // contents even if one of them is of a mod.
  const bool holds_stacks = id == "minecraft:container" || id == "minecraft:bundle_contents";
  nbt::Tag settled = value;
  if (!SettleComponentUnder(AllRules().back(), id, settled)) {
    value = std::move(settled);
  } else if (!holds_stacks || value.type() != nbt::Type::kList) {
    return;
  }
  PatchStack(stack, {{std::string(id), std::move(value)}});
}

void PatchStack(ItemStack& stack, const nbt::Compound& patch) {
  nbt::Compound components = stack.details.GetCompound("components");
  PatchComponents(stack.item, patch, components);
  stack.details.Erase("components");
  if (!components.empty()) stack.details.Set("components", std::move(components));
}

void Transmute(ItemStack& stack, ItemId item) {
  const ItemStack old = std::exchange(stack, {item, stack.count, {}});
  PatchStack(stack, old.details.GetCompound("components"));
}

std::string_view EnchantmentsKey(const ItemStack& stack) {
  return stack.id() == "minecraft:enchanted_book" ? "minecraft:stored_enchantments"
                                                  : "minecraft:enchantments";
}

}  // namespace tickscope::world
