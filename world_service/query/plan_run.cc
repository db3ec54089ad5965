#include "world_service/query/plan_run.h"

#include <algorithm>
#include <utility>

#include "world_service/query/search.h"

namespace tickscope::world {
namespace {

size_t CountOfTests(const internal::v1::Filter& filter) {
  if (filter.has_scores()) return filter.scores().entries_size();
  return filter.has_advancements() ? filter.advancements().entries_size() : 1;
}

bool IsTestedAsWritten(const internal::v1::Filter& filter) {
  return filter.test_case() >= internal::v1::Filter::kName &&
         filter.test_case() <= internal::v1::Filter::kPredicate;
}

}  // namespace

absl::StatusOr<PlanRun> PlanRun::Make(const internal::v1::Plan& plan, const World& world,
                                      const Source& source, UnmodelledLog& unmodelled) {
  absl::StatusOr<BoundPlan> bound = BindPlanOnce(plan, world);
  if (!bound.ok()) return bound.status();
  return PlanRun(plan, *std::move(bound), world, source, unmodelled);
}

PlanRun::PlanRun(const internal::v1::Plan& plan, BoundPlan bound, const World& world,
                 const Source& source, UnmodelledLog& unmodelled)
    : plan_(&plan),
      bound_(std::move(bound)),
      world_(&world),
      source_(source),
      unmodelled_(&unmodelled),
      first_tests_{0} {
  for (const internal::v1::Filter& filter : plan.filters())
    first_tests_.push_back(first_tests_.back() + CountOfTests(filter));
  JavaRandom random = world.selector_random;
  work_ = SelectAsTheGameDoes({world, source_, random, unmodelled}, bound_, matches_, tallies_);
}

std::span<const Filter> PlanRun::TestsOf(int filter) const {
  return std::span(bound_.filters)
      .subspan(first_tests_[filter], first_tests_[filter + 1] - first_tests_[filter]);
}

std::vector<EntityHandle> PlanRun::MatchesOf(const BoundPlan& other) const {
  JavaRandom random = world_->selector_random;
  std::vector<EntityHandle> matches;
  SelectAsTheGameDoes({*world_, source_, random, *unmodelled_}, other, matches);
  return matches;
}

void PlanRun::Count(internal::v1::QueryResponse::Analysis& analysis) const {
  JavaRandom random = world_->selector_random;
  const QueryContext context{*world_, source_, random, *unmodelled_};
  std::vector<EntityHandle> same_matches;
  const QueryWork ours = Select(context, bound_, same_matches);
  analysis.set_matched(matches_.size());
  analysis.set_visited(ours.visited);
  analysis.set_index(std::string(ours.index));
  analysis.set_game_visited(work_.visited);
  analysis.set_draws(bound_.draws || bound_.sort == BoundPlan::Sort::kRandom);

  uint64_t left = tallies_.empty() ? work_.visited : tallies_.front().tested;
  analysis.set_candidates(left);
  for (int filter = 0; filter < plan_->filters_size(); ++filter) {
    auto& tally = *analysis.add_filters();
    tally.set_tested(left);
    if (!TestsOf(filter).empty()) left = tallies_[first_tests_[filter + 1] - 1].passed;
    tally.set_passed(left);
  }
  analysis.set_passed(left);

  const Search search(context, bound_);
  analysis.set_dimension(world_->dimensions[source_.dimension].id);
  analysis.mutable_origin()->set_x(search.origin.x);
  analysis.mutable_origin()->set_y(search.origin.y);
  analysis.mutable_origin()->set_z(search.origin.z);
  analysis.set_game_slices(search.SlicesLookedUp(matches_));
  CountOutcomes(analysis);
}

// A tally cannot tell how a filter would do in another place, as it meets only what passed those
// before it. The same entities reach the first of them in any order.
void PlanRun::CountOutcomes(internal::v1::QueryResponse::Analysis& analysis) const {
  constexpr size_t kMostFilters = 12;
  std::vector<int> written;
  for (int filter = 0; filter < plan_->filters_size(); ++filter) {
    if (IsTestedAsWritten(plan_->filters(filter))) written.push_back(filter);
  }
  if (written.size() < 2 || written.size() > kMostFilters) return;

  // What only these extra tests meet is no gap in the answer.
  UnmodelledLog ignored;
  JavaRandom random = world_->selector_random;
  const QueryContext context{*world_, source_, random, ignored};
  BoundPlan unfiltered = bound_;
  unfiltered.filters.resize(first_tests_[written.front()]);
  unfiltered.sort = BoundPlan::Sort::kArbitrary;
  unfiltered.limit = analysis.filters(written.front()).tested();
  std::vector<EntityHandle> reaching;
  SelectAsTheGameDoes(context, unfiltered, reaching);

  const Search search(context, bound_);
  for (const EntityHandle entity : reaching) {
    const auto passes = [&](const Filter& test) { return search.Passes(test, entity); };
    uint32_t outcome = 0;
    for (size_t bit = 0; bit < written.size(); ++bit)
      outcome |= static_cast<uint32_t>(std::ranges::all_of(TestsOf(written[bit]), passes)) << bit;
    ++(*analysis.mutable_outcomes())[outcome];
  }
}

}  // namespace tickscope::world
