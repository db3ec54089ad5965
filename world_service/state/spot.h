#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "world_service/state/entity.h"

namespace tickscope::world {

// Which block of its section an entity is in, and how many blocks its hitbox reaches from there:
// a byte each for x, y, z and the reach.
struct Spot {
  static Spot Of(const Vec3& position, const EntityShape& shape) {
    constexpr float kLongestReach = 16;
    // From anywhere in the section, this reaches any SpotBox.
    constexpr uint32_t kUnbounded = 64;
    const BlockPos block = BlockAt(position);
    const float most = std::max({shape.half_x, shape.half_z, shape.down, shape.up, 0.0F});
    const uint32_t reach =
        most < kLongestReach ? static_cast<uint32_t>(std::ceil(most)) : kUnbounded;
    return {static_cast<uint32_t>((block.x & 15) | (block.y & 15) << 8 | (block.z & 15) << 16) |
            reach << 24};
  }

  bool operator==(const Spot&) const = default;

  uint32_t bytes = 0;
};

// A box as the spots of one section see it.
class SpotBox {
 public:
  // `blocks` are those of the box's corners, and `section` is in section coordinates.
  SpotBox(const BlockBox& blocks, BlockPos section)
      : below_(kSigns - Within(blocks.min, section)),
        above_(kSigns + Within(blocks.max, section)) {}

  // False only if its hitbox cannot overlap the box. All three axes are compared at once: a byte
  // keeps its top bit if the difference in it is not negative.
  bool MayMeet(Spot spot) const {
    const uint32_t reach = (spot.bytes >> 24) * 0x01'01'01;
    return ((below_ + spot.bytes + reach) & (above_ - spot.bytes + reach) & kSigns) == kSigns;
  }

 private:
  static constexpr uint32_t kSigns = 0x80'80'80;

  // The bounds keep each sum within its byte.
  static uint32_t Within(BlockPos block, BlockPos section) {
    const auto offset = [](int64_t at, int64_t of_section) {
      return static_cast<uint32_t>(std::clamp<int64_t>(at - of_section * 16, -32, 47));
    };
    return offset(block.x, section.x) + (offset(block.y, section.y) << 8) +
           (offset(block.z, section.z) << 16);
  }

  uint32_t below_;
  uint32_t above_;
};

}  // namespace tickscope::world
