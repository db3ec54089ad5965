#pragma once

#include <string>

#include "client/cli/invocation.h"

namespace tickscope::client {

// "tick 2: 1 0 3 redstone_lamp lit=false -> lit=true". It is not yet harmless.
std::string DescribeSweepChange(const v1::SweepChange& change);

void PrintSweepReport(const v1::SweepReport& report, Invocation& invocation);

}  // namespace tickscope::client
