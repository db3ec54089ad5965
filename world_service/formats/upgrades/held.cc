// Finds what a record holds. Recursion is bounded by the depth of NBT.

#include <algorithm>
#include <array>

#include <absl/strings/match.h>

#include "common/text/string_views.h"
#include "world_service/formats/named_state.h"
#include "world_service/formats/upgrades/steps.h"

namespace tickscope::world::upgrades {
namespace {

constexpr auto kKeysOfEntities = std::to_array<std::string_view>(
    {"Entity", "Passengers", "ShoulderEntityLeft", "ShoulderEntityRight", "entity", "entity_data",
     "minecraft:entity_data"});

// Tools leave out a count of 1.
bool IsStack(const Compound& data) {
  constexpr std::array kKeys = {"Count", "Slot", "components", "count"};
  return data.Contains("id") &&
         std::ranges::any_of(kKeys, [&](const char* key) { return data.Contains(key); });
}

void UpgradeStateCompound(Compound& stored, int data_version) {
  NamedState state = ReadPaletteEntry(stored);
  UpgradeBlock(state, data_version);
  Compound properties;
  for (const auto& [name, value] : state.properties) properties.Set(name, value);
  stored = {{"Name", state.id}};
  if (!properties.empty()) stored.Set("Properties", std::move(properties));
}

void UpgradeValue(std::string_view key, nbt::Tag& tag, int data_version) {
  if (auto* list = tag.As<nbt::List>()) {
    for (nbt::Tag& element : *list) UpgradeValue(key, element, data_version);
  }
  auto* compound = tag.As<Compound>();
  if (compound == nullptr) return;
  if (std::ranges::count(kKeysOfEntities, key) != 0) {
    UpgradeEntity(*compound, data_version);
  } else if (key == "TileEntityData" || key == "minecraft:block_entity_data") {
    UpgradeBlockEntity(*compound, data_version);
  } else if (compound->Contains("Name") && absl::EndsWithIgnoreCase(ToAbsl(key), "state")) {
    UpgradeStateCompound(*compound, data_version);
  } else if (IsStack(*compound)) {
    UpgradeStack(*compound, data_version);
  } else {
    for (auto& [inner_key, value] : *compound) UpgradeValue(inner_key, value, data_version);
  }
}

}  // namespace

void UpgradeHeld(Compound& record, int data_version) {
  for (auto& [key, value] : record) {
    if (auto* components = value.As<Compound>(); components != nullptr && key == "components") {
      UpgradeComponents(*components, data_version);
    } else if (key != "data" && key != "minecraft:custom_data") {
      // Those two are the user's own.
      UpgradeValue(key, value, data_version);
    }
  }
}

}  // namespace tickscope::world::upgrades
