#pragma once

// The one pass over a save's region files. It keeps entities and pending ticks, and of blocks only
// counts, so its memory does not grow with the terrain.

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <vector>

#include "world_service/formats/report_writer.h"
#include "world_service/formats/save_layout.h"
#include "world_service/formats/saved_chunks.h"
#include "world_service/formats/workers.h"
#include "world_service/state/tick_scheduler.h"

namespace tickscope::world {

// Heights of sections, both included.
struct SectionRange {
  int32_t lowest = INT32_MAX;
  int32_t highest = INT32_MIN;

  bool empty() const { return lowest > highest; }
  void Cover(const SectionRange& other) {
    lowest = std::min(lowest, other.lowest);
    highest = std::max(highest, other.highest);
  }
};

// One record's entities, as stored.
struct EntityBatch {
  ChunkPos chunk;
  // From a block chunk of 1.16. These join before those of the chunk's entity record.
  bool inside_block_chunk = false;
  int data_version = 0;
  std::vector<nbt::Compound> entities;
};

// What some region files of one dimension hold. Lists are in no meaningful order.
struct RegionContents {
  void Merge(RegionContents other);

  SavedChunks::Fingerprints finished_chunks;
  std::vector<EntityBatch> entity_batches;
  std::map<ChunkPos, std::vector<StoredTick>> block_ticks;
  std::map<ChunkPos, std::vector<StoredTick>> fluid_ticks;
  SectionRange stored_sections;
  SectionRange sections_with_blocks;
  int newest_version = 0;

  NamedCounts by_compression;
  NamedCounts by_data_version;
  NamedCounts by_status;
  NamedCounts odd_file_sizes;
  NamedCounts blocks;
  NamedCounts block_entities;
  uint64_t unreadable_records = 0;
  uint64_t too_old_records = 0;
  uint64_t chunks_without_depths = 0;
  uint64_t block_tick_count = 0;
  uint64_t fluid_tick_count = 0;
};

enum class TerrainScan : uint8_t { kSkip, kCheck, kCount };

// Advances `workers` by RegionFile::kSlots in all, and stops early if they are cancelled.
RegionContents ScanRegionFile(const SaveLayout& layout, const std::filesystem::path& file,
                              TerrainScan terrain, Workers& workers, SaveNotes& notes);

}  // namespace tickscope::world
