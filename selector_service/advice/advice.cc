#include "selector_service/advice/advice.h"

#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "selector_service/advice/advisers.h"
#include "selector_service/plan/compile_selector.h"

namespace tickscope::selector {
namespace {

constexpr auto kAdvisers = std::to_array<Adviser*>(
    {NeverMatches, ExactDistance, BoxSize, LimitNotNearest, OtherDimensions, HugeBox, NoBox,
     NbtCost, FilterOrder, PredicateOrder, TypeLast, WastedSort, LimitUnderSort});

bool IsValidUnder(const Rules& rules, std::string_view text, v1::Requirement requirement) {
  try {
    StringReader reader(text, &rules);
    ReadPlan(reader, requirement);
    return reader.AtEnd();
  } catch (const SyntaxError&) {
    return false;
  }
}

// One file of a pack may serve several versions of the game, which allow different orders.
bool StaysValid(std::string_view before, std::string_view after, v1::Requirement requirement) {
  return std::ranges::all_of(AllRules(), [&](const Rules& rules) {
    return IsValidUnder(rules, after, requirement) || !IsValidUnder(rules, before, requirement);
  });
}

}  // namespace

std::string Advice::FullKey() const {
  return fmt::format("{}{}", kAdvicePrefix, kAdviceNames.at(static_cast<size_t>(key)));
}

std::vector<Advice> Advise(std::string_view selector, const SelectorUse& use) {
  std::vector<Advice> all;
  if (!selector.starts_with('@')) return all;
  const WrittenSelector written(selector, *use.rules);
  for (Adviser* adviser : kAdvisers) {
    std::optional<Advice> advice = adviser(written, use);
    if (!advice) continue;
    if (!StaysValid(selector, advice->rewrite, use.requirement)) {
      advice->rewrite.clear();
      advice->can_change = v1::REWRITE_EFFECT_UNSPECIFIED;
    }
    all.push_back(*std::move(advice));
  }
  std::ranges::stable_sort(all, std::greater(), &Advice::rank);
  return all;
}

// It ends, as each rewrite removes an option or brings them nearer to one order.
std::string WithSafeRewrites(std::string_view selector, const SelectorUse& use,
                             absl::FunctionRef<bool(const Advice&)> is_wanted) {
  std::string text(selector);
  while (true) {
    std::vector<Advice> all = Advise(text, use);
    const auto next = std::ranges::find_if(all, [&](const Advice& advice) {
      return advice.can_change == v1::NOTHING && is_wanted(advice);
    });
    if (next == all.end()) return text;
    text = std::move(next->rewrite);
  }
}

}  // namespace tickscope::selector
