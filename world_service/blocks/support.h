#pragma once

// What a block's faces can hold, where it stands. Unlike the registry's tables by state, these know
// of moving blocks, whose shape is in their block entity.

#include "world_service/blocks/behaviour.h"

namespace tickscope::world {

BlockState SupportOfBlockEntity(const Block& block, Direction face);

// The state whose `face` is as this block's is now.
inline BlockState SupportAt(const Block& block, Direction face) {
  return HasTrait(block.level, block.state, trait::kMayHaveBlockEntity)
             ? SupportOfBlockEntity(block, face)
             : block.state;
}

// Whether the state would be held if it were there. It changes nothing. Half of a door, bed or
// tall plant is held only with its other half.
bool CanStay(const Block& block);

// These ask whether the neighbour on `side` holds `block`: with its whole face, its rim or its
// middle.
inline bool IsOnSturdyFace(const Block& block, Direction side) {
  return IsFaceSturdy(SupportAt(block.Beside(side), Opposite(side)), Opposite(side));
}
inline bool IsOnRigidFace(const Block& block, Direction side) {
  return IsFaceRigid(SupportAt(block.Beside(side), Opposite(side)), Opposite(side));
}
inline bool IsOnFaceCentre(const Block& block, Direction side) {
  return FaceHoldsCentre(SupportAt(block.Beside(side), Opposite(side)), Opposite(side));
}

}  // namespace tickscope::world
