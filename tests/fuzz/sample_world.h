#pragma once

#include "tests/support/hooks/all_hooks.h"
#include "world_service/state/simulation.h"

namespace tickscope::fuzz {

using test::AllHooks;

// A small world with something of most kinds, around 0 64 0.
const world::World& SampleWorld();

// Runs two ticks, and requires that the indexes of entities are still right.
void TickAndCheck(world::Simulation& simulation);

}  // namespace tickscope::fuzz
