#pragma once

#include <string>

#include "tickscope/internal/v1/plan.pb.h"
#include "tickscope/v1/selector_service.pb.h"

namespace tickscope::selector {

bool IsOfOneDimension(const internal::v1::Plan& plan);

// Where the game takes the candidates from, and in which order.
std::string DescribeRoute(const internal::v1::Plan& plan);
// With no origin, in coordinates such as ~-5.
std::string DescribeBox(const internal::v1::Plan& plan, const v1::Vector* origin);

// What the game does with a plan, in words. The steps are the search, one for each filter, the sort
// if there is one, and the limit if the route has a list.
v1::ExplainResponse DescribePlan(const internal::v1::Plan& plan);

}  // namespace tickscope::selector
