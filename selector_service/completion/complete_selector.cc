#include <array>
#include <string>

#include <fmt/format.h>

#include "selector_service/completion/complete.h"
#include "selector_service/completion/suggest.h"
#include "selector_service/syntax/options.h"

namespace tickscope::selector {
namespace {

// The key of the parser's error; empty if it has none. Asking the parser keeps its rules in one
// place.
std::string FaultOfSelector(const std::string& text, const Rules& rules) {
  try {
    StringReader reader(text, &rules);
    ReadSelector(reader);
    return "";
  } catch (const SyntaxError& error) {
    return error.key;
  }
}

bool LacksOnlyValue(std::string_view before, std::string_view option, const Rules& rules) {
  return FaultOfSelector(fmt::format("{}{}", before, option), rules) ==
         "argument.entity.options.valueless";
}

// For `scores` and `advancements`, which hold `{name=value,...}`.
void SuggestInBraces(std::string_view typed, std::string_view kind, Suggestions& suggestions) {
  if (typed.empty()) suggestions.Offer(typed, "{");
  const auto entry = typed.starts_with('{') ? LastEntryOf(typed.substr(1)) : std::nullopt;
  if (!entry) return;
  const size_t equals = entry->rfind('=');
  if (equals == std::string_view::npos) {
    suggestions.OfferNames(*entry, kind, "=");
  } else if (kind == "advancement") {
    suggestions.OfferEach(entry->substr(equals + 1), std::array{"false", "true"});
  }
}

void SuggestOptionValue(const OptionSyntax& option, std::string_view typed,
                        Suggestions& suggestions) {
  if (option.repetition != Repetition::kOnce && typed.starts_with('!'))
    typed = WithoutLeadingSpace(typed.substr(1));
  switch (option.key) {
    case OptionKey::kSort:
      return suggestions.OfferEach(typed, kSortNames);
    case OptionKey::kGamemode:
      return suggestions.OfferEach(typed, kGameModeNames);
    case OptionKey::kType:
      return suggestions.OfferIdsOrTags(typed, "entity_type");
    case OptionKey::kName:
      return suggestions.OfferNames(typed, "player");
    case OptionKey::kTag:
    case OptionKey::kTeam:
    case OptionKey::kPredicate:
      return suggestions.OfferNames(typed, option.name);
    case OptionKey::kScores:
      return SuggestInBraces(typed, "objective", suggestions);
    case OptionKey::kAdvancements:
      return SuggestInBraces(typed, "advancement", suggestions);
    default:
      return;
  }
}

void SuggestOption(std::string_view selector, std::string_view entry, Suggestions& suggestions) {
  const std::string_view before = selector.substr(0, selector.size() - entry.size());
  const size_t equals = entry.find('=');
  const size_t count = suggestions.count();
  for (const OptionSyntax& option : AllOptions()) {
    if (equals == std::string_view::npos) {
      if (option.name.starts_with(entry) &&
          LacksOnlyValue(before, option.name, suggestions.rules()))
        suggestions.Offer(entry, option.name, "=");
    } else if (entry.substr(0, entry.find_first_of(" =")) == option.name &&
               LacksOnlyValue(before, option.name, suggestions.rules())) {
      suggestions.Expect(option.name);
      SuggestOptionValue(option, WithoutLeadingSpace(entry.substr(equals + 1)), suggestions);
    }
  }
  if (suggestions.count() == count && !entry.ends_with('=') && !entry.empty() &&
      FaultOfSelector(std::string(selector) + "]", suggestions.rules()).empty()) {
    suggestions.OfferEach("", std::array{",", "]"});
  }
}

}  // namespace

void SuggestSelector(std::string_view typed, Suggestions& suggestions) {
  if (!typed.starts_with('@')) suggestions.OfferNames(typed, "player");
  if (typed.size() < 2) {
    suggestions.OfferEach(typed, std::array{"@a", "@e", "@n", "@p", "@r", "@s"});
  } else if (typed[0] == '@' && typed.size() == 2) {
    if (FaultOfSelector(std::string(typed), suggestions.rules()).empty())
      suggestions.Offer("", "[");
  } else if (typed[0] == '@' && typed[2] == '[') {
    if (const auto entry = LastEntryOf(typed.substr(3))) SuggestOption(typed, *entry, suggestions);
  }
}

Completion CompleteSelector(std::string_view text, const WorldNames& world_names,
                            const Rules& rules) {
  Suggestions suggestions(text, world_names, rules);
  SuggestSelector(WithoutLeadingSpace(text), suggestions);
  return std::move(suggestions).Finish();
}

}  // namespace tickscope::selector
