#include "world_service/commands/game_cost.h"

#include <algorithm>
#include <initializer_list>

#include "common/registry/game_weights.h"
#include "tickscope/internal/v1/program.pb.h"
#include "world_service/query/search.h"

namespace tickscope::world {
namespace game_cost {
namespace {

struct Measured {
  std::initializer_list<std::string_view> words;
  double weight_ns;
};

// What was measured, and its twins that do the same work.
const Measured kMeasured[] = {
    {{"scoreboard", "players", "add"}, weight::kScoreChange},
    {{"scoreboard", "players", "remove"}, weight::kScoreChange},
    {{"scoreboard", "players", "set"}, weight::kScoreChange},
    {{"execute", "if", "score"}, weight::kScoreTest},
    {{"execute", "unless", "score"}, weight::kScoreTest},
    // Reading the entity counts by itself.
    {{"data", "get", "entity"}, weight::kDataGetEntity - weight::kEntitySerialised},
    {{"teleport"}, weight::kTeleport},
    {{"summon"}, weight::kSummon},
    {{"setblock"}, weight::kSetBlock},
    {{"fill"}, weight::kFilledBlock},
};

std::optional<double> WeightOf(const internal::v1::Clause& clause) {
  for (const auto& [words, weight_ns] : kMeasured) {
    if (std::ranges::mismatch(words, clause.words()).in1 == words.end()) return weight_ns;
  }
  return std::nullopt;
}

// The weight of a visit was measured with these.
bool IsPartOfAVisit(const Filter& test) {
  return std::holds_alternative<filter::Alive>(test) ||
         std::holds_alternative<filter::HasTag>(test) ||
         std::holds_alternative<filter::Type>(test) ||
         std::holds_alternative<filter::NewerType>(test);
}

}  // namespace
}  // namespace game_cost

void Weigh(const internal::v1::Program& program, BoundProgram& bound) {
  const internal::v1::Clause& last = *program.clauses().rbegin();
  bound.weight_ns = game_cost::WeightOf(last);
  if (bound.weight_ns && (last.words(0) == "fill" || last.words(0) == "teleport"))
    bound.weight_unit = BoundProgram::WeightUnit::kResult;
  if (bound.weight_ns && last.words(0) == "scoreboard")
    bound.weight_unit = BoundProgram::WeightUnit::kSelected;
  for (int step = 0; step < std::min(program.clauses_size() - 1, 64); ++step) {
    if (game_cost::WeightOf(program.clauses(step))) bound.score_tests |= uint64_t{1} << step;
  }
}

void ProfileSelector(Profiler& profiler, const World& world, const Source& source,
                     const BoundPlan& plan) {
  if (plan.route == BoundPlan::Route::kExecutor && plan.filters.empty()) return;
  profiler.EnterSelector(plan.text);
  const Profiler::NodeId node = profiler.current();
  profiler.MoveTo(Profiler::kRoot);
  JavaRandom random = world.selector_random;
  UnmodelledLog told_by_the_real_search;
  std::vector<EntityHandle> matches;
  std::vector<FilterTally> tallies;
  const QueryContext context{world, source, random, told_by_the_real_search};
  const uint64_t visited = SelectAsTheGameDoes(context, plan, matches, tallies).visited;
  profiler.MoveTo(node);

  Work& work = profiler.work();
  work.entities_tested += visited;
  work.Estimate(static_cast<double>(visited) * weight::kEntityVisited);
  for (size_t index = 0; index < tallies.size(); ++index) {
    if (std::holds_alternative<filter::Nbt>(plan.filters[index])) {
      work.CountSerialised(tallies[index].tested);
    } else if (!game_cost::IsPartOfAVisit(plan.filters[index])) {
      work.unweighted_selector_steps += tallies[index].tested;
    }
  }
  if (plan.sort != BoundPlan::Sort::kArbitrary)
    work.unweighted_selector_steps += tallies.empty() ? visited : tallies.back().passed;
  work.unweighted_selector_steps += Search(context, plan).SlicesLookedUp(matches);
  profiler.last_selected = matches.size();
}

}  // namespace tickscope::world
