#pragma once

#include "common/registry/rules.h"
#include "tickscope/internal/v1/program.pb.h"

namespace tickscope::selector {

// The world has no grammar, so the clause of a `help` carries its answer: the argument `usage`, a
// list of lines as NBT. It is left out for a command that does not exist.
void AddUsage(internal::v1::Clause& help, const Rules& rules);

}  // namespace tickscope::selector
