#include "selector_service/check/command_selectors.h"

#include <algorithm>
#include <optional>

#include <absl/strings/ascii.h>

#include "common/text/unicode.h"
#include "selector_service/commands/compile_command.h"
#include "selector_service/syntax/selector.h"

namespace tickscope::selector {
namespace {

// A cursor of the command that lies inside the selector; 0 if no option gives one.
int CursorInside(const internal::v1::Plan& plan) {
  int cursor = std::max(plan.sort_span().begin(), plan.limit_span().begin());
  for (const internal::v1::Filter& filter : plan.filters())
    cursor = std::max(cursor, filter.span().begin());
  return cursor;
}

// Moves the reader past the plan's selector. The same text may stand earlier, as in a string.
std::optional<std::string_view> FindSelector(const internal::v1::Plan& plan, StringReader& reader) {
  // Beyond this, the plan's text may have other bytes than the command.
  const std::string_view start(plan.text().begin(),
                               std::ranges::find_if_not(plan.text(), absl::ascii_isascii));
  const int inside = CursorInside(plan);
  for (size_t at = reader.position();
       (at = reader.text().find(start, at)) != std::string_view::npos; ++at) {
    reader.set_position(at);
    try {
      ReadSelector(reader);
    } catch (const SyntaxError&) {
      continue;
    }
    if (reader.CursorAt(reader.position()) > inside && ToValidUtf8(reader.Since(at)) == plan.text())
      return reader.Since(at);
  }
  return std::nullopt;
}

bool OnlyCounts(const internal::v1::Clause& clause) {
  return clause.words_size() == 3 && clause.words(0) == "execute" &&
         (clause.words(1) == "if" || clause.words(1) == "unless") && clause.words(2) == "entity";
}

}  // namespace

std::vector<SelectorInCommand> SelectorsOfCommand(std::string_view command, const Rules& rules) {
  internal::v1::Program program;
  try {
    program = CompileCommand(command, rules);
  } catch (const SyntaxError&) {
    return {};
  }
  std::vector<SelectorInCommand> found;
  StringReader reader(command, &rules);
  for (const internal::v1::Clause& clause : program.clauses()) {
    const auto add = [&](const internal::v1::Plan& plan) {
      if (!plan.text().starts_with('@')) return;
      if (const std::optional<std::string_view> text = FindSelector(plan, reader)) {
        found.push_back({static_cast<size_t>(text->begin() - command.begin()),
                         *text,
                         {.rules = &rules,
                          .requirement = plan.players_required() ? v1::PLAYERS : v1::ANY,
                          .only_counted = OnlyCounts(clause)}});
      }
    };
    for (const internal::v1::Argument& argument : clause.arguments()) {
      add(argument.entities());
      add(argument.holders().entities());
      for (const auto& part : argument.message().parts()) add(part.entities());
    }
  }
  return found;
}

}  // namespace tickscope::selector
