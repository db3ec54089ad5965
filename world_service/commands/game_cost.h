#pragma once

// What the game would spend on commands and selectors, for profiles.

#include "world_service/commands/bound_program.h"
#include "world_service/state/profiler.h"

namespace tickscope::world {

// Fills in the weights of a program that has been bound.
void Weigh(const internal::v1::Program& program, BoundProgram& bound);

// Goes down to the selector's node, and counts the game's search there. It changes no state.
void ProfileSelector(Profiler& profiler, const World& world, const Source& source,
                     const BoundPlan& plan);

}  // namespace tickscope::world
