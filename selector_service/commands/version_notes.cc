#include "selector_service/commands/version_notes.h"

#include <algorithm>
#include <array>
#include <string>

#include "selector_service/commands/older_forms.h"
#include "selector_service/plan/other_rules.h"

namespace tickscope::selector {
namespace version_notes {
namespace {

using internal::v1::Clause;

constexpr auto kGamesTimes = std::to_array<std::string_view>(
    {"minecraft:day", "minecraft:early_game", "minecraft:midnight", "minecraft:moon",
     "minecraft:night", "minecraft:noon", "minecraft:roll_village_siege",
     "minecraft:villager_schedule", "minecraft:wake_up_from_sleep"});

// Where newer rules take an id in place of fixed words, any typo parses as one.
bool IsLikelyTypo(const internal::v1::Argument& argument) {
  return (argument.name() == "timeline" || argument.name() == "timemarker") &&
         argument.text().starts_with("minecraft:") &&
         std::ranges::count(kGamesTimes, argument.text()) == 0;
}

// For a clause that only other rules take.
std::string_view Advice(const Clause& clause, const Rules& rules) {
  const auto has = [&](std::string_view word) {
    return std::ranges::count(clause.words(), word) > 0;
  };
  if (clause.words(0) == "swing" && rules.swing_command) return " Leave out what follows the hand.";
  if (has("compute")) return " Without it, compute with scoreboard players operation.";
  if (clause.words(0) == "item" && (has("fill") || has("override")))
    return " Without it, write item replace for each slot.";
  if (clause.words(0) != "time" || rules.world_clocks) return "";
  if (has("pause") || has("resume")) return " With no clocks, write gamerule advance_time.";
  if (has("repetition")) return " With no clocks, write time query day.";
  if (has("query")) return " With no clocks, write time query daytime or time query day.";
  return has("of") && !has("rate") ? " With no clocks, leave out 'of' and the clock." : "";
}

}  // namespace
}  // namespace version_notes

void AddVersionNotes(std::string_view command, const Rules& rules,
                     absl::FunctionRef<internal::v1::Program(const Rules&)> parse,
                     SyntaxError& error) {
  std::string_view advice;
  const std::string note = NoteOnValidRules(rules, [&](const Rules& other) {
    const internal::v1::Program program = parse(other);
    advice = version_notes::Advice(*program.clauses().rbegin(), rules);
    return std::ranges::none_of(program.clauses().rbegin()->arguments(),
                                version_notes::IsLikelyTypo);
  });
  if (note.empty()) {
    error.message += NoteOnOlderModifier(command);
    return;
  }
  error.message.append(advice).append(note);
  // It is no typo.
  error.suggestion.clear();
}

}  // namespace tickscope::selector
