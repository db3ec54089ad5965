#pragma once

#include <functional>
#include <vector>

#include <absl/status/statusor.h>

#include "world_service/sweep/variant_run.h"

namespace tickscope::world {

// Giving false cancels. It is called by one thread at a time.
using SweepSender = std::function<bool(v1::SweepResponse)>;

// Runs every variant on all cores, and groups the outcomes. It sends what comes before the report.
absl::StatusOr<v1::SweepReport> CompareVariants(const SweepSubject& subject,
                                                const std::vector<Frame>& variants, int64_t seed,
                                                bool list_changes, const SweepSender& send);

}  // namespace tickscope::world
