#pragma once

// What is known of a call from its path, such as "/tickscope.v1.TickService/Step".

#include <string>
#include <string_view>

namespace tickscope::rpc {

bool IsHealthCheck(std::string_view path);

// True only for reflection, and for an rpc with `option idempotency_level = NO_SIDE_EFFECTS`.
bool OnlyReads(std::string_view path);

// "tickscope.v1.TickService.Step", or "unknown": a caller cannot put words in a log or a metric.
std::string MethodLabel(std::string_view path);

}  // namespace tickscope::rpc
