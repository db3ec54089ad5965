#pragma once

// The standard mix: a large world, and the entity selectors that public data packs use, each shape
// by its share of theirs.

#include <random>
#include <string>
#include <vector>

#include "world_service/query/select.h"
#include "world_service/state/simulation.h"

namespace tickscope::bench {

// The same seed gives the same world, queries and changes.
class StandardMix {
 public:
  struct Query {
    world::BoundPlan plan;
    world::Source source;
  };
  // One entity moves, or swaps a tag.
  struct Change {
    world::EntityHandle entity;
    Vec3 position;
    world::Symbol new_tag = world::Symbol::kNone;
  };

  explicit StandardMix(size_t entities = 100'000);

  // Each lists option names.
  static std::vector<std::string_view> Shapes();

  world::World& world() { return world_; }
  // Nine in ten match something in the world as it stands.
  std::vector<Query> DrawQueries(size_t count);
  // If `aimed`, it is made to fit one entity.
  Query DrawQuery(std::string_view shape, bool aimed);
  std::vector<Change> DrawChanges(size_t count);
  void Apply(const Change& change);

 private:
  // Draws 0 most often: each number n with a weight of 1 / (n + 1).
  static std::discrete_distribution<int> Zipf(int count);

  void AddEntity(world::Simulation& simulation);
  Vec3 DrawPosition();
  double DrawBetween(double low, double high);
  double DrawRadius();
  world::Symbol DrawTag();

  std::mt19937_64 draws_{1};
  std::discrete_distribution<int> types_ = Zipf(20);
  std::discrete_distribution<int> tags_ = Zipf(200);
  world::World world_;
  std::vector<world::EntityHandle> entities_;
};

}  // namespace tickscope::bench
