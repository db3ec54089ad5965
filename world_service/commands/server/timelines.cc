#include "world_service/commands/server/timelines.h"

#include <algorithm>
#include <optional>

#include "common/packs/resources.h"
#include "common/text/id.h"
#include "world_service/state/pack_data.h"

namespace tickscope::world {

std::map<std::string, Timeline> TimelinesOf(const World& world) {
  constexpr int32_t kDay = 24000;
  const std::string overworld(kOverworldClock);
  std::map<std::string, Timeline> timelines = {{"minecraft:day",
                                                {overworld,
                                                 kDay,
                                                 {{"minecraft:day", 1000},
                                                  {"minecraft:midnight", 18000},
                                                  {"minecraft:night", 13000},
                                                  {"minecraft:noon", 6000},
                                                  {"minecraft:roll_village_siege", 18000},
                                                  {"minecraft:wake_up_from_sleep", 0}}}},
                                               {"minecraft:early_game", {overworld}},
                                               {"minecraft:moon", {overworld, 8 * kDay}},
                                               {"minecraft:villager_schedule", {overworld, kDay}}};
  if (!world.packs || !world.packs->resources) return timelines;
  for (const auto& [id, file] : world.packs->resources->Of("timeline")) {
    // Loading has told of a fault.
    packs::Findings findings;
    const std::optional<nbt::Tag> json = packs::ReadJson(file, findings);
    const auto* fields = json ? json->As<nbt::Compound>() : nullptr;
    if (fields == nullptr) continue;
    Timeline& timeline = timelines[id] = {WithNamespace(fields->GetString("clock")),
                                          std::max(fields->GetInt("period_ticks"), 0)};
    const nbt::Compound& markers = fields->GetCompound("time_markers");
    for (const auto& [name, marker] : markers)
      timeline.markers[WithNamespace(name)] =
          marker.AsInt().value_or(markers.GetCompound(name).GetInt("ticks"));
  }
  return timelines;
}

}  // namespace tickscope::world
