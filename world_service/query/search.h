#pragma once

// What the reference evaluator and the indexed path have in common.

#include <vector>

#include "world_service/query/select.h"
#include "world_service/state/section_cursor.h"

namespace tickscope::world {

// One run of a plan.
struct Search {
  Search(const QueryContext& context, const BoundPlan& plan);

  double DistanceSquared(const EntityTable& table, Row row) const {
    return (table.PositionOf(row) - origin).LengthSquared();
  }
  bool MeetsBox(const EntityTable& table, Row row) const {
    return table.ShapeOf(row).At(table.PositionOf(row)).Overlaps(box);
  }

  // The slices of sections, one for each x, that the game looks up to find these matches.
  uint64_t SlicesLookedUp(std::span<const EntityHandle> matches) const;

  // Tests one entity by its own data, with no index.
  bool Passes(const Filter& filter, const EntityTable& table, Row row) const;
  bool Passes(const Filter& filter, EntityHandle entity) const {
    return Passes(filter, entities.table(entities.dimension(entity)), entities.row(entity));
  }

  const QueryContext& context;
  const EntityStore& entities;
  const BoundPlan& plan;
  Vec3 origin;
  // The plan's box, at the origin.
  Aabb box;
};

// For `sort=random`.
void Shuffle(std::vector<EntityHandle>& matches, JavaRandom& random);

}  // namespace tickscope::world
