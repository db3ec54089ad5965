#pragma once

#include <string>
#include <string_view>

#include "tickscope/v1/advice.pb.h"

namespace tickscope::client {

// As a comment that silences it may have it: "filter_order".
std::string ShortAdviceKey(std::string_view key);
// "Safe rewrite: @e[tag=a]". It is not yet harmless.
std::string DescribeRewrite(const std::string& rewrite, v1::RewriteEffect can_change);

}  // namespace tickscope::client
