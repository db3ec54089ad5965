#pragma once

// Each type of argument, from a build's own coordinates to the world's.

#include <string>

#include <absl/functional/function_ref.h>

#include "tickscope/internal/v1/program.pb.h"
#include "world_service/sweep/turn_nbt.h"

namespace tickscope::world {

// A point on the border of two blocks is in the higher. On an axis that is reversed it has to be
// in the lower, so it is moved by this much: too little to matter to a collision, and enough to
// show at the edge of the world.
inline constexpr double kBorderNudge = 0x1p-24;

// A position or a column. If it `names_block`, it comes to name the same block of the build.
void TurnCoordinates(const Frame& frame, bool names_block, internal::v1::Coordinates& coordinates);
void TurnRotation(const Turning& turning, internal::v1::Coordinates& rotation);
void TurnPlan(const NbtTurner& turner, internal::v1::Plan& plan);
void TurnBlock(const NbtTurner& turner, bool is_test, internal::v1::Block& block);

// For the bytes of an argument.
void EditPackedNbt(std::string& bytes, absl::FunctionRef<void(nbt::Tag&)> edit);
void EditPackedCompound(std::string& bytes, absl::FunctionRef<void(nbt::Compound&)> edit);

}  // namespace tickscope::world
