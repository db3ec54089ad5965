#include "world_service/formats/schematics/copy_box.h"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include <absl/container/flat_hash_map.h>
#include <fmt/format.h>

#include "world_service/formats/schematics/codecs.h"
#include "world_service/formats/schematics/move_entity.h"
#include "world_service/state/entity_nbt.h"
#include "world_service/state/level.h"

namespace tickscope::world {
namespace {

BlockPos CheckedSize(const BlockBox& box) {
  constexpr int32_t kEdge = 30'000'000;
  const BlockBox widest{{-kEdge, -kEdge, -kEdge}, {kEdge, kEdge, kEdge}};
  if (!widest.Contains(box.min) || !widest.Contains(box.max)) {
    throw BadSchematic{"the box reaches outside the world"};
  }
  const BlockPos size = Shifted(RelativeTo(box.max, box.min), {1, 1, 1});
  try {
    CheckedVolume(size);
  } catch (const BadSchematic&) {
    throw BadSchematic{fmt::format("the box has over {} blocks, air included; give a smaller one",
                                   kMaxSchematicVolume)};
  }
  return size;
}

// Calls `visit(BlockPos, BlockState)` for all but plain air.
template <typename Visit>
void ForEachBlockOfChunk(ChunkPos pos, const Chunk& chunk, int32_t low_y, int32_t high_y,
                         Visit visit) {
  for (int32_t index = 0; index < std::ssize(chunk.sections); ++index) {
    const BlockSection* section = chunk.sections[index].get();
    const int32_t bottom = chunk.min_y + index * 16;
    if (section == nullptr || bottom > high_y || bottom + 15 < low_y) continue;
    for (int32_t cell = 0; cell < std::ssize(*section); ++cell) {
      if ((*section)[cell] == kAir) continue;
      visit(BlockPos{pos.x * 16 + (cell & 15), bottom + (cell >> 8), pos.z * 16 + (cell >> 4 & 15)},
            (*section)[cell]);
    }
  }
}

// Calls `visit(BlockPos, save)` for each entity that rides nothing that is saved, loaded ones
// first and in their order. `save()` gives its NBT.
template <typename Visit>
void ForEachRootEntity(const World& world, DimensionId dimension, Visit visit) {
  const EntityStore& entities = world.entities;
  const EntityTable& table = entities.table(dimension);
  table.listed.ForEach([&](Row row) {
    const EntityHandle entity = table.handles[row];
    const EntityHandle vehicle = entities.vehicle(entity);
    if (entities.player(entity) != nullptr || (vehicle && entities.player(vehicle) == nullptr)) {
      return;
    }
    visit(BlockAt(table.PositionOf(row)), [&] { return SavedEntity(world, entity); });
  });
  for (const auto& [chunk, stored] : world.dimensions[dimension].stored_entities) {
    for (const StoredEntity& entity : stored) {
      visit(BlockAt(ReadVector(entity.nbt.Find("Pos")).value_or(Vec3())),
            [&] { return entity.nbt; });
    }
  }
}

BlockBox BoxAroundContents(const World& world, DimensionId dimension) {
  std::optional<BlockBox> box;
  const auto include = [&](BlockPos pos, const auto& /*content*/) {
    if (!box || !box->Contains(pos)) box = Around(box.value_or(BlockBox{pos, pos}), {pos, pos});
  };
  const ChunkStore& chunks = world.dimensions[dimension].chunks;
  for (const ChunkPos pos : chunks.Positions()) {
    ForEachBlockOfChunk(pos, *chunks.Peek(pos), INT32_MIN, INT32_MAX, include);
    // A large save is refused long before all of it has been read.
    if (box) CheckedSize(*box);
  }
  ForEachRootEntity(world, dimension, include);
  if (!box) throw BadSchematic{"nothing has been built in it; give a box"};
  return *box;
}

class Copier {
 public:
  Copier(const World& world, DimensionId dimension, const BlockBox& box)
      : world_(world), id_(dimension), dimension_(world.dimensions[dimension]), box_(box) {}

  Schematic Copy() && {
    region_ = {.name = "main", .low_corner = box_.min, .size = CheckedSize(box_)};
    region_.palette.push_back({.id = "minecraft:air"});
    region_.cells.resize(CheckedVolume(region_.size));
    const ChunkPos low = ChunkPos::Of(box_.min);
    const ChunkPos high = ChunkPos::Of(box_.max);
    for (int32_t x = low.x; x <= high.x; ++x) {
      for (int32_t z = low.z; z <= high.z; ++z) CopyChunk({x, z});
    }
    SortBlockEntities();
    ForEachRootEntity(world_, id_, [&](BlockPos pos, const auto& save) {
      if (!box_.Contains(pos)) return;
      MoveEntityBy(region_.entities.emplace_back(save()), RelativeTo({}, box_.min));
    });
    region_.block_ticks = CopyTicks(dimension_.block_ticks);
    region_.fluid_ticks = CopyTicks(dimension_.fluid_ticks);
    NoteLosses();
    // Block states are written in the form that 26.3 dropped, and upgrades as it loads them.
    Schematic schematic{.data_version = std::min(world_.rules.data_version, kVersion26_2),
                        .author = "Tickscope",
                        .notes = std::move(notes_)};
    schematic.regions.push_back(std::move(region_));
    return schematic;
  }

 private:
  void CopyChunk(ChunkPos pos) {
    const std::shared_ptr<const Chunk> chunk = dimension_.chunks.Peek(pos);
    if (chunk->stands_in) notes_.NoteData(kMissingChunks);
    ForEachBlockOfChunk(pos, *chunk, box_.min.y, box_.max.y, [&](BlockPos at, BlockState state) {
      if (!box_.Contains(at)) return;
      uint16_t& place = places_[static_cast<size_t>(state)];
      if (place == 0) {
        place = static_cast<uint16_t>(region_.palette.size());
        region_.palette.push_back(ParseNamedState(world_.foreign_states->Format(state)));
      }
      region_.cells[region_.CellOf(RelativeTo(at, box_.min))] = place;
    });
    for (const auto& [at, entity] : chunk->block_entities.Sorted()) {
      if (!box_.Contains(at)) continue;
      AddBlockEntity(RelativeTo(at, box_.min), SaveBlockEntity(entity, at), region_, notes_);
    }
  }

  // Those that tick come first, in their order, so that they keep it when the file is opened.
  void SortBlockEntities() {
    absl::flat_hash_map<BlockPos, size_t> turns;
    TickerList(dimension_.tickers).Walk([&](BlockPos pos) { turns.emplace(pos, turns.size()); });
    std::ranges::stable_sort(region_.block_entities, {}, [&](const SchematicBlockEntity& entity) {
      const auto turn = turns.find(Shifted(entity.pos, box_.min));
      return turn != turns.end() ? turn->second : turns.size();
    });
  }

  std::vector<SchematicTick> CopyTicks(const TickQueues& queues) const {
    std::vector<SchematicTick> ticks;
    const auto add = [&](SchematicTick tick) {
      if (!box_.Contains(tick.pos)) return;
      tick.pos = RelativeTo(tick.pos, box_.min);
      ticks.push_back(std::move(tick));
    };
    for (const auto& [chunk, stored] : queues.stored) {
      int64_t sub_order = -std::ssize(stored);
      for (const StoredTick& tick : stored) {
        add({tick.pos, tick.type, tick.delay, tick.priority, sub_order++});
      }
    }
    for (const ChunkPos chunk : queues.scheduler.Chunks()) {
      for (const ScheduledTick& tick : queues.scheduler.InChunk(chunk)) {
        add({tick.pos, std::string(world_.TickTypeId(tick.type)),
             static_cast<int32_t>(tick.due - world_.game_time), tick.priority, tick.sub_order});
      }
    }
    std::ranges::stable_sort(ticks, {}, &SchematicTick::sub_order);
    for (int64_t rank = 0; SchematicTick & tick : ticks) tick.sub_order = rank++;
    return ticks;
  }

  void NoteLosses() {
    const auto events =
        std::ranges::count_if(dimension_.block_events.waiting(),
                              [&](const auto& event) { return box_.Contains(event.pos); });
    if (events > 0) {
      notes_.Warn(fmt::format(
          "Waiting block events are left out, as no format holds them: {}. Step a tick first.",
          events));
      notes_.NoteData("block events left out of the file", events);
    }
  }

  const World& world_;
  DimensionId id_;
  const Dimension& dimension_;
  BlockBox box_;
  SchematicRegion region_;
  SaveNotes notes_;
  // By state: its place in the palette, or 0.
  std::vector<uint16_t> places_ = std::vector<uint16_t>(UINT16_MAX + 1);
};

}  // namespace

absl::StatusOr<Schematic> CopyBox(const World& world, DimensionId dimension,
                                  std::optional<BlockBox> box) {
  try {
    return Copier(world, dimension, box ? *box : BoxAroundContents(world, dimension)).Copy();
  } catch (const BadSchematic& bad) {
    return absl::InvalidArgumentError(bad.clause);
  }
}

}  // namespace tickscope::world
