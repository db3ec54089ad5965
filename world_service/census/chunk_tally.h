#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/geometry/vec3.h"
#include "common/nbt/tag.h"
#include "common/registry/blocks.h"
#include "tickscope/v1/census.pb.h"
#include "world_service/formats/report_writer.h"
#include "world_service/formats/save_notes.h"

namespace tickscope::world {

// Whether a server ticks the block entity of that state.
bool HasTickerInGame(BlockState state);

// The counts of one chunk, while it is read.
class ChunkTally {
 public:
  explicit ChunkTally(ChunkPos chunk) : chunk_(chunk) {}

  void AddEntity(std::string_view type, const Vec3& position);
  // With its passengers.
  void AddSavedEntity(const nbt::Compound& entity);
  void AddTicker(std::string_view type, BlockPos pos) { Add(kTickers, type, pos.Above()); }
  // Nothing tells whether a mod's block entity ticks, so it is taken to.
  void AddTickerIfOfMod(std::string_view type, BlockPos pos, SaveNotes& notes);
  void AddTick(std::string_view type, BlockPos pos) { Add(kTicks, type, pos.Above()); }

  bool empty() const;
  // It must not be empty.
  v1::ChunkCensus Describe(const std::string& dimension, v1::CensusRequest::Rank rank) const;

 private:
  enum Sort : uint8_t { kEntities, kTickers, kTicks };
  struct Things {
    NamedCounts types;
    // Where to stand, for each.
    std::vector<BlockPos> spots;
  };

  void Add(Sort sort, std::string_view type, BlockPos spot);

  ChunkPos chunk_;
  std::array<Things, 3> things_;
};

// What one worker's task found, all in one dimension.
struct CensusShare {
  // Adds its counts to the totals, and its row unless it is empty.
  void Take(const ChunkTally& tally);

  // It names the dimension.
  v1::CensusTotals totals;
  v1::CensusRequest::Rank rank{};
  std::vector<v1::ChunkCensus> rows;
  SaveNotes notes;
};

}  // namespace tickscope::world
