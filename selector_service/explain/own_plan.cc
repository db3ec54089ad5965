#include "selector_service/explain/own_plan.h"

#include <set>

#include <fmt/format.h>

namespace tickscope::selector {
namespace {

// The names of a plan's filters, by the stage that answers them.
struct Stages {
  std::set<std::string> sets;
  std::set<std::string> cheap;
  std::set<std::string> costly;
  bool geometry = false;
};

Stages StagesOf(const internal::v1::Plan& plan) {
  using internal::v1::Filter;
  Stages stages;
  for (const Filter& filter : plan.filters()) {
    const std::string& name = Filter::descriptor()->FindFieldByNumber(filter.test_case())->name();
    if (filter.has_alive() || filter.has_type() || filter.has_tag() || filter.has_team()) {
      stages.sets.insert(name);
    } else if (filter.has_box() || filter.has_distance()) {
      stages.geometry = true;
    } else if (filter.has_name() || filter.has_nbt() || filter.has_predicate()) {
      stages.costly.insert(name);
    } else {
      if (filter.has_scores()) stages.sets.insert("having a score");
      stages.cheap.insert(filter.has_type_tag() ? "type tag" : name);
    }
  }
  return stages;
}

}  // namespace

std::vector<std::string> DescribeOwnPlan(const internal::v1::Plan& plan) {
  using internal::v1::Plan;
  if (plan.route() < Plan::SECTION_WALK)
    return {"Do as the game does; so few candidates need no index."};
  const Stages stages = StagesOf(plan);
  std::vector<std::string> sentences = {
      fmt::format("Intersect the posting sets of: {}.", fmt::join(stages.sets, ", "))};
  if (plan.route() == Plan::SECTION_WALK) {
    sentences.emplace_back(
        "Walk the box's occupied sections, or scan the positions of those sets, whichever is "
        "less.");
  } else if (stages.geometry) {
    sentences.emplace_back("Scan the positions of those that are left.");
  }
  std::vector<std::string> rest(stages.cheap.begin(), stages.cheap.end());
  rest.insert(rest.end(), stages.costly.begin(), stages.costly.end());
  if (!rest.empty()) {
    sentences.push_back(fmt::format(
        "Test the rest one by one: {}.{}", fmt::join(rest, ", "),
        stages.costly.contains("nbt") ? " Only the keys that nbt= names are read." : ""));
  }
  if (plan.has_limit() && plan.sort() == Plan::NEAREST) {
    sentences.push_back(fmt::format(
        "Keep only the nearest {} so far, and search outwards from the origin if that is less.",
        plan.limit()));
  } else if (plan.has_limit() && plan.sort() == Plan::FURTHEST) {
    sentences.push_back(fmt::format("Keep only the furthest {} so far.", plan.limit()));
  }
  if (stages.costly.contains("predicate"))
    sentences.emplace_back("If a predicate draws random numbers, do as the game does instead.");
  return sentences;
}

}  // namespace tickscope::selector
