#include "world_service/blocks/write_block.h"

#include "world_service/blocks/behaviour.h"
#include "world_service/blocks/block_entities.h"
#include "world_service/blocks/updates.h"
#include "world_service/blocks/vibrations.h"
#include "world_service/loot/block_drops.h"
#include "world_service/state/profiler.h"

namespace tickscope::world {
namespace {

// Copper that ages or is waxed becomes another block, and keeps what it holds.
bool KeepsBlockEntity(BlockId before, BlockId after) {
  static const BlockTag kChests = *FindBlockTag("copper_chests");
  static const BlockTag kStatues = *FindBlockTag("copper_golem_statues");
  return (HasTag(before, kChests) && HasTag(after, kChests)) ||
         (HasTag(before, kStatues) && HasTag(after, kStatues));
}

[[gnu::cold, gnu::noinline]] EventId RecordChange(Level level, BlockPos pos, BlockState before,
                                                  BlockState after) {
  if (Profiler* profiler = level.simulation().profiler()) ++profiler->work().block_changes;
  return level.Record(EventKind::kBlockChange, pos, [&](Event& event) {
    event.before = level.world().foreign_states->Format(before);
    event.after = level.world().foreign_states->Format(after);
  });
}

}  // namespace

// The order of these steps is behaviour: each reaction sees what the steps before it did.
bool WriteBlock(Level level, BlockPos pos, BlockState state, uint32_t flags, int32_t depth_left) {
  if (!level.dimension().HasHeight(pos.y)) return false;
  const BlockState old_state = level.GetBlock(pos);
  if (old_state == state) return false;
  const BlockId block = BlockOf(state);
  const bool type_changed = BlockOf(old_state) != block;
  const bool by_piston = (flags & write::kMovedByPiston) != 0;

  const BlockBehaviour& old_behaviour = BehaviourOf(level, BlockOf(old_state));
  const BlockBehaviour& behaviour = BehaviourOf(level, block);

  level.dimension().chunks.SetBlock(pos, state);
  uint64_t& changes = level.simulation().updates.changes;
  const auto standing = [&, own_change = ++changes] {
    return changes == own_change ? state : level.GetBlock(pos);
  };
  if (level.events().phase != Phase::kInput)
    level.simulation().tick_start.Note(level.id(), pos, old_state);
  const bool is_watched =
      level.simulation().profiler() != nullptr || level.events().Wants(EventKind::kBlockChange);
  const CauseScope change(
      level.events(), is_watched ? RecordChange(level, pos, old_state, state)
                                 : level.events().Record(EventKind::kBlockChange, [](Event&) {}));

  if (type_changed && HasTrait(level, old_state, trait::kMayHaveBlockEntity) &&
      level.GetBlockEntity(pos) != nullptr && !KeepsBlockEntity(BlockOf(old_state), block)) {
    if (old_behaviour.on_block_entity_removed != nullptr &&
        (flags & write::kNoBlockEntityEffects) == 0) {
      old_behaviour.on_block_entity_removed({level, pos, old_state});
    }
    level.RemoveBlockEntity(pos);
  }
  const auto on_removed = old_behaviour.on_removed;
  if (on_removed != nullptr && (type_changed || behaviour.removed_by_any_write) &&
      (by_piston || (flags & write::kUpdateNeighbours) != 0)) {
    on_removed({level, pos, old_state}, by_piston);
  }
  if (BlockOf(standing()) != block) return false;
  const auto on_placed = behaviour.on_placed;
  if (on_placed != nullptr && (flags & write::kNoPlacementReaction) == 0)
    on_placed({level, pos, state}, old_state, by_piston);

  const BlockState placed = standing();
  if (BlockOf(placed) == block && HasTrait(level, placed, trait::kMayHaveBlockEntity))
    EnsureBlockEntity({level, pos, placed});
  if (placed != state) return true;

  if (const auto on_changed = level.simulation().hooks.on_collision_shape_changed;
      on_changed != nullptr && (flags & write::kTellClients) != 0 &&
      FactsOf(old_state).collision_shape != FactsOf(state).collision_shape) {
    on_changed(level, pos);
  }

  if ((flags & write::kUpdateNeighbours) != 0) {
    UpdateAround(level, pos, old_state);
    if (behaviour.comparator_reading != nullptr) UpdateComparators(level, pos, state);
  }
  if ((flags & write::kNoShapeUpdates) == 0 && depth_left > 0) {
    const uint32_t passed_on = flags & ~(write::kUpdateNeighbours | write::kNoDrops);
    if (const auto update = old_behaviour.update_diagonals)
      update({level, pos, old_state}, passed_on, depth_left - 1);
    UpdateShapesAround(level, pos, state, passed_on, depth_left - 1);
    if (const auto update = behaviour.update_diagonals)
      update({level, pos, state}, passed_on, depth_left - 1);
  }
  return true;
}

bool RemoveBlock(Level level, BlockPos pos, bool drops, int32_t depth_left) {
  static const BlockState kWater = DefaultState(*FindBlock("water"));
  const BlockState state = level.GetBlock(pos);
  // A fluid that is removed is put straight back.
  if (IsAir(state) || BlockKind(BlockOf(state)) == "liquid") return false;
  if (drops) DropBlockLoot(level, pos, state);
  return WriteBlock(level, pos, HasFluid(state) ? kWater : kAir, write::kDefault, depth_left);
}

bool DestroyBlock(Level level, BlockPos pos, bool drops, int32_t depth_left) {
  static const BlockTag kSilent = *FindBlockTag("dampens_vibrations");
  const BlockState state = level.GetBlock(pos);
  if (!RemoveBlock(level, pos, drops, depth_left)) return false;
  if (!HasTag(BlockOf(state), kSilent)) Vibrate(level, pos, vibration::kDestroy);
  return true;
}

}  // namespace tickscope::world
