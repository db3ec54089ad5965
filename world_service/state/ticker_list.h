#pragma once

#include <cstddef>
#include <cstdint>
#include <set>
#include <vector>

#include <absl/container/flat_hash_map.h>
#include <absl/functional/function_ref.h>

#include "common/geometry/block_pos.h"
#include "world_service/state/position_hash.h"

namespace tickscope::world {

// A dimension's ticking block entities, in order of registration.
class TickerList {
 public:
  // One that is there already keeps its slot.
  void Add(BlockPos pos);
  void Remove(BlockPos pos);

  // `loaded` is sorted. A chunk that has left loses its slots. One that is new has its place kept
  // at the end until OpenChunks, so that loading a world decodes no chunk.
  void FollowChunks(const std::vector<ChunkPos>& loaded);
  void OpenChunks(absl::FunctionRef<std::vector<BlockPos>(ChunkPos)> tickers_of);

  // Those that are added meanwhile wait for the next walk.
  template <typename Tick>
  void Walk(Tick tick) {
    // NOLINTNEXTLINE(modernize-loop-convert): a tick may add slots.
    for (size_t slot = 0, count = slots_.size(); slot < count; ++slot) {
      if (slots_[slot].kind == Slot::Kind::kLive) tick(slots_[slot].pos);
    }
    if (slots_.size() != index_.size()) DropDeadSlots();
  }

  // Those among them that hear vibrations.
  std::set<BlockPos> listeners;

 private:
  struct Slot {
    enum class Kind : uint8_t { kLive, kDead, kUnopenedChunk };
    BlockPos pos;
    Kind kind = Kind::kLive;
    TICKSCOPE_FIELDS(pos, kind)
  };

  void DropDeadSlots();

  std::vector<Slot> slots_;
  std::vector<ChunkPos> chunks_;
  // Of the live slots.
  absl::flat_hash_map<BlockPos, size_t, PositionHash> index_;
  bool has_unopened_ = false;

 public:
  TICKSCOPE_FIELDS(slots_, chunks_, listeners)
  void Reindex();
};

}  // namespace tickscope::world
