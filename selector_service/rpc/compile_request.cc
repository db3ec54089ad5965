#include "selector_service/rpc/compile_request.h"

#include <utility>

#include <fmt/format.h>

#include "common/rpc/status.h"
#include "common/text/syntax_error.h"
#include "selector_service/plan/compile_selector.h"

namespace tickscope::selector {

absl::StatusOr<const Rules*> RulesNamed(std::string_view name) {
  const Rules* rules = name.empty() ? &DefaultRules() : FindRules(name);
  if (rules == nullptr) return absl::InvalidArgumentError(NoSuchRules(name));
  return rules;
}

absl::StatusOr<internal::v1::Plan> PlanOf(std::string_view selector, v1::Requirement requirement,
                                          std::string_view subject, const Rules& rules) {
  if (!v1::Requirement_IsValid(requirement)) {
    return absl::InvalidArgumentError(
        fmt::format("There is no requirement with the number {}.", static_cast<int>(requirement)));
  }
  try {
    return CompileSelector(selector, requirement, rules);
  } catch (const SyntaxError& error) {
    return rpc::DoesNotParse(subject, rpc::ToDiagnostic(error));
  }
}

absl::StatusOr<internal::v1::Source> CompileSource(const v1::Source& source, const Rules& rules) {
  internal::v1::Source compiled;
  *compiled.mutable_given() = source;
  if (source.executor().empty()) return compiled;
  absl::StatusOr<internal::v1::Plan> plan =
      PlanOf(source.executor(), v1::SINGLE, "The executor", rules);
  if (!plan.ok()) return plan.status();
  *compiled.mutable_executor() = *std::move(plan);
  return compiled;
}

}  // namespace tickscope::selector
