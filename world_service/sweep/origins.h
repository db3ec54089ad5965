#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "common/geometry/block_pos.h"

namespace tickscope::world {

// `first`, and then places in the overworld for a build of that height, among which the game's
// orders differ. A longer list starts with the shorter one.
std::vector<BlockPos> ChooseOrigins(BlockPos first, int32_t height, size_t count, int64_t seed);

}  // namespace tickscope::world
