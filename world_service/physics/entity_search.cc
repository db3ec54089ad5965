#include "world_service/physics/entity_search.h"

#include "world_service/state/section_cursor.h"

namespace tickscope::world {
namespace {

// Until `visit`, which takes a row, gives false.
template <typename Visit>
void ForEachRowIn(const EntityTable& table, const Aabb& box, Visit visit) {
  const BlockBox blocks{BlockAt(box.min), BlockAt(box.max)};
  ForEachSection(table.sections, SectionsSearchedFor(box),
                 [&](SectionKey key, const SectionIndex::Section& section) {
                   const SpotBox near(blocks, key.Coordinates());
                   return std::ranges::all_of(section.members, [&](SectionIndex::Member member) {
                     const Row row = member.row;
                     return !near.MayMeet(member.spot) || row == kNoRow ||
                            !table.ShapeOf(row).At(table.PositionOf(row)).Overlaps(box) ||
                            visit(row);
                   });
                 });
}

}  // namespace

std::vector<Actor> EntitiesIn(Level level, const Aabb& box, EntityFilter filter) {
  std::vector<Actor> found;
  FirstEntityIn(level, box, [&](Actor entity) {
    if (filter(entity)) found.push_back(entity);
    return false;
  });
  return found;
}

Actor FirstEntityIn(Level level, const Aabb& box, EntityFilter filter) {
  const EntityTable& table = level.world().entities.table(level.id());
  Actor first;
  ForEachRowIn(table, box, [&](Row row) {
    if (const Actor entity(level.simulation(), table.handles[row]); filter(entity)) first = entity;
    return !first;
  });
  return first;
}

std::vector<Actor> EntitiesIn(Level level, const Aabb& box, EntityType type) {
  const EntityTable& table = level.world().entities.table(level.id());
  std::vector<Actor> found;
  // A rare type is quicker to test one by one. Only several finds need the walk, for their order.
  constexpr size_t kRare = 64;
  const RowSet& rows = table.RowsOf(type);
  if (rows.empty()) return found;
  if (rows.size() <= kRare) {
    const SectionRange searched = SectionsSearchedFor(box);
    rows.ForEach([&](Row row) {
      const Vec3 position = table.PositionOf(row);
      if (table.ShapeOf(row).At(position).Overlaps(box) &&
          searched.Contains(SectionKey::Of(position).Coordinates()))
        found.emplace_back(level.simulation(), table.handles[row]);
    });
    if (found.size() <= 1) return found;
    found.clear();
  }
  ForEachRowIn(table, box, [&](Row row) {
    if (table.types[row] == type) found.emplace_back(level.simulation(), table.handles[row]);
    return true;
  });
  return found;
}

Actor NearestPlayer(Level level, const Vec3& position, double range, EntityFilter filter) {
  Actor nearest;
  double least = range < 0 ? std::numeric_limits<double>::infinity() : range * range;
  for (const EntityHandle handle : level.world().entities.table(level.id()).players) {
    const Actor player(level.simulation(), handle);
    const double distance = DistanceSquared(player.position(), position);
    if (distance >= least || player.IsSpectator() || !filter(player)) continue;
    nearest = player;
    least = distance;
  }
  return nearest;
}

Actor NearestPlayer(Level level, const Vec3& position, double range) {
  return NearestPlayer(level, position, range, [](Actor) { return true; });
}

}  // namespace tickscope::world
