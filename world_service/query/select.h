#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "world_service/query/bound_plan.h"
#include "world_service/state/world.h"

namespace tickscope::world {

struct Simulation;

// Who runs a selector or command, and where.
struct Source {
  // Empty for none.
  EntityHandle executor;
  DimensionId dimension = kOverworld;
  Vec3 position;
  Rotation rotation;
};

// All that a plan runs against.
struct QueryContext {
  const World& world;
  const Source& source;
  // For `sort=random`: World::selector_random in a command, and a scratch copy in a read.
  JavaRandom& random;
  UnmodelledLog& unmodelled;
  // Null in a read. Predicates then draw on `random`, and not on their dimension's generator.
  Simulation* simulation = nullptr;
};

struct QueryWork {
  // Entities looked at one by one.
  uint64_t visited = 0;
  // How they were found, in words.
  std::string_view index;
};

// Replaces `matches` with what the game would select, in its order.
QueryWork Select(const QueryContext& context, const BoundPlan& plan,
                 std::vector<EntityHandle>& matches);

// What one filter meets in the game.
struct FilterTally {
  uint64_t tested = 0;
  uint64_t passed = 0;
};

// The same, done just as the game does it, with no index. It is the oracle in tests, the baseline
// in benchmarks, and the measure of the game's own work.
QueryWork SelectAsTheGameDoes(const QueryContext& context, const BoundPlan& plan,
                              std::vector<EntityHandle>& matches);
// The same, and gives a tally for each of the plan's filters. An entity that the search itself
// drops, for its type or by the box, reaches none of them.
QueryWork SelectAsTheGameDoes(const QueryContext& context, const BoundPlan& plan,
                              std::vector<EntityHandle>& matches,
                              std::vector<FilterTally>& tallies);

}  // namespace tickscope::world
