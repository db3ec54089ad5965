#pragma once

#include <vector>

#include <absl/container/btree_map.h>

#include "world_service/state/entity.h"
#include "world_service/state/handles.h"
#include "world_service/state/row_set.h"
#include "world_service/state/section_index.h"
#include "world_service/state/symbols.h"

namespace tickscope::world {

// One dimension's entities, as selectors scan them. Only EntityStore changes it.
//
// Rows are in the order of the game's entity list: an entity that arrives takes a new last row,
// and gaps are closed only without reordering. So a posting set yields that order with no sort.
struct EntityTable {
  static inline const RowSet kNoRows{};

  std::vector<EntityHandle> handles;
  std::vector<EntityType> types;
  std::vector<double> x, y, z;
  std::vector<float> half_x, half_z, down, up;
  std::vector<Rotation> rotations;

  // The game's entity list. Other rows are gaps, removed entities and dragon parts, and are in
  // none of the indexes below.
  RowSet listed;
  RowSet alive;
  RowSet tagged;
  RowSet in_team;
  // Tamed animals, which may have their owner's team.
  RowSet owned;
  std::vector<RowSet> by_type;
  // By tag, by team, and by objective in which they have a score.
  absl::flat_hash_map<Symbol, RowSet> by_symbol;
  SectionIndex sections;
  // In order of entering the dimension.
  std::vector<EntityHandle> players;
  // The game's tick list, by order of joining, less the entities that have nothing to do.
  absl::btree_map<uint64_t, EntityHandle> ticking;
  // Rows whose handle is empty.
  size_t gaps = 0;

  Row row_count() const { return handles.size(); }
  Vec3 PositionOf(Row row) const { return {x[row], y[row], z[row]}; }
  EntityShape ShapeOf(Row row) const { return {half_x[row], half_z[row], down[row], up[row]}; }
  Spot SpotOf(Row row) const { return Spot::Of(PositionOf(row), ShapeOf(row)); }
  // If so, nothing in it can be pushed, stood on or stopped.
  bool HoldsOnlyMarkers() const {
    constexpr EntityType kMarker = EntityTypeNamed("marker");
    return listed.size() == RowsOf(kMarker).size();
  }
  const RowSet& RowsOf(EntityType type) const {
    const auto index = static_cast<size_t>(type);
    return index < by_type.size() ? by_type[index] : kNoRows;
  }
  const RowSet& RowsOf(Symbol symbol) const;

  Row AppendRow(EntityHandle handle, EntityType type, const Vec3& position, Rotation rotation,
                const EntityShape& shape);
  void SetPosition(Row row, const Vec3& position);
  void SetShape(Row row, const EntityShape& shape);
  // Renumbers the rows, keeping their order.
  void CloseGaps();
};

}  // namespace tickscope::world
