// The parsers of what users type.

#include "common/nbt/snbt.h"
#include "common/text/syntax_error.h"
#include "selector_service/advice/advice.h"
#include "selector_service/commands/compile_command.h"
#include "selector_service/completion/complete.h"
#include "selector_service/plan/compile_selector.h"
#include "tests/fuzz/targets.h"

namespace tickscope::fuzz {
namespace {

bool IsSelector(std::string_view text) {
  try {
    selector::CompileSelector(text, v1::ANY);
    return true;
  } catch (const SyntaxError&) {
    return false;
  }
}

void RunSelector(std::string_view text) {
  selector::CompleteSelector(text);
  if (!IsSelector(text)) return;
  for (const selector::Advice& advice : selector::Advise(text, {}))
    Require(advice.rewrite.empty() || IsSelector(advice.rewrite), "A rewrite does not parse.");
}

void RunCommandText(std::string_view text) {
  selector::CompleteCommand(text);
  for (const Rules* rules : {&DefaultRules(), FindRules("26.3")}) {
    try {
      selector::CompileCommand(text, *rules);
    } catch (const SyntaxError& error) {
      Require(!error.message.empty(), "An error has no message.");
    }
  }
}

void RunSnbt(std::string_view text) {
  const absl::StatusOr<nbt::Tag> tag = nbt::ParseSnbt(text);
  if (!tag.ok()) return;
  const std::string written = nbt::ToSnbt(*tag);
  // As in the game, an empty key is written but not read.
  if (const absl::StatusOr<nbt::Tag> again = nbt::ParseSnbt(written); again.ok())
    Require(nbt::ToSnbt(*again) == written, "SNBT changes when it is read again.");
}

}  // namespace

const Target kSelector{"selector", RunSelector, ScenarioSelectors};
const Target kCommand{"command", RunCommandText, ScenarioCommands};
const Target kSnbt{"snbt", RunSnbt, ScenarioCompounds};

}  // namespace tickscope::fuzz
