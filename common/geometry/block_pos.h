#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <utility>

#include "common/geometry/direction.h"
#include "common/geometry/fields.h"

namespace tickscope {

struct BlockPos {
  int32_t x = 0;
  int32_t y = 0;
  int32_t z = 0;
  TICKSCOPE_FIELDS(x, y, z)

  // By Direction. Inside the function it would be built on the stack at each call.
  static constexpr std::array<std::array<int32_t, 3>, 6> kSteps = {
      {{0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}, {-1, 0, 0}, {1, 0, 0}}};

  constexpr BlockPos Beside(Direction side) const {
    const auto& step = kSteps[static_cast<size_t>(side)];
    return {x + step[0], y + step[1], z + step[2]};
  }
  constexpr BlockPos Offset(int32_t dx, int32_t dy, int32_t dz) const {
    return {x + dx, y + dy, z + dz};
  }
  constexpr BlockPos Above() const { return {x, y + 1, z}; }
  constexpr BlockPos Below() const { return {x, y - 1, z}; }

  auto operator<=>(const BlockPos&) const = default;
  template <typename H>
  friend H AbslHashValue(H hash, const BlockPos& pos) {
    return H::combine(std::move(hash), pos.x, pos.y, pos.z);
  }
};

// Sorts by x, then z.
struct ChunkPos {
  int32_t x = 0;
  int32_t z = 0;
  TICKSCOPE_FIELDS(x, z)

  static constexpr ChunkPos Of(BlockPos pos) { return {pos.x >> 4, pos.z >> 4}; }

  auto operator<=>(const ChunkPos&) const = default;
  template <typename H>
  friend H AbslHashValue(H hash, const ChunkPos& pos) {
    return H::combine(std::move(hash), pos.x, pos.z);
  }
};

// Both corners are inside.
struct BlockBox {
  BlockPos min;
  BlockPos max;

  static constexpr BlockBox Between(BlockPos a, BlockPos b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)},
            {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)}};
  }
  constexpr bool Contains(BlockPos pos) const {
    return pos.x >= min.x && pos.x <= max.x && pos.y >= min.y && pos.y <= max.y && pos.z >= min.z &&
           pos.z <= max.z;
  }
};

}  // namespace tickscope
