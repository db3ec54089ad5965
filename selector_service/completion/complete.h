#pragma once

#include <string_view>

#include "selector_service/completion/suggestions.h"

// The ways to go on with a text that ends at the cursor. After a fault there are none.
namespace tickscope::selector {

Completion CompleteSelector(std::string_view text, const WorldNames& world_names = nullptr,
                            const Rules& rules = DefaultRules());
Completion CompleteCommand(std::string_view text, const WorldNames& world_names = nullptr,
                           const Rules& rules = DefaultRules());

}  // namespace tickscope::selector
