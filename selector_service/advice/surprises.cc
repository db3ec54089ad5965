// Selectors that do not mean what they seem to.

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "selector_service/advice/advisers.h"
#include "selector_service/syntax/options.h"

namespace tickscope::selector {

std::optional<Advice> ExactDistance(const WrittenSelector& selector, const SelectorUse& /*use*/) {
  const Option* distance = selector.Find(OptionKey::kDistance);
  if (distance == nullptr) return std::nullopt;
  const std::string_view text = selector.TextOf(*distance);
  // Whoever writes 0, or a range from a number to itself, means it.
  if (text.find("..") != std::string_view::npos ||
      std::get<Range<double>>(distance->value).max == 0)
    return std::nullopt;
  const size_t number = text.find_first_of("0123456789.");
  return Advice{
      AdviceKey::kExactDistance, 90,
      fmt::format("{} means exactly that far, which hardly any entity ever is; for \"within\", "
                  "put two dots before the number.",
                  selector.Mention(*distance)),
      selector.Replacing(*distance,
                         fmt::format("{}..{}", text.substr(0, number), text.substr(number)))};
}

std::optional<Advice> BoxSize(const WrittenSelector& selector, const SelectorUse& /*use*/) {
  SelectorDraft draft = selector.Draft();
  const Option* first = nullptr;
  // Among larger sizes, a 1 was probably worked out.
  bool has_larger = false;
  for (const Option& option : selector.options()) {
    if (option.key < OptionKey::kDx || option.key > OptionKey::kDz) continue;
    const double size = std::abs(std::get<double>(option.value));
    has_larger |= size > 1;
    if (size != 1) continue;
    if (first == nullptr) first = &option;
    draft.options[selector.IndexOf(option)] =
        fmt::format("{}=0", AllOptions()[static_cast<size_t>(option.key)].name);
  }
  if (first == nullptr) return std::nullopt;
  return Advice{AdviceKey::kBoxSize, has_larger ? 35 : 55,
                fmt::format("{} spans two blocks, as a box reaches 1 further than its size; 0 "
                            "spans one.",
                            selector.Mention(*first)),
                selector.Render(draft)};
}

std::optional<Advice> LimitNotNearest(const WrittenSelector& selector, const SelectorUse& use) {
  const Option* limit = selector.Find(OptionKey::kLimit);
  if (limit == nullptr || selector.IsSorted() || selector.Find(OptionKey::kSort) != nullptr ||
      use.only_counted)
    return std::nullopt;
  // Commands that need one entity make authors put limit=1 on what has only one match.
  const bool is_likely_alone =
      selector.HasBoxWithin(5) || std::ranges::any_of(selector.options(), SinglesOut) ||
      selector.Find(OptionKey::kNbt) != nullptr || selector.Find(OptionKey::kPredicate) != nullptr;
  return Advice{AdviceKey::kLimitNotNearest, is_likely_alone ? 20 : 52,
                fmt::format("With no sort, {} keeps what the search meets first, and not the "
                            "nearest. If any will do, sort=arbitrary says so.",
                            selector.Mention(*limit)),
                selector.With("sort=nearest")};
}

std::optional<Advice> OtherDimensions(const WrittenSelector& selector, const SelectorUse& use) {
  using internal::v1::Plan;
  const Plan& plan = selector.plan();
  if ((plan.route() != Plan::SERVER_PLAYER_LIST && plan.route() != Plan::ALL_ENTITY_LISTS) ||
      (plan.sort() != Plan::NEAREST && plan.sort() != Plan::FURTHEST))
    return std::nullopt;
  const Option* sort = selector.Find(OptionKey::kSort);
  const bool is_minor = use.only_counted || std::ranges::any_of(selector.options(), SinglesOut);
  return Advice{
      AdviceKey::kOtherDimensions, is_minor ? 14 : 40,
      fmt::format("{} reaches into every dimension, and compares bare coordinates across them; "
                  "distance=0.. keeps it to this one.",
                  sort != nullptr ? "With " + selector.Mention(*sort) + ", it"
                                  : std::string{'@', selector.Draft().base}),
      selector.With("distance=0..")};
}

}  // namespace tickscope::selector
