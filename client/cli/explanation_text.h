#pragma once

#include <span>

#include "client/cli/invocation.h"

namespace tickscope::client {

// Each in full and then, if there are several, side by side.
void PrintExplanations(std::span<const v1::ExplainResponse> explanations, Invocation& invocation);

}  // namespace tickscope::client
