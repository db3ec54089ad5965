#include "world_service/blocks/pistons/carry_entities.h"
#include "world_service/blocks/pistons/families.h"
#include "world_service/blocks/pistons/moving_block.h"
#include "world_service/blocks/pistons/piston_states.h"
#include "world_service/blocks/updates.h"
#include "world_service/blocks/write_block.h"

namespace tickscope::world {
namespace pistons {
namespace {

// No piston moves air. One that carries it was placed by hand, has no block entity in the game, and
// stays for ever.
bool IsInMotion(const MovingBlock* moving) { return moving != nullptr && !IsAir(moving->carried); }

// It leaves the write as the cause, for its caller's scope to undo.
[[gnu::always_inline]] inline void Settle(Level level, BlockPos pos, BlockState state,
                                          uint32_t flags) {
  const EventId change = level.world().last_event + 1;
  if (WriteBlock(level, pos, state, flags)) level.events().set_cause(change);
  UpdateNeighbour(level, pos, state);
}

[[gnu::noinline]] void Land(Level level, BlockPos pos, BlockState carried, EventId cause) {
  const CauseScope started_by(level.events(), cause);
  level.RemoveBlockEntity(pos);
  const BlockState fitted = FitToNeighbours(level, pos, carried);
  if (IsAir(fitted)) {
    WriteBlock(level, pos, carried,
               write::kNoShapeUpdates | write::kMovedByPiston | write::kNoBlockEntityEffects);
    DestroyBlock(level, pos, true);
    return;
  }
  Settle(level, pos, kWaterlogged.IsOn(fitted) ? kWaterlogged.WithBool(fitted, false) : fitted,
         write::kDefault | write::kMovedByPiston);
}

// Two ticks of half a block each, and it lands in the third.
void Advance(const Block& block) {
  auto* moving = block.level.EditData<MovingBlock>(block.pos);
  if (!IsInMotion(moving)) return;
  moving->last_ticked = block.level.world().game_time;
  moving->last_progress = moving->progress;
  if (moving->progress < 1) {
    const MovingBlock before = *moving;
    if (!block.level.world().entities.table(block.level.id()).HoldsOnlyMarkers()) {
      CarryEntities(block, before);
      // What it pushed may have pressed a plate, and so changed anything.
      moving = block.level.EditData<MovingBlock>(block.pos);
    }
    if (moving != nullptr) moving->progress = std::min(before.progress + 0.5F, 1.0F);
    return;
  }
  Land(block.level, block.pos, moving->carried, moving->cause);
}

}  // namespace

void StartMoving(Level level, BlockPos pos, BlockState state, uint32_t flags,
                 const MovingBlock& data) {
  WriteBlock(level, pos, state, flags);
  if (auto* moving = level.EditData<MovingBlock>(pos)) {
    *moving = data;
    moving->cause = level.events().cause();
  }
}

void CutShort(Level level, BlockPos pos) {
  const auto* moving = level.Data<MovingBlock>(pos);
  if (!IsInMotion(moving)) return;
  const MovingBlock data = *moving;
  const CauseScope landing(level.events(), level.events().cause());
  level.RemoveBlockEntity(pos);
  Settle(level, pos, data.source ? kAir : FitToNeighbours(level, pos, data.carried),
         write::kDefault);
}

}  // namespace pistons

BlockBehaviour families::MovingPiston() {
  return {.on_block_entity_tick = pistons::Advance, .add_obstacles = pistons::AddMovingObstacles};
}

}  // namespace tickscope::world
