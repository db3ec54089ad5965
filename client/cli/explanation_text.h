#pragma once

#include <span>
#include <string>
#include <string_view>

#include "client/cli/invocation.h"

namespace tickscope::client {

// Each in full and then, if there are several, side by side.
void PrintExplanations(std::span<const v1::ExplainResponse> explanations, Invocation& invocation);

// As a comment that silences it may have it: "filter_order".
std::string ShortAdviceKey(std::string_view key);
// "Safe rewrite: @e[tag=a]". It is not yet harmless.
std::string DescribeRewrite(const std::string& rewrite, v1::RewriteEffect can_change);

}  // namespace tickscope::client
