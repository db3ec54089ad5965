// The upgrades of block states.

#include "world_service/formats/upgrades/steps.h"

namespace tickscope::world {
namespace upgrades {
namespace {

void RenameBlock(NamedState& state, std::string_view from, std::string_view to) {
  if (WithoutDefaultNamespace(state.id) == from) state.id = WithNamespace(to);
}

void SplitCauldron(NamedState& state) {
  if (state.id != "minecraft:cauldron") return;
  const auto level = state.properties.find("level");
  if (level != state.properties.end() && level->second != "0") {
    state.id = "minecraft:water_cauldron";
  } else {
    state.properties.clear();
  }
}

void RenameCreakingHeartState(NamedState& state) {
  if (state.id != "minecraft:creaking_heart") return;
  if (const auto active = state.properties.extract("active")) {
    state.properties["creaking_heart_state"] = active.mapped() == "true" ? "awake" : "uprooted";
  }
}

constexpr Step<NamedState> kBlockSteps[] = {
    {kVersion1_17, SplitCauldron},
    {kVersion1_17, [](NamedState& state) { RenameBlock(state, "grass_path", "dirt_path"); }},
    {kVersion1_20_3, [](NamedState& state) { RenameBlock(state, "grass", "short_grass"); }},
    {kVersion1_21_5, RenameCreakingHeartState},
    {kVersion1_21_9, [](NamedState& state) { RenameBlock(state, "chain", "iron_chain"); }},
};

}  // namespace
}  // namespace upgrades

void UpgradeBlock(NamedState& state, int data_version) {
  upgrades::ApplySteps(upgrades::kBlockSteps, state, data_version);
}

}  // namespace tickscope::world
