#include "world_service/state/ticker_list.h"

#include <algorithm>
#include <utility>

namespace tickscope::world {

void TickerList::Add(BlockPos pos) {
  if (index_.emplace(pos, slots_.size()).second) slots_.push_back({pos});
}

void TickerList::Remove(BlockPos pos) {
  const auto entry = index_.find(pos);
  if (entry == index_.end()) return;
  slots_[entry->second].kind = Slot::Kind::kDead;
  index_.erase(entry);
  listeners.erase(pos);
}

void TickerList::FollowChunks(const std::vector<ChunkPos>& loaded) {
  for (Slot& slot : slots_) {
    if (std::ranges::binary_search(loaded, ChunkPos::Of(slot.pos))) continue;
    if (slot.kind == Slot::Kind::kLive) Remove(slot.pos);
    slot.kind = Slot::Kind::kDead;
  }
  for (const ChunkPos chunk : loaded) {
    if (std::ranges::binary_search(chunks_, chunk)) continue;
    slots_.push_back({{chunk.x * 16, 0, chunk.z * 16}, Slot::Kind::kUnopenedChunk});
    has_unopened_ = true;
  }
  chunks_ = loaded;
}

void TickerList::OpenChunks(absl::FunctionRef<std::vector<BlockPos>(ChunkPos)> tickers_of) {
  if (!std::exchange(has_unopened_, false)) return;
  for (const Slot& slot : std::exchange(slots_, {})) {
    if (slot.kind == Slot::Kind::kUnopenedChunk) {
      for (const BlockPos pos : tickers_of(ChunkPos::Of(slot.pos))) Add(pos);
    } else if (slot.kind == Slot::Kind::kLive) {
      index_[slot.pos] = slots_.size();
      slots_.push_back(slot);
    }
  }
}

void TickerList::Reindex() {
  index_.clear();
  for (size_t place = 0; place < slots_.size(); ++place) {
    if (slots_[place].kind == Slot::Kind::kLive) index_[slots_[place].pos] = place;
    has_unopened_ |= slots_[place].kind == Slot::Kind::kUnopenedChunk;
  }
}

void TickerList::DropDeadSlots() {
  size_t kept = 0;
  for (size_t index = 0; index < slots_.size(); ++index) {
    const Slot slot = slots_[index];
    if (slot.kind == Slot::Kind::kDead) continue;
    if (slot.kind == Slot::Kind::kLive && kept != index) index_[slot.pos] = kept;
    slots_[kept++] = slot;
  }
  slots_.resize(kept);
}

}  // namespace tickscope::world
