// Gives the reference evaluator's results in its order, from whichever index is cheapest. The
// choice follows from the plan and the live counts alone, so the work repeats exactly.

#include <algorithm>
#include <cmath>
#include <ranges>

#include "world_service/query/candidate_filter.h"
#include "world_service/query/outlying_rows.h"
#include "world_service/query/ranking.h"
#include "world_service/query/search.h"
#include "world_service/query/select.h"

namespace tickscope::world {
namespace {

// Costs are counted in rows tested; reaching a section costs as much as this many.
constexpr double kSectionCost = 8;

SectionRange Overlap(const SectionRange& a, const SectionRange& b) {
  return {{std::max(a.min.x, b.min.x), std::max(a.min.y, b.min.y), std::max(a.min.z, b.min.z)},
          {std::min(a.max.x, b.max.x), std::min(a.max.y, b.max.y), std::min(a.max.z, b.max.z)}};
}

// From a point to a section, less a margin that is far above any rounding.
double GapSquared(const Vec3& point, SectionKey key) {
  const Vec3 offset = LowCorner(key.Coordinates()).Times(16, 16, 16) + Vec3{8, 8, 8} - point;
  const auto gap = [](double along) { return std::max(std::abs(along) - 8.01, 0.0); };
  // The outermost sections also hold all that lies beyond them.
  return point.LengthSquared() > 1e18
             ? 0
             : Vec3{gap(offset.x), gap(offset.y), gap(offset.z)}.LengthSquared();
}

using Rows = absl::InlinedVector<Row, 128>;

// Searches one dimension. Matches that are found in their final order go straight to `matches`;
// the others go to `ranking`.
class TableSearch {
 public:
  TableSearch(const Search& search, DimensionId dimension, Ranking& ranking,
              std::vector<EntityHandle>& matches, QueryWork& work)
      : search_(search),
        plan_(search.plan),
        dimension_(dimension),
        table_(search.entities.table(dimension)),
        filter_(search, table_),
        ranking_(ranking),
        matches_(matches),
        work_(work),
        by_section_(plan_.route == BoundPlan::Route::kSectionWalk),
        by_distance_(plan_.sort == BoundPlan::Sort::kNearest ||
                     plan_.sort == BoundPlan::Sort::kFurthest),
        enough_(plan_.sort == BoundPlan::Sort::kArbitrary ? plan_.limit : SIZE_MAX) {
    if (by_section_) walked_ = SectionsSearchedFor(search.box);
  }

  void Run() {
    if (filter_.most_matches() == 0) return;
    const double expected = filter_.ExpectedInSets();
    const double scan_cost = table_.row_count() / 128.0 + expected;
    // What a search outwards costs, if it meets a match where it should.
    const double rows_for_each_match = static_cast<double>(table_.listed.size()) / expected;
    const double outward_cost =
        plan_.sort == BoundPlan::Sort::kNearest
            ? 16 * (kSectionCost + static_cast<double>(plan_.limit) * rows_for_each_match)
            : HUGE_VAL;
    if (by_section_ && WalkIfCheaper(std::min(scan_cost, outward_cost))) {
      work_.index = "sections";
    } else if (outward_cost < scan_cost && SearchOutwards(expected, scan_cost)) {
      work_.index = "sections, outwards from the origin";
    } else {
      const std::optional<RowSet> outlying =
          enough_ == SIZE_MAX ? OutlyingRows(search_, table_, expected) : std::nullopt;
      if (outlying) {
        work_.index = "outlying sections";
        filter_.Narrow(*outlying);
      }
      ScanSets();
    }
  }

 private:
  // False once there are enough.
  bool TakeInOrder(Row row) {
    ++work_.visited;
    if (filter_.PassesRest(row)) matches_.push_back(table_.handles[row]);
    return matches_.size() < enough_;
  }

  double RankOf(Row row) const {
    const double distance = by_distance_ ? search_.DistanceSquared(table_, row) : 0;
    return plan_.sort == BoundPlan::Sort::kFurthest ? -distance : distance;
  }

  void Rank(Row row, Ranking& ranking) {
    ++work_.visited;
    if (RankOf(row) <= ranking.bound()) Keep(row, ranking);
  }

  void Keep(Row row, Ranking& ranking) {
    Hit hit{RankOf(row), {dimension_}, row, table_.handles[row]};
    if (by_section_) {
      hit.group = SectionKey::Of(table_.PositionOf(row));
      hit.place = table_.sections.ArrivalOf(row);
      if (!walked_.Contains(hit.group.Coordinates())) return;
    }
    if (filter_.PassesRest(row)) ranking.Add(hit);
  }

  bool TakeAllInOrder(std::span<const Row> rows) {
    if (filter_.has_rest()) {
      if (enough_ == SIZE_MAX) filter_.PrefetchRest(rows);
      return std::ranges::all_of(rows, [&](Row row) { return TakeInOrder(row); });
    }
    rows = rows.first(std::min(rows.size(), std::max(enough_ - matches_.size(), size_t{1})));
    work_.visited += rows.size();
    const auto taken = std::ssize(matches_);
    matches_.resize(taken + rows.size());
    std::ranges::transform(rows, matches_.begin() + taken,
                           [handles = table_.handles.data()](Row row) { return handles[row]; });
    return matches_.size() < enough_;
  }

  void ScanSets() {
    if (!by_section_ && !by_distance_)
      return filter_.Scan(enough_, [&](std::span<const Row> rows) { return TakeAllInOrder(rows); });
    filter_.Scan(SIZE_MAX, [&](std::span<const Row> rows) {
      for (const Row row : rows) {
        // Most are too far, and with nothing else in the loop their reads overlap.
        if (RankOf(row) <= ranking_.bound()) Keep(row, ranking_);
      }
      work_.visited += rows.size();
      return true;
    });
  }

  static double CostOf(const SectionIndex::Section& section) {
    return kSectionCost + static_cast<double>(section.members.size());
  }

  // Adds the rows that are in the sets and may meet `blocks`. Testing them comes later, so that the
  // memory of many is fetched at once.
  void Gather(SectionKey key, const SectionIndex::Section& section, const BlockBox& blocks,
              Rows& likely) {
    const SpotBox near(blocks, key.Coordinates());
    const size_t before = likely.size();
    std::array<Row, 64> close;
    for (size_t first = 0; first < section.members.size(); first += close.size()) {
      size_t count = 0;
      for (const auto& [row, spot] :
           std::span(section.members).subspan(first) | std::views::take(close.size())) {
        close[count] = row;
        count += int{near.MayMeet(spot)} & int{row != kNoRow};
      }
      for (const Row row : std::span(close.data(), count)) {
        if (filter_.narrows_by_sets() && !filter_.InSets(row)) continue;
        filter_.Prefetch(row);
        likely.push_back(row);
      }
    }
    work_.visited += section.members.size() - section.gaps - (likely.size() - before);
  }

  // Visits those that are in the geometry, until `visit` gives false.
  template <typename Visit>
  bool Drain(Rows& likely, Visit visit) {
    const bool goes_on = std::ranges::all_of(likely, [&](Row row) {
      if (filter_.InGeometry(row)) return visit(row);
      ++work_.visited;
      return true;
    });
    likely.clear();
    return goes_on;
  }

  // Visits the rows of the plan's box that are in the sets and the geometry, until `visit` gives
  // false. Gives false if that takes more than `budget`.
  template <typename Visit>
  bool Walk(double budget, Visit visit) {
    const BlockBox blocks{BlockAt(search_.box.min), BlockAt(search_.box.max)};
    const size_t batch = enough_ == SIZE_MAX ? 32 : 1;
    Rows likely;
    const auto take = [&](SectionKey key, const SectionIndex::Section& section) {
      budget -= CostOf(section);
      if (budget < 0) return false;
      Gather(key, section, blocks, likely);
      return likely.size() < batch || Drain(likely, visit);
    };
    if (ForEachSection(table_.sections, walked_, take)) Drain(likely, visit);
    return budget >= 0;
  }

  // Ranks the rows of a cube, but for the sections that lie beyond what it has found. Gives false
  // if that takes more than `budget`, from which it takes the cost.
  bool RankCube(double radius, double& budget, Ranking& found) {
    const Vec3 reach{radius, radius, radius};
    const BlockBox blocks{BlockAt(search_.origin - reach), BlockAt(search_.origin + reach)};
    SectionRange cube{SectionKey::Of(blocks.min).Coordinates(),
                      SectionKey::Of(blocks.max).Coordinates()};
    if (by_section_) cube = Overlap(cube, walked_);
    struct Near {
      double gap;
      SectionKey key;
      const SectionIndex::Section* section;
    };
    absl::InlinedVector<Near, kFewSections> sections;
    if (!ForEachSection(table_.sections, cube,
                        [&](SectionKey key, const SectionIndex::Section& section) {
                          sections.push_back({GapSquared(search_.origin, key), key, &section});
                          return (budget -= CostOf(section)) >= 0;
                        }))
      return false;
    std::ranges::sort(sections, {}, [](const Near& near) { return std::pair(near.gap, near.key); });
    Rows likely;
    const auto rank = [&](Row row) {
      Rank(row, found);
      return true;
    };
    for (const Near& near : sections) {
      if (near.gap > found.bound()) break;
      Gather(near.key, *near.section, blocks, likely);
      if (likely.size() >= 4) Drain(likely, rank);
    }
    Drain(likely, rank);
    return true;
  }

  bool FitsBudget(const SectionRange& range, double budget) const {
    return ForEachSection(table_.sections, range,
                          [&](SectionKey, const SectionIndex::Section& section) {
                            return (budget -= CostOf(section)) >= 0;
                          });
  }

  bool WalkIfCheaper(double budget) {
    if (budget < 2 * kSectionCost) return false;
    // A walk that stops early may be cheap in a range of any size, so that one is simply tried.
    if (enough_ == SIZE_MAX && !FitsBudget(walked_, budget)) return false;
    const bool finished = Walk(budget, [&](Row row) {
      if (!by_distance_) return TakeInOrder(row);
      Rank(row, ranking_);
      return true;
    });
    if (!finished) matches_.clear();
    return finished;
  }

  // With all the sections that the game would search for it.
  bool CubeHoldsTheBox(double radius) const {
    const Aabb cube = Aabb{search_.origin, search_.origin}.GrownBy(radius);
    const Aabb searched = search_.box.GrownBy(4);
    return std::ranges::all_of(kAxes, [&](Axis axis) {
      return cube.min[axis] <= searched.min[axis] && cube.max[axis] >= searched.max[axis];
    });
  }

  // Tries growing cubes around the origin, until one holds the ball of the nearest matches.
  bool SearchOutwards(double expected, double budget) {
    // A cube that is likely to do, if the sections are about equally full.
    const double sections_needed =
        static_cast<double>(plan_.limit * table_.sections.keys().size()) / expected;
    for (double radius = std::clamp(12 * std::cbrt(sections_needed), 4.0, 24.0); radius < 1e8;) {
      Ranking found = ranking_;
      budget -= kSectionCost;
      if (!RankCube(radius, budget, found)) return false;
      found.Trim();
      // The margin is far above any rounding, so nothing outside the cube can even tie.
      const double needed = std::sqrt(found.bound()) + 0.01;
      if (needed <= radius || (by_section_ && CubeHoldsTheBox(radius))) {
        ranking_ = std::move(found);
        return true;
      }
      radius = std::isinf(needed) ? radius * 3 : needed;
    }
    return false;
  }

  const Search& search_;
  const BoundPlan& plan_;
  DimensionId dimension_;
  const EntityTable& table_;
  CandidateFilter filter_;
  Ranking& ranking_;
  std::vector<EntityHandle>& matches_;
  QueryWork& work_;
  bool by_section_;
  bool by_distance_;
  size_t enough_;
  SectionRange walked_;
};

// Players and single entities need no index, and dragon parts are in none. A filter that draws must
// meet just the entities that the game's would.
bool HasIndex(const QueryContext& context, const BoundPlan& plan) {
  if (plan.draws) return false;
  if (plan.route != BoundPlan::Route::kSectionWalk)
    return plan.route > BoundPlan::Route::kSectionWalk;
  constexpr EntityType kDragon = EntityTypeNamed("ender_dragon");
  return plan.type.value_or(kDragon) != kDragon ||
         context.world.entities.table(context.source.dimension).RowsOf(kDragon).empty();
}

}  // namespace

QueryWork Select(const QueryContext& context, const BoundPlan& plan,
                 std::vector<EntityHandle>& matches) {
  if (!HasIndex(context, plan)) return SelectAsTheGameDoes(context, plan, matches);
  const Search search(context, plan);
  const bool shuffled = plan.sort == BoundPlan::Sort::kRandom;
  Ranking ranking(shuffled ? SIZE_MAX : plan.limit);
  QueryWork work{.index = "posting sets"};
  matches.clear();
  for (size_t dimension = 0; dimension < context.world.dimensions.size(); ++dimension) {
    if (plan.route != BoundPlan::Route::kAllEntityLists && dimension != context.source.dimension)
      continue;
    if (search.entities.table(dimension).listed.empty()) continue;
    if (!shuffled && matches.size() >= plan.limit) break;
    TableSearch(search, dimension, ranking, matches, work).Run();
  }
  ranking.AppendTo(matches);
  if (shuffled) Shuffle(matches, context.random);
  if (matches.size() > plan.limit) matches.resize(plan.limit);
  return work;
}

}  // namespace tickscope::world
