#include "world_service/sweep/turn_schematic.h"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "common/registry/block_state_text.h"
#include "world_service/formats/named_state.h"
#include "world_service/formats/schematics/codecs.h"
#include "world_service/formats/schematics/move_entity.h"
#include "world_service/state/block_behaviour.h"

namespace tickscope::world {
namespace {

// Those with no data tick first, in the order of their cells, which would turn with the build.
void ListEveryTicker(SchematicRegion& region, const std::vector<bool>& ticks) {
  std::vector<bool> listed(region.cells.size());
  for (const SchematicBlockEntity& entity : region.block_entities)
    listed[region.CellOf(entity.pos)] = true;
  std::vector<SchematicBlockEntity> unlisted;
  region.ForEachCell([&](BlockPos pos, uint16_t cell) {
    if (ticks[cell] && !listed[region.CellOf(pos)]) unlisted.push_back({pos, {}});
  });
  region.block_entities.insert(region.block_entities.begin(), unlisted.begin(), unlisted.end());
}

SchematicRegion TurnedRegion(const SchematicRegion& region, int data_version,
                             const NbtTurner& turner) {
  const Frame& frame = turner.frame;
  const auto to_world = [&](BlockPos pos) {
    return frame.ToWorld(Shifted(pos, region.low_corner));
  };
  const BlockBox box = BlockBox::Between(to_world({}), to_world(region.size.Offset(-1, -1, -1)));
  const auto moved = [&](BlockPos pos) { return RelativeTo(to_world(pos), box.min); };

  SchematicRegion turned = region;
  turned.low_corner = box.min;
  turned.size = RelativeTo(box.max, box.min).Offset(1, 1, 1);
  // A block that the game lacks does nothing, and stays as it is.
  for (NamedState& named : turned.palette) {
    if (const std::optional<BlockState> state = FindKnownState(named, data_version))
      named = ParseNamedState(FormatBlockState(frame.turning.ImageOf(*state)));
  }
  std::ranges::fill(turned.cells, SchematicRegion::kUnlisted);
  region.ForEachCell(
      [&](BlockPos pos, uint16_t cell) { turned.cells[turned.CellOf(moved(pos))] = cell; });
  for (SchematicBlockEntity& entity : turned.block_entities) {
    entity.pos = moved(entity.pos);
    turner.TurnBlockEntity(entity.data, NbtTurner::Form::kWhole);
  }
  for (nbt::Compound& entity : turned.entities) {
    turner.TurnEntity(entity, NbtTurner::Form::kWhole);
    MoveEntityBy(entity, RelativeTo({}, box.min));
  }
  for (SchematicTick& tick : turned.block_ticks) tick.pos = moved(tick.pos);
  for (SchematicTick& tick : turned.fluid_ticks) tick.pos = moved(tick.pos);
  return turned;
}

}  // namespace

void PrepareForTurning(Schematic& schematic, Pasting pasting, Hooks hooks, const NbtTurner& notes) {
  // A file that names no version was typed.
  const int version = schematic.data_version != 0 ? schematic.data_version : kVersion1_21_11;
  const BlockPos low_corner = schematic.Bounds().min;
  for (SchematicRegion& region : schematic.regions) {
    region.low_corner = RelativeTo(region.low_corner, low_corner);
    std::vector<bool> ticks;
    for (NamedState& named : region.palette) {
      const std::optional<BlockState> state = FindKnownState(named, version);
      ticks.push_back(
          state &&
          hooks.blocks->rows[static_cast<size_t>(BlockOf(*state))].on_block_entity_tick != nullptr);
    }
    for (SchematicBlockEntity& entity : region.block_entities) {
      UpgradeBlockEntity(entity.data, version);
      notes.NoteHidden(entity.data);
    }
    if (pasting == Pasting::kAsItStood) ListEveryTicker(region, ticks);
    for (nbt::Compound& entity : region.entities) {
      UpgradeEntity(entity, version);
      MoveEntityBy(entity, region.low_corner);
      // Some tools save a frame at its block's corner, which would turn into another block.
      HangFrame(entity);
      notes.NoteHidden(entity);
    }
  }
  schematic.data_version = std::max(version, kVersion1_21_11);
}

Schematic TurnedSchematic(const Schematic& prepared, const NbtTurner& turner) {
  Schematic turned{.format = prepared.format, .data_version = prepared.data_version};
  for (const SchematicRegion& region : prepared.regions)
    turned.regions.push_back(TurnedRegion(region, prepared.data_version, turner));
  return turned;
}

}  // namespace tickscope::world
