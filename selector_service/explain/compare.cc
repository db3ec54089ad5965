#include "selector_service/explain/compare.h"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "selector_service/plan/describe_plan.h"

namespace tickscope::selector {
namespace {

using internal::v1::Plan;

// A plan's filters, less what cannot show in results: where they were written, and their order
// between one predicate and the next. A type that the search tests is first wherever it stands.
std::vector<std::set<std::string>> StretchesOfFilters(const Plan& plan) {
  std::vector<std::set<std::string>> stretches(1);
  for (internal::v1::Filter filter : plan.filters()) {
    filter.clear_span();
    // Unlike its bytes, its text has a map's entries in order.
    std::string text = filter.ShortDebugString();
    if (filter.has_predicate()) {
      stretches.push_back({std::move(text)});
      stretches.emplace_back();
    } else if (filter.has_type() && !filter.negated() && plan.route() >= Plan::SECTION_WALK) {
      stretches.front().insert(std::move(text));
    } else {
      stretches.back().insert(std::move(text));
    }
  }
  return stretches;
}

// All but its filters and its spelling.
std::string SearchOf(Plan plan) {
  plan.clear_filters();
  plan.clear_sort_span();
  plan.clear_limit_span();
  plan.clear_text();
  return plan.SerializeAsString();
}

std::string DescribeOrder(const Plan& plan) {
  if (plan.sort() == Plan::ARBITRARY) return "keeps the order of its search";
  if (plan.sort() == Plan::RANDOM) return "shuffles its matches";
  return plan.sort() == Plan::NEAREST ? "puts the nearest first" : "puts the furthest first";
}

std::string WhyRoutesDiffer(const Plan& first, const Plan& later) {
  if (first.route() == Plan::SECTION_WALK || later.route() == Plan::SECTION_WALK) {
    const Plan& listed = first.route() == Plan::SECTION_WALK ? later : first;
    if (listed.route() > Plan::SECTION_WALK) return "A box, however large, changes the route. ";
  }
  return "";
}

}  // namespace

v1::ExplainResponse::Comparison ComparePlans(const ComparedPlan& first, const ComparedPlan& later) {
  using Comparison = v1::ExplainResponse::Comparison;
  Comparison comparison = later.analysis != nullptr ? later.analysis->comparison() : Comparison();
  if (SearchOf(first.plan) == SearchOf(later.plan) &&
      StretchesOfFilters(first.plan) == StretchesOfFilters(later.plan)) {
    if (later.analysis == nullptr) comparison.set_outcome(Comparison::SAME);
    comparison.add_reasons("They make the same search and the same tests, so no world parts them.");
    return comparison;
  }
  const bool is_same = comparison.outcome() == Comparison::SAME;
  if (is_same) comparison.add_reasons("That holds on this world; another may part them.");
  if (first.plan.route() != later.plan.route()) {
    comparison.add_reasons(fmt::format("{}The first goes through {}. This one goes through {}.",
                                       WhyRoutesDiffer(first.plan, later.plan),
                                       DescribeRoute(first.plan), DescribeRoute(later.plan)));
  }
  if (first.plan.sort() != later.plan.sort()) {
    comparison.add_reasons(fmt::format("The first {}, and this one {}.", DescribeOrder(first.plan),
                                       DescribeOrder(later.plan)));
  } else if (comparison.outcome() == Comparison::SAME_BUT_FOR_ORDER &&
             first.plan.route() == later.plan.route() && first.plan.sort() != Plan::RANDOM) {
    comparison.add_reasons("They sort by the distance from different origins.");
  }
  if (later.analysis != nullptr && (first.analysis->draws() || later.analysis->draws()))
    comparison.add_reasons("Random numbers are drawn, so this is one outcome of many.");
  return comparison;
}

}  // namespace tickscope::selector
