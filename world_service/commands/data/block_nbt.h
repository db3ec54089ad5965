#pragma once

// The NBT of block entities as commands read and write it.

#include <optional>
#include <string_view>

#include "common/nbt/tag.h"
#include "world_service/state/level.h"

namespace tickscope::world {

// Whether it has a block entity under the world's rules.
bool HasBlockNbt(Level level, BlockPos pos);
// With the keys that the game saves although they were never set, for the types whose keys are all
// known. Nothing if there is no block entity.
std::optional<nbt::Compound> CompleteBlockNbt(Level level, BlockPos pos);

// Puts what a command has written in the forms that the game saves, and drops what it would drop.
// What the block entity `held` before, as it is stored, is not dropped.
void SettleBlockNbt(const Rules& rules, std::string_view type, nbt::Compound& data,
                    const nbt::Compound& held);

}  // namespace tickscope::world
