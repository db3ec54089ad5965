#pragma once

#include "tickscope/internal/v1/query_service.pb.h"
#include "tickscope/v1/selector_service.pb.h"

namespace tickscope::selector {

struct ComparedPlan {
  const internal::v1::Plan& plan;
  // Null if there is no world.
  const internal::v1::QueryResponse::Analysis* analysis;
};

// What the world found or, with none, what the plans alone show; and why.
v1::ExplainResponse::Comparison ComparePlans(const ComparedPlan& first, const ComparedPlan& later);

}  // namespace tickscope::selector
