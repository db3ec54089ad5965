#include "world_service/blocks/place_structure.h"

#include <algorithm>
#include <tuple>

#include <absl/container/flat_hash_set.h>

#include "world_service/blocks/behaviour.h"
#include "world_service/blocks/block_entities.h"
#include "world_service/blocks/place_in_order.h"
#include "world_service/blocks/updates.h"
#include "world_service/blocks/write_block.h"

namespace tickscope::world {
namespace {

// Plain cubes come first, so that what rests on them finds them there.
auto PlacingOrder(const StructureBlock& block) {
  const bool fixed_cube =
      IsFullCube(block.state) && BlockKind(BlockOf(block.state)) != "shulker_box";
  const int group = block.data != nullptr ? 2 : fixed_cube ? 0 : 1;
  return std::tuple(group, block.pos.y, block.pos.x, block.pos.z);
}

// A block of a mod keeps the type that its data names.
void FillBlockEntity(Level level, const StructureBlock& block) {
  if (block.data == nullptr) return;
  const std::string_view type =
      IsKnown(block.state) ? BlockEntityType(BlockOf(block.state)) : block.data->GetString("id");
  if (type.empty() || BlockOf(level.GetBlock(block.pos)) != BlockOf(block.state)) return;
  level.dimension().chunks.SetBlockEntity(block.pos, ReadBlockEntity(type, *block.data));
}

// Each answer is written as it is, so a block that has lost its support drops nothing.
void FitAcrossFace(Level level, BlockPos pos, Direction side) {
  const Block inner = Block::At(level, pos);
  const Block outer = inner.Beside(side);
  const BlockState inner_answer = AnswerShape(inner, side, outer.state);
  if (inner_answer != inner.state) WriteBlock(level, pos, inner_answer, write::kTellClients);
  const BlockState outer_answer = AnswerShape(outer, Opposite(side), inner_answer);
  if (outer_answer != outer.state) WriteBlock(level, outer.pos, outer_answer, write::kTellClients);
}

void FitSurface(Level level, const std::vector<StructureBlock>& written) {
  std::vector<BlockPos> positions;
  positions.reserve(written.size());
  for (const StructureBlock& block : written) positions.push_back(block.pos);
  const absl::flat_hash_set<BlockPos> inside(positions.begin(), positions.end());
  const auto sweep = [&](Direction low_side, auto loop_order) {
    std::ranges::sort(positions, {}, loop_order);
    for (const BlockPos pos : positions) {
      for (const Direction side : {low_side, Opposite(low_side)}) {
        if (!inside.contains(pos.Beside(side))) FitAcrossFace(level, pos, side);
      }
    }
  };
  sweep(Direction::kNorth, [](BlockPos pos) { return std::tuple(pos.x, pos.y, pos.z); });
  sweep(Direction::kDown, [](BlockPos pos) { return std::tuple(pos.z, pos.x, pos.y); });
  sweep(Direction::kWest, [](BlockPos pos) { return std::tuple(pos.y, pos.z, pos.x); });
}

void FitAndUpdate(Level level, BlockPos pos) {
  const BlockState state = level.GetBlock(pos);
  const BlockState fitted = FitToNeighbours(level, pos, state);
  if (fitted != state) WriteBlock(level, pos, fitted, write::kTellClients | write::kNoShapeUpdates);
  UpdateAround(level, pos, fitted);
}

}  // namespace

void RestoreBlock(Level level, const StructureBlock& block) {
  level.RemoveBlockEntity(block.pos);
  level.dimension().chunks.SetBlock(block.pos, block.state);
  ++level.simulation().updates.changes;
  FillBlockEntity(level, block);
  EnsureBlockEntity({level, block.pos, block.state});
}

void PlaceStructure(Level level, std::vector<StructureBlock> blocks, bool fit_shapes) {
  SortForPlacing(blocks);
  PlaceInOrder(level, blocks, write::kDefault, fit_shapes);
}

void SortForPlacing(std::span<StructureBlock> blocks) {
  std::ranges::stable_sort(blocks, {}, PlacingOrder);
}

void PlaceInOrder(Level level, std::span<const StructureBlock> blocks, uint32_t flags,
                  bool fit_shapes) {
  static const BlockState kBarrier = DefaultState(*FindBlock("barrier"));
  std::vector<StructureBlock> written;
  for (const StructureBlock& block : blocks) {
    // So the data is loaded even where the same block stood.
    if (block.data != nullptr && level.GetBlock(block.pos) != kAir) {
      WriteBlock(level, block.pos, kBarrier,
                 write::kNoShapeUpdates | write::kNoDrops | write::kNoBlockEntityEffects |
                     write::kNoPlacementReaction);
    }
    if (!WriteBlock(level, block.pos, block.state, flags)) continue;
    FillBlockEntity(level, block);
    written.push_back(block);
  }
  if (fit_shapes) FitSurface(level, written);
  for (const StructureBlock& block : written) {
    if (fit_shapes) FitAndUpdate(level, block.pos);
    // Only now do comparators learn what the containers hold.
    if (block.data != nullptr && level.GetBlockEntity(block.pos) != nullptr) {
      UpdateComparators(level, block.pos, level.GetBlock(block.pos));
    }
  }
}

}  // namespace tickscope::world
