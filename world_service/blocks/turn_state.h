#pragma once

#include <string_view>

#include "common/geometry/block_pos.h"
#include "common/geometry/vec3.h"
#include "common/registry/blocks.h"

namespace tickscope::world {

// A mirroring, and then a rotation about the middle of the block at the origin.
struct Turning {
  BlockPos Of(BlockPos pos) const;
  Vec3 Of(Vec3 point) const;
  Direction Of(Direction side) const;
  // As the game places a structure, which does not mirror the halves of a chest or a row of
  // shelves.
  BlockState Of(BlockState state) const;
  // The true image, in which they are mirrored too.
  BlockState ImageOf(BlockState state) const;
  // The name of a property, such as a fence's `north`.
  std::string_view OfName(std::string_view property) const;
  float OfYaw(float yaw) const;
  // A difference of two points.
  Vec3 OfOffset(Vec3 offset) const;

  bool mirrors() const { return flips_x != flips_z; }
  // A mirroring undoes itself, whatever turns follow it.
  Turning Inverse() const { return {flips_x, flips_z, mirrors() ? turns : (4 - turns) % 4}; }

  bool flips_x = false;
  bool flips_z = false;
  // Quarter turns, clockwise as seen from above: 0 to 3.
  int turns = 0;
};

}  // namespace tickscope::world
