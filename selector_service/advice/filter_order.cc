// The order of the options that the game tests as they are written. Among those that only look,
// any order gives the same results. A predicate may draw random numbers, so it must go on meeting
// just the entities that it does.

#include <algorithm>
#include <cstdint>
#include <limits>
#include <tuple>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "common/registry/entity_types.h"
#include "common/registry/game_weights.h"
#include "selector_service/advice/advisers.h"

namespace tickscope::selector {
namespace {

struct WrittenTest {
  const Option* option;
  // Its bit in FilterOutcomes.
  size_t bit;

  bool is(OptionKey key) const { return option->key == key; }
  bool operator==(const WrittenTest&) const = default;
};
using TestOrder = std::vector<WrittenTest>;

// In tests of a tag. Only that of `nbt` is published; the others merely rank a lookup above a
// comparison, and a predicate above both.
double RelativeCost(const WrittenTest& test) {
  if (test.is(OptionKey::kNbt)) return weight::kEntitySerialised / weight::kEntityVisited;
  if (test.is(OptionKey::kPredicate)) return 10;
  return test.is(OptionKey::kName) || test.is(OptionKey::kScores) ||
                 test.is(OptionKey::kAdvancements)
             ? 3
             : 1;
}

// The plain type, if the search itself has left only entities of it.
const Option* TypeTestedBySearch(const WrittenSelector& selector) {
  const Option* type = selector.PlainType();
  if (type == nullptr || selector.base() == Base::kExecutor) return nullptr;
  return selector.SearchesEntities() || std::get<TypeTest>(type->value).id == "minecraft:player"
             ? type
             : nullptr;
}

// Less that type, which TypeLast places. Empty if there are too many to put in order quickly.
TestOrder MovableTests(const WrittenSelector& selector) {
  constexpr size_t kMostTests = 64;
  const Option* type = TypeTestedBySearch(selector);
  TestOrder tests;
  size_t bit = 0;
  for (const Option& option : selector.options()) {
    if (option.key < OptionKey::kName) continue;
    if (&option != type) tests.push_back({&option, bit});
    ++bit;
  }
  if (tests.size() > kMostTests) tests.clear();
  return tests;
}

// Whether `later` must stay behind `earlier`: to be valid, or so that each draw is made by the
// same predicate.
bool MustFollow(const Option& earlier, const Option& later) {
  if (earlier.key != later.key) return false;
  if (earlier.key == OptionKey::kType) {
    return earlier.negated != later.negated ||
           std::get<TypeTest>(earlier.value).is_tag != std::get<TypeTest>(later.value).is_tag;
  }
  return earlier.key == OptionKey::kPredicate ||
         (earlier.key == OptionKey::kTeam && earlier.negated != later.negated);
}

uint64_t CountAll(const FilterOutcomes& entities) {
  uint64_t all = 0;
  for (const auto& [outcome, count] : entities) all += count;
  return all;
}

FilterOutcomes Passing(FilterOutcomes entities, const WrittenTest& test) {
  std::erase_if(entities, [&](const auto& entry) { return (entry.first >> test.bit & 1) == 0; });
  return entities;
}

// The lowest goes first. With counts it is the cost of turning one entity away. Without, the
// cheapest goes first, and of those one that asks for something before one that excludes.
// Predicates and `nbt` are last whatever the counts: the others cost little, and may refuse more
// tomorrow.
std::tuple<double, double, double, bool> Priority(const WrittenTest& test,
                                                  const FilterOutcomes& entities) {
  const double cost = RelativeCost(test);
  const uint64_t refused = CountAll(entities) - CountAll(Passing(entities, test));
  return {
      test.is(OptionKey::kNbt) || test.is(OptionKey::kPredicate) ? cost : 0,
      refused > 0 ? cost / static_cast<double>(refused) : std::numeric_limits<double>::infinity(),
      cost, test.option->negated};
}

TestOrder BestOrder(TestOrder left, FilterOutcomes entities, bool may_cross_predicates) {
  TestOrder order;
  while (!left.empty()) {
    auto best = left.begin();
    for (auto test = left.begin() + 1; test != left.end(); ++test) {
      if (!may_cross_predicates &&
          (test->is(OptionKey::kPredicate) || left.front().is(OptionKey::kPredicate)))
        break;
      const bool is_free = std::none_of(left.begin(), test, [&](const WrittenTest& earlier) {
        return MustFollow(*earlier.option, *test->option);
      });
      if (is_free && Priority(*test, entities) < Priority(*best, entities)) best = test;
    }
    entities = Passing(std::move(entities), *best);
    order.push_back(*best);
    left.erase(best);
  }
  return order;
}

uint64_t TimesTested(const WrittenTest& wanted, const TestOrder& order, FilterOutcomes entities) {
  for (auto test = order.begin(); *test != wanted; ++test)
    entities = Passing(std::move(entities), *test);
  return CountAll(entities);
}

double CostOfOrder(const TestOrder& order, const FilterOutcomes& entities) {
  double cost = 0;
  for (const WrittenTest& test : order)
    cost += RelativeCost(test) * static_cast<double>(TimesTested(test, order, entities));
  return cost;
}

// With no counts both cost 0, and any change is.
bool IsWorthIt(const TestOrder& before, const TestOrder& after, const FilterOutcomes& entities) {
  return before != after && CostOfOrder(after, entities) <= 0.9 * CostOfOrder(before, entities);
}

// The options trade places, and the commas and spaces between them stay.
std::string InOrder(const WrittenSelector& selector, const TestOrder& before,
                    const TestOrder& after) {
  SelectorDraft draft = selector.Draft();
  size_t last_of_types = 0;
  for (size_t index = 0; index < before.size(); ++index) {
    const size_t place = selector.IndexOf(*before[index].option);
    draft.options[place] = selector.TextOf(*after[index].option);
    if (after[index].is(OptionKey::kType)) last_of_types = place;
  }
  // No other `type` may follow a plain one.
  if (const Option* type = TypeTestedBySearch(selector);
      type != nullptr && selector.IndexOf(*type) < last_of_types) {
    const auto plain = draft.options.begin() + selector.IndexOf(*type);
    std::rotate(plain, plain + 1, draft.options.begin() + last_of_types + 1);
  }
  return selector.Render(draft);
}

// The test that gains most by the new order, and the first that overtakes it.
struct Overtaking {
  WrittenTest spared;
  WrittenTest ahead;
};

Overtaking FindOvertaking(const TestOrder& before, const TestOrder& after,
                          const FilterOutcomes& entities) {
  Overtaking best{};
  double most = std::numeric_limits<double>::lowest();
  for (auto test = before.begin(); test != before.end(); ++test) {
    const auto its_place = std::ranges::find(after, *test);
    const auto ahead = std::find_first_of(after.begin(), its_place, test + 1, before.end());
    if (ahead == its_place) continue;
    const double tests_saved = entities.empty()
                                   ? 1
                                   : static_cast<double>(TimesTested(*test, before, entities)) -
                                         static_cast<double>(TimesTested(*test, after, entities));
    if (const double gain = tests_saved * RelativeCost(*test); gain > most) {
      most = gain;
      best = {*test, *ahead};
    }
  }
  return best;
}

std::string WhyReorder(const WrittenSelector& selector, const Overtaking& change,
                       const TestOrder& before, const TestOrder& after,
                       const FilterOutcomes& entities) {
  const std::string ahead = selector.Mention(*change.ahead.option);
  const std::string spared = selector.Mention(*change.spared.option);
  const std::string rule = "The game tests filters in the order written, until one fails";
  if (!entities.empty()) {
    return fmt::format(
        "{}. On this world {} passes {} of {}; with it ahead, {} is tested on {} "
        "in place of {}.",
        rule, ahead, CountAll(Passing(entities, change.ahead)), CountAll(entities), spared,
        TimesTested(change.spared, after, entities), TimesTested(change.spared, before, entities));
  }
  return fmt::format("{}, and {} {} than {}.", rule, ahead,
                     RelativeCost(change.ahead) < RelativeCost(change.spared)
                         ? "is cheaper"
                         : "is likely to turn more entities away",
                     spared);
}

}  // namespace

std::optional<Advice> FilterOrder(const WrittenSelector& selector, const SelectorUse& use) {
  const TestOrder before = MovableTests(selector);
  const TestOrder after = BestOrder(before, use.outcomes, /*may_cross_predicates=*/false);
  if (!IsWorthIt(before, after, use.outcomes)) return std::nullopt;
  const Overtaking change = FindOvertaking(before, after, use.outcomes);
  constexpr double kManyTests = 1000;
  const bool saves_many =
      CostOfOrder(before, use.outcomes) - CostOfOrder(after, use.outcomes) >= kManyTests;
  const int rank = saves_many ? 51 : 18;
  return Advice{AdviceKey::kFilterOrder, change.spared.is(OptionKey::kNbt) ? 75 : rank,
                WhyReorder(selector, change, before, after, use.outcomes),
                InOrder(selector, before, after), v1::NOTHING};
}

std::optional<Advice> PredicateOrder(const WrittenSelector& selector, const SelectorUse& use) {
  if (selector.Find(OptionKey::kPredicate) == nullptr) return std::nullopt;
  const TestOrder written = MovableTests(selector);
  const TestOrder safe = BestOrder(written, use.outcomes, /*may_cross_predicates=*/false);
  const TestOrder after = BestOrder(written, use.outcomes, /*may_cross_predicates=*/true);
  if (!IsWorthIt(safe, after, use.outcomes)) return std::nullopt;
  const Overtaking change = FindOvertaking(safe, after, use.outcomes);
  const bool matters = selector.SearchesEntities() && !selector.HasBoxWithin(33) &&
                       (SinglesOut(*change.ahead.option) || change.spared.is(OptionKey::kNbt));
  return Advice{AdviceKey::kPredicateOrder, matters ? 60 : 17,
                WhyReorder(selector, change, safe, after, use.outcomes) +
                    " The results stay the same unless a predicate draws random numbers.",
                InOrder(selector, written, after)};
}

std::optional<Advice> TypeLast(const WrittenSelector& selector, const SelectorUse& /*use*/) {
  const Option* type = TypeTestedBySearch(selector);
  if (type == nullptr) return std::nullopt;
  // Our own search does not test a type that is newer than our tables.
  const bool may_cross_predicates = FindEntityType(std::get<TypeTest>(type->value).id).has_value();
  SelectorDraft draft = selector.Draft();
  size_t place = selector.IndexOf(*type);
  for (size_t index = place + 1; index < draft.options.size(); ++index) {
    const OptionKey key = selector.options()[index].key;
    if (key == OptionKey::kPredicate && !may_cross_predicates) break;
    if (key >= OptionKey::kName)
      std::swap(draft.options[std::exchange(place, index)], draft.options[index]);
  }
  if (place == selector.IndexOf(*type)) return std::nullopt;
  return Advice{AdviceKey::kTypeLast, 5,
                fmt::format("The search tests {} before all else, and the game then tests it again "
                            "where it is written; last, that costs least.",
                            selector.Mention(*type)),
                selector.Render(draft), v1::NOTHING};
}

}  // namespace tickscope::selector
