#include "world_service/state/pack_tags.h"

#include <map>
#include <string>

#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include "common/registry/changed_names.h"
#include "common/text/id.h"
#include "world_service/state/pack_data.h"

namespace tickscope::world {
namespace {

Unmodelled MissingGameData(std::string_view what, std::string_view id) {
  return {Unmodelled::Kind::kData, fmt::format("{} {} (needs --game-data)", what, id)};
}

std::optional<Unmodelled> MissingFromLostPack(const World& world, std::string_view what,
                                              std::string_view id) {
  if (!world.has_unloaded_packs) return std::nullopt;
  return Unmodelled{Unmodelled::Kind::kData, fmt::format("{} {}", what, id)};
}

}  // namespace

const packs::Tags& TagsOf(const World& world) {
  if (world.packs && world.packs->tags) return *world.packs->tags;
  static const auto kBuiltIn = [] {
    std::map<std::string_view, packs::Tags> by_rules;
    for (const Rules& rules : AllRules()) by_rules.emplace(rules.name, rules);
    return by_rules;
  }();
  return kBuiltIn.at(world.rules.name);
}

bool HasUnnumbered(const Rules& rules, const packs::Tag& tag, std::string_view registry,
                   std::string_view id, UnmodelledLog& unmodelled) {
  if (tag.Contains(id)) return true;
  if (tag.built_in && IsNewerName(registry, id, rules))
    unmodelled.NotePresent(Unmodelled::Kind::kData,
                           fmt::format("the tags of {} (needs --game-data)", id));
  return false;
}

FoundTag FindTag(const World& world, std::string_view registry, std::string_view id) {
  const std::string full_id = WithNamespace(id);
  FoundTag found{TagsOf(world).Find(registry, full_id)};
  if (found.tag && found.tag->lacking.empty()) return found;
  const std::string what =
      absl::StrReplaceAll(std::string(registry), {{"_", " "}, {"worldgen/", ""}}) + " tag";
  if (found.tag) {
    found.gap = MissingGameData(what, "#" + found.tag->lacking);
  } else if (TagsOf(world).MayLack(registry, full_id)) {
    found.gap = MissingGameData(what, "#" + full_id);
  } else {
    found.gap = MissingFromLostPack(world, what, "#" + full_id);
  }
  return found;
}

std::optional<Unmodelled> GapOfMissing(const World& world, std::string_view what,
                                       std::string_view id) {
  const std::string full_id = WithNamespace(id);
  const bool has_game_data = world.packs && world.packs->resources->has_game_data();
  if (!has_game_data && full_id.starts_with("minecraft:")) return MissingGameData(what, full_id);
  return MissingFromLostPack(world, what, full_id);
}

}  // namespace tickscope::world
