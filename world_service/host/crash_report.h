#pragma once

#include <string>

#include "tickscope/v1/world_service.pb.h"
#include "world_service/host/host_settings.h"
#include "world_service/state/simulation.h"

namespace tickscope::world {

// While the error is being handled. It also writes the report's file, and logs it.
v1::CrashReport ReportCrash(const std::string& world, const Simulation& simulation,
                            const HostSettings& settings);

// A few sentences, which end with what to do.
std::string CrashInWords(const std::string& world, const v1::CrashReport& report, bool is_torn);

}  // namespace tickscope::world
