#include "world_service/formats/region_scan.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "common/nbt/binary.h"
#include "common/text/id.h"
#include "common/text/string_views.h"
#include "common/text/unicode.h"
#include "world_service/formats/named_state.h"
#include "world_service/formats/stored_chunk.h"
#include "world_service/formats/upgrades.h"

namespace tickscope::world {
namespace {

class RecordScanner {
 public:
  RecordScanner(TerrainScan terrain, RegionContents& contents, SaveNotes& notes)
      : terrain_(terrain), contents_(contents), notes_(notes) {}

  // A damaged record adds nothing.
  absl::Status Scan(ChunkPos pos, const RegionRecord& record, bool in_entity_folder) {
    const absl::StatusOr<std::string> bytes = Decompress(record.compression, record.packed);
    if (!bytes.ok()) return bytes.status();
    // Any chunk may still hold entities, so none can be left unread.
    absl::StatusOr<nbt::Compound> content = terrain_ == TerrainScan::kSkip
                                                ? nbt::ReadBinary(*bytes, "sections")
                                                : nbt::ReadBinary(*bytes);
    if (!content.ok()) return content.status();
    pos_ = pos;
    version_ = content->GetInt("DataVersion");
    auto* entities = content->Get<nbt::List>("Entities");
    if (version_ < kVersion1_16) {
      ++contents_.too_old_records;
    } else if (entities != nullptr && content->Contains("Position")) {
      KeepEntities(*entities, /*inside_block_chunk=*/false);
    } else if (in_entity_folder) {
      return absl::DataLossError("it is no list of entities");
    } else if (absl::Status status = ScanChunk(StoredChunk(*content), record); !status.ok()) {
      return status;
    }
    contents_.newest_version = std::max(contents_.newest_version, version_);
    contents_.by_compression.Add(std::to_string(static_cast<int>(record.compression)));
    contents_.by_data_version.Add(std::to_string(version_));
    return absl::OkStatus();
  }

 private:
  absl::Status ScanChunk(StoredChunk chunk, const RegionRecord& record) {
    if (chunk.Status().empty()) return absl::DataLossError("it has no Status, so it is no chunk");
    if (chunk.IsFinished()) {
      const absl::StatusOr<std::vector<StoredSection>> sections = chunk.Sections();
      if (!sections.ok()) return sections.status();
      for (const StoredSection& section : *sections) ScanSection(section);
      contents_.finished_chunks.emplace_back(pos_, FingerprintOf(record));
      if (chunk.PredatesDeepWorlds()) ++contents_.chunks_without_depths;
      CountBlockEntities(chunk.BlockEntities());
      contents_.block_tick_count += KeepTicks(chunk.BlockTicks(), contents_.block_ticks);
      contents_.fluid_tick_count += KeepTicks(chunk.FluidTicks(), contents_.fluid_ticks);
      KeepEntities(chunk.Entities(), /*inside_block_chunk=*/true);
    }
    contents_.by_status.Add(chunk.Status());
    return absl::OkStatus();
  }

  void ScanSection(const StoredSection& section) {
    contents_.stored_sections.Cover({section.y, section.y});
    // Cells are counted only once a count is needed.
    std::vector<uint32_t> cells;
    const auto cells_of = [&](size_t entry) {
      if (cells.empty()) {
        cells.resize(section.blocks.palette().size());
        section.blocks.ForEach([counts = cells.data()](size_t index) { ++counts[index]; });
      }
      return cells[entry];
    };
    for (size_t entry = 0; entry < section.blocks.palette().size(); ++entry) {
      NamedState state = ReadPaletteEntry(section.blocks.palette()[entry]);
      const std::string stored_id = state.id;
      const std::optional<BlockState> known = FindKnownState(state, version_);
      if (known && IsAir(*known)) continue;
      contents_.sections_with_blocks.Cover({section.y, section.y});
      if (!known) {
        notes_.unmodelled.Note(Unmodelled::Kind::kBlock, ToValidUtf8(state.id), cells_of(entry));
      }
      if (terrain_ == TerrainScan::kCount && cells_of(entry) > 0)
        contents_.blocks.Add(stored_id, cells_of(entry));
    }
  }

  void CountBlockEntities(std::span<nbt::Tag> block_entities) {
    for (const nbt::Tag& tag : block_entities) {
      if (const auto* data = tag.As<nbt::Compound>())
        contents_.block_entities.Add(data->GetString("id"));
    }
  }

  // Gives how many are stored. The game drops those that are for another chunk.
  size_t KeepTicks(std::span<nbt::Tag> stored, std::map<ChunkPos, std::vector<StoredTick>>& kept) {
    for (const nbt::Tag& tag : stored) {
      const auto* tick = tag.As<nbt::Compound>();
      if (tick == nullptr) continue;
      const BlockPos block{tick->GetInt("x"), tick->GetInt("y"), tick->GetInt("z")};
      if (ChunkPos::Of(block) != pos_) continue;
      NamedState type{.id = ToValidUtf8(WithNamespace(tick->GetString("i")))};
      UpgradeBlock(type, version_);
      kept[pos_].push_back({.pos = block,
                            .type = std::move(type.id),
                            .delay = tick->GetInt("t"),
                            .priority = std::clamp(tick->GetInt("p"), -3, 3)});
    }
    return stored.size();
  }

  void KeepEntities(std::span<nbt::Tag> stored, bool inside_block_chunk) {
    EntityBatch batch{pos_, inside_block_chunk, version_};
    for (nbt::Tag& tag : stored) {
      if (auto* entity = tag.As<nbt::Compound>()) batch.entities.push_back(std::move(*entity));
    }
    if (!batch.entities.empty()) contents_.entity_batches.push_back(std::move(batch));
  }

  TerrainScan terrain_;
  RegionContents& contents_;
  SaveNotes& notes_;
  // Of the record in hand.
  ChunkPos pos_;
  int version_ = 0;
};

}  // namespace

void RegionContents::Merge(RegionContents other) {
  std::ranges::move(other.finished_chunks, std::back_inserter(finished_chunks));
  std::ranges::move(other.entity_batches, std::back_inserter(entity_batches));
  block_ticks.merge(other.block_ticks);
  fluid_ticks.merge(other.fluid_ticks);
  stored_sections.Cover(other.stored_sections);
  sections_with_blocks.Cover(other.sections_with_blocks);
  newest_version = std::max(newest_version, other.newest_version);
  by_compression.Add(other.by_compression);
  by_data_version.Add(other.by_data_version);
  by_status.Add(other.by_status);
  odd_file_sizes.Add(other.odd_file_sizes);
  blocks.Add(other.blocks);
  block_entities.Add(other.block_entities);
  unreadable_records += other.unreadable_records;
  too_old_records += other.too_old_records;
  chunks_without_depths += other.chunks_without_depths;
  block_tick_count += other.block_tick_count;
  fluid_tick_count += other.fluid_tick_count;
}

RegionContents ScanRegionFile(const SaveLayout& layout, const std::filesystem::path& file,
                              TerrainScan terrain, Workers& workers, SaveNotes& notes) {
  RegionContents contents;
  absl::StatusOr<RegionFile> region = RegionFile::Open(layout.root, file);
  if (!region.ok()) {
    layout.SkipFile(file, region.status(), notes);
    workers.Advance(RegionFile::kSlots);
    return contents;
  }
  if (region->size() == 0 || region->size() % RegionFile::kSectorBytes != 0) {
    contents.odd_file_sizes.Add(layout.Shown(file), region->size());
  }
  const bool in_entity_folder = file.parent_path().filename() == "entities";
  const std::vector<ChunkPos> chunks = region->Chunks();
  RecordScanner scanner(terrain, contents, notes);
  for (const ChunkPos pos : chunks) {
    if (workers.cancelled()) break;
    const absl::StatusOr<RegionRecord> record = region->Read(pos);
    const absl::Status status =
        record.ok() ? scanner.Scan(pos, *record, in_entity_folder) : record.status();
    if (!status.ok()) {
      ++contents.unreadable_records;
      notes.Skip(kUnreadableChunks,
                 fmt::format("Chunk {},{} in {}", pos.x, pos.z, layout.Shown(file)),
                 ToStd(status.message()));
    }
    workers.Advance(1);
  }
  workers.Advance(RegionFile::kSlots - chunks.size());
  return contents;
}

}  // namespace tickscope::world
