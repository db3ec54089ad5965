#include "selector_service/plan/compile_selector.h"

#include <fmt/format.h>

#include "common/text/unicode.h"
#include "selector_service/plan/other_rules.h"
#include "selector_service/plan/planner.h"
#include "selector_service/syntax/selector.h"

namespace tickscope::selector {
namespace {

// The game puts the cursor of these errors at the start of the whole command.
void CheckRequirement(const internal::v1::Plan& plan, bool single, bool players) {
  using Plan = internal::v1::Plan;
  if (single && !IsSingle(plan)) {
    throw SyntaxError(
        players ? "argument.player.toomany" : "argument.entity.toomany", 0,
        fmt::format("One {} is needed here, but the selector could match more; add limit=1.",
                    players ? "player" : "entity"));
  }
  const Plan::Route route = plan.route();
  if (players && route != Plan::PLAYER_NAME && route != Plan::EXECUTOR &&
      route != Plan::SERVER_PLAYER_LIST && route != Plan::DIMENSION_PLAYER_LIST) {
    throw SyntaxError("argument.player.entities", 0,
                      route == Plan::UUID
                          ? "Players are needed here, and a UUID could be any entity; use the name."
                          : "Players are needed here, but the selector could match other entities; "
                            "add type=player.");
  }
}

internal::v1::Plan ReadWholeSelector(std::string_view text, v1::Requirement requirement,
                                     const Rules& rules) {
  StringReader reader(text, &rules);
  internal::v1::Plan plan = ReadPlan(reader, requirement);
  if (!reader.AtEnd()) {
    reader.Fail("command.expected.separator",
                fmt::format("The selector ends here, but {} follows.", Quoted(reader.Rest())));
  }
  return plan;
}

}  // namespace

bool IsSingle(const internal::v1::Plan& plan) { return plan.limit() == 1; }

internal::v1::Plan ReadPlan(StringReader& reader, v1::Requirement requirement) {
  const size_t start = reader.position();
  internal::v1::Plan plan = MakePlan(ReadSelector(reader));
  plan.set_text(ToValidUtf8(reader.Since(start)));
  plan.set_players_required(requirement == v1::PLAYERS || requirement == v1::SINGLE_PLAYER);
  CheckRequirement(plan, requirement == v1::SINGLE || requirement == v1::SINGLE_PLAYER,
                   plan.players_required());
  return plan;
}

internal::v1::Plan CompileSelector(std::string_view text, v1::Requirement requirement,
                                   const Rules& rules) {
  if (Utf16Length(text) > kMaxSelectorLength) {
    throw SyntaxError(
        "tickscope.selector.too_long", 0,
        fmt::format("A selector may be {} characters long at most.", kMaxSelectorLength));
  }
  try {
    return ReadWholeSelector(text, requirement, rules);
  } catch (SyntaxError& error) {
    const std::string note = NoteOnValidRules(rules, [&](const Rules& other) {
      ReadWholeSelector(text, requirement, other);
      return true;
    });
    error.message += note;
    if (!note.empty()) error.suggestion.clear();
    throw;
  }
}

}  // namespace tickscope::selector
