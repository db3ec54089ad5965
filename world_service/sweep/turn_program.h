#pragma once

#include <absl/status/statusor.h>

#include "tickscope/internal/v1/program.pb.h"
#include "world_service/sweep/turn_nbt.h"

namespace tickscope::world {

struct TurnedProgram {
  internal::v1::Program program;
  // It makes entities that face south, and has no argument to say otherwise.
  bool spawns_unturned = false;
};

// The command that does to the placed build what `own` does to the build in its own coordinates,
// given a source that is turned too. The error is a clause, and does not depend on the frame.
absl::StatusOr<TurnedProgram> TurnProgram(const internal::v1::Program& own,
                                          const NbtTurner& turner);

}  // namespace tickscope::world
