#include "world_service/state/entity_table.h"

#include <utility>

namespace tickscope::world {
namespace {

template <typename... Columns>
void KeepRows(const std::vector<Row>& kept, Columns&... columns) {
  const auto keep = [&](auto& column) {
    for (Row row = 0; row < kept.size(); ++row) column[row] = column[kept[row]];
    column.resize(kept.size());
  };
  (keep(columns), ...);
}

}  // namespace

const RowSet& EntityTable::RowsOf(Symbol symbol) const {
  const auto entry = by_symbol.find(symbol);
  return entry == by_symbol.end() ? kNoRows : entry->second;
}

Row EntityTable::AppendRow(EntityHandle handle, EntityType type, const Vec3& position,
                           Rotation rotation, const EntityShape& shape) {
  const Row row = row_count();
  handles.push_back(handle);
  types.push_back(type);
  rotations.push_back(rotation);
  for (auto* column : {&x, &y, &z}) column->emplace_back();
  for (auto* column : {&half_x, &half_z, &down, &up}) column->emplace_back();
  SetPosition(row, position);
  SetShape(row, shape);
  const auto type_index = static_cast<size_t>(type);
  if (type_index >= by_type.size()) by_type.resize(type_index + 1);
  return row;
}

void EntityTable::SetPosition(Row row, const Vec3& position) {
  x[row] = position.x;
  y[row] = position.y;
  z[row] = position.z;
}

void EntityTable::SetShape(Row row, const EntityShape& shape) {
  half_x[row] = shape.half_x;
  half_z[row] = shape.half_z;
  down[row] = shape.down;
  up[row] = shape.up;
}

void EntityTable::CloseGaps() {
  std::vector<Row> kept;
  std::vector<Row> new_rows(row_count(), kNoRow);
  for (Row row = 0; row < row_count(); ++row) {
    if (!handles[row]) continue;
    new_rows[row] = kept.size();
    kept.push_back(row);
  }
  KeepRows(kept, handles, types, x, y, z, half_x, half_z, down, up, rotations);
  gaps = 0;

  const auto renumber = [&](RowSet& rows) {
    std::exchange(rows, {}).ForEach([&](Row row) { rows.Set(new_rows[row], true); });
  };
  for (RowSet* rows : {&listed, &alive, &tagged, &in_team, &owned}) renumber(*rows);
  for (RowSet& rows : by_type) renumber(rows);
  absl::erase_if(by_symbol, [](const auto& entry) { return entry.second.empty(); });
  for (auto& [symbol, rows] : by_symbol) renumber(rows);
  sections.Renumber(new_rows);
}

}  // namespace tickscope::world
