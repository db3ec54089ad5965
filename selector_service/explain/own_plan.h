#pragma once

#include <string>
#include <vector>

#include "tickscope/internal/v1/plan.pb.h"

namespace tickscope::selector {

// What the world service's indexed evaluator does with a plan, in sentences.
std::vector<std::string> DescribeOwnPlan(const internal::v1::Plan& plan);

}  // namespace tickscope::selector
