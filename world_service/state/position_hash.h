#pragma once

#include <cstddef>
#include <cstdint>

#include <absl/hash/hash.h>

#include "common/geometry/block_pos.h"

namespace tickscope::world {

// For tables that a tick reads often: one round of mixing, where the usual hash takes three.
struct PositionHash {
  size_t operator()(BlockPos pos) const {
    const auto wide = [](int32_t coordinate) { return static_cast<uint64_t>(coordinate); };
    return absl::Hash<uint64_t>()((wide(pos.x) << 38) + (wide(pos.z) << 12) + wide(pos.y));
  }
};

}  // namespace tickscope::world
