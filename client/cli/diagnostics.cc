#include "client/cli/diagnostics.h"

#include <fmt/format.h>

#include "client/terminal/caret.h"
#include "client/terminal/display_text.h"

namespace tickscope::client {

std::array<std::string, 2> PointAtFault(std::string_view text, const v1::Diagnostic& diagnostic) {
  Caret caret = CaretAt(text, diagnostic.cursor());
  if (!diagnostic.suggestion().empty()) {
    caret.pointer += fmt::format(" did you mean '{}'?", Harmless(diagnostic.suggestion()));
  }
  return {"  " + caret.excerpt, "  " + caret.pointer};
}

void TellFault(Invocation& invocation, std::string_view label, std::string_view text,
               const v1::Diagnostic& diagnostic) {
  invocation.console.Tell(Colour::kRed, Harmless(label), Harmless(diagnostic.message()));
  for (const std::string& line : PointAtFault(text, diagnostic))
    invocation.console.TellVerbatim(line);
}

}  // namespace tickscope::client
