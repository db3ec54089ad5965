#include "selector_service/explain/estimate.h"

#include <cstdint>
#include <map>
#include <string>

#include <fmt/format.h>

#include "common/registry/game_weights.h"

namespace tickscope::selector {
namespace {

using Step = v1::ExplainResponse::Step;

void Weigh(Step& step, bool is_type_tag) {
  const auto publish = [&](double nanoseconds) {
    step.set_weight(Step::PUBLISHED);
    step.set_estimated_nanoseconds(nanoseconds * static_cast<double>(step.tested()));
  };
  const std::string& name = step.name();
  if (name == "search") {
    publish(weight::kEntityVisited);
  } else if (name == "nbt") {
    publish(weight::kEntitySerialised);
  } else {
    // The weight of a visit was measured on `@e` with these, and a limit only counts.
    const bool in_search = name == "alive" || name == "tag" || name == "type" || name == "limit";
    step.set_weight(in_search && !is_type_tag ? Step::IN_SEARCH : Step::UNPUBLISHED);
  }
}

}  // namespace

void AddCountsAndEstimate(const internal::v1::Plan& plan,
                          const internal::v1::QueryResponse::Analysis& analysis,
                          v1::ExplainResponse& explanation) {
  double total = 0;
  std::map<std::string, uint64_t> unweighed;
  for (int index = 0; Step & step : *explanation.mutable_plan()) {
    bool is_type_tag = false;
    if (index == 0) {
      step.set_tested(analysis.game_visited());
      step.set_passed(analysis.candidates());
    } else if (index <= analysis.filters_size()) {
      step.set_tested(analysis.filters(index - 1).tested());
      step.set_passed(analysis.filters(index - 1).passed());
      is_type_tag = plan.filters(index - 1).has_type_tag();
    } else {
      step.set_tested(analysis.passed());
      step.set_passed(step.name() == "limit" ? analysis.matched() : analysis.passed());
    }
    ++index;
    Weigh(step, is_type_tag);
    total += step.estimated_nanoseconds();
    if (step.weight() == Step::UNPUBLISHED && step.tested() > 0)
      unweighed[step.name()] += step.tested();
  }
  explanation.set_estimated_nanoseconds(total);
  if (plan.route() == internal::v1::Plan::SECTION_WALK) {
    explanation.set_game_slices(analysis.game_slices());
    explanation.add_not_estimated(fmt::format("looking up {} slice{} of sections",
                                              analysis.game_slices(),
                                              analysis.game_slices() == 1 ? "" : "s"));
  }
  for (const auto& [name, count] : unweighed) {
    explanation.add_not_estimated(
        name == "sort" ? fmt::format("sorting {}", count)
                       : fmt::format("{} test{} of {}", count, count == 1 ? "" : "s", name));
  }
}

}  // namespace tickscope::selector
