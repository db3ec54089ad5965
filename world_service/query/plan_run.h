#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <absl/status/statusor.h>

#include "tickscope/internal/v1/query_service.pb.h"
#include "world_service/query/select.h"

namespace tickscope::world {

// One run of a plan as the game would make it, kept so that questions can be asked of it. Every
// run starts from a copy of the world's generator, so runs agree with one another.
class PlanRun {
 public:
  // The plan, the world and the log must outlive it, and the world must not change.
  static absl::StatusOr<PlanRun> Make(const internal::v1::Plan& plan, const World& world,
                                      const Source& source, UnmodelledLog& unmodelled);

  const internal::v1::Plan& plan() const { return *plan_; }
  const BoundPlan& bound() const { return bound_; }
  const World& world() const { return *world_; }
  const Source& source() const { return source_; }
  UnmodelledLog& unmodelled() const { return *unmodelled_; }
  const std::vector<EntityHandle>& matches() const { return matches_; }

  // What a filter of the plan was bound to: for `scores` and `advancements`, one for each entry.
  std::span<const Filter> TestsOf(int filter) const;
  // The matches of another plan from the same source.
  std::vector<EntityHandle> MatchesOf(const BoundPlan& other) const;
  // Fills in all but the verdicts and the comparison.
  void Count(internal::v1::QueryResponse::Analysis& analysis) const;

 private:
  PlanRun(const internal::v1::Plan& plan, BoundPlan bound, const World& world, const Source& source,
          UnmodelledLog& unmodelled);

  void CountOutcomes(internal::v1::QueryResponse::Analysis& analysis) const;

  const internal::v1::Plan* plan_;
  BoundPlan bound_;
  const World* world_;
  Source source_;
  UnmodelledLog* unmodelled_;
  // For each filter of the plan, and one past the last.
  std::vector<size_t> first_tests_;
  std::vector<EntityHandle> matches_;
  std::vector<FilterTally> tallies_;
  QueryWork work_;
};

}  // namespace tickscope::world
