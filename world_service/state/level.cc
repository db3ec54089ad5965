#include "world_service/state/level.h"

#include <algorithm>

namespace tickscope::world {

void Level::ReportMissing(ChunkPos pos) const {
  auto& missing = simulation_->missing_chunks;
  if (missing.emplace(id(), pos).second)
    unmodelled().NotePresent(Unmodelled::Kind::kData, kMissingChunks, missing.size());
}

BlockState Level::LookUpBlock(BlockPos pos) const {
  if (!dimension().HasHeight(pos.y)) {
    dimension().chunks.Remember(pos, nullptr);
    return kAir;
  }
  const Chunk& chunk = ChunkAt(ChunkPos::Of(pos));
  if (!chunk.stands_in) dimension().chunks.Remember(pos, chunk.SectionAt(pos));
  return chunk.Get(pos);
}

std::optional<nbt::Compound> Level::BlockEntityNbt(BlockPos pos) const {
  const BlockEntity* entity = GetBlockEntity(pos);
  return entity != nullptr ? std::optional(SaveBlockEntity(*entity, pos)) : std::nullopt;
}

void Level::RemoveBlockEntity(BlockPos pos) const {
  if (GetBlockEntity(pos) == nullptr) return;
  ++simulation_->updates.changes;
  dimension().chunks.RemoveBlockEntity(pos);
  dimension().tickers.Remove(pos);
}

bool Level::Schedule(TickQueues& queues, BlockPos pos, TickType type, int32_t delay,
                     int32_t priority) const {
  // A saved tick counts as pending even before its chunk starts to tick.
  const auto is_stored = [&] {
    const auto stored = queues.stored.find(ChunkPos::Of(pos));
    return stored != queues.stored.end() &&
           std::ranges::any_of(stored->second, [&](const StoredTick& tick) {
             return tick.pos == pos && tick.type == world().TickTypeId(type);
           });
  };
  const bool loaded = dimension().IsLoaded(pos);
  const bool taken = loaded && !queues.scheduler.IsPending(pos, type) && !is_stored();
  // A dropped request uses up a sub-order too.
  ScheduledTick tick{pos, type, world().game_time + delay, priority, dimension().next_sub_order++};
  tick.cause =
      Record(taken ? EventKind::kTickScheduled : EventKind::kTickDropped, pos, [&](Event& event) {
        Describe(queues, tick, event);
        if (!loaded) event.outcome = EventOutcome::kRefused;
      });
  return taken && queues.scheduler.Schedule(tick);
}

void Level::Describe(const TickQueues& queues, const ScheduledTick& tick, Event& event) const {
  event.subject = world().TickTypeId(tick.type);
  event.tick = tick;
  event.is_fluid_tick = &queues == &dimension().fluid_ticks;
}

bool Level::QueueBlockEvent(BlockPos pos, BlockId block, int32_t a, int32_t b) const {
  BlockEventQueue& queue = dimension().block_events;
  // Its cause is the event that is recorded next.
  const BlockEvent request{
      .pos = pos, .block = block, .a = a, .b = b, .cause = world().last_event + 1};
  if (!queue.Add(request)) {
    Record(EventKind::kBlockEventDropped, pos, [&](Event& event) { event.block_event = request; });
    return false;
  }
  Record(EventKind::kBlockEventQueued, pos,
         [&](Event& event) { event.block_event = queue.waiting().back(); });
  return true;
}

}  // namespace tickscope::world
