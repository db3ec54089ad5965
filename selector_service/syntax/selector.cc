#include "selector_service/syntax/selector.h"

#include <algorithm>
#include <bitset>
#include <set>
#include <utility>

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include "common/registry/rules.h"
#include "common/text/nearest_name.h"
#include "common/text/unicode.h"
#include "common/text/uuid.h"
#include "selector_service/syntax/options.h"

namespace tickscope::selector {
namespace {

constexpr size_t kLongestPlayerName = 16;
constexpr const char* kInapplicable = "argument.entity.options.inapplicable";

Selector ReadNameOrUuid(StringReader& reader) {
  const size_t start = reader.position();
  std::string text = reader.ReadString();
  if (const auto uuid = Uuid::Parse(text)) return {Base::kUuid, uuid->ToString()};
  if (text.empty() || Utf16Length(text) > kLongestPlayerName) {
    reader.FailAt(
        start, "argument.entity.invalid",
        "Expected a selector such as @e, a UUID, or a player name of 1 to 16 characters.");
  }
  return {Base::kName, std::move(text)};
}

Base ReadBase(StringReader& reader) {
  // In the order of Base.
  constexpr std::string_view kLetters = "praens";
  const size_t letter = kLetters.find(reader.Peek());
  if (letter == std::string_view::npos) {
    const char lower = absl::ascii_tolower(reader.Peek());
    reader.FailAt(
        reader.position(),
        reader.AtEnd() ? "argument.entity.selector.missing" : "argument.entity.selector.unknown",
        "A selector starts with @p, @r, @a, @e, @n or @s.",
        kLetters.find(lower) != std::string_view::npos ? std::string{'@', lower} : "");
  }
  reader.Skip();
  return static_cast<Base>(static_cast<size_t>(Base::kNearestPlayer) + letter);
}

// Reads what follows the `[`, and keeps track of which options may still be used.
class OptionListReader {
 public:
  OptionListReader(StringReader& reader, Base base) : reader_(reader), base_(base) {}

  std::vector<Option> Read() {
    std::vector<Option> options;
    reader_.SkipSpace();
    while (!reader_.AtEnd() && reader_.Peek() != ']') {
      options.push_back(ReadOption());
      reader_.SkipSpace();
      if (!reader_.TryConsume(',')) break;
    }
    if (!reader_.TryConsume(']')) {
      reader_.Fail("argument.entity.options.unterminated",
                   reader_.AtEnd() ? "The closing ']' is missing."
                                   : "Expected ',' or ']' after the option's value.");
    }
    return options;
  }

 private:
  Option ReadOption() {
    reader_.SkipSpace();
    const size_t start = reader_.position();
    const OptionSyntax& syntax = ReadKey();
    CheckApplicable(syntax);
    reader_.SkipSpace();
    if (!reader_.TryConsume('=')) {
      reader_.FailAt(start, "argument.entity.options.valueless",
                     fmt::format("The option '{}' needs '=' and a value.", syntax.name));
    }
    reader_.SkipSpace();
    Option option = ReadValue(syntax);
    option.begin = reader_.CursorAt(start);
    option.end = reader_.CursorAt(reader_.position());
    return option;
  }

  const OptionSyntax& ReadKey() {
    const size_t start = reader_.position();
    const std::string name = reader_.ReadString();
    const auto found = std::ranges::find(AllOptions(), name, &OptionSyntax::name);
    if (found != AllOptions().end()) return *found;
    NearestNameFinder nearest(name);
    for (const OptionSyntax& syntax : AllOptions()) nearest.Consider(syntax.name);
    reader_.FailAt(start, "argument.entity.options.unknown",
                   name.empty() ? "Expected the name of an option."
                                : fmt::format("There is no option {}.", Quoted(name)),
                   nearest.best());
  }

  void CheckApplicable(const OptionSyntax& syntax) const {
    if (syntax.key == OptionKey::kType && IsPlayerBase(base_)) {
      reader_.Fail(kInapplicable, "@p, @r and @a select players, so they take no 'type'.");
    }
    if (base_ == Base::kExecutor &&
        (syntax.key == OptionKey::kLimit || syntax.key == OptionKey::kSort)) {
      reader_.Fail(kInapplicable,
                   fmt::format("@s is one entity, so it takes no '{}'.", syntax.name));
    }
    if (closed_[static_cast<size_t>(syntax.key)]) {
      reader_.Fail(kInapplicable,
                   fmt::format("The option '{}' has been given already.", syntax.name));
    }
  }

  bool ExcludesAfterNegation(const OptionSyntax& syntax) const {
    return syntax.repetition == Repetition::kOnePositiveOrNegations ||
           (syntax.key == OptionKey::kTeam && RulesOf(reader_).exclusive_team_option);
  }

  Option ReadValue(const OptionSyntax& syntax) {
    const auto index = static_cast<size_t>(syntax.key);
    const size_t start = reader_.position();
    Option option{.key = syntax.key};
    option.negated = syntax.repetition != Repetition::kOnce && reader_.TryConsume('!');
    reader_.SkipSpace();
    const bool is_type_tag = syntax.key == OptionKey::kType && reader_.Peek() == '#';
    const bool counts_as_negated =
        option.negated || (is_type_tag && RulesOf(reader_).type_tags_count_as_negated);
    if (!counts_as_negated && negated_[index] && ExcludesAfterNegation(syntax)) {
      // Only for a name does a fault in the value come first.
      if (syntax.key == OptionKey::kName) reader_.ReadString();
      reader_.FailAt(
          start, kInapplicable,
          syntax.key == OptionKey::kType && !type_tags_.empty()
              ? "After a tag of types, every later 'type' needs a '!' or a '#'; a plain type needs "
                "no other."
              : fmt::format("After '{}=!', every later use of it needs a '!' too.", syntax.name));
    }
    option.value = syntax.read(reader_, start);

    if (is_type_tag && RulesOf(reader_).type_tags_count_as_negated &&
        !type_tags_.insert(std::get<TypeTest>(option.value).id).second) {
      reader_.FailAt(start, kInapplicable, "This tag of types has been given already.");
    }

    const bool repeats = syntax.repetition == Repetition::kFree || is_type_tag;
    if (counts_as_negated) {
      negated_.set(index);
    } else if (!repeats) {
      closed_.set(index);
    }
    return option;
  }

  StringReader& reader_;
  Base base_;
  // By OptionKey.
  std::bitset<32> closed_;
  std::bitset<32> negated_;
  // Kept only under the rules that let each be named once.
  std::set<std::string> type_tags_;
};

}  // namespace

Selector ReadSelector(StringReader& reader) {
  if (!reader.TryConsume('@')) return ReadNameOrUuid(reader);
  Selector selector{.base = ReadBase(reader)};
  if (reader.TryConsume('[')) selector.options = OptionListReader(reader, selector.base).Read();
  return selector;
}

}  // namespace tickscope::selector
