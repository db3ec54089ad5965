#include "world_service/blocks/place_block.h"

#include "common/registry/block_property.h"
#include "world_service/blocks/behaviour.h"
#include "world_service/blocks/command_block.h"
#include "world_service/blocks/updates.h"
#include "world_service/blocks/write_block.h"

namespace tickscope::world {
namespace {

BlockState FittedAsTyped(Level level, BlockPos pos, const ParsedBlockState& typed) {
  BlockState state = FitToNeighbours(level, pos, typed.state);
  if (IsAir(state)) return typed.state;
  if (BlockOf(state) != BlockOf(typed.state)) return state;
  const std::span<const BlockProperty> properties = PropertiesOf(BlockOf(state));
  ForEachBit(typed.written, [&](uint32_t index) {
    state = properties[index].With(state, properties[index].Index(typed.state));
  });
  return state;
}

}  // namespace

bool LoadBlockEntity(Level level, BlockPos pos, nbt::Compound data) {
  BlockEntity* entity = level.EditBlockEntity(pos);
  if (entity == nullptr) return false;
  const nbt::Compound before = SaveBlockEntity(*entity, pos);
  ReloadBlockEntity(*entity, std::move(data));
  const bool changed = SaveBlockEntity(*entity, pos) != before;
  if (entity->id == "minecraft:command_block")
    FollowAutomatic(Block::At(level, pos), before.GetBool("auto"));
  return changed;
}

std::optional<Placement> PlaceBlock(Level level, BlockPos pos, const BlockInput& input,
                                    bool strict) {
  constexpr uint32_t kFlags = write::kTellClients | write::kNoBlockEntityEffects;
  constexpr uint32_t kStrictFlags =
      kFlags | write::kNoShapeUpdates | write::kNoDrops | write::kNoPlacementReaction;
  const BlockState state = strict ? input.block.state : FittedAsTyped(level, pos, input.block);
  Placement placement{pos, level.GetBlock(pos), level.world().last_event + 1};
  const bool written = WriteBlock(level, pos, state, strict ? kStrictFlags : kFlags);
  if (!written) placement.cause = level.events().cause();
  const bool loaded = input.nbt && LoadBlockEntity(level, pos, *input.nbt);
  return written || loaded ? std::optional(placement) : std::nullopt;
}

void UpdateAfterPlacing(Level level, const Placement& placement) {
  const CauseScope change(level.events(), placement.cause);
  const BlockState state = level.GetBlock(placement.pos);
  const auto on_removed = BehaviourOf(level, BlockOf(placement.replaced)).on_removed;
  if (on_removed != nullptr && BlockOf(placement.replaced) != BlockOf(state)) {
    on_removed({level, placement.pos, placement.replaced}, false);
  }
  UpdateAround(level, placement.pos, state);
  if (BehaviourOf(level, BlockOf(state)).comparator_reading != nullptr)
    UpdateComparators(level, placement.pos, state);
}

}  // namespace tickscope::world
