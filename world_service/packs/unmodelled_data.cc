#include "world_service/packs/unmodelled_data.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "common/packs/built_in_tags.h"
#include "common/packs/damage_type_file.h"
#include "common/packs/pack.h"
#include "common/text/unicode.h"
#include "world_service/recipes/recipe_table.h"
#include "world_service/state/advancement_rules.h"

namespace tickscope::world {
namespace {

constexpr auto kModelledKinds = std::to_array<std::string_view>(
    {"advancement", "context_float_provider", "context_int_provider", "damage_type", "dimension",
     "dimension_type", "function", "item_modifier", "loot_table", "predicate", "recipe",
     "slot_source", "structure", "test", "test_environment", "world_clock"});

void AddKinds(const packs::Resources& resources, std::vector<PackGap>& gaps) {
  for (const std::string_view kind : resources.Kinds()) {
    const auto is_games = [](const auto& entry) { return entry.second.from_game; };
    if (std::ranges::count(kModelledKinds, kind) > 0 ||
        std::ranges::all_of(resources.Of(kind), is_games))
      continue;
    gaps.push_back({{Unmodelled::Kind::kData, fmt::format("the packs' {} files", kind)},
                    kind == "enchantment" || kind == "timeline"});
  }
}

// The tables of blocks, mobs and containers are rolled. The game's other uses are built in.
void AddChangedLootTables(const packs::Resources& resources, std::vector<PackGap>& gaps) {
  constexpr auto kFolders = std::to_array<std::string_view>(
      {"minecraft:brush/", "minecraft:carve/", "minecraft:charged_creeper/", "minecraft:gameplay/",
       "minecraft:harvest/", "minecraft:shearing/"});
  for (const auto& [id, file] : resources.Of("loot_table")) {
    if (file.from_game || std::ranges::none_of(kFolders, [&id](std::string_view folder) {
          return id.starts_with(folder);
        }))
      continue;
    gaps.push_back({{Unmodelled::Kind::kMechanic,
                     fmt::format("what the changed loot table {} does in the game", id)},
                    true});
  }
}

// Commands and predicates follow such a change, but blocks and entities have the tags built in.
void AddChangedTags(const PackData& data, std::vector<PackGap>& gaps) {
  for (const std::string_view registry : data.resources->TaggedKinds()) {
    const auto& built_in = packs::BuiltInTags(registry, data.resources->rules());
    for (const auto& [id, files] : data.resources->TagFilesOf(registry)) {
      if (std::ranges::all_of(files, &packs::Resource::from_game)) continue;
      const auto ours = built_in.find(id);
      const auto theirs = data.tags->Find(registry, id);
      const bool is_changed =
          ours != built_in.end() ? theirs == nullptr || theirs->by_number != ours->second->by_number
                                 : packs::MayBeUnlistedTag(registry, id, data.resources->rules());
      if (!is_changed || id == "minecraft:bypasses_cooldown") continue;
      gaps.push_back({{Unmodelled::Kind::kMechanic,
                       fmt::format("what the changed {} tag #{} does in the game", registry, id)},
                      !registry.starts_with("worldgen/")});
    }
  }
}

}  // namespace

void CheckUnreadFiles(const packs::Resources& resources, packs::Findings& findings) {
  for (const std::string_view kind : resources.Kinds()) {
    for (const auto& [id, file] : resources.Of(kind)) {
      if (file.from_game) continue;
      if (kind == "damage_type") packs::ReadDamageTypeFile(file, findings);
      if (kind == "world_clock" || std::ranges::count(kModelledKinds, kind) == 0)
        packs::ReadJson(file, findings);
    }
  }
}

std::vector<PackGap> UnmodelledPackData(const PackData& data) {
  std::vector<PackGap> gaps;
  AddKinds(*data.resources, gaps);
  AddChangedLootTables(*data.resources, gaps);
  AddChangedTags(data, gaps);
  for (const auto& [trigger, acts_in_ticks] : data.advancements->unmodelled_triggers)
    gaps.push_back({{Unmodelled::Kind::kMechanic, "the trigger " + trigger}, acts_in_ticks});
  for (const std::string& what : data.recipes->unmodelled)
    gaps.push_back({{Unmodelled::Kind::kMechanic, what}, true});
  const auto& enabled = data.stack.enabled;
  for (const auto& pack : enabled) {
    for (const std::string& feature : pack->meta.features)
      gaps.push_back({{Unmodelled::Kind::kMechanic, "experiment " + Quoted(feature)}, true});
  }
  if (std::ranges::none_of(enabled, &packs::Pack::is_game))
    gaps.push_back({{Unmodelled::Kind::kMechanic, "the game without its own data pack"}, true});
  return gaps;
}

}  // namespace tickscope::world
