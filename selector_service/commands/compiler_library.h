#pragma once

#include <optional>
#include <string_view>

#include <absl/status/status.h>

#include "common/text/syntax_error.h"
#include "selector_service/commands/compile_command.h"
#include "selector_service/plan/compile_selector.h"

namespace tickscope::selector {

// Fills the world's Compiler hook. That is a parameter, as neither service includes the other.
template <typename Compiler>
class CompilerLibrary final : public Compiler {
 public:
  absl::Status CompileSelector(std::string_view text, const Rules& rules,
                               internal::v1::Plan& plan) const override {
    try {
      // In a text component, the game ignores what follows the selector.
      StringReader reader(text, &rules);
      plan = ReadPlan(reader, v1::ANY);
      return absl::OkStatus();
    } catch (const SyntaxError& error) {
      return absl::InvalidArgumentError(error.message);
    }
  }

  std::optional<SyntaxError> CompileCommand(std::string_view text, const Rules& rules,
                                            internal::v1::Program& program) const override {
    try {
      program = selector::CompileCommand(text, rules);
      return std::nullopt;
    } catch (const SyntaxError& error) {
      return error;
    }
  }
};

}  // namespace tickscope::selector
