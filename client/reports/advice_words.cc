#include "client/reports/advice_words.h"

#include <fmt/format.h>

namespace tickscope::client {

std::string ShortAdviceKey(std::string_view key) {
  return std::string(key.substr(key.rfind('.') + 1));
}

std::string DescribeRewrite(const std::string& rewrite, v1::RewriteEffect can_change) {
  if (can_change == v1::NOTHING) return "Safe rewrite: " + rewrite;
  return fmt::format("Rewrite, which can change the {}: {}",
                     can_change == v1::ORDER ? "order" : "results", rewrite);
}

}  // namespace tickscope::client
