#pragma once

// A block state as NBT: {Name:"minecraft:piston",Properties:{facing:"up"}}.

#include <optional>

#include "common/nbt/tag.h"
#include "common/registry/blocks.h"
#include "common/registry/rules.h"

namespace tickscope::world {

// Nothing for a block that the game lacks. A property that is wrong takes its default.
std::optional<BlockState> ReadSavedState(const nbt::Compound& saved);
std::optional<BlockState> ReadSavedState(const nbt::Tag& saved);
nbt::Compound SaveState(BlockState state);

// Between that form and the short one of newer rules, which is {id, properties}, or a bare id for
// a default state. A value that is not in the form to leave stays as it is.
nbt::Tag LongState(const nbt::Tag& saved, const Rules& rules);
nbt::Tag ShortState(const nbt::Tag& saved, const Rules& rules);

}  // namespace tickscope::world
