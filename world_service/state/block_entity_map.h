#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include <absl/container/flat_hash_map.h>

#include "world_service/state/block_entity.h"
#include "world_service/state/boxed.h"
#include "world_service/state/position_hash.h"

namespace tickscope::world {

// The block entities of a chunk. Each keeps its address until it is erased.
class BlockEntityMap {
 public:
  using key_type = BlockPos;
  using mapped_type = BlockEntity;
  using Entry = std::pair<BlockPos, const BlockEntity&>;

  size_t size() const { return entities_.size(); }
  void clear() { entities_.clear(); }

  // Null if there is none.
  const BlockEntity* Find(BlockPos pos) const {
    const auto entry = entities_.find(pos);
    return entry != entities_.end() ? entry->second.get() : nullptr;
  }
  BlockEntity& Set(BlockPos pos, const BlockEntity& entity) {
    Boxed<BlockEntity>& held = entities_[pos];
    return held ? *held = entity : *(held = Boxed<BlockEntity>(entity));
  }
  BlockEntity& operator[](BlockPos pos) {
    Boxed<BlockEntity>& held = entities_[pos];
    return held ? *held : *(held = Boxed<BlockEntity>(BlockEntity()));
  }
  void Erase(BlockPos pos) { entities_.erase(pos); }

  // The only way to list them, so that the table's own order never shows.
  std::vector<Entry> Sorted() const {
    std::vector<BlockPos> positions;
    positions.reserve(size());
    for (const auto& [pos, entity] : entities_) positions.push_back(pos);
    std::ranges::sort(positions);
    std::vector<Entry> entries;
    entries.reserve(size());
    for (const BlockPos pos : positions) entries.emplace_back(pos, *Find(pos));
    return entries;
  }

 private:
  absl::flat_hash_map<BlockPos, Boxed<BlockEntity>, PositionHash> entities_;
};

}  // namespace tickscope::world
