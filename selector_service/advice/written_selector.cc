#include "selector_service/advice/written_selector.h"

#include <algorithm>
#include <utility>

#include "common/text/unicode.h"
#include "selector_service/plan/planner.h"

namespace tickscope::selector {

WrittenSelector::WrittenSelector(std::string_view text, const Rules& rules) : text_(text) {
  StringReader reader(text, &rules);
  syntax_ = ReadSelector(reader);
  plan_ = MakePlan(syntax_);
  size_t byte = 0;
  const auto advance_to = [&](int cursor) {
    // A byte that continues a character does not move the cursor.
    while (byte < text.size() && reader.CursorAt(byte + 1) <= cursor) ++byte;
    return byte;
  };
  for (const Option& option : options()) {
    const size_t begin = advance_to(option.begin);
    extents_.push_back({begin, advance_to(option.end)});
  }
}

const Option* WrittenSelector::Find(OptionKey key) const {
  const auto found = std::ranges::find(options(), key, &Option::key);
  return found != options().end() ? &*found : nullptr;
}

std::string_view WrittenSelector::TextOf(const Option& option) const {
  const auto [begin, end] = extents_[IndexOf(option)];
  return text_.substr(begin, end - begin);
}

std::string WrittenSelector::Mention(const Option& option) const {
  const std::string quoted = Quoted(TextOf(option));
  return quoted.substr(1, quoted.size() - 2);
}

const internal::v1::Filter::Box* WrittenSelector::box() const {
  const auto found = std::ranges::find_if(plan_.filters(), &internal::v1::Filter::has_box);
  return found != plan_.filters().end() ? &found->box() : nullptr;
}

bool WrittenSelector::HasBoxWithin(double blocks) const {
  const internal::v1::Filter::Box* area = box();
  return area != nullptr && area->max().x() - area->min().x() <= blocks &&
         area->max().z() - area->min().z() <= blocks;
}

bool WrittenSelector::HasVolume() const {
  return std::ranges::any_of(options(), [](const Option& option) {
    return option.key >= OptionKey::kDx && option.key <= OptionKey::kDz;
  });
}

const Option* WrittenSelector::PlainType() const {
  const auto found = std::ranges::find_if(options(), [](const Option& option) {
    return option.key == OptionKey::kType && !option.negated &&
           !std::get<TypeTest>(option.value).is_tag;
  });
  return found != options().end() ? &*found : nullptr;
}

SelectorDraft WrittenSelector::Draft() const {
  SelectorDraft draft{.base = text_[1]};
  for (const Option& option : options()) draft.options.emplace_back(TextOf(option));
  return draft;
}

std::string WrittenSelector::Render(const SelectorDraft& draft) const {
  // What stands before the option of that index, which may be a new one.
  const auto separator = [&](size_t index) -> std::string_view {
    if (extents_.size() < 2) return ",";
    index = std::min(index, extents_.size() - 1);
    return text_.substr(extents_[index - 1].end, extents_[index].begin - extents_[index - 1].end);
  };
  std::string list;
  for (size_t index = 0; index < draft.options.size(); ++index) {
    if (draft.options[index].empty()) continue;
    if (!list.empty()) list += separator(index);
    list += draft.options[index];
  }
  std::string text{'@', draft.base};
  if (list.empty()) return text;
  if (extents_.empty()) return text + "[" + list + "]";
  text += text_.substr(2, extents_.front().begin - 2);
  return text.append(list).append(text_.substr(extents_.back().end));
}

std::string WrittenSelector::With(std::string option) const {
  SelectorDraft draft = Draft();
  draft.options.push_back(std::move(option));
  return Render(draft);
}

std::string WrittenSelector::Replacing(const Option& option, std::string text) const {
  SelectorDraft draft = Draft();
  draft.options[IndexOf(option)] = std::move(text);
  return Render(draft);
}

bool SinglesOut(const Option& option) {
  if (option.negated) return false;
  if (const auto* scores = std::get_if<ScoreTests>(&option.value)) return !scores->empty();
  if (const auto* tests = std::get_if<AdvancementTests>(&option.value)) return !tests->empty();
  return (option.key == OptionKey::kTag || option.key == OptionKey::kName ||
          option.key == OptionKey::kTeam) &&
         !std::get<std::string>(option.value).empty();
}

}  // namespace tickscope::selector
