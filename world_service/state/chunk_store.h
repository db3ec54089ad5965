#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include <absl/container/flat_hash_map.h>
#include <absl/functional/function_ref.h>

#include "world_service/state/chunk.h"
#include "world_service/state/copy_on_write.h"
#include "world_service/state/hooks.h"
#include "world_service/state/recent_lookups.h"

namespace tickscope::world {

// One dimension's blocks: the chunks that were written to, over those of a save, over one ground
// chunk that is everywhere else. It knows nothing of loading; a copy shares all chunks.
class ChunkStore {
 public:
  // What a chunk holds that the tick would work on.
  struct Activity {
    // One for each block entity.
    std::vector<BlockState> block_entities;
  };

  explicit ChunkStore(Chunk ground, std::shared_ptr<const ChunkSource> source = nullptr);

  // Decodes the chunk if need be, and keeps it. The reference lasts until the chunk is written to
  // or dropped.
  const Chunk& Get(ChunkPos pos) const {
    const Slot* slot = recent_slots_.Find(pos);
    return slot != nullptr ? *slot->chunk : LookUp(pos);
  }
  // The same without keeping it, for passes over many chunks.
  std::shared_ptr<const Chunk> Peek(ChunkPos pos) const;
  // The reference must not be kept beyond the change, nor the store be read during it.
  Chunk& Edit(ChunkPos pos);

  // Null unless Remember has had a block of that section.
  const BlockSection* RecentSection(BlockPos pos) const {
    const auto* recent = recent_sections_.Find(SectionOf(pos));
    return recent != nullptr ? *recent : nullptr;
  }
  // `section` is that of a chunk of this store, or null for air.
  void Remember(BlockPos pos, const BlockSection* section) const;
  // The same for the eight sections around a corner, which is the low corner of the section of
  // these coordinates. They are at index 4 y + 2 z + x.
  using Octet = std::array<const BlockSection*, 8>;
  const Octet* RecentOctet(BlockPos corner) const { return recent_octets_.Find(corner); }
  void RememberOctet(BlockPos corner, const Octet& octet) const {
    recent_octets_.Put(corner, octet);
  }
  // The position must be within the chunk's height.
  void SetBlock(BlockPos pos, BlockState state);

  // These give null if there is none.
  const BlockEntity* FindBlockEntity(BlockPos pos) const {
    const auto* recent = recent_block_entities_.Find(pos);
    return recent != nullptr ? *recent : LookUpBlockEntity(pos);
  }
  // There must be one.
  BlockEntity& EditBlockEntity(BlockPos pos) {
    SlotToWrite(ChunkPos::Of(pos));
    return const_cast<BlockEntity&>(*FindBlockEntity(pos));
  }
  void SetBlockEntity(BlockPos pos, const BlockEntity& entity);
  void RemoveBlockEntity(BlockPos pos);
  // Frees a decoded chunk, unless it was written to.
  void Drop(ChunkPos pos);

  // Whether the save holds it or it was written to.
  bool Has(ChunkPos pos) const;
  // All such chunks, sorted. Writing to another changes what this gave.
  const std::vector<ChunkPos>& Positions() const { return held_; }
  // Sorted.
  std::vector<ChunkPos> WrittenPositions() const;
  const Chunk& ground() const { return *ground_; }
  const ChunkSource* source() const { return source_.get(); }

  // These two are kept until the chunk is next written to. The reference lasts until the next call.
  const Activity& ActivityOf(ChunkPos pos) const;
  uint64_t CachedHash(ChunkPos pos, absl::FunctionRef<uint64_t(const Chunk&)> hash) const;

 private:
  struct Slot {
    // Null until it is decoded.
    std::shared_ptr<Chunk> chunk;
    bool written = false;
    std::optional<uint64_t> hash;
    std::optional<Activity> activity;
  };

  // Slots that have a chunk. These point into one store's table, so a copy starts with none.
  class RecentSlots {
   public:
    RecentSlots() = default;
    RecentSlots(const RecentSlots& /*other*/) noexcept {}
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it reads nothing of the other.
    RecentSlots& operator=(const RecentSlots& /*other*/) noexcept {
      Clear();
      return *this;
    }
    ~RecentSlots() = default;

    Slot* Find(ChunkPos pos) const {
      const auto& [held, slot] = entries_[PlaceOf(pos)];
      return held == pos ? slot : nullptr;
    }
    void Put(ChunkPos pos, Slot& slot) { entries_[PlaceOf(pos)] = {pos, &slot}; }
    void Clear() { entries_ = {}; }

   private:
    static size_t PlaceOf(ChunkPos pos) { return (pos.x & 3) | (pos.z & 3) << 2; }

    std::array<std::pair<ChunkPos, Slot*>, 16> entries_{};
  };

  static BlockPos SectionOf(BlockPos pos) { return {pos.x >> 4, pos.y >> 4, pos.z >> 4}; }

  std::shared_ptr<Chunk> Decode(ChunkPos pos) const;
  // Makes the chunk this store's own.
  Slot& SlotToWrite(ChunkPos pos) {
    Slot* slot = recent_slots_.Find(pos);
    if (slot == nullptr || !slot->written || IsShared(slot->chunk)) slot = &TakeOver(pos);
    slot->hash.reset();
    return *slot;
  }
  Slot& TakeOver(ChunkPos pos);
  // Makes one if there is none.
  Slot& SlotAt(ChunkPos pos) const;
  const Chunk& LookUp(ChunkPos pos) const;
  void ForgetContents() const;
  const BlockEntity* LookUpBlockEntity(BlockPos pos) const;

  std::shared_ptr<Chunk> ground_;
  std::shared_ptr<const ChunkSource> source_;
  std::vector<ChunkPos> held_;
  // Only the written chunks in it are state.
  mutable absl::flat_hash_map<ChunkPos, Slot> slots_;
  mutable RecentSlots recent_slots_;
  // These point into chunks that the store holds, and so stay right in a copy.
  mutable RecentLookups<const BlockSection*, 2> recent_sections_;
  mutable RecentLookups<Octet, 2> recent_octets_;
  mutable RecentLookups<const BlockEntity*, 2> recent_block_entities_;
};

}  // namespace tickscope::world
