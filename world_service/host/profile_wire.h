#pragma once

#include "tickscope/v1/profile.pb.h"
#include "world_service/state/profiler.h"

namespace tickscope::world {

void ToWire(const Profiler& profiler, Profiler::NodeId id, v1::ProfileNode& out);

}  // namespace tickscope::world
