#include "world_service/formats/data_rules.h"

#include <fmt/format.h>

namespace tickscope::world {

World WorldForData(int64_t seed, int data_version, const Rules* asked) {
  World world(seed, asked != nullptr ? *asked : RulesOfData(data_version));
  if (asked != nullptr) {
    world.rules_source = RulesSource::kAsked;
  } else if (data_version > DefaultRules().data_version) {
    world.rules_source = RulesSource::kSave;
  }
  return world;
}

void NoteNewerVersion(std::string_view what, int data_version, const Rules& rules,
                      SaveNotes& notes) {
  if (data_version <= rules.data_version) return;
  notes.unmodelled.Note(
      Unmodelled::Kind::kMechanic,
      fmt::format("what changed from {} to {}", rules.name, DescribeDataVersion(data_version)));
  if (data_version <= AllRules().back().data_version) return;
  notes.WarnFirst(fmt::format(
      "The {} is from {}, the last that Tickscope knows. What has changed since may be misread.",
      what, DescribeDataVersion(data_version)));
}

}  // namespace tickscope::world
