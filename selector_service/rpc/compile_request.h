#pragma once

// The parts of a public request, compiled for the world service. Text that does not parse is
// INVALID_ARGUMENT with its diagnostic.

#include <string_view>

#include <absl/status/statusor.h>

#include "common/registry/rules.h"
#include "tickscope/internal/v1/plan.pb.h"
#include "tickscope/v1/common.pb.h"
#include "tickscope/v1/selector_service.pb.h"

namespace tickscope::selector {

// The default for no name.
absl::StatusOr<const Rules*> RulesNamed(std::string_view name);

// `subject` starts an error's message: "The selector".
absl::StatusOr<internal::v1::Plan> PlanOf(std::string_view selector, v1::Requirement requirement,
                                          std::string_view subject, const Rules& rules);

absl::StatusOr<internal::v1::Source> CompileSource(const v1::Source& source, const Rules& rules);

}  // namespace tickscope::selector
