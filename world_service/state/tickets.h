#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include <absl/container/flat_hash_map.h>

#include "common/geometry/block_pos.h"

namespace tickscope::world {

// The highest chunk level at which each thing happens.
inline constexpr int kEntityTickingLevel = 31;
inline constexpr int kBlockTickingLevel = 32;
inline constexpr int kLoadedLevel = 33;

struct Ticket {
  ChunkPos chunk;
  int32_t level = 0;
  TICKSCOPE_FIELDS(chunk, level)

  auto operator<=>(const Ticket&) const = default;
};

// Which chunks of a dimension are loaded, and how much happens in each.
class Tickets {
 public:
  // If false, every chunk is loaded and ticks in full.
  bool followed = false;
  std::set<ChunkPos> forced;
  // Those of portals and ender pearls, each with the game time at which it ends.
  std::map<Ticket, int64_t> timed;

  int LevelOf(ChunkPos chunk) const {
    if (!followed) return kEntityTickingLevel;
    const auto entry = levels_.find(chunk);
    return entry == levels_.end() ? kLoadedLevel + 1 : entry->second;
  }
  bool IsLoaded(ChunkPos chunk) const { return LevelOf(chunk) <= kLoadedLevel; }
  bool TicksBlocks(ChunkPos chunk) const { return LevelOf(chunk) <= kBlockTickingLevel; }
  bool TicksEntities(ChunkPos chunk) const { return LevelOf(chunk) <= kEntityTickingLevel; }

  // The tickets that the levels were last worked out from.
  const std::vector<Ticket>& applied() const { return applied_; }
  // The chunks that those load, sorted.
  const std::vector<ChunkPos>& loaded() const { return loaded_; }
  // Spreads each ticket's level outwards, 1 higher for each chunk; the lowest wins.
  void Apply(std::vector<Ticket> tickets);

 private:
  std::vector<Ticket> applied_;
  absl::flat_hash_map<ChunkPos, int> levels_;
  std::vector<ChunkPos> loaded_;

 public:
  TICKSCOPE_FIELDS(followed, forced, timed, applied_)
  void Reindex() { Apply(applied_); }
};

}  // namespace tickscope::world
