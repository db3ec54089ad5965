#include "world_service/blocks/updates.h"

#include <algorithm>

#include "world_service/blocks/vicinity.h"
#include "world_service/blocks/write_block.h"
#include "world_service/state/profiler.h"

namespace tickscope::world {
namespace {

using RequestKind = UpdateRequest::Kind;

constexpr size_t kSides = 6;

[[gnu::noinline]] void RecordDelivery(Level level, EventKind kind, BlockPos pos,
                                      const UpdateRequest& request) {
  level.events().set_cause(request.cause);
  level.Record(kind, pos, [&](Event& event) {
    event.subject = level.world().foreign_states->IdOf(request.sender);
  });
}

void RecordRequest(Level level, const UpdateRequest& request) {
  level.Record(EventKind::kUpdateRequested, request.pos, [&](Event& event) {
    event.subject = std::array{"neighbour", "around", "shape"}[static_cast<size_t>(request.kind)];
    event.before = level.world().foreign_states->Format(level.GetBlock(request.pos));
  });
}

// One for each delivery that the request will make.
void CountUpdates(Profiler& profiler, const UpdateRequest& request) {
  const bool around = request.kind == RequestKind::kNeighboursAround;
  profiler.work().block_updates += !around ? 1 : request.side ? 5 : 6;
}

// Offers `deliver` the blocks around `pos` that have the trait, from the place `done` on, until it
// gives false. Gives how many sides are done then.
template <const std::array<Direction, kSides>& kOrder, typename Deliver>
[[gnu::always_inline]] inline size_t ToThoseAround(Level level, BlockPos pos, uint8_t trait,
                                                   size_t done, Deliver deliver) {
  const uint64_t& changes = level.simulation().updates.changes;
  while (done < kSides) {
    const uint64_t changes_seen = changes;
    const Vicinity near(level, pos);
    Sides sides = near.Around<kOrder>().Having(trait).From(done);
    while (changes == changes_seen) {
      if (sides.empty()) return kSides;
      done = sides.TakeFirst() + 1;
      const Direction side = kOrder[done - 1];
      if (!deliver(near.At(OffsetTo(side)), side)) return done;
    }
  }
  return kSides;
}

// Makes the deliveries of the request on top of the stack, until one asks for more. A receiver's
// state is read at its delivery, not when the update was asked for.
template <bool kMayBeTraced>
class Delivery {
 public:
  Delivery(Level level, UpdateQueue& queue)
      : level_(level), queue_(queue), request_(queue.stack.back()), requests_(queue.requests) {}

  // Gives how many sides are done.
  size_t Make() const {
    switch (request_.kind) {
      case RequestKind::kNeighbour:
        ToNeighbour(request_.receiver ? Block{level_, request_.pos, *request_.receiver}
                                      : Block::At(level_, request_.pos));
        return kSides;
      case RequestKind::kShape:
        ToShape(Block::At(level_, request_.pos), *request_.side);
        return kSides;
      case RequestKind::kNeighboursAround:
        return Around<kNeighbourOrder>(trait::kHearsNeighbours,
                                       [&](const Block& block, Direction side) {
                                         if (side != request_.side) ToNeighbour(block);
                                       });
      default:
        return Around<kShapeOrder>(trait::kHearsShapes, [&](const Block& block, Direction side) {
          ToShape(block, Opposite(side));
        });
    }
  }

 private:
  bool IsInterrupted() const { return queue_.requests != requests_; }

  template <const std::array<Direction, kSides>& kOrder, typename Deliver>
  [[gnu::always_inline]] size_t Around(uint8_t trait, Deliver deliver) const {
    size_t done = request_.sides_done;
    if constexpr (kMayBeTraced) {
      for (; done < kSides && !IsInterrupted(); ++done)
        deliver(Block::At(level_, request_.pos.Beside(kOrder[done])), kOrder[done]);
      return done;
    }
    return ToThoseAround<kOrder>(level_, request_.pos, trait, done,
                                 [&](const Block& block, Direction side) {
                                   deliver(block, side);
                                   return !IsInterrupted();
                                 });
  }

  [[gnu::always_inline]] void Announce(EventKind kind, BlockPos pos) const {
    if (kMayBeTraced && level_.events().Follows(kind)) RecordDelivery(level_, kind, pos, request_);
  }

  [[gnu::always_inline]] void ToNeighbour(const Block& block) const {
    Announce(EventKind::kNeighbourUpdate, block.pos);
    const BlockBehaviour& behaviour = block.behaviour();
    if (behaviour.on_neighbour_update == nullptr) return;
    // The first request of a chain reaches no block twice.
    if (!kMayBeTraced && requests_ > 1 && behaviour.settles && !request_.receiver)
      return ReactUnlessAtRest(block);
    React(block);
  }

  [[gnu::always_inline]] void React(const Block& block) const {
    level_.events().set_cause(request_.cause);
    block.behaviour().on_neighbour_update(block, BlockOf(request_.sender));
  }

  // The lowest bit says that it queued a block event. A repeat would be dropped, and take an id.
  [[gnu::always_inline]] void ReactUnlessAtRest(const Block& block) const {
    const uint64_t now = (queue_.chains + queue_.changes) << 1;
    EventId& last_event = level_.world().last_event;
    if (const uint64_t* since = queue_.at_rest.Find(block.pos);
        since != nullptr && (*since ^ now) <= 1) {
      if constexpr (kTracing) last_event += *since & 1;
      return;
    }
    const EventId before = last_event;
    React(block);
    if (!IsInterrupted())
      queue_.at_rest.Put(block.pos, now | (kTracing && last_event != before ? 1 : 0));
  }

  [[gnu::always_inline]] void ToShape(const Block& block, Direction side) const {
    Announce(EventKind::kShapeUpdate, block.pos);
    if (!HasTrait(level_, block.state, trait::kHearsShapes)) return;
    level_.events().set_cause(request_.cause);
    const BlockState answer = AnswerShape(block, side, request_.sender);
    if (answer == block.state) return;
    if (IsAir(answer)) {
      DestroyBlock(level_, block.pos, (request_.flags & write::kNoDrops) == 0, request_.depth_left);
    } else {
      WriteBlock(level_, block.pos, answer, request_.flags & ~write::kNoDrops, request_.depth_left);
    }
  }

  Level level_;
  UpdateQueue& queue_;
  // A copy, as the stack may grow.
  UpdateRequest request_;
  size_t requests_;
};

template <bool kMayBeTraced>
[[gnu::noinline]] void DeliverAll(Level level, UpdateQueue& queue) {
  const CauseScope outermost(level.events(), level.events().cause());
  std::vector<UpdateRequest>& stack = queue.stack;
  ++queue.chains;
  while (!stack.empty()) {
    const auto top = std::ssize(stack) - 1;
    const size_t done = Delivery<kMayBeTraced>(level, queue).Make();
    stack[top].sides_done = done;
    // What it asked for lies above it, and must come off in the order of asking.
    std::reverse(stack.begin() + top + (done == kSides ? 0 : 1), stack.end());
    if (done == kSides) stack.pop_back();
  }
  queue.requests = 0;
}

template <bool kMayBeTraced>
[[gnu::always_inline]] inline void Enqueue(Level level, const UpdateRequest& request) {
  UpdateQueue& queue = level.simulation().updates;
  if (++queue.requests > kMaxChainedUpdates) return;
  queue.stack.emplace_back(request).cause = level.events().cause();
  if (queue.requests == 1) DeliverAll<kMayBeTraced>(level, queue);
}

bool AreUpdatesWatched(Level level) {
  // A piston that skips an update does not queue its event a second time, to have it dropped.
  constexpr EventKinds kKinds = BitOf(EventKind::kBlockEventDropped) |
                                BitOf(EventKind::kUpdateRequested) |
                                BitOf(EventKind::kNeighbourUpdate) | BitOf(EventKind::kShapeUpdate);
  return (kTracing && (level.events().followed & kKinds) != 0) ||
         level.simulation().profiler() != nullptr;
}

[[gnu::noinline]] void RequestWatched(Level level, const UpdateRequest& request) {
  if (level.events().Follows(EventKind::kUpdateRequested)) RecordRequest(level, request);
  if (Profiler* profiler = level.simulation().profiler()) CountUpdates(*profiler, request);
  Enqueue<true>(level, request);
}

[[gnu::always_inline]] inline void Request(Level level, const UpdateRequest& request) {
  if (AreUpdatesWatched(level)) [[unlikely]]
    return RequestWatched(level, request);
  Enqueue<false>(level, request);
}

[[gnu::noinline]] void UpdateEachShape(Level level, BlockPos pos, BlockState state, uint32_t flags,
                                       int32_t depth_left) {
  for (const Direction side : kShapeOrder)
    UpdateShape(level, pos.Beside(side), Opposite(side), state, flags, depth_left);
}

}  // namespace

void UpdateNeighbour(Level level, BlockPos pos, BlockState sender) {
  Request(level, {.kind = RequestKind::kNeighbour, .pos = pos, .sender = sender});
}

void UpdateAsItStands(const Block& block, BlockState sender) {
  Request(block.level, {.kind = RequestKind::kNeighbour,
                        .pos = block.pos,
                        .sender = sender,
                        .receiver = block.state});
}

void UpdateAround(Level level, BlockPos pos, BlockState sender, std::optional<Direction> except) {
  Request(level,
          {.kind = RequestKind::kNeighboursAround, .pos = pos, .sender = sender, .side = except});
}

void UpdateAroundAndBeyond(const Block& block, Direction side) {
  UpdateAround(block.level, block.pos, block.state);
  UpdateAround(block.level, block.pos.Beside(side), block.state);
}

void UpdateAroundEachNeighbour(Level level, BlockPos pos, BlockState sender) {
  for (const Direction side : kIdOrder) UpdateAround(level, pos.Beside(side), sender);
}

void UpdateComparators(Level level, BlockPos pos, BlockState sender) {
  static const BlockId kComparator = BlockNamed("comparator");
  for (const Direction side : kCompassOrder) {
    Block block = Block::At(level, pos.Beside(side));
    if (!level.dimension().IsLoaded(block.pos)) continue;
    if (IsConductor(block.state)) block = block.Beside(side);
    if (block.id() == kComparator) UpdateAsItStands(block, sender);
  }
}

void UpdateShape(Level level, BlockPos pos, Direction side, BlockState neighbour, uint32_t flags,
                 int32_t depth_left) {
  Request(level, {.kind = RequestKind::kShape,
                  .pos = pos,
                  .sender = neighbour,
                  .side = side,
                  .flags = flags,
                  .depth_left = depth_left});
}

void UpdateShapesAround(Level level, BlockPos pos, BlockState state, uint32_t flags,
                        int32_t depth_left) {
  UpdateQueue& queue = level.simulation().updates;
  if (AreUpdatesWatched(level) || queue.requests + kSides > kMaxChainedUpdates) [[unlikely]]
    return UpdateEachShape(level, pos, state, flags, depth_left);
  UpdateRequest request{.kind = RequestKind::kShape,
                        .pos = pos,
                        .sender = state,
                        .flags = flags,
                        .depth_left = depth_left};
  if (queue.requests > 0) {
    // The game makes six requests. While they would only wait, one stands for them.
    queue.requests += kSides - 1;
    request.kind = RequestKind::kShapesAround;
    Enqueue<false>(level, request);
  } else {
    ToThoseAround<kShapeOrder>(level, pos, trait::kHearsShapes, 0,
                               [&](const Block& block, Direction side) {
                                 request.pos = block.pos;
                                 request.side = Opposite(side);
                                 Enqueue<false>(level, request);
                                 return true;
                               });
  }
}

BlockState AnswerShape(const Block& block, Direction side, BlockState neighbour) {
  static const BlockId kWater = BlockNamed("water");
  if (FluidOf(block.state) == Fluid::kWater && block.id() != kWater) {
    block.level.Schedule(block.level.dimension().fluid_ticks, block.pos, kWaterTick, kWaterDelay,
                         0);
  }
  const auto react = block.behaviour().on_shape_update;
  return react != nullptr ? react(block, side, neighbour) : block.state;
}

BlockState FitToNeighbours(Level level, BlockPos pos, BlockState state) {
  if (!HasTrait(level, state, trait::kHearsShapes)) return state;
  for (const Direction side : kShapeOrder)
    state = AnswerShape({level, pos, state}, side, level.GetBlock(pos.Beside(side)));
  return state;
}

}  // namespace tickscope::world
