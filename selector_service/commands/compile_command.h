#pragma once

#include <cstddef>
#include <string_view>

#include "common/registry/rules.h"
#include "tickscope/internal/v1/program.pb.h"

namespace tickscope::selector {

// The game's limit, in UTF-16 code units.
inline constexpr size_t kMaxCommandLength = 2'000'000;

// Parses one command, with or without a leading `/` and space around it. Throws SyntaxError.
internal::v1::Program CompileCommand(std::string_view text, const Rules& rules = DefaultRules());

}  // namespace tickscope::selector
