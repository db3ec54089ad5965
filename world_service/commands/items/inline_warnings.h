#pragma once

#include <vector>

#include "tickscope/internal/v1/program.pb.h"
#include "world_service/loot/predicates/value.h"

namespace tickscope::world {

// What the game would ignore in the predicates, modifiers, loot tables and providers that a command
// writes out. The program must have been bound.
std::vector<loot::ShapeError> WarningsOfInlineLoot(const internal::v1::Program& program,
                                                   World& world, Hooks hooks);

}  // namespace tickscope::world
