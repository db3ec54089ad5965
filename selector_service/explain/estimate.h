#pragma once

#include "tickscope/internal/v1/query_service.pb.h"
#include "tickscope/v1/selector_service.pb.h"

namespace tickscope::selector {

// Gives each step of DescribePlan its counts and what the game's published weights make of them.
void AddCountsAndEstimate(const internal::v1::Plan& plan,
                          const internal::v1::QueryResponse::Analysis& analysis,
                          v1::ExplainResponse& explanation);

}  // namespace tickscope::selector
