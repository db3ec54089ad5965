#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "common/text/string_views.h"
#include "world_service/census/census_source.h"
#include "world_service/formats/dimension_data.h"
#include "world_service/formats/find_save.h"
#include "world_service/formats/level_data.h"
#include "world_service/formats/named_state.h"
#include "world_service/formats/region_file.h"
#include "world_service/formats/stored_chunk.h"
#include "world_service/host/wire.h"

namespace tickscope::world {
namespace {

void CountSavedEntities(std::span<const nbt::Tag> entities, ChunkTally& tally) {
  for (const nbt::Tag& tag : entities) {
    if (const auto* entity = tag.As<nbt::Compound>()) tally.AddSavedEntity(*entity);
  }
}

BlockPos SavedPosition(const nbt::Compound& holder) {
  // Far enough from the end of the range to step up from.
  return {holder.GetInt("x"), std::min(holder.GetInt("y"), INT32_MAX - 1), holder.GetInt("z")};
}

// By the blocks and not by the list, as the state decides, and the game makes one that is missing.
void CountTickers(const StoredSection& section, int version, ChunkPos chunk, ChunkTally& tally) {
  std::vector<std::string_view> types(section.blocks.palette().size());
  bool any = false;
  for (size_t entry = 0; entry < types.size(); ++entry) {
    NamedState named = ReadPaletteEntry(section.blocks.palette()[entry]);
    const std::optional<BlockState> state = FindKnownState(named, version);
    if (!state || !HasTickerInGame(*state)) continue;
    types[entry] = BlockEntityType(BlockOf(*state));
    any = true;
  }
  if (!any) return;
  int32_t cell = 0;
  section.blocks.ForEach([&](size_t entry) {
    if (!types[entry].empty()) {
      tally.AddTicker(types[entry], {chunk.x * 16 + (cell & 15), section.y * 16 + (cell >> 8),
                                     chunk.z * 16 + (cell >> 4 & 15)});
    }
    ++cell;
  });
}

absl::Status CountBlockChunk(StoredChunk chunk, ChunkPos pos, ChunkTally& tally,
                             CensusShare& share) {
  if (chunk.Status().empty()) return absl::DataLossError("it has no Status, so it is no chunk");
  if (!chunk.IsFinished()) return absl::OkStatus();
  TICKSCOPE_TRY(sections, chunk.Sections());
  for (const StoredSection& section : sections)
    CountTickers(section, chunk.data_version(), pos, tally);
  for (const nbt::Tag& tag : chunk.BlockEntities()) {
    const auto* data = tag.As<nbt::Compound>();
    if (data == nullptr) continue;
    share.totals.set_block_entities(share.totals.block_entities() + 1);
    tally.AddTickerIfOfMod(data->GetString("id"), SavedPosition(*data), share.notes);
  }
  for (const std::span<nbt::Tag> ticks : {chunk.BlockTicks(), chunk.FluidTicks()}) {
    for (const nbt::Tag& tag : ticks) {
      const auto* tick = tag.As<nbt::Compound>();
      // The game drops those that are for another chunk.
      if (tick != nullptr && ChunkPos::Of(SavedPosition(*tick)) == pos)
        tally.AddTick(tick->GetString("i"), SavedPosition(*tick));
    }
  }
  CountSavedEntities(chunk.Entities(), tally);
  share.totals.set_chunks(share.totals.chunks() + 1);
  return absl::OkStatus();
}

// A damaged record adds nothing. The error is a clause.
absl::Status CountRecord(RegionFile& file, bool in_entity_folder, ChunkPos pos, ChunkTally& tally,
                         CensusShare& share) {
  TICKSCOPE_TRY(record, file.Read(pos));
  TICKSCOPE_TRY(content, ReadPackedNbt(record.compression, record.packed));
  if (content.GetInt("DataVersion") < kVersion1_16) {
    share.notes.NoteData("chunks from before 1.16");
  } else if (content.Get<nbt::List>("Entities") != nullptr && content.Contains("Position")) {
    CountSavedEntities(content.GetList("Entities"), tally);
  } else if (in_entity_folder) {
    return absl::DataLossError("it is no list of entities");
  } else {
    return CountBlockChunk(StoredChunk(content), pos, tally, share);
  }
  return absl::OkStatus();
}

// `files` are those of one region: of its blocks, of its entities, or both.
void CountBand(const SaveLayout& layout, const std::vector<std::filesystem::path>& files,
               size_t band, CensusShare& share) {
  std::map<ChunkPos, ChunkTally> tallies;
  for (const std::filesystem::path& path : files) {
    absl::StatusOr<RegionFile> file = RegionFile::Open(layout.root, path);
    if (!file.ok()) {
      if (band == 0) layout.SkipFile(path, file.status(), share.notes);
      continue;
    }
    const bool in_entity_folder = path.parent_path().filename() == "entities";
    for (const ChunkPos pos : file->Chunks()) {
      const size_t slot = (pos.z & 31) * 32 + (pos.x & 31);
      if (slot / kChunksInCensusTask != band) continue;
      ChunkTally& tally = tallies.try_emplace(pos, pos).first->second;
      const absl::Status status = CountRecord(*file, in_entity_folder, pos, tally, share);
      if (status.ok()) continue;
      share.totals.set_unreadable_records(share.totals.unreadable_records() + 1);
      share.notes.Skip(kUnreadableChunks,
                       fmt::format("Chunk {},{} in {}", pos.x, pos.z, layout.Shown(path)),
                       ToStd(status.message()));
    }
  }
  for (const auto& [pos, tally] : tallies) share.Take(tally);
}

}  // namespace

absl::StatusOr<CensusSource> SaveToCount(const std::filesystem::path& path,
                                         const std::filesystem::path& import_root) {
  CensusSource source;
  TICKSCOPE_TRY(root, ImportRoot::At(import_root));
  TICKSCOPE_TRY(folder, FindSaveFolder(root, path, source.notes));
  const auto layout = std::make_shared<const SaveLayout>(LayoutOf(root, folder, source.notes));
  TICKSCOPE_TRY(level, ReadLevelData(*layout, source.notes));
  if (layout->dimensions.size() > kMaxDimensions) {
    return absl::InvalidArgumentError(
        fmt::format("it has more than {} dimensions", kMaxDimensions));
  }
  source.game_time = level.data.GetLong("Time");

  for (size_t id = 0; id < layout->dimensions.size(); ++id) {
    source.dimensions.push_back(layout->dimensions[id].id);
    std::map<std::filesystem::path, std::vector<std::filesystem::path>> regions;
    for (const std::filesystem::path& file : layout->RegionFiles(id, source.notes))
      regions[file.filename()].push_back(file);
    for (auto& [name, paths] : regions) {
      const auto files = std::make_shared<std::vector<std::filesystem::path>>(std::move(paths));
      for (size_t band = 0; band < RegionFile::kSlots / kChunksInCensusTask; ++band) {
        source.tasks.push_back({id, [layout, files, band](CensusShare& share) {
                                  CountBand(*layout, *files, band, share);
                                }});
      }
    }
  }
  if (!level.has_level_file && source.tasks.empty() && source.notes.unmodelled.counts().empty())
    return absl::InvalidArgumentError("it is no save, as it has no level.dat and no chunks");
  return source;
}

}  // namespace tickscope::world
