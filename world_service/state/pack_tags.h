#pragma once

// A world's tags: those of its packs, joined to the built-in ones. Look one up when binding, and
// keep it: all that is bound is made anew when the packs change.

#include <memory>
#include <optional>
#include <string_view>

#include "common/packs/tags.h"
#include "world_service/state/world.h"

namespace tickscope::world {

struct FoundTag {
  // Null if there is none.
  std::shared_ptr<const packs::Tag> tag;
  // To be reported where the tag is used: the game may have the tag, or more members of it.
  std::optional<Unmodelled> gap;
};

// `registry` is a folder such as "block" or "worldgen/biome". The id has no `#`.
FoundTag FindTag(const World& world, std::string_view registry, std::string_view id);
const packs::Tags& TagsOf(const World& world);
// For a block, item or entity type that our tables lack. If the game's own tag may have it, that is
// reported.
bool HasUnnumbered(const Rules& rules, const packs::Tag& tag, std::string_view registry,
                   std::string_view id, UnmodelledLog& unmodelled);

// For what the world's packs do not have, such as ("loot table", "minecraft:blocks/stone"): what to
// report if the game may have it all the same, in its own data or in a pack that the save has lost.
std::optional<Unmodelled> GapOfMissing(const World& world, std::string_view what,
                                       std::string_view id);

}  // namespace tickscope::world
