#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "world_service/state/entity.h"

namespace tickscope::world {

// Which block of its section an entity is in, and how many blocks its hitbox reaches from there.
struct Spot {
  static constexpr int kUnbounded = 15;

  void Place(const Vec3& position) {
    const BlockPos block = BlockAt(position);
    x = block.x & 15;
    y = block.y & 15;
    z = block.z & 15;
  }
  void Measure(const EntityShape& shape) {
    const float most = std::max({shape.half_x, shape.half_z, shape.down, shape.up, 0.0F});
    reach = most < kUnbounded ? static_cast<int>(std::ceil(most)) : kUnbounded;
  }

  uint16_t x : 4 = 0;
  uint16_t y : 4 = 0;
  uint16_t z : 4 = 0;
  uint16_t reach : 4 = 0;
};

// A box as the spots of one section see it.
class SpotBox {
 public:
  // `blocks` are those of the box's corners, and `section` is in section coordinates.
  SpotBox(const BlockBox& blocks, BlockPos section)
      : min_(Within(blocks.min, section)), max_(Within(blocks.max, section)) {}

  // False only if its hitbox cannot overlap the box.
  bool MayMeet(Spot spot) const {
    const int gap = std::max({min_.x - spot.x, spot.x - max_.x, min_.y - spot.y, spot.y - max_.y,
                              min_.z - spot.z, spot.z - max_.z});
    return std::min(gap, Spot::kUnbounded) <= spot.reach;
  }

 private:
  static BlockPos Within(BlockPos block, BlockPos section) {
    const auto offset = [](int64_t at, int64_t of_section) {
      return static_cast<int32_t>(std::clamp<int64_t>(at - of_section * 16, -64, 64));
    };
    return {offset(block.x, section.x), offset(block.y, section.y), offset(block.z, section.z)};
  }

  BlockPos min_;
  BlockPos max_;
};

}  // namespace tickscope::world
