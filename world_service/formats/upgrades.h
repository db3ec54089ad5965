#pragma once

// Bringing old data up to 1.21.11. Each function takes the DataVersion of the record that holds the
// data, as one save mixes versions.

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "common/nbt/tag.h"
#include "common/registry/rules.h"

namespace tickscope::world {

// The DataVersion of each release that changed what is read here.
inline constexpr int kVersion1_16 = 2566;
inline constexpr int kVersion1_17 = 2724;
inline constexpr int kVersion1_18 = 2860;
inline constexpr int kVersion1_19 = 3105;
inline constexpr int kVersion1_20 = 3463;
inline constexpr int kVersion1_20_3 = 3698;
inline constexpr int kVersion1_20_5 = 3837;
inline constexpr int kVersion1_21_2 = 4080;
inline constexpr int kVersion1_21_4 = 4189;
inline constexpr int kVersion1_21_5 = 4325;
inline constexpr int kVersion1_21_9 = 4554;
inline constexpr int kVersion1_21_11 = 4671;
inline constexpr int kVersion26_2 = 4903;

// Whether data of that version has just the keys that the game saves under these rules.
inline bool IsOfRules(int data_version, const Rules& rules) {
  return data_version >= kVersion1_21_11 && data_version <= rules.data_version &&
         RulesOfData(data_version).name == rules.name;
}

// A block state by name, as palettes store it.
struct NamedState {
  // With its namespace.
  std::string id;
  std::map<std::string, std::string> properties;
};

void UpgradeBlock(NamedState& state, int data_version);
// For an entity or a player, with its passengers and all that it holds or rides.
void UpgradeEntity(nbt::Compound& entity, int data_version);
void UpgradeBlockEntity(nbt::Compound& block_entity, int data_version);
// The text component at `key`. Nothing if it is absent, or JSON that is no component.
std::optional<nbt::Tag> UpgradedText(const nbt::Compound& holder, std::string_view key,
                                     int data_version);

}  // namespace tickscope::world
