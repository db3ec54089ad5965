#include "world_service/state/missing_files.h"

#include <algorithm>
#include <string>

#include <fmt/format.h>

#include "common/packs/resources.h"
#include "world_service/state/pack_data.h"
#include "world_service/state/pack_tags.h"
#include "world_service/state/world.h"

namespace tickscope::world {

std::optional<Unmodelled> GapOfMissingFile(const World& world, std::string_view kind,
                                           std::string_view id) {
  // The game has no files of these kinds, and map makers use the last to mean "none".
  const bool game_has_none = (kind == "predicate" && !world.rules.typed_loot) ||
                             kind == "item_modifier" || kind == "slot_source";
  if ((game_has_none && !world.has_unloaded_packs) || id == "minecraft:empty" || id == "minecraft:")
    return std::nullopt;
  std::string what(kind);
  std::ranges::replace(what, '_', ' ');
  std::optional<Unmodelled> gap = GapOfMissing(world, what, id);
  if (gap && world.packs &&
      (world.packs->resources->Of(kind).contains(id) ||
       world.packs->resources->HidesGameFile(kind, id)))
    return std::nullopt;
  return gap;
}

std::optional<Unmodelled> GapOfMissingFolder(const World& world, std::string_view kind) {
  // A filter that hides both of these unlikely names hides all.
  if (!GapOfMissingFile(world, kind, "minecraft:0") &&
      !GapOfMissingFile(world, kind, "minecraft:z/z"))
    return std::nullopt;
  const bool has_game_data = world.packs && world.packs->resources->has_game_data();
  return Unmodelled{Unmodelled::Kind::kData,
                    has_game_data ? fmt::format("the {}s of packs that are not loaded", kind)
                                  : fmt::format("the game's {}s (needs --game-data)", kind)};
}

}  // namespace tickscope::world
