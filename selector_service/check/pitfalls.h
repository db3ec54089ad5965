#pragma once

// What a command may hold that loads without an error, but no longer does what it did in an older
// version of the game.

#include <string>
#include <string_view>
#include <vector>

#include "common/registry/rules.h"
#include "tickscope/internal/v1/program.pb.h"

namespace tickscope::selector {

struct Pitfall {
  // Where it stands in the command.
  std::string word;
  std::string message;
};

std::vector<Pitfall> PitfallsOf(const internal::v1::Program& program, std::string_view text,
                                const Rules& rules);

}  // namespace tickscope::selector
