#include "world_service/commands/data/typed_nbt.h"

#include <algorithm>
#include <array>
#include <utility>

#include "common/items/components.h"
#include "common/items/default_components.h"
#include "common/items/forms.h"
#include "common/registry/changed_names.h"
#include "common/text/id.h"
#include "world_service/state/newer_nbt.h"

namespace tickscope::world {
namespace typed_nbt {
namespace {

constexpr auto kStackKeys = std::to_array<std::string_view>(
    {"Book", "FireworksItem", "Item", "RecordItem", "item", "weapon"});
constexpr auto kStackListKeys = std::to_array<std::string_view>({"Inventory", "Items"});

// False if it is no stack. A faulty component is lost alone.
bool SettleOrRefuse(const Rules& rules, nbt::Tag& value) {
  auto* stack = value.As<nbt::Compound>();
  const std::optional<ItemId> item =
      stack != nullptr ? FindItem(stack->GetString("id")) : std::nullopt;
  // What is newer than our tables is kept as it is written.
  if (!item) return stack != nullptr && IsNewerName("item", stack->GetString("id"), rules);
  stack->Erase("tag");
  nbt::Compound settled;
  for (const nbt::Entry& component : stack->GetCompound("components")) {
    nbt::Tag patch = nbt::Compound{component};
    if (!SettleComponentsUnder(rules, patch))
      PatchComponents(*item, *patch.As<nbt::Compound>(), settled);
  }
  stack->Erase("components");
  if (!settled.empty()) stack->Set("components", std::move(settled));
  return true;
}

void SettleAt(const Rules& rules, std::string_view key, nbt::Compound& data,
              const nbt::Compound& held) {
  nbt::Tag* stack = data.Find(key);
  const nbt::Tag* before = held.Find(key);
  if (stack != nullptr && (before == nullptr || *before != *stack) &&
      !SettleOrRefuse(rules, *stack))
    data.Erase(key);
}

void SettleList(const Rules& rules, nbt::List& stacks, const nbt::List& held) {
  nbt::List kept;
  for (nbt::Tag& stack : stacks) {
    if (std::ranges::find(held, stack) != held.end() || SettleOrRefuse(rules, stack))
      kept.push_back(std::move(stack));
  }
  stacks = std::move(kept);
}

}  // namespace
}  // namespace typed_nbt

nbt::Compound StacksIn(const nbt::Compound& data) {
  nbt::Compound stacks;
  for (const auto& [key, value] : data) {
    if (key == "equipment" || std::ranges::count(typed_nbt::kStackKeys, key) > 0 ||
        std::ranges::count(typed_nbt::kStackListKeys, key) > 0)
      stacks.Set(key, value);
  }
  return stacks;
}

void SettleHeldStacks(const Rules& rules, nbt::Compound& data, const nbt::Compound& held) {
  for (const std::string_view key : typed_nbt::kStackKeys)
    typed_nbt::SettleAt(rules, key, data, held);
  for (const std::string_view key : typed_nbt::kStackListKeys) {
    if (auto* stacks = data.Get<nbt::List>(key))
      typed_nbt::SettleList(rules, *stacks, held.GetList(key));
  }
  if (auto* equipment = data.Get<nbt::Compound>("equipment")) {
    for (const char* slot :
         {"mainhand", "offhand", "feet", "legs", "chest", "head", "body", "saddle"})
      typed_nbt::SettleAt(rules, slot, *equipment, held.GetCompound("equipment"));
  }
}

void SettleEntityNbt(const Rules& rules, nbt::Compound& data, const nbt::Compound& held) {
  SettleHeldStacks(rules, data, held);
  for (const std::string_view key : kKeysOfStates) {
    if (rules.short_block_states && data.GetCompound(key).Contains("Name")) data.Erase(key);
  }
  if (nbt::Tag* custom = data.Find("data"); custom != nullptr && forms::AnyCompound(*custom))
    data.Erase("data");
  for (const char* key : {"LoveCause", "Owner", "Thrower", "UUID", "block_pos", "home_pos", "owner",
                          "sleeping_pos"}) {
    if (nbt::Tag* value = data.Find(key)) forms::IntArray(*value);
  }
  for (const char* key : {"Motion", "Pos", "Rotation"}) {
    if (const auto* ints = data.Get<nbt::IntArray>(key))
      data.Set(key, nbt::List(ints->begin(), ints->end()));
  }
}

}  // namespace tickscope::world
