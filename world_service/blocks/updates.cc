#include "world_service/blocks/updates.h"

#include "world_service/blocks/write_block.h"
#include "world_service/state/profiler.h"

namespace tickscope::world {
namespace {

using RequestKind = UpdateRequest::Kind;

[[gnu::noinline]] void RecordDelivery(Level level, EventKind kind, BlockPos pos,
                                      BlockState sender) {
  level.Record(kind, pos,
               [&](Event& event) { event.subject = level.world().foreign_states->IdOf(sender); });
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

// The receiver's state is read now, not when the update was asked for.
Block Receive(Level level, EventKind kind, BlockPos pos, const UpdateRequest& request) {
  level.events().set_cause(request.cause);
  if (level.events().Follows(kind)) [[unlikely]]
    RecordDelivery(level, kind, pos, request.sender);
  return {level, pos, request.receiver ? *request.receiver : level.GetBlock(pos)};
}

void DeliverNeighbourUpdate(Level level, BlockPos pos, const UpdateRequest& request) {
  const Block block = Receive(level, EventKind::kNeighbourUpdate, pos, request);
  if (const auto react = block.behaviour().on_neighbour_update)
    react(block, BlockOf(request.sender));
}

void DeliverShapeUpdate(Level level, const UpdateRequest& request) {
  const Block block = Receive(level, EventKind::kShapeUpdate, request.pos, request);
  const BlockState answer = AnswerShape(block, *request.side, request.sender);
  if (answer == block.state) return;
  if (IsAir(answer)) {
    DestroyBlock(level, block.pos, (request.flags & write::kNoDrops) == 0, request.depth_left);
  } else {
    WriteBlock(level, block.pos, answer, request.flags & ~write::kNoDrops, request.depth_left);
  }
}

// Makes the next delivery of the request on top of the stack, and pops it if that is its last.
void DeliverNext(Level level, std::vector<UpdateRequest>& stack) {
  const UpdateRequest request = stack.back();
  if (request.kind != RequestKind::kNeighboursAround) {
    stack.pop_back();
    if (request.kind == RequestKind::kShape) {
      DeliverShapeUpdate(level, request);
    } else {
      DeliverNeighbourUpdate(level, request.pos, request);
    }
    return;
  }
  const Direction side = kNeighbourOrder[request.sides_done];
  if (++stack.back().sides_done == kNeighbourOrder.size()) stack.pop_back();
  if (side != request.side) DeliverNeighbourUpdate(level, request.pos.Beside(side), request);
}

void Request(Level level, UpdateRequest request) {
  if (level.events().Follows(EventKind::kUpdateRequested)) [[unlikely]]
    RecordRequest(level, request);
  if (Profiler* profiler = level.simulation().profiler()) [[unlikely]]
    CountUpdates(*profiler, request);
  UpdateQueue& queue = level.simulation().updates;
  request.cause = level.events().cause();
  if (queue.requests++ > 0) {
    if (queue.requests <= kMaxChainedUpdates) queue.held.push_back(request);
    return;
  }
  const CauseScope outermost(level.events(), request.cause);
  queue.stack.push_back(request);
  while (!queue.stack.empty()) {
    DeliverNext(level, queue.stack);
    queue.stack.insert(queue.stack.end(), queue.held.rbegin(), queue.held.rend());
    queue.held.clear();
  }
  queue.requests = 0;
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
  for (const Direction side : kShapeOrder)
    UpdateShape(level, pos.Beside(side), Opposite(side), state, flags, depth_left);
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
