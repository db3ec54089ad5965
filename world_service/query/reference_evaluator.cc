// Does what the game does, step for step. Keep it plain: the indexed path is checked against it.

#include <algorithm>
#include <utility>

#include "world_service/query/search.h"
#include "world_service/query/select.h"

namespace tickscope::world {
namespace {

// `count` hears of each test of a filter: its place in the plan, and whether it passed.
template <typename Count>
class ReferenceEvaluator {
 public:
  ReferenceEvaluator(const Search& search, std::vector<EntityHandle>& matches, Count count)
      : count_(count),
        search_(search),
        plan_(search.plan),
        entities_(search.entities),
        matches_(matches),
        enough_(plan_.sort == BoundPlan::Sort::kArbitrary ? plan_.limit : SIZE_MAX) {}

  QueryWork Run() {
    matches_.clear();
    const std::string_view index = Gather();
    Sort();
    if (matches_.size() > plan_.limit) matches_.resize(plan_.limit);
    return {visited_, index};
  }

 private:
  std::string_view Gather() {
    const Source& source = search_.context.source;
    switch (plan_.route) {
      case BoundPlan::Route::kPlayerName:
        Consider(entities_.FindPlayer(plan_.player_name));
        return "player by name";
      case BoundPlan::Route::kUuid:
        Consider(entities_.Find(plan_.uuid));
        return "entity by UUID";
      case BoundPlan::Route::kExecutor:
        if (source.executor &&
            (!plan_.players_required || entities_.player(source.executor) != nullptr)) {
          Consider(source.executor);
        }
        return "the executor";
      case BoundPlan::Route::kServerPlayerList:
        for (const EntityHandle player : entities_.players()) Consider(player);
        return "player list";
      case BoundPlan::Route::kDimensionPlayerList:
        for (const EntityHandle player : entities_.table(source.dimension).players)
          Consider(player);
        return "player list";
      case BoundPlan::Route::kSectionWalk:
        WalkSections(entities_.table(source.dimension));
        return "the game's section walk";
      case BoundPlan::Route::kDimensionEntityList:
        WalkList(entities_.table(source.dimension));
        return "entity list";
      case BoundPlan::Route::kAllEntityLists:
        for (size_t dimension = 0; dimension < search_.context.world.dimensions.size();
             ++dimension) {
          WalkList(entities_.table(dimension));
        }
        return "entity list";
    }
    return {};
  }

  bool Done() const { return matches_.size() >= enough_; }
  bool HasWantedType(const EntityTable& table, Row row) const {
    return !plan_.type || table.types[row] == *plan_.type;
  }

  void Test(const EntityTable& table, Row row) {
    for (const Filter& filter : plan_.filters) {
      const bool passes = search_.Passes(filter, table, row);
      count_(&filter - plan_.filters.data(), passes);
      if (!passes) return;
    }
    matches_.push_back(table.handles[row]);
  }

  void Consider(EntityHandle entity) {
    if (!entity || Done()) return;
    ++visited_;
    Test(entities_.table(entities_.dimension(entity)), entities_.row(entity));
  }

  void WalkList(const EntityTable& table) {
    for (Row row = 0; row < table.row_count() && !Done(); ++row) {
      if (!table.listed.Contains(row)) continue;
      ++visited_;
      if (HasWantedType(table, row)) Test(table, row);
    }
  }

  // The game goes through each whole slab of x, whatever its z and y.
  void WalkSections(const EntityTable& table) {
    const SectionRange range = SectionsSearchedFor(search_.box);
    const SectionIndex::Keys& keys = table.sections.keys();
    for (auto key = keys.lower_bound({range.min.x, 0, 0});
         key != keys.end() && key->x <= range.max.x; ++key) {
      if (!range.Contains(key->Coordinates())) continue;
      for (const Row row : table.sections.Find(*key)->rows()) {
        if (Done()) return;
        if (row == kNoRow) continue;
        ++visited_;
        if (!HasWantedType(table, row) || !search_.MeetsBox(table, row)) continue;
        Test(table, row);
        if (table.types[row] == EntityTypeNamed("ender_dragon")) ConsiderParts(table.handles[row]);
      }
    }
  }

  // Whether or not the dragon itself passed.
  void ConsiderParts(EntityHandle dragon) {
    search_.context.unmodelled.NotePresent(Unmodelled::Kind::kMechanic,
                                           "positions of ender dragon parts");
    for (const EntityHandle part : entities_.parts(dragon)) Consider(part);
  }

  void Sort() {
    if (matches_.size() < 2 || plan_.sort == BoundPlan::Sort::kArbitrary) return;
    if (plan_.sort == BoundPlan::Sort::kRandom) {
      Shuffle(matches_, search_.context.random);
      return;
    }
    const double sign = plan_.sort == BoundPlan::Sort::kNearest ? 1 : -1;
    std::vector<std::pair<double, EntityHandle>> ranked;
    ranked.reserve(matches_.size());
    for (const EntityHandle entity : matches_) {
      ranked.emplace_back(sign * (entities_.position(entity) - search_.origin).LengthSquared(),
                          entity);
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
    std::ranges::transform(ranked, matches_.begin(),
                           [](const auto& entry) { return entry.second; });
  }

  Count count_;
  const Search& search_;
  const BoundPlan& plan_;
  const EntityStore& entities_;
  std::vector<EntityHandle>& matches_;
  // Only a search with no sort stops early.
  size_t enough_;
  uint64_t visited_ = 0;
};

}  // namespace

QueryWork SelectAsTheGameDoes(const QueryContext& context, const BoundPlan& plan,
                              std::vector<EntityHandle>& matches) {
  const Search search(context, plan);
  return ReferenceEvaluator(search, matches, [](size_t, bool) {}).Run();
}

QueryWork SelectAsTheGameDoes(const QueryContext& context, const BoundPlan& plan,
                              std::vector<EntityHandle>& matches,
                              std::vector<FilterTally>& tallies) {
  tallies.assign(plan.filters.size(), {});
  const Search search(context, plan);
  const auto count = [&](size_t filter, bool passed) {
    ++tallies[filter].tested;
    tallies[filter].passed += passed ? 1 : 0;
  };
  return ReferenceEvaluator(search, matches, count).Run();
}

}  // namespace tickscope::world
