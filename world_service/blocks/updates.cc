#include "world_service/blocks/updates.h"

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

[[gnu::noinline]] void RecordRequest(Level level, const UpdateRequest& request) {
  level.Record(EventKind::kUpdateRequested, request.pos, [&](Event& event) {
    event.subject = std::array{"neighbour", "around", "shape"}[static_cast<size_t>(request.kind)];
    event.before = level.world().foreign_states->Format(level.GetBlock(request.pos));
  });
}

// One for each delivery that the request will make.
[[gnu::noinline]] void CountUpdates(Profiler& profiler, const UpdateRequest& request) {
  const bool around = request.kind == RequestKind::kNeighboursAround;
  profiler.work().block_updates += !around ? 1 : request.side ? 5 : 6;
}

[[gnu::always_inline]] inline bool HearsOfShapes(const Block& block) {
  return block.behaviour().on_shape_update != nullptr || FluidOf(block.state) == Fluid::kWater;
}

// Makes the deliveries of the request on top of the stack, until one asks for more. A receiver's
// state is read at its delivery, not when the update was asked for.
template <bool kMayBeTraced>
class Delivery {
 public:
  Delivery(Level level, const UpdateRequest& request) : level_(level), request_(request) {}

  // Gives how many sides are done.
  size_t Make() const {
    switch (request_.kind) {
      case RequestKind::kNeighbour:
        ToNeighbour(request_.receiver ? Block{level_, request_.pos, *request_.receiver}
                                      : Block::At(level_, request_.pos));
        return kSides;
      case RequestKind::kShape:
        ToShape(request_.pos, *request_.side);
        return kSides;
      case RequestKind::kNeighboursAround:
        return Around(kNeighbourOrder, [&](Direction side) {
          if (side != request_.side) ToNeighbour(Block::At(level_, request_.pos.Beside(side)));
        });
      default:
        return Around(kShapeOrder,
                      [&](Direction side) { ToShape(request_.pos.Beside(side), Opposite(side)); });
    }
  }

 private:
  template <typename Deliver>
  size_t Around(const std::array<Direction, kSides>& order, Deliver deliver) const {
    const std::vector<UpdateRequest>& held = level_.simulation().updates.held;
    size_t done = request_.sides_done;
    while (done < kSides && held.empty()) deliver(order[done++]);
    return done;
  }

  [[gnu::always_inline]] void Announce(EventKind kind, BlockPos pos) const {
    if (kMayBeTraced && level_.events().Follows(kind)) RecordDelivery(level_, kind, pos, request_);
  }

  [[gnu::always_inline]] void ToNeighbour(const Block& block) const {
    Announce(EventKind::kNeighbourUpdate, block.pos);
    const auto react = block.behaviour().on_neighbour_update;
    if (react == nullptr) return;
    level_.events().set_cause(request_.cause);
    react(block, BlockOf(request_.sender));
  }

  [[gnu::always_inline]] void ToShape(BlockPos pos, Direction side) const {
    Announce(EventKind::kShapeUpdate, pos);
    if (const Block block = Block::At(level_, pos); HearsOfShapes(block)) TakeShape(block, side);
  }

  void TakeShape(const Block& block, Direction side) const {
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
  const UpdateRequest& request_;
};

// Only this changes the stack, so a delivery may refer to its top.
template <bool kMayBeTraced>
[[gnu::noinline]] void DeliverAll(Level level, UpdateQueue& queue) {
  const CauseScope outermost(level.events(), level.events().cause());
  while (!queue.stack.empty() || !queue.held.empty()) {
    for (; !queue.held.empty(); queue.held.pop_back()) queue.stack.push_back(queue.held.back());
    UpdateRequest& top = queue.stack.back();
    top.sides_done = Delivery<kMayBeTraced>(level, top).Make();
    if (top.sides_done == kSides) queue.stack.pop_back();
  }
  queue.requests = 0;
}

[[gnu::always_inline]] inline void Request(Level level, const UpdateRequest& request) {
  if (level.events().Follows(EventKind::kUpdateRequested)) [[unlikely]]
    RecordRequest(level, request);
  if (Profiler* profiler = level.simulation().profiler()) [[unlikely]]
    CountUpdates(*profiler, request);
  UpdateQueue& queue = level.simulation().updates;
  if (++queue.requests > kMaxChainedUpdates) return;
  queue.held.emplace_back(request).cause = level.events().cause();
  if (queue.requests > 1) return;
  const bool is_traced = level.events().Follows(EventKind::kNeighbourUpdate) ||
                         level.events().Follows(EventKind::kShapeUpdate);
  is_traced ? DeliverAll<true>(level, queue) : DeliverAll<false>(level, queue);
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
  Simulation& simulation = level.simulation();
  UpdateQueue& queue = simulation.updates;
  const bool is_watched = level.events().Follows(EventKind::kUpdateRequested) ||
                          level.events().Follows(EventKind::kShapeUpdate) ||
                          simulation.profiler() != nullptr;
  // The game makes six requests. While they would only wait, one stands for them.
  if (!is_watched && queue.requests > 0 && queue.requests + kSides <= kMaxChainedUpdates) {
    queue.requests += kSides - 1;
    return Request(level, {.kind = RequestKind::kShapesAround,
                           .pos = pos,
                           .sender = state,
                           .flags = flags,
                           .depth_left = depth_left});
  }
  for (const Direction side : kShapeOrder) {
    const BlockPos beside = pos.Beside(side);
    if (is_watched || queue.requests > 0 || HearsOfShapes(Block::At(level, beside)))
      UpdateShape(level, beside, Opposite(side), state, flags, depth_left);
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
  for (const Direction side : kShapeOrder)
    state = AnswerShape({level, pos, state}, side, level.GetBlock(pos.Beside(side)));
  return state;
}

}  // namespace tickscope::world
