#include "selector_service/plan/describe_plan.h"

#include <algorithm>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "common/geometry/vec3.h"
#include "common/nbt/binary.h"
#include "common/nbt/snbt.h"
#include "common/text/unicode.h"
#include "selector_service/syntax/selector.h"

namespace tickscope::selector {
namespace {

using internal::v1::Filter;
using internal::v1::Plan;

const Filter* FindFilter(const Plan& plan, Filter::TestCase test) {
  const auto found = std::ranges::find_if(plan.filters(), [&](const Filter& filter) {
    return filter.test_case() == test && !filter.negated();
  });
  return found != plan.filters().end() ? &*found : nullptr;
}

// What a search of entities tests before any filter.
std::string DescribeFirstTests(const Plan& plan) {
  if (plan.route() < Plan::SECTION_WALK) return "";
  const Filter* type = FindFilter(plan, Filter::kType);
  const std::string of_type = type != nullptr ? " of type " + type->type() : "";
  if (plan.route() == Plan::SECTION_WALK)
    return fmt::format("; only those{} that overlap the box go on", of_type);
  return type != nullptr ? fmt::format("; only those{} go on", of_type) : "";
}

std::string DescribeDimensions(const Plan& plan) {
  if (plan.route() == Plan::EXECUTOR) return "any: the executor's is not looked at";
  if (plan.route() == Plan::ALL_ENTITY_LISTS) return "all: the overworld, then the others";
  return IsOfOneDimension(plan) ? "only the one where the command runs" : "all";
}

std::string DescribeEarlyStop(const Plan& plan) {
  if (plan.route() <= Plan::EXECUTOR) return "there is one candidate at most";
  if (!plan.has_limit()) return "no, as there is no limit";
  if (plan.sort() == Plan::ARBITRARY) return fmt::format("yes, at match number {}", plan.limit());
  return "no: the sort needs every match, and the limit only cuts the sorted list";
}

// Such as (5, ~, ~).
std::string DescribeOrigin(const Plan& plan) {
  const auto axis = [](bool given, double value) { return given ? fmt::to_string(value) : "~"; };
  return fmt::format("({}, {}, {})", axis(plan.has_x(), plan.x()), axis(plan.has_y(), plan.y()),
                     axis(plan.has_z(), plan.z()));
}

template <typename RangeMessage>
std::string DescribeRange(const RangeMessage& range) {
  if (!range.has_min()) return fmt::format("at most {}", range.max());
  if (!range.has_max()) return fmt::format("at least {}", range.min());
  if (range.min() == range.max()) return fmt::format("exactly {}", range.min());
  return fmt::format("from {} to {}", range.min(), range.max());
}

// As the game reads it, which is often not as it was meant.
std::string DescribeAngles(const internal::v1::AngleRange& range) {
  const float min = WrapDegrees(range.min());
  const float max = WrapDegrees(range.has_max() ? range.max() : 359);
  return min <= max ? fmt::format("from {} to {}", min, max)
                    : fmt::format("at least {} or at most {}", min, max);
}

std::string DescribeScores(const Filter::Scores& scores) {
  std::vector<std::string> tests;
  for (const auto& entry : scores.entries()) {
    tests.push_back(
        fmt::format("{} is {}", Quoted(entry.objective()), DescribeRange(entry.range())));
  }
  return tests.empty() ? "always passes" : fmt::format("score {}", fmt::join(tests, " and "));
}

std::string DescribeAdvancements(const Filter::Advancements& advancements) {
  std::vector<std::string> tests;
  for (const auto& entry : advancements.entries()) {
    if (entry.has_done()) {
      tests.push_back(fmt::format("{} is {}done", entry.id(), entry.done() ? "" : "not "));
    } else if (entry.criteria().empty()) {
      tests.push_back(entry.id() + " exists");
    }
    for (const auto& [name, met] :
         CriterionTests(entry.criteria().begin(), entry.criteria().end())) {
      tests.push_back(
          fmt::format("{} of {} is {}met", Quoted(name), entry.id(), met ? "" : "not "));
    }
  }
  return tests.empty() ? "always passes"
                       : fmt::format("is a player for whom {}", fmt::join(tests, " and "));
}

std::string DescribeFilter(const Filter& filter, const std::string& origin) {
  const bool negated = filter.negated();
  const std::string_view is = negated ? "is not" : "is";
  const v1::Vector& min = filter.box().min();
  const v1::Vector& max = filter.box().max();
  switch (filter.test_case()) {
    case Filter::kName:
      return fmt::format("{} named {}", is, Quoted(filter.name()));
    case Filter::kGamemode:
      return fmt::format("is a player whose mode {} {}", is, kGameModeNames.at(filter.gamemode()));
    case Filter::kTeam:
      if (filter.team().empty()) return negated ? "is on a team" : "is on no team";
      return fmt::format("{} on the team {}", is, Quoted(filter.team()));
    case Filter::kType:
      return fmt::format("type {} {}", is, filter.type());
    case Filter::kTypeTag:
      return fmt::format("type {} in #{}", is, filter.type_tag());
    case Filter::kTag:
      if (filter.tag().empty()) return negated ? "has a tag" : "has no tags";
      return fmt::format("{} the tag {}", negated ? "lacks" : "has", Quoted(filter.tag()));
    case Filter::kNbt:
      return fmt::format("data {} {}", negated ? "does not match" : "matches",
                         ToValidUtf8(nbt::ToSnbt(nbt::ReadBinary(filter.nbt()).value())));
    case Filter::kScores:
      return DescribeScores(filter.scores());
    case Filter::kAdvancements:
      return DescribeAdvancements(filter.advancements());
    case Filter::kPredicate:
      return fmt::format("the predicate {} is {}", filter.predicate(), !negated);
    case Filter::kXRotation:
      return "pitch is " + DescribeAngles(filter.x_rotation());
    case Filter::kYRotation:
      return "yaw is " + DescribeAngles(filter.y_rotation());
    case Filter::kLevel:
      return "is a player whose level is " + DescribeRange(filter.level());
    case Filter::kBox:
      return fmt::format(
          "hitbox overlaps the box from ({}, {}, {}) to ({}, {}, {}), relative to {}", min.x(),
          min.y(), min.z(), max.x(), max.y(), max.z(), origin);
    case Filter::kDistance:
      return fmt::format("distance to {} is {}", origin, DescribeRange(filter.distance()));
    default:
      return "is alive";
  }
}

// The fields of a filter are named after the options.
std::string NameOfFilter(const Filter& filter) {
  if (filter.has_type_tag()) return "type";
  return Filter::descriptor()->FindFieldByNumber(filter.test_case())->name();
}

}  // namespace

bool IsOfOneDimension(const Plan& plan) {
  return plan.route() >= Plan::DIMENSION_PLAYER_LIST && plan.route() != Plan::ALL_ENTITY_LISTS;
}

std::string DescribeBox(const Plan& plan, const v1::Vector* origin) {
  const Filter* filter = FindFilter(plan, Filter::kBox);
  if (filter == nullptr) return "none";
  const auto axis = [&](bool given, double start, double offset) {
    if (given || origin != nullptr) return fmt::to_string(start + offset);
    return offset == 0 ? "~" : fmt::format("~{}", offset);
  };
  const auto corner = [&](const v1::Vector& offset) {
    return fmt::format("({}, {}, {})",
                       axis(plan.has_x(), origin != nullptr ? origin->x() : plan.x(), offset.x()),
                       axis(plan.has_y(), origin != nullptr ? origin->y() : plan.y(), offset.y()),
                       axis(plan.has_z(), origin != nullptr ? origin->z() : plan.z(), offset.z()));
  };
  return fmt::format("from {} to {}; it {}", corner(filter->box().min()),
                     corner(filter->box().max()),
                     plan.route() == Plan::SECTION_WALK ? "narrows the search" : "only filters");
}

std::string DescribeRoute(const Plan& plan) {
  switch (plan.route()) {
    case Plan::PLAYER_NAME:
      return fmt::format("the player named {}, in any case", Quoted(plan.target()));
    case Plan::UUID:
      return fmt::format("the entity {}, in any dimension", plan.target());
    case Plan::EXECUTOR:
      return "the executor, in any dimension";
    case Plan::SERVER_PLAYER_LIST:
      return "all players, in order of joining";
    case Plan::DIMENSION_PLAYER_LIST:
      return "the players of this dimension, in order of entering it";
    case Plan::SECTION_WALK:
      return "the sections around the box by x, then z, then y, each in order of arrival";
    case Plan::DIMENSION_ENTITY_LIST:
      return "all entities of this dimension, in order of loading";
    default:
      return "all entities of every dimension, in order of loading";
  }
}

v1::ExplainResponse DescribePlan(const Plan& plan) {
  v1::ExplainResponse response;
  const auto add_step = [&response](const std::string& name, const std::string& description,
                                    const internal::v1::Span& span) {
    v1::ExplainResponse::Step& step = *response.add_plan();
    step.set_name(name);
    step.set_description(description);
    step.set_begin(span.begin());
    step.set_end(span.end());
  };
  // The two enums have the same numbers.
  response.set_route(static_cast<v1::ExplainResponse::Route>(plan.route()));
  response.set_selector(plan.text());
  response.set_dimensions(DescribeDimensions(plan));
  response.set_box(DescribeBox(plan, nullptr));
  response.set_early_stop(DescribeEarlyStop(plan));
  response.set_stops_early(plan.route() > Plan::EXECUTOR && plan.has_limit() &&
                           plan.sort() == Plan::ARBITRARY);
  add_step("search", DescribeRoute(plan) + DescribeFirstTests(plan), {});
  const std::string origin = DescribeOrigin(plan);
  for (const Filter& filter : plan.filters()) {
    add_step(NameOfFilter(filter), DescribeFilter(filter, origin), filter.span());
  }
  const bool sorted = plan.sort() != Plan::ARBITRARY;
  if (sorted) {
    add_step(
        "sort",
        plan.sort() == Plan::RANDOM
            ? "shuffle all matches"
            : fmt::format("{} {} first; ties keep their order",
                          plan.sort() == Plan::NEAREST ? "nearest to" : "furthest from", origin),
        plan.sort_span());
  }
  if (plan.has_limit() && plan.route() > Plan::EXECUTOR) {
    add_step("limit", fmt::format("{} the first {}", sorted ? "keep" : "stop after", plan.limit()),
             plan.limit_span());
  }
  return response;
}

}  // namespace tickscope::selector
