#include "world_service/query/verdict.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "common/text/unicode.h"
#include "world_service/query/found_values.h"
#include "world_service/query/search.h"
#include "world_service/state/entity_identity.h"
#include "world_service/state/entity_predicate.h"

namespace tickscope::world {
namespace {

// From 1; 0 if it is not there.
uint64_t PlaceAmong(const std::vector<EntityHandle>& matches, EntityHandle entity) {
  const auto found = std::ranges::find(matches, entity);
  return found == matches.end() ? 0 : found - matches.begin() + 1;
}

bool DrawsAtRandom(const Filter& test) {
  const auto* named = std::get_if<filter::Predicate>(&test);
  return named != nullptr && named->predicate && named->predicate->draws;
}

class VerdictFinder {
 public:
  VerdictFinder(EntityHandle entity, const PlanRun& run)
      : entity_(entity),
        run_(run),
        plan_(run.bound()),
        entities_(run.world().entities),
        random_(run.world().selector_random),
        context_{run.world(), run.source(), random_, run.unmodelled()},
        search_(context_, plan_) {}

  v1::ExplainResponse::Verdict Find() && {
    verdict_.set_place(PlaceAmong(run_.matches(), entity_));
    verdict_.set_selected(verdict_.place() > 0);
    if (verdict_.selected()) return std::move(verdict_);
    CheckRoute();
    for (const int filter : FiltersInOrderOfTesting()) CheckFilter(filter);
    if (verdict_.reasons().empty()) CheckLimitAndChance();
    return std::move(verdict_);
  }

 private:
  using Route = BoundPlan::Route;

  void AddRule(const char* rule, const std::string& wanted, const std::string& found) {
    auto& reason = *verdict_.add_reasons();
    reason.set_rule(rule);
    reason.set_wanted(ToValidUtf8(wanted));
    reason.set_found(ToValidUtf8(found));
  }

  void AddStep(int step, const std::string& found) {
    auto& reason = *verdict_.add_reasons();
    reason.set_step(step);
    reason.set_found(found);
  }

  // The search is step 0.
  void AddFilter(int filter, int entry) {
    AddStep(filter + 1, FoundBy(search_, run_.plan().filters(filter), entry,
                                run_.TestsOf(filter)[entry], entity_));
  }

  void CheckRoute() {
    const Source& source = run_.source();
    const bool is_player = entities_.player(entity_) != nullptr;
    const bool wants_players = plan_.route == Route::kPlayerName ||
                               plan_.route == Route::kServerPlayerList ||
                               plan_.route == Route::kDimensionPlayerList ||
                               (plan_.route == Route::kExecutor && plan_.players_required);
    if (plan_.route == Route::kExecutor && source.executor != entity_) {
      AddRule("executor", "is the executor",
              source.executor ? "the executor is " + entities_.uuid(source.executor).ToString()
                              : "there is no executor");
    }
    if (wants_players && !is_player) {
      AddRule("players", "is a player",
              fmt::format("its type is {}", entities_.TypeId(entities_.type(entity_))));
    } else if (plan_.route == Route::kPlayerName) {
      AddRule("target", "is the first player named " + Quoted(plan_.player_name),
              "its name is " + Quoted(PlainName(run_.world(), entity_)));
    } else if (plan_.route == Route::kUuid && entities_.uuid(entity_) != plan_.uuid) {
      AddRule("target", "is " + plan_.uuid.ToString(),
              "it is " + entities_.uuid(entity_).ToString());
    }
    const bool in_one_dimension = plan_.route == Route::kDimensionPlayerList ||
                                  plan_.route == Route::kSectionWalk ||
                                  plan_.route == Route::kDimensionEntityList;
    if (in_one_dimension && entities_.dimension(entity_) != source.dimension) {
      const std::vector<Dimension>& dimensions = run_.world().dimensions;
      AddRule("dimension", "is in " + dimensions[source.dimension].id,
              "it is in " + dimensions[entities_.dimension(entity_)].id);
    } else if (entities_.whole(entity_)) {
      CheckDragonPart();
    } else if (plan_.route == Route::kSectionWalk) {
      CheckSections();
    }
  }

  bool IsInWalk(EntityHandle entity) const {
    return SectionsSearchedFor(search_.box)
        .Contains(SectionKey::Of(entities_.position(entity)).Coordinates());
  }

  void CheckDragonPart() {
    const EntityHandle dragon = entities_.whole(entity_);
    if (plan_.route == Route::kExecutor ||
        (plan_.route == Route::kSectionWalk && IsInWalk(dragon) &&
         search_.Passes(filter::InBox{}, dragon)))
      return;
    AddRule("dragon_part", "a search by box finds its dragon",
            plan_.route == Route::kSectionWalk ? "this box does not" : "this is no search by box");
  }

  // If its hitbox is outside the box too, that says more.
  void CheckSections() {
    if (IsInWalk(entity_) || !search_.Passes(filter::InBox{}, entity_)) return;
    const SectionRange range = SectionsSearchedFor(search_.box);
    const BlockPos at = SectionKey::Of(entities_.position(entity_)).Coordinates();
    AddRule(
        "sections",
        fmt::format("its feet are in a section from ({}, {}, {}) to ({}, {}, {}), as the game "
                    "looks only 2 blocks beside the box and 4 below it",
                    range.min.x, range.min.y, range.min.z, range.max.x, range.max.y, range.max.z),
        fmt::format("they are in section ({}, {}, {}), though its hitbox reaches the box", at.x,
                    at.y, at.z));
  }

  // A search of entities tests a plain type first, and a walk then its box. Where the box is only
  // that of a distance which fails too, the distance is what its author knows of.
  std::vector<int> FiltersInOrderOfTesting() const {
    const auto& filters = run_.plan().filters();
    std::vector<int> order;
    for (int index = 0; index < filters.size(); ++index) {
      const bool stands_for_distance =
          filters[index].has_box() && index + 1 < filters.size() &&
          filters[index + 1].span().begin() == filters[index].span().begin() &&
          !search_.Passes(filter::InDistance{}, entity_);
      if (!stands_for_distance) order.push_back(index);
    }
    const bool box_is_distance = plan_.box && std::ssize(order) < filters.size();
    std::ranges::stable_sort(order, {}, [&](int index) {
      const internal::v1::Filter& filter = filters[index];
      if (plan_.route >= Route::kSectionWalk && filter.has_type() && !filter.negated()) return 0;
      const bool is_box = filter.has_box() || (box_is_distance && filter.has_distance() &&
                                               !search_.Passes(filter::InBox{}, entity_));
      return plan_.route == Route::kSectionWalk && is_box ? 1 : 2;
    });
    return order;
  }

  // A second draw would say nothing of the run's own.
  void CheckFilter(int filter) {
    constexpr int kMostReasons = 20;
    for (int entry = 0; const Filter& test : run_.TestsOf(filter)) {
      if (verdict_.reasons_size() < kMostReasons && !DrawsAtRandom(test) &&
          !search_.Passes(test, entity_))
        return AddFilter(filter, entry);
      ++entry;
    }
  }

  // With no limit the run makes the same draws, and then goes on.
  void CheckLimitAndChance() {
    BoundPlan unlimited = plan_;
    unlimited.limit = SIZE_MAX;
    const std::vector<EntityHandle> all = run_.MatchesOf(unlimited);
    const int filters = run_.plan().filters_size();
    if (const uint64_t place = PlaceAmong(all, entity_); place > 0) {
      const bool sorted = plan_.sort != BoundPlan::Sort::kArbitrary;
      return AddStep(filters + (sorted ? 2 : 1),
                     fmt::format("it passes every filter, but is number {} of {} {}", place,
                                 all.size(), OrderOfMatches()));
    }
    std::vector<int> drawing;
    for (int filter = 0; filter < filters; ++filter) {
      if (std::ranges::any_of(run_.TestsOf(filter), DrawsAtRandom)) drawing.push_back(filter);
    }
    if (drawing.size() == 1) return AddFilter(drawing.front(), 0);
    for (const int filter : drawing)
      AddStep(filter + 1, "this or another random predicate failed in this draw");
  }

  std::string OrderOfMatches() const {
    if (plan_.sort == BoundPlan::Sort::kArbitrary) return "in the order of the search";
    if (plan_.sort == BoundPlan::Sort::kRandom) return "in this shuffle";
    const auto distance = [&](EntityHandle entity) {
      return (entities_.position(entity) - search_.origin).Length();
    };
    return fmt::format("by distance: {:.3f} blocks, and the last that is kept {:.3f}",
                       distance(entity_), distance(run_.matches().back()));
  }

  EntityHandle entity_;
  const PlanRun& run_;
  const BoundPlan& plan_;
  const EntityStore& entities_;
  JavaRandom random_;
  const QueryContext context_;
  const Search search_;
  v1::ExplainResponse::Verdict verdict_;
};

}  // namespace

v1::ExplainResponse::Verdict VerdictOn(EntityHandle entity, const PlanRun& run) {
  return VerdictFinder(entity, run).Find();
}

}  // namespace tickscope::world
