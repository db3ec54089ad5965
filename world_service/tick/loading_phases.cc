#include <algorithm>
#include <utility>

#include "world_service/state/apply_tickets.h"
#include "world_service/state/entity_lifecycle.h"
#include "world_service/tick/phases.h"

namespace tickscope::world::phases {
namespace {

// Saved delays count from now. Negative sub-orders put these ahead of all newer entries.
void StartStoredTicks(Level level, TickQueues& queues) {
  World& world = level.world();
  const bool fluid = &queues == &level.dimension().fluid_ticks;
  std::erase_if(queues.stored, [&](const auto& entry) {
    const auto& [chunk, ticks] = entry;
    if (!level.dimension().tickets.TicksBlocks(chunk)) return false;
    int64_t sub_order = -std::ssize(ticks);
    for (const StoredTick& tick : ticks) {
      queues.scheduler.Schedule({tick.pos, world.InternTickType(tick.type, fluid),
                                 world.game_time + tick.delay, tick.priority, sub_order++});
    }
    return true;
  });
}

// Their order here is the order in which they come back.
void StoreUnloadedEntities(Level level) {
  const EntityTable& table = level.world().entities.table(level.id());
  std::vector<EntityHandle> leaving;
  for (const auto& [key, section] : table.sections.sections()) {
    if (level.dimension().tickets.IsLoaded({key.x, key.Coordinates().z})) continue;
    for (const Row row : section.rows()) {
      if (row != kNoRow) leaving.push_back(table.handles[row]);
    }
  }
  for (const EntityHandle entity : leaving) StoreEntity(level.simulation(), entity);
}

}  // namespace

void FollowTickets(Level level) {
  Dimension& dimension = level.dimension();
  ApplyTickets(level);
  if (!dimension.entities_out_of_step) return;
  dimension.tickers.FollowChunks(dimension.tickets.followed ? dimension.tickets.loaded()
                                                            : dimension.chunks.Positions());
  StartStoredTicks(level, dimension.block_ticks);
  StartStoredTicks(level, dimension.fluid_ticks);
}

// The game's order of joining depends on its history. Ours is by chunk x, then z, then file order.
void LoadAndUnloadEntities(Level level) {
  Dimension& dimension = level.dimension();
  if (!std::exchange(dimension.entities_out_of_step, false)) return;
  level.simulation().survey_due = true;
  StoreUnloadedEntities(level);

  std::vector<ChunkPos> arriving;
  for (const auto& [chunk, entities] : dimension.stored_entities) {
    if (dimension.tickets.IsLoaded(chunk)) arriving.push_back(chunk);
  }
  for (const ChunkPos chunk : arriving) {
    const auto stored = dimension.stored_entities.extract(chunk);
    for (const StoredEntity& entity : stored.mapped()) {
      // The game too leaves out an entity whose UUID has been taken meanwhile.
      if (!AddEntity(level, entity.nbt, SavedOrigin(entity.has_all_keys)).ok()) {
        level.unmodelled().Note(Unmodelled::Kind::kData, "saved entities that could not be loaded");
      }
    }
    level.events().FlushIfFull();
  }
}

}  // namespace tickscope::world::phases
