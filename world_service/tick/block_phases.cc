#include <fmt/format.h>

#include "world_service/blocks/behaviour.h"
#include "world_service/blocks/block_entities.h"
#include "world_service/blocks/fluids/flow.h"
#include "world_service/state/profiler.h"
#include "world_service/tick/phases.h"

namespace tickscope::world::phases {
namespace {

// The game has no limit: it would hang until its watchdog fired.
constexpr size_t kMaxBlockEventsPerTick = 1'000'000;

template <typename Run>
void RunScheduled(Level level, TickQueues& queues, Run run) {
  EventLog& events = level.events();
  const auto is_ticking = [&](ChunkPos chunk) {
    return level.dimension().tickets.TicksBlocks(chunk);
  };
  queues.scheduler.RunDue(level.world().game_time, is_ticking, [&](const ScheduledTick& tick) {
    const CauseScope scheduled(events, tick.cause);
    events.set_cause(level.Record(EventKind::kTickRun, tick.pos,
                                  [&](Event& event) { level.Describe(queues, tick, event); }));
    const EventId id = events.cause();
    const ProfileScope profile(level.simulation(), [&](Profiler& profiler) {
      profiler.EnterThing(Profiler::Kind::kBlock, tick.pos, level.world().TickTypeId(tick.type));
      ++profiler.work().scheduled_ticks;
    });
    WorkOnBlock(level, tick.pos,
                [&] { events.SetOutcome(id, run(Block::At(level, tick.pos), tick.type)); });
  });
}

EventOutcome RunBlockTick(const Block& block, TickType type) {
  const World& world = block.level.world();
  const bool same_type = IsKnown(block.state)
                             ? TickTypeOf(block.id()) == type
                             : world.foreign_states->IdOf(block.state) == world.TickTypeId(type);
  if (!same_type) return EventOutcome::kSkipped;
  const BlockBehaviour& behaviour = block.behaviour();
  if (behaviour.on_tick != nullptr) behaviour.on_tick(block);
  return behaviour.modelled ? EventOutcome::kHandled : EventOutcome::kNotModelled;
}

EventOutcome RunFluidTick(const Block& block, TickType type) {
  if (IsKnown(block.state))
    return TickFluid(block, type) ? EventOutcome::kHandled : EventOutcome::kSkipped;
  block.level.unmodelled().Note(Unmodelled::Kind::kFluid, block.level.world().TickTypeId(type));
  return EventOutcome::kNotModelled;
}

[[gnu::always_inline]] inline EventOutcome GiveEvent(const Block& block, const BlockEvent& event) {
  // Only the type has to match; the handler gets the state as it is now.
  if (block.id() != event.block) return EventOutcome::kSkipped;
  const BlockBehaviour& behaviour = block.behaviour();
  if (behaviour.on_event != nullptr && behaviour.on_event(block, event.a, event.b))
    return EventOutcome::kHandled;
  return behaviour.modelled ? EventOutcome::kRefused : EventOutcome::kNotModelled;
}

[[gnu::cold, gnu::noinline]] EventOutcome GiveEventProfiled(const Block& block,
                                                            const BlockEvent& event) {
  const ProfileScope profile =
      ProfileBlock(block.level.simulation(), block.pos, block.state, &Work::block_events);
  return GiveEvent(block, event);
}

EventOutcome HandleBlockEvent(Level level, const BlockEvent& event) {
  if (!level.dimension().tickets.TicksBlocks(ChunkPos::Of(event.pos)))
    return EventOutcome::kDeferred;
  const Block block = Block::At(level, event.pos);
  return level.simulation().profiler() != nullptr ? GiveEventProfiled(block, event)
                                                  : GiveEvent(block, event);
}

template <typename Tick>
void ForEachTicker(Level level, Tick tick) {
  Dimension& dimension = level.dimension();
  dimension.tickers.Walk([&](BlockPos pos) {
    if (!dimension.tickets.TicksBlocks(ChunkPos::Of(pos)) || !dimension.border.Contains(pos))
      return;
    const Block block = Block::At(level, pos);
    if (block.behaviour().on_block_entity_tick != nullptr)
      WorkOnBlock(level, pos, [&] { tick(block); });
  });
}

// Finding its cause would cost an idle hopper a good part of its tick.
[[gnu::noinline]] void TickAllWatched(Level level) {
  if (level.simulation().profiler() != nullptr) CountUnmodelledTickers(level);
  ForEachTicker(level, [&](const Block& block) {
    const BlockEntity* entity = level.GetBlockEntity(block.pos);
    const CauseScope own(level.events(), entity != nullptr ? entity->cause : 0);
    const ProfileScope profile =
        ProfileBlock(level.simulation(), block.pos, block.state, &Work::block_entity_ticks);
    block.behaviour().on_block_entity_tick(block);
  });
}

}  // namespace

void RunBlockTicks(Level level) {
  RunScheduled(level, level.dimension().block_ticks, RunBlockTick);
}

void RunFluidTicks(Level level) {
  RunScheduled(level, level.dimension().fluid_ticks, RunFluidTick);
}

void RunBlockEvents(Level level) {
  EventLog& events = level.events();
  BlockEventQueue& queue = level.dimension().block_events;
  const bool settled = queue.Drain(kMaxBlockEventsPerTick, [&](const BlockEvent& waiting) {
    const CauseScope queued(events, waiting.cause);
    events.set_cause(level.Record(EventKind::kBlockEventRun, waiting.pos,
                                  [&](Event& event) { event.block_event = waiting; }));
    const EventId id = events.cause();
    EventOutcome outcome{};
    WorkOnBlock(level, waiting.pos, [&] {
      outcome = HandleBlockEvent(level, waiting);
      events.SetOutcome(id, outcome);
    });
    return outcome == EventOutcome::kDeferred ? BlockEventQueue::Handling::kSetAside
                                              : BlockEventQueue::Handling::kDone;
  });
  if (settled) return;
  const BlockPos pos = queue.waiting().front().pos;
  level.simulation().fault = absl::ResourceExhaustedError(fmt::format(
      "The block events of tick {} did not settle after {} of them; the next is at {} {} {} in {}.",
      level.world().game_time, kMaxBlockEventsPerTick, pos.x, pos.y, pos.z, level.dimension().id));
}

void TickBlockEntities(Level level) {
  RegisterLoadedBlockEntities(level);
  if (level.simulation().profiler() != nullptr || level.events().FollowsCauses()) [[unlikely]]
    return TickAllWatched(level);
  ForEachTicker(level, [](const Block& block) { block.behaviour().on_block_entity_tick(block); });
}

}  // namespace tickscope::world::phases
