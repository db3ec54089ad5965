#pragma once

#include <string_view>

#include <absl/functional/function_ref.h>

#include "common/registry/rules.h"
#include "common/text/syntax_error.h"
#include "tickscope/internal/v1/program.pb.h"

namespace tickscope::selector {

// If the command is one of another version, adds that to its error, and what to write instead.
// `parse` throws SyntaxError.
void AddVersionNotes(std::string_view command, const Rules& rules,
                     absl::FunctionRef<internal::v1::Program(const Rules&)> parse,
                     SyntaxError& error);

}  // namespace tickscope::selector
