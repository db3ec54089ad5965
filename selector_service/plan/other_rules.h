#pragma once

#include <string>

#include <absl/functional/function_ref.h>

#include "common/registry/rules.h"
#include "common/text/syntax_error.h"

namespace tickscope::selector {

// For a text that `rules` refuse: a sentence to append that names the versions under which it is
// valid, or nothing. `is_valid` may throw SyntaxError for false.
std::string NoteOnValidRules(const Rules& rules, absl::FunctionRef<bool(const Rules&)> is_valid);

}  // namespace tickscope::selector
