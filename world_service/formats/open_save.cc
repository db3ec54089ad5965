#include "world_service/formats/open_save.h"

#include <algorithm>
#include <mutex>
#include <utility>

#include <fmt/format.h>

#include "common/text/id.h"
#include "common/text/string_views.h"
#include "common/text/unicode.h"
#include "world_service/formats/data_rules.h"
#include "world_service/formats/dimension_data.h"
#include "world_service/formats/find_save.h"
#include "world_service/formats/level_data.h"
#include "world_service/formats/region_scan.h"
#include "world_service/formats/saved_entities.h"
#include "world_service/formats/saved_packs.h"
#include "world_service/formats/saved_players.h"
#include "world_service/formats/saved_scoreboard.h"
#include "world_service/formats/upgrades.h"

namespace tickscope::world {
namespace {

// What the workers read.
struct SaveContents {
  // One for each dimension.
  std::vector<RegionContents> regions;
  std::vector<PlayerRecord> players;
};

// A dimension that nobody has visited has no folder yet.
void AddUnvisitedDimensions(const LevelData& level, SaveLayout& layout) {
  for (const nbt::Entry& entry : level.generation.GetCompound("dimensions")) {
    const std::optional<std::string> id = ParseId(entry.key);
    if (!id || layout.dimensions.size() > kMaxDimensions ||
        std::ranges::count(layout.dimensions, *id, &DimensionFolder::id) != 0) {
      continue;
    }
    std::string folder = *id;
    std::ranges::replace(folder, ':', '/');
    layout.dimensions.push_back({*id, layout.folder / "dimensions" / folder});
  }
  std::ranges::sort(layout.dimensions.begin() + kEnd + 1, layout.dimensions.end(), {},
                    &DimensionFolder::id);
}

absl::StatusOr<SaveContents> ReadContents(const SaveLayout& layout, const SaveOptions& options,
                                          SaveNotes& notes) {
  std::vector<std::pair<size_t, std::filesystem::path>> region_files;
  for (size_t id = 0; id < layout.dimensions.size(); ++id) {
    for (const std::filesystem::path& file : layout.RegionFiles(id, notes))
      region_files.emplace_back(id, file);
  }
  const std::vector<std::filesystem::path> player_files = ListPlayerFiles(layout, notes);

  SaveContents contents{.regions = std::vector<RegionContents>(layout.dimensions.size())};
  const TerrainScan terrain = options.skip_terrain        ? TerrainScan::kSkip
                              : options.skip_block_counts ? TerrainScan::kCheck
                                                          : TerrainScan::kCount;
  std::mutex regions_mutex;
  std::vector<std::optional<PlayerRecord>> players(player_files.size());
  // Each file has its own notes, so that their order does not depend on the threads.
  std::vector<SaveNotes> file_notes(region_files.size() + player_files.size());
  Workers workers(options.progress, region_files.size() * RegionFile::kSlots + player_files.size());
  const bool finished = workers.Run(file_notes.size(), [&](size_t index) {
    if (index < region_files.size()) {
      const auto& [dimension, file] = region_files[index];
      RegionContents scanned = ScanRegionFile(layout, file, terrain, workers, file_notes[index]);
      const std::lock_guard lock(regions_mutex);
      contents.regions[dimension].Merge(std::move(scanned));
    } else {
      const size_t player = index - region_files.size();
      players[player] = ReadPlayerFile(layout, player_files[player], file_notes[index]);
      workers.Advance(1);
    }
  });
  if (!finished) return absl::CancelledError("it was cancelled");
  for (const SaveNotes& of_file : file_notes) notes.Append(of_file);
  for (std::optional<PlayerRecord>& player : players) {
    if (player) contents.players.push_back(*std::move(player));
  }
  return contents;
}

// Gives the newest.
absl::StatusOr<int> CheckVersions(const LevelData& level, const SaveContents& contents,
                                  SaveNotes& notes) {
  int newest = level.data_version;
  uint64_t too_old = 0;
  for (const RegionContents& region : contents.regions) {
    newest = std::max(newest, region.newest_version);
    too_old += region.too_old_records;
  }
  if (too_old > 0) {
    if (newest < kVersion1_16)
      return absl::InvalidArgumentError("its chunks are all from before 1.16");
    notes.Warn(fmt::format(
        "Chunks from before 1.16 are skipped ({}); the game's Optimize World upgrades them.",
        too_old));
    notes.NoteData("chunks from before 1.16", too_old);
  } else if (!level.has_level_file && newest == 0 && notes.unmodelled.counts().empty()) {
    return absl::InvalidArgumentError("it is no save, as it has no level.dat and no chunks");
  }
  return newest;
}

void ReportRegions(const RegionContents& contents, v1::SaveReport::Dimension& row,
                   ReportWriter& writer) {
  v1::SaveReport::Regions& regions = *row.mutable_regions();
  writer.Write(contents.by_compression, *regions.mutable_records_by_compression());
  writer.Write(contents.by_data_version, *regions.mutable_records_by_data_version());
  writer.Write(contents.by_status, *regions.mutable_chunks_by_status());
  writer.Write(contents.odd_file_sizes, *regions.mutable_empty_or_unpadded_files());
  regions.set_unreadable_records(contents.unreadable_records);

  v1::SaveReport::Blocks& blocks = *row.mutable_blocks();
  for (const auto& [id, count] : contents.blocks.counts()) blocks.set_total(blocks.total() + count);
  writer.Write(contents.blocks, *blocks.mutable_by_id());
  writer.Write(contents.block_entities, *blocks.mutable_block_entities_by_id());
  blocks.set_pending_block_ticks(contents.block_tick_count);
  blocks.set_pending_fluid_ticks(contents.fluid_tick_count);
}

OpenedSave Assemble(const SaveLayout& layout, const LevelData& level, SaveContents contents,
                    int data_version, const SaveOptions& options, SaveNotes& notes) {
  OpenedSave opened{.world = WorldForData(options.seed.value_or(level.generation.GetLong("seed")),
                                          data_version, options.rules)};
  World& world = opened.world;
  NoteNewerVersion("save", data_version, world.rules, notes);
  ReportWriter writer(opened.report);
  ReportLevel(level, writer);
  ReadScoreboard(layout, world, writer, notes);

  EntityImporter entities(world, notes);
  uint64_t non_finite_motions = 0;
  for (size_t index = 0; index < layout.dimensions.size(); ++index) {
    const DimensionFolder& folder = layout.dimensions[index];
    const DimensionId id =
        index <= kEnd ? index : world.AddDimension(folder.id, DimensionType::Named(folder.id));
    RegionContents& regions = contents.regions[id];
    SetUpDimension(level, layout, id, regions, world, notes);

    v1::SaveReport::Dimension& row = *opened.report.add_dimensions();
    row.set_id(writer.Text(folder.id));
    row.set_folder(writer.Text(layout.Shown(folder.path)));
    row.set_forced_chunks(world.dimensions[id].tickets.forced.size());
    ReportRegions(regions, row, writer);
    ReportEntities(regions.entity_batches, world, *row.mutable_entities(), writer);
    non_finite_motions += row.entities().with_non_finite_motion();
    opened.report.set_saved_entities(opened.report.saved_entities() + row.entities().total());
    entities.Import(id, std::move(regions.entity_batches));
  }
  ApplyLevelData(level, layout, world, notes);
  opened.owner = ImportPlayers(std::move(contents.players), level, layout, options.player_names,
                               world, writer, notes);

  if (non_finite_motions > 0) {
    notes.Warn(
        fmt::format("Entities whose Motion is not a number ({}) start at rest, as in {}, so a "
                    "build that relies on that may come apart.",
                    non_finite_motions, DefaultRules().name));
  }
  for (const std::string& warning : notes.Warnings())
    opened.report.add_warnings(writer.Text(warning));
  opened.unmodelled = std::move(notes.unmodelled);
  return opened;
}

// The error is a clause.
absl::StatusOr<OpenedSave> TryToOpen(const SaveOptions& options) {
  const absl::StatusOr<ImportRoot> root = ImportRoot::At(options.import_root, options.keep_alive);
  if (!root.ok())
    return absl::FailedPreconditionError("the world service has no --import-root that exists");
  SaveNotes notes;
  const absl::StatusOr<std::filesystem::path> folder = FindSaveFolder(*root, options.path, notes);
  if (!folder.ok()) return folder.status();
  SaveLayout layout = LayoutOf(*root, *folder, notes);
  absl::StatusOr<LevelData> level = ReadLevelData(layout, notes);
  if (!level.ok()) return level.status();
  SavedPacks saved_packs = ReadSavedPacks(layout, *level, options.rules, notes);
  AddUnvisitedDimensions(*level, layout);
  if (layout.dimensions.size() > kMaxDimensions) {
    return absl::InvalidArgumentError(
        fmt::format("it has more than {} dimensions", kMaxDimensions));
  }
  absl::StatusOr<SaveContents> contents = ReadContents(layout, options, notes);
  if (!contents.ok()) return contents.status();
  const absl::StatusOr<int> newest = CheckVersions(*level, *contents, notes);
  if (!newest.ok()) return newest.status();
  OpenedSave opened = Assemble(layout, *level, *std::move(contents), *newest, options, notes);
  opened.packs = std::move(saved_packs.stack);
  opened.world.has_unloaded_packs = saved_packs.any_lost;
  opened.world.unmodelled_in_ticks.merge(saved_packs.unmodelled_in_ticks);
  return opened;
}

}  // namespace

absl::StatusOr<OpenedSave> OpenSave(const SaveOptions& options) {
  absl::StatusOr<OpenedSave> opened = TryToOpen(options);
  if (opened.ok()) return opened;
  return CannotOpen(options.path, opened.status());
}

absl::Status CannotOpen(std::string path, const absl::Status& cause) {
  // A long path loses its start, as its end says most.
  constexpr size_t kShownBytes = 300;
  if (path.size() > kShownBytes) path.replace(0, path.size() - kShownBytes, "...");
  return {cause.code(),
          ToValidUtf8(fmt::format("Cannot open '{}': {}.", path, ToStd(cause.message())))};
}

}  // namespace tickscope::world
