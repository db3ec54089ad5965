#pragma once

// The names that the game has gained, lost or changed since the version of our tables, and some
// that it lost before. A `kind` is a registry's folder ("block", "item", "entity_type",
// "attribute", "particle_type", "data_component_type", "damage_type", "custom_stat",
// "worldgen/biome", "timeline", "tags/block" and so on), the types of a pack's JSON
// ("loot_function_type" and so on), "loot_role", "slot" or "note_block_instrument". Names are taken
// with or without "minecraft:", and tags have no `#`.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/registry/blocks.h"
#include "common/registry/rules.h"

namespace tickscope {

// Whether the game has it under these rules, although our tables do not.
bool IsNewerName(std::string_view kind, std::string_view name, const Rules& rules);
// All of those, with the namespace.
std::vector<std::string> NewerNames(std::string_view kind, const Rules& rules);
// Whether the game no longer has it under these rules.
bool IsRemovedName(std::string_view kind, std::string_view name, const Rules& rules);
// What stands under these rules for a name of another version. Empty if nothing does.
std::string NameUnder(std::string_view kind, std::string_view name, const Rules& rules);

// These give sentences to append to an error, each after a space, or nothing.

// For a name that these rules lack: when it came or went, and what to write instead.
std::string NoteOnRenaming(std::string_view kind, std::string_view name, const Rules& rules);
// Which rules, oldest first, would take what `rules` refuse, and how to choose them.
std::string NoteOnOtherRules(std::span<const Rules* const> accepting, const Rules& rules);
// Both, for a name.
std::string NoteOnName(std::string_view kind, std::string_view name, const Rules& rules);

// Signs and banners have changed theirs.
BlockState DefaultStateUnder(BlockId block, const Rules& rules);

}  // namespace tickscope
