#include "world_service/state/index_check.h"

#include <map>
#include <set>

#include <fmt/format.h>

#include "world_service/state/entity_traits.h"

namespace tickscope::world {
namespace {

// By the name of the index, its rows.
using Indexes = std::map<std::string, std::set<Row>>;

std::string SectionName(SectionKey key) {
  const BlockPos at = key.Coordinates();
  return fmt::format("section {} {} {}", at.x, at.y, at.z);
}
std::string SymbolName(Symbol symbol) {
  return fmt::format("symbol {}", static_cast<size_t>(symbol));
}

Indexes KeptIndexes(const EntityStore& entities, const EntityTable& table) {
  Indexes kept;
  const auto add = [&](const std::string& name, const RowSet& rows) {
    rows.ForEach([&](Row row) { kept[name].insert(row); });
  };
  add("listed", table.listed);
  add("alive", table.alive);
  add("tagged", table.tagged);
  add("in a team", table.in_team);
  add("owned", table.owned);
  for (size_t type = 0; type < table.by_type.size(); ++type)
    add(std::string(entities.TypeId(static_cast<EntityType>(type))), table.by_type[type]);
  for (const auto& [symbol, rows] : table.by_symbol) add(SymbolName(symbol), rows);
  for (const auto& [key, section] : table.sections.sections()) {
    std::set<Row>& rows = kept[SectionName(key)];
    for (uint32_t place = 0; place < section.members.size(); ++place) {
      const auto [row, spot] = section.members[place];
      if (row == kNoRow) continue;
      const bool is_sound = table.sections.ArrivalOf(row) == place && spot == table.SpotOf(row);
      rows.insert(is_sound ? row : kNoRow);
    }
  }
  for (const EntityHandle player : table.players) kept["players"].insert(entities.row(player));
  for (const auto& [order, entity] : table.ticking)
    kept["ticking"].insert(entities.tick_order(entity) == order ? entities.row(entity) : kNoRow);
  return kept;
}

bool RidesSoundly(const EntityStore& entities, EntityHandle entity) {
  const EntityHandle vehicle = entities.vehicle(entity);
  if (!vehicle) return entities.root(entity) == entity && entities.riding_depth(entity) == 0;
  return entities.root(entity) == entities.root(vehicle) &&
         entities.riding_depth(entity) == entities.riding_depth(vehicle) + 1 &&
         std::ranges::count(entities.passengers(vehicle), entity) == 1;
}

Indexes RebuiltIndexes(const World& world, DimensionId dimension) {
  const EntityStore& entities = world.entities;
  const EntityTable& table = entities.table(dimension);
  Indexes rebuilt;
  for (Row row = 0; row < table.row_count(); ++row) {
    const EntityHandle entity = table.handles[row];
    if (!entity || entities.IsRemoved(entity) || entities.IsHidden(entity) ||
        entities.whole(entity))
      continue;
    const auto add = [&](const std::string& name, bool member = true) {
      if (member) rebuilt[name].insert(row);
    };
    const EntityType type = entities.type(entity);
    const Vec3 position = entities.position(entity);
    add("listed");
    add(std::string(entities.TypeId(type)));
    add(SectionName(SectionKey::Of(position)));
    add("alive", entities.IsAlive(entity));
    add("tagged", !entities.tags(entity).empty());
    add("in a team", entities.team(entity) != Symbol::kNone);
    add("owned", OwnerOf(type, entities.entity(entity)).has_value());
    add("players", type == kPlayerType);
    add("ticking", (type == kPlayerType || world.dimensions[dimension].tickets.TicksEntities(
                                               ChunkPos::Of(BlockAt(position)))) &&
                       !(IsInertType(type) && entities.passengers(entity).empty()));
    add(SymbolName(entities.team(entity)), entities.team(entity) != Symbol::kNone);
    for (const Symbol tag : entities.tags(entity)) add(SymbolName(tag));
    if (entities.holder(entity) != HolderId::kNone) {
      for (const Score& score : world.scoreboard.ScoresOf(entities.holder(entity)))
        add(SymbolName(score.objective));
    }
    add("UUIDs and rows",
        entities.Find(entities.uuid(entity)) != entity || entities.row(entity) != row);
    add("riding", !RidesSoundly(entities, entity));
  }
  return rebuilt;
}

}  // namespace

std::string FindIndexFault(const World& world) {
  for (size_t dimension = 0; dimension < world.dimensions.size(); ++dimension) {
    const Indexes kept = KeptIndexes(world.entities, world.entities.table(dimension));
    const Indexes rebuilt = RebuiltIndexes(world, dimension);
    const auto [ours, theirs] = std::ranges::mismatch(kept, rebuilt);
    if (ours == kept.end() && theirs == rebuilt.end()) continue;
    const bool name_ours =
        theirs == rebuilt.end() || (ours != kept.end() && ours->first < theirs->first);
    return fmt::format("{}: {}", world.dimensions[dimension].id,
                       (name_ours ? ours : theirs)->first);
  }
  return "";
}

}  // namespace tickscope::world
