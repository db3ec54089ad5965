#include <cmath>
#include <random>

#include <fmt/format.h>

#include "common/nbt/match.h"
#include "common/nbt/snbt.h"
#include "selector_service/plan/compile_selector.h"
#include "tests/bench/column_sum.h"
#include "tests/bench/comparison.h"
#include "tests/bench/standard_mix.h"
#include "tests/bench/workbench.h"
#include "world_service/state/entity_nbt.h"

namespace tickscope::bench::selectors {
namespace {

using Queries = std::vector<StandardMix::Query>;

struct Evaluator {
  // Gives the time of each query.
  double Run(const world::World& world, const Queries& queries) {
    JavaRandom random;
    world::UnmodelledLog unmodelled;
    const double seconds = SecondsOf([&] {
      for (const StandardMix::Query& query : queries) {
        visited += evaluate({world, query.source, random, unmodelled}, query.plan, matches).visited;
        for (const world::EntityHandle entity : matches) digest = digest * 31 + entity.slot;
        matched += matches.size();
      }
    });
    return seconds / static_cast<double>(queries.size());
  }

  decltype(&world::Select) evaluate = world::Select;
  std::vector<world::EntityHandle> matches;
  uint64_t visited = 0;
  uint64_t matched = 0;
  // Of all the results, in order.
  uint64_t digest = 0;
};

StandardMix::Query QueryOf(const std::string& selector, world::World& world, const Vec3& at = {}) {
  return {*world::BindPlan(selector::CompileSelector(selector, v1::ANY), world), {.position = at}};
}

// The whole cost of the changes is charged to the indexed path.
Row TheStandardMix() {
  constexpr size_t kRounds = 10;
  constexpr size_t kRound = 1000;
  StandardMix mix;
  Evaluator reference{world::SelectAsTheGameDoes};
  Evaluator indexed;
  Times times;
  for (size_t round = 0; round < kRounds; ++round) {
    const Queries queries = mix.DrawQueries(kRound);
    const std::vector<StandardMix::Change> changes = mix.DrawChanges(kRound);
    times.baseline += reference.Run(mix.world(), queries) / kRounds;
    times.ours += indexed.Run(mix.world(), queries) / kRounds;
    times.ours += SecondsOf([&] {
                    for (const StandardMix::Change& change : changes) mix.Apply(change);
                  }) /
                  (kRounds * kRound);
  }
  Require(indexed.digest == reference.digest, "The two evaluators gave different results.");
  const double each_entity =
      times.baseline * kRounds * kRound / static_cast<double>(reference.visited);
  return TimesFaster(
      "The standard mix, each query",
      fmt::format("Reference evaluator, at {} an entity (the game: 14 ns)", Duration(each_entity)),
      times, 100);
}

Row TheWorstShape(size_t entities) {
  StandardMix mix(entities);
  std::optional<Times> worst;
  std::string_view worst_shape;
  const auto share_of_allowance = [](Times times) {
    return times.ours / (1.1 * times.baseline + 200e-9);
  };
  for (const std::string_view shape : StandardMix::Shapes()) {
    Queries queries;
    while (queries.size() < (entities > 1000 ? 50 : 1000))
      queries.push_back(mix.DrawQuery(shape, queries.size() % 10 != 9));
    Evaluator reference{world::SelectAsTheGameDoes};
    Evaluator indexed;
    const Times times = Alternate(
        7, [&] { return indexed.Run(mix.world(), queries); },
        [&] { return reference.Run(mix.world(), queries); });
    Require(indexed.digest == reference.digest, "The two evaluators gave different results.");
    if (worst && share_of_allowance(times) <= share_of_allowance(*worst)) continue;
    worst = times;
    worst_shape = shape;
  }
  Row row = TimesTheCost(fmt::format("The worst shape on {} entities: `{}`", entities, worst_shape),
                         "Reference evaluator", *worst, 1.1);
  row.reach = "1.1, plus 200 ns";
  row.met = share_of_allowance(*worst) <= 1;
  return row;
}

// As dense as the standard mix. Each has one of 20 tags. Gives half the side of their square.
double Scatter(Workbench& bench, size_t count, std::mt19937_64& random) {
  const double reach = 256 * std::sqrt(static_cast<double>(count) / 100'000);
  std::uniform_real_distribution<double> across(-reach, reach);
  std::uniform_real_distribution<double> up(0, 64);
  for (size_t index = 0; index < count; ++index) {
    bench.Add({{"id", "marker"}, {"Tags", nbt::List{fmt::format("t{}", index % 20)}}},
              {across(random), up(random), across(random)});
  }
  return reach;
}

Row AFarDistance() {
  Workbench bench;
  std::mt19937_64 random(1);
  Scatter(bench, 1'000'000, random);
  const world::EntityTable& table = bench.world().entities.table(world::kOverworld);
  std::vector<double> distances(table.row_count());
  for (world::Row row = 0; row < table.row_count(); ++row)
    distances[row] = table.PositionOf(row).Length();
  std::ranges::sort(distances);
  const Queries queries(10, QueryOf(fmt::format("@e[distance={:.9f}..]",
                                                (distances[989'999] + distances[990'000]) / 2),
                                    bench.world()));
  Evaluator indexed;
  const Times times = Alternate(
      15, [&] { return indexed.Run(bench.world(), queries); },
      [&] {
        return SecondsOf([&] {
                 for (size_t pass = 0; pass < queries.size(); ++pass)
                   benchmark::DoNotOptimize(SumOfColumns(table.x, table.y, table.z));
               }) /
               static_cast<double>(queries.size());
      });
  Require(indexed.matches.size() == 10'000, "It did not match 1%.");
  return TimesTheCost("`distance=R..`, matching 1% of a million",
                      "A vectorised sum of three columns", times, 1.5);
}

Row AnNbtTest() {
  Workbench bench;
  for (int index = 0; index < 10'000; ++index)
    bench.Add({{"id", "zombie"}, {"Health", index % 100 == 0 ? 7.0F : 20.0F}},
              {index % 100 * 1.0, 0, index / 100.0});
  const nbt::Tag pattern = *nbt::ParseSnbt("{Health:7.0f,OnGround:0b}");
  const Queries queries = {
      QueryOf("@e[type=zombie,nbt=" + nbt::ToSnbt(pattern) + "]", bench.world())};
  const world::EntityTable& table = bench.world().entities.table(world::kOverworld);
  Evaluator indexed;
  std::vector<world::EntityHandle> serialised;
  const Times times = Alternate(
      9, [&] { return indexed.Run(bench.world(), queries); },
      [&] {
        serialised.clear();
        return SecondsOf([&] {
          for (const world::EntityHandle entity : table.handles) {
            if (nbt::Matches(pattern, world::EntityNbt(bench.world(), entity)))
              serialised.push_back(entity);
          }
        });
      });
  Require(indexed.matches == serialised && serialised.size() == 100,
          "The two gave different results.");
  return TimesFaster("`@e[type=…,nbt={…}]`, 10,000 zombies", "Serialising each", times, 20);
}

Row AHundredTimesTheEntities(const std::string& selector) {
  struct Crowd {
    Crowd(const std::string& selector, size_t count) {
      std::mt19937_64 random(1);
      const double reach = Scatter(bench, count, random) - 16;
      std::uniform_real_distribution<double> across(-reach, reach);
      while (queries.size() < 2000)
        queries.push_back(QueryOf(selector, bench.world(), {across(random), 30, across(random)}));
    }
    double Run() { return indexed.Run(bench.world(), queries); }

    Workbench bench;
    Queries queries;
    Evaluator indexed;
  };
  Crowd large(selector, 1'000'000);
  Crowd small(selector, 10'000);
  const Times times = Alternate(9, [&] { return large.Run(); }, [&] { return small.Run(); });
  Require(std::abs(static_cast<double>(large.indexed.matched) /
                       static_cast<double>(small.indexed.matched) -
                   1) < 0.1,
          "The two matched different numbers.");
  return TimesTheCost(fmt::format("`{}` among a million", selector), "Among 10,000, as dense",
                      times, 3);
}

const std::array kRegistered = {
    Register("Selectors/StandardMix", TheStandardMix),
    Register("Selectors/Shapes/100", [] { return TheWorstShape(100); }),
    Register("Selectors/Shapes/100000", [] { return TheWorstShape(100'000); }),
    Register("Selectors/FarDistance", AFarDistance),
    Register("Selectors/Nbt", AnNbtTest),
    Register("Selectors/Scaling/Nearest", [] { return AHundredTimesTheEntities("@n[tag=t3]"); }),
    Register("Selectors/Scaling/Box",
             [] { return AHundredTimesTheEntities("@e[dx=7,dy=7,dz=7]"); }),
};

}  // namespace
}  // namespace tickscope::bench::selectors
