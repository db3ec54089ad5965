#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "common/registry/rules.h"
#include "selector_service/check/raw_lines.h"
#include "tickscope/v1/pack.pb.h"

namespace tickscope::selector {

// The smallest edit of `file` that turns the selector `before`, at byte `offset` of the line, into
// `after`. Where it is continued over several lines it stays so, with the same breaks. Nothing if
// that cannot be done.
std::optional<v1::Finding::Edit> EditOfSelector(std::string_view file, const RawLine& line,
                                                size_t offset, std::string_view before,
                                                std::string_view after, const Rules& rules);

}  // namespace tickscope::selector
