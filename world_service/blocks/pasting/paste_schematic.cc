#include "world_service/blocks/pasting/paste_schematic.h"

#include <algorithm>
#include <utility>
#include <vector>

#include <absl/container/flat_hash_set.h>
#include <fmt/format.h>

#include "common/text/id.h"
#include "common/text/unicode.h"
#include "world_service/blocks/place_structure.h"
#include "world_service/formats/named_state.h"
#include "world_service/formats/saved_entities.h"
#include "world_service/formats/schematics/codecs.h"
#include "world_service/formats/schematics/move_entity.h"
#include "world_service/state/entity_lifecycle.h"

namespace tickscope::world {
namespace {

// Each of these is kept in a list, and causes updates.
constexpr size_t kMaxPlacedBlocks = 4'000'000;
// A block, with nothing around it, costs a whole chunk.
constexpr size_t kMaxPastedChunks = 1 << 14;

class Paster {
 public:
  Paster(Level level, Schematic& schematic, BlockPos origin)
      : level_(level),
        schematic_(schematic),
        origin_(origin),
        bounds_(schematic.Bounds()),
        // A file that names no version was typed.
        data_version_(schematic.data_version != 0 ? schematic.data_version : kVersion1_21_11) {}

  void Paste(Pasting pasting) {
    std::vector<StructureBlock> blocks;
    for (SchematicRegion& region : schematic_.regions) {
      ForEachBlock(region, [&](const StructureBlock& block) {
        CheckRoomFor(block.pos);
        if (pasting == Pasting::kAsItStood) {
          RestoreBlock(level_, block);
        } else if (blocks.size() < kMaxPlacedBlocks) {
          blocks.push_back(block);
        } else {
          throw BadSchematic{fmt::format(
              "it has over {} blocks, so it can only be loaded as it stood", kMaxPlacedBlocks)};
        }
      });
    }
    PlaceStructure(level_, std::move(blocks), pasting == Pasting::kNormal);
    ScheduleTicks(&SchematicRegion::block_ticks, level_.dimension().block_ticks, pasting);
    ScheduleTicks(&SchematicRegion::fluid_ticks, level_.dimension().fluid_ticks, pasting);
    for (SchematicRegion& region : schematic_.regions) {
      for (const nbt::Compound& entity : region.entities) PasteEntity(entity, CornerOf(region));
    }
  }

 private:
  BlockPos CornerOf(const SchematicRegion& region) const {
    return Shifted(origin_, RelativeTo(region.low_corner, bounds_.min));
  }

  std::string CureFor(BlockPos outside) const {
    const Dimension& dimension = level_.dimension();
    if (dimension.HasHeight(outside.y)) return "choose an origin nearer to 0 0 0";
    const int64_t height = int64_t{bounds_.max.y} - bounds_.min.y + 1;
    if (height > dimension.type.height) return fmt::format("it is {} blocks high", height);
    return fmt::format("choose an origin whose y is from {} to {}", dimension.type.min_y,
                       dimension.type.min_y + dimension.type.height - height);
  }

  void CheckRoomFor(BlockPos pos) {
    const Dimension& dimension = level_.dimension();
    if (!dimension.Contains(pos)) {
      throw BadSchematic{fmt::format(
          "with its low corner at {} {} {} it has a block at {} {} {}, outside the world, whose "
          "heights are {} to {}; {}",
          origin_.x, origin_.y, origin_.z, pos.x, pos.y, pos.z, dimension.type.min_y,
          dimension.type.min_y + dimension.type.height - 1, CureFor(pos))};
    }
    if (chunks_.insert(ChunkPos::Of(pos)).second && chunks_.size() > kMaxPastedChunks) {
      throw BadSchematic{fmt::format("it has blocks in over {} chunks", kMaxPastedChunks)};
    }
  }

  std::vector<BlockState> NumberStates(const SchematicRegion& region) const {
    std::vector<BlockState> states;
    for (const NamedState& named : region.palette) {
      const std::optional<BlockState> state =
          NumberState(named, data_version_, *level_.world().foreign_states);
      if (!state) throw BadSchematic{"it has too many states that the game lacks"};
      states.push_back(*state);
    }
    return states;
  }

  // Air is left out, so that regions may overlap. Blocks with data come last, in the file's order.
  template <typename Visit>
  void ForEachBlock(SchematicRegion& region, Visit visit) {
    const std::vector<BlockState> states = NumberStates(region);
    const BlockPos corner = CornerOf(region);
    std::vector<bool> has_data(region.cells.size());
    for (const auto& [pos, data] : region.block_entities) has_data[region.CellOf(pos)] = true;
    std::vector<uint64_t> counts(states.size());
    region.ForEachCell([&](BlockPos pos, uint16_t cell) {
      ++counts[cell];
      if (states[cell] != kAir && !has_data[region.CellOf(pos)]) {
        visit({Shifted(pos, corner), states[cell]});
      }
    });
    for (auto& [pos, data] : region.block_entities) {
      const BlockState state = states[region.cells[region.CellOf(pos)]];
      if (state == kAir) continue;
      UpgradeBlockEntity(data, data_version_);
      visit({Shifted(pos, corner), state, &data});
    }
    for (size_t cell = 0; cell < states.size(); ++cell) {
      if (counts[cell] > 0) NoteState(region.palette[cell], states[cell], counts[cell]);
    }
  }

  void NoteState(NamedState named, BlockState state, uint64_t count) {
    if (!IsKnown(state)) {
      schematic_.notes.unmodelled.Note(Unmodelled::Kind::kBlock,
                                       level_.world().foreign_states->IdOf(state), count);
      return;
    }
    UpgradeBlock(named, data_version_);
    const NamedState taken = ParseNamedState(level_.world().foreign_states->Format(state));
    if (!std::ranges::includes(taken.properties, named.properties)) {
      schematic_.notes.Warn(fmt::format("The game has no state {}, and takes it for {}.",
                                        Quoted(FormatNamedState(named)), FormatNamedState(taken)));
    }
  }

  void ScheduleTicks(std::vector<SchematicTick> SchematicRegion::* list, TickQueues& queues,
                     Pasting pasting) {
    const bool fluid = list == &SchematicRegion::fluid_ticks;
    std::vector<SchematicTick> ticks;
    for (const SchematicRegion& region : schematic_.regions) {
      for (SchematicTick tick : region.*list) {
        tick.pos = Shifted(tick.pos, CornerOf(region));
        if (level_.dimension().Contains(tick.pos)) ticks.push_back(std::move(tick));
      }
    }
    if (pasting != Pasting::kAsItStood && !ticks.empty()) {
      schematic_.notes.Warn(
          fmt::format("Pending {} ticks are left out, as a structure is placed without them: {}.",
                      fluid ? "fluid" : "block", ticks.size()));
      return;
    }
    std::ranges::stable_sort(ticks, {}, &SchematicTick::sub_order);
    for (const SchematicTick& tick : ticks) {
      if (!level_.dimension().IsLoaded(tick.pos)) {
        queues.stored[ChunkPos::Of(tick.pos)].push_back(
            {tick.pos, tick.type, tick.delay, tick.priority});
        continue;
      }
      level_.Schedule(queues, tick.pos, level_.world().InternTickType(tick.type, fluid), tick.delay,
                      tick.priority);
    }
  }

  // Copies of one entity often share their UUID, so all but the first get a new one.
  void DropRepeatedUuids(nbt::Compound& entity) {
    const std::optional<Uuid> uuid = StoredUuid(entity);
    if (uuid && (!uuids_.insert(*uuid).second || level_.world().entities.Find(*uuid))) {
      entity.Erase("UUID");
    }
    auto* passengers = entity.Get<nbt::List>("Passengers");
    if (passengers == nullptr) return;
    for (nbt::Tag& tag : *passengers) {
      if (auto* passenger = tag.As<nbt::Compound>()) DropRepeatedUuids(*passenger);
    }
  }

  void PasteEntity(nbt::Compound entity, BlockPos corner) {
    UpgradeEntity(entity, data_version_);
    MoveEntityBy(entity, corner);
    HangFrame(entity);
    DropRepeatedUuids(entity);
    // Not every tool saves every key, so none is taken to be absent for certain.
    const absl::StatusOr<EntityHandle> added = AddEntity(level_, entity, KeyOrigin::kOtherVersion);
    if (!added.ok()) {
      schematic_.notes.Skip(kSkippedEntities,
                            fmt::format("The entity {}", Quoted(entity.GetString("id"))),
                            "no saved entity can have that id");
    }
  }

  Level level_;
  Schematic& schematic_;
  BlockPos origin_;
  BlockBox bounds_;
  int data_version_;
  absl::flat_hash_set<ChunkPos> chunks_;
  absl::flat_hash_set<Uuid> uuids_;
};

}  // namespace

absl::Status PasteSchematic(Level level, Schematic& schematic, BlockPos origin, Pasting pasting) {
  if (!level.dimension().Contains({origin.x, 0, origin.z}) ||
      std::abs(int64_t{origin.y}) > kMaxSchematicVolume) {
    return absl::InvalidArgumentError(
        fmt::format("the origin {} {} {} is outside the world", origin.x, origin.y, origin.z));
  }
  try {
    Paster(level, schematic, origin).Paste(pasting);
  } catch (const BadSchematic& bad) {
    return absl::InvalidArgumentError(bad.clause);
  }
  return absl::OkStatus();
}

}  // namespace tickscope::world
