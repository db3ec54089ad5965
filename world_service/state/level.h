#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <variant>

#include "world_service/state/simulation.h"

namespace tickscope::world {

// One dimension of a running simulation: what blocks and entities act on. Cheap to make and copy,
// and void once a dimension is added.
// To change a block with the game's consequences, use blocks/write_block.h.
class Level {
 public:
  Level(Simulation& simulation, DimensionId id)
      : simulation_(&simulation), dimension_(&simulation.world.dimensions[id]) {}

  Simulation& simulation() const { return *simulation_; }
  World& world() const { return simulation_->world; }
  EventLog& events() const { return simulation_->events; }
  UnmodelledLog& unmodelled() const { return simulation_->unmodelled; }
  DimensionId id() const { return dimension_ - world().dimensions.data(); }
  Dimension& dimension() const { return *dimension_; }

  // From the start of this dimension's tick to the end of its block events. Pistons ask this.
  bool IsMidTick() const {
    return events().phase >= Phase::kWorldBorder && events().phase <= Phase::kBlockEvents;
  }

  // Reports a chunk that the save lacks.
  const Chunk& ChunkAt(ChunkPos pos) const {
    const Chunk& chunk = dimension_->chunks.Get(pos);
    if (chunk.stands_in) [[unlikely]]
      ReportMissing(pos);
    return chunk;
  }
  // Air outside the build height. Reading loads no chunk.
  [[gnu::always_inline]] BlockState GetBlock(BlockPos pos) const {
    const BlockSection* section = dimension_->chunks.RecentSection(pos);
    return section != nullptr ? (*section)[Chunk::CellOf(pos)] : LookUpBlock(pos);
  }

  // Null if there is none. A pointer lasts until the block entity is removed; one that is only for
  // reading lasts until its chunk is next changed.
  const BlockEntity* GetBlockEntity(BlockPos pos) const {
    // A chunk that the save lacks is never a recent one.
    if (dimension_->chunks.RecentSection(pos) == nullptr) ChunkAt(ChunkPos::Of(pos));
    return dimension_->chunks.FindBlockEntity(pos);
  }
  BlockEntity* EditBlockEntity(BlockPos pos) const {
    if (GetBlockEntity(pos) == nullptr) return nullptr;
    ++simulation_->updates.changes;
    BlockEntity* entity = &dimension_->chunks.EditBlockEntity(pos);
    if constexpr (kTracing) entity->cause = std::max(entity->cause, events().cause());
    return entity;
  }
  // Null too if it is of another type.
  template <typename T>
  const T* Data(BlockPos pos) const {
    const BlockEntity* entity = GetBlockEntity(pos);
    return entity != nullptr ? std::get_if<T>(&entity->data) : nullptr;
  }
  template <typename T>
  T* EditData(BlockPos pos) const {
    BlockEntity* entity = EditBlockEntity(pos);
    return entity != nullptr ? std::get_if<T>(&entity->data) : nullptr;
  }
  // As it is saved.
  std::optional<nbt::Compound> BlockEntityNbt(BlockPos pos) const;
  // It loses its slot in the ticking list, and spills nothing.
  void RemoveBlockEntity(BlockPos pos) const;

  // These give false if the game would drop the request.
  bool ScheduleTick(BlockPos pos, BlockId block, int32_t delay, int32_t priority = 0) const {
    return Schedule(dimension().block_ticks, pos, TickTypeOf(block), delay, priority);
  }
  bool Schedule(TickQueues& queues, BlockPos pos, TickType type, int32_t delay,
                int32_t priority) const;
  bool QueueBlockEvent(BlockPos pos, BlockId block, int32_t a, int32_t b) const;

  // Records an event at a position of this dimension.
  template <typename Fill>
  EventId Record(EventKind kind, BlockPos pos, Fill fill) const {
    return events().Record(kind, [&](Event& event) {
      event.dimension = id();
      event.position = pos;
      fill(event);
    });
  }
  // Fills in an event that carries a scheduled tick.
  void Describe(const TickQueues& queues, const ScheduledTick& tick, Event& event) const;

 private:
  BlockState LookUpBlock(BlockPos pos) const;
  void ReportMissing(ChunkPos pos) const;

  Simulation* simulation_;
  Dimension* dimension_;
};

// How a chunk that the save lacks is reported, as data.
inline constexpr std::string_view kMissingChunks = "chunks missing from the save";

}  // namespace tickscope::world
