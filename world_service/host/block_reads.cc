#include "world_service/host/block_reads.h"

#include <algorithm>
#include <map>
#include <tuple>

#include <fmt/format.h>

#include "common/nbt/snbt.h"
#include "common/text/unicode.h"
#include "world_service/host/batches.h"
#include "world_service/host/event_filter.h"
#include "world_service/state/level.h"

namespace tickscope::world {
namespace {

constexpr int kMaxPositions = 4096;

// Pending and stored ticks alike.
struct ListedTick {
  int64_t due;
  int32_t priority;
  int64_t sub_order;
  BlockPos pos;
  std::string_view type;

  auto operator<=>(const ListedTick&) const = default;
};

std::vector<ListedTick> SortedTicks(const World& world, const TickQueues& queues) {
  std::vector<ListedTick> ticks;
  for (const ChunkPos chunk : queues.scheduler.Chunks()) {
    for (const ScheduledTick& tick : queues.scheduler.InChunk(chunk)) {
      ticks.push_back(
          {tick.due, tick.priority, tick.sub_order, tick.pos, world.TickTypeId(tick.type)});
    }
  }
  for (const auto& [chunk, stored] : queues.stored) {
    int64_t sub_order = -std::ssize(stored);
    for (const StoredTick& tick : stored)
      ticks.push_back(
          {world.game_time + tick.delay, tick.priority, sub_order++, tick.pos, tick.type});
  }
  std::ranges::sort(ticks);
  return ticks;
}

}  // namespace

absl::Status GetBlocks(const World& world, const v1::GetBlocksRequest& request,
                       v1::GetBlocksResponse& reply) {
  TICKSCOPE_TRY(id, DimensionNamed(world, request.dimension()));
  if (request.positions_size() > kMaxPositions) {
    return absl::InvalidArgumentError(fmt::format(
        "GetBlocks takes at most {} positions; ListBlocks reads a box.", kMaxPositions));
  }
  const Dimension& dimension = world.dimensions[id];
  std::map<ChunkPos, std::vector<v1::Block*>> by_chunk;
  for (const v1::BlockPosition& position : request.positions()) {
    v1::Block* block = reply.add_blocks();
    *block->mutable_position() = position;
    by_chunk[ChunkPos::Of(FromWire(position))].push_back(block);
  }
  UnmodelledLog unmodelled;
  for (const auto& [chunk_pos, blocks] : by_chunk) {
    const std::shared_ptr<const Chunk> chunk = dimension.chunks.Peek(chunk_pos);
    if (chunk->stands_in) unmodelled.Note(Unmodelled::Kind::kData, kMissingChunks);
    for (v1::Block* block : blocks) {
      const BlockPos pos = FromWire(block->position());
      block->set_state(dimension.HasHeight(pos.y)
                           ? ToValidUtf8(world.foreign_states->Format(chunk->Get(pos)))
                           : "minecraft:void_air");
      block->set_biome(ToValidUtf8(chunk->BiomeAt(pos)));
      if (const BlockEntity* entity = chunk->block_entities.Find(pos))
        block->set_nbt(ToValidUtf8(nbt::ToSnbt(SaveBlockEntity(*entity, pos))));
    }
  }
  ToWire(unmodelled, *reply.mutable_unmodelled());
  return absl::OkStatus();
}

absl::StatusOr<std::vector<v1::ListScheduledTicksResponse>> ListScheduledTicks(
    const World& world, Stamp stamp, const v1::ListScheduledTicksRequest& request) {
  TICKSCOPE_TRY(id, DimensionNamed(world, request.dimension()));
  const Dimension& dimension = world.dimensions[id];
  Batches<v1::ListScheduledTicksResponse> batches(stamp);
  for (const bool fluid : {false, true}) {
    for (const ListedTick& tick :
         SortedTicks(world, fluid ? dimension.fluid_ticks : dimension.block_ticks)) {
      if (request.has_box() && !FromWire(request.box()).Contains(tick.pos)) continue;
      v1::ScheduledTick& out = *batches.WithRoomFor(tick.type.size() + 64).add_ticks();
      ToWire(tick.pos, *out.mutable_position());
      out.set_type(ToValidUtf8(tick.type));
      out.set_fluid(fluid);
      out.set_due(tick.due);
      out.set_priority(tick.priority);
      out.set_order(tick.sub_order);
    }
  }
  return batches.Take();
}

absl::StatusOr<std::vector<v1::ListBlockEventsResponse>> ListBlockEvents(
    const World& world, Stamp stamp, const v1::ListBlockEventsRequest& request) {
  TICKSCOPE_TRY(id, DimensionNamed(world, request.dimension()));
  Batches<v1::ListBlockEventsResponse> batches(stamp);
  for (const BlockEvent& event : world.dimensions[id].block_events.waiting())
    ToWire(event, *batches.WithRoomFor(100).add_events());
  return batches.Take();
}

}  // namespace tickscope::world
