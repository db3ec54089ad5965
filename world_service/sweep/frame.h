#pragma once

#include "world_service/blocks/turn_state.h"
#include "world_service/formats/schematics/schematic.h"

namespace tickscope::world {

// One way to place a build: the map between its own coordinates and the world's.
struct Frame {
  // The low corner of the turned build goes to `origin`.
  static Frame Placing(BlockPos size, BlockPos origin, const Turning& turning) {
    const BlockPos far_corner = turning.Of(size.Offset(-1, -1, -1));
    return {turning, origin, RelativeTo(origin, BlockBox::Between({}, far_corner).min)};
  }

  BlockPos ToWorld(BlockPos own) const { return Shifted(turning.Of(own), shift); }
  Vec3 ToWorld(const Vec3& own) const { return turning.Of(own) + LowCorner(shift); }
  BlockPos ToOwn(BlockPos pos) const { return turning.Inverse().Of(RelativeTo(pos, shift)); }

  // It never has `flips_z`.
  Turning turning;
  BlockPos origin;
  // Where the build's own 0,0,0 is.
  BlockPos shift;
};

}  // namespace tickscope::world
