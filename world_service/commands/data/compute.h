#pragma once

#include <functional>
#include <optional>

#include "world_service/commands/arguments.h"
#include "world_service/commands/context.h"

namespace tickscope::world {

// What follows the word `compute`. It gives an int or a float, or nothing if an error has been
// given.
using Computation = std::function<std::optional<nbt::Tag>(Context&)>;
Computation BindComputation(const Arguments& arguments);

}  // namespace tickscope::world
