#pragma once

#include <cstddef>
#include <string_view>

#include "common/registry/rules.h"
#include "common/text/string_reader.h"
#include "tickscope/internal/v1/plan.pb.h"
#include "tickscope/v1/selector_service.pb.h"

namespace tickscope::selector {

// In UTF-16 code units, for a selector on its own.
inline constexpr size_t kMaxSelectorLength = 100'000;

// Parses `text` as one whole selector, name or UUID, and plans it. Throws SyntaxError.
internal::v1::Plan CompileSelector(std::string_view text, v1::Requirement requirement,
                                   const Rules& rules = DefaultRules());

// The same for a selector within a longer text; stops after it.
internal::v1::Plan ReadPlan(StringReader& reader, v1::Requirement requirement);

// Whether the plan can never select more than one entity.
bool IsSingle(const internal::v1::Plan& plan);

}  // namespace tickscope::selector
