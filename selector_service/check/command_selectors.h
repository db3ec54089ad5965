#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "selector_service/advice/advice.h"

namespace tickscope::selector {

struct SelectorInCommand {
  size_t offset;
  // A part of the command.
  std::string_view text;
  SelectorUse use;
};

// The `@` selectors among a command's arguments, from left to right; none if it does not parse.
// Those inside text components are not among them. The command's bytes need not be UTF-8.
std::vector<SelectorInCommand> SelectorsOfCommand(std::string_view command, const Rules& rules);

}  // namespace tickscope::selector
