#include "world_service/blocks/pistons/families.h"
#include "world_service/blocks/pistons/move_structure.h"
#include "world_service/blocks/pistons/moving_block.h"
#include "world_service/blocks/pistons/piston_states.h"
#include "world_service/blocks/pistons/structure.h"
#include "world_service/blocks/power.h"
#include "world_service/blocks/updates.h"
#include "world_service/blocks/vibrations.h"
#include "world_service/blocks/vicinity.h"
#include "world_service/blocks/write_block.h"

namespace tickscope::world {
namespace pistons {
namespace {

// A block event's first parameter.
constexpr int32_t kExtend = 0;
constexpr int32_t kRetract = 1;
constexpr int32_t kRetractWithoutPulling = 2;

// Power at the position above counts too: quasi-connectivity. It often comes with no update.
bool HasPower(const Block& piston) {
  const Vicinity near(piston.level, piston.pos);
  return IsPowered(near, {}, FacingOf(piston.state)) ||
         IsPowered(near, OffsetTo(Direction::kUp), Direction::kDown);
}

// The block two in front, if it is still on its way out in the piston's direction.
const MovingBlock* BlockBeingPushed(const Block& piston) {
  const Direction facing = FacingOf(piston.state);
  const auto* moving = piston.level.Data<MovingBlock>(piston.pos.Beside(facing).Beside(facing));
  return moving != nullptr && moving->extending && moving->facing == facing ? moving : nullptr;
}

void Decide(const Block& piston) {
  const Level level = piston.level;
  const bool powered = HasPower(piston);
  if (powered == kExtended.IsTrue(piston.state)) return;
  int32_t action = kExtend;
  if (!powered) {
    const MovingBlock* pushed = BlockBeingPushed(piston);
    const bool too_soon =
        pushed != nullptr && (pushed->last_progress < 0.5F ||
                              pushed->last_ticked == level.world().game_time || level.IsMidTick());
    action = too_soon ? kRetractWithoutPulling : kRetract;
  } else if (!FindStructure(piston, true)) {
    return;
  }
  level.QueueBlockEvent(piston.pos, piston.id(), action,
                        static_cast<int32_t>(FacingOf(piston.state)));
}

// `stays_facing` is the facing that the event was queued with.
void Retract(const Block& piston, bool may_pull, Direction stays_facing) {
  constexpr uint32_t kSilently = write::kNoShapeUpdates | write::kNoBlockEntityEffects;
  const Level level = piston.level;
  const Direction facing = FacingOf(piston.state);
  const BlockPos head = piston.pos.Beside(facing);
  CutShort(level, head);

  const BlockState moving = StatesFor(facing, piston.id()).moving;
  StartMoving(
      level, piston.pos, moving, kSilently,
      {.carried = StatesFor(stays_facing, piston.id()).base, .facing = facing, .source = true});
  UpdateAround(level, piston.pos, moving);
  UpdateShapesAround(level, piston.pos, moving, write::kTellClients, kMaxShapeDepth);

  const Block held = Block::At(level, head.Beside(facing));
  if (piston.id() == kStickyBase && BlockBeingPushed(piston) != nullptr) {
    // It lands where it is: a short pulse drops the block.
    CutShort(level, held.pos);
  } else if (piston.id() == kStickyBase && may_pull && !IsAir(held.state) &&
             CanBeDragged(held, Opposite(facing))) {
    if (BlockOf(level.GetBlock(head)) == kHead) WriteBlock(level, head, kAir, kSilently);
    MoveStructure(piston, false);
  } else {
    RemoveBlock(level, head, false);
  }
}

// Power is read again, so a pulse that is over by now does nothing.
bool OnPistonEvent(const Block& piston, int32_t action, int32_t facing_id) {
  const BlockState extended = kExtended.WithBool(piston.state, true);
  const bool powered = HasPower(piston);
  if (action == kExtend) {
    if (!powered || !MoveStructure(piston, true)) return false;
    WriteBlock(piston.level, piston.pos, extended, write::kDefault | write::kMovedByPiston);
  } else if (action != kRetract && action != kRetractWithoutPulling) {
    return true;
  } else if (powered) {
    WriteBlock(piston.level, piston.pos, extended, write::kTellClients);
    return false;
  } else {
    Retract(piston, action == kRetract, static_cast<Direction>((facing_id & 7) % 6));
  }
  // The pitch of its sound.
  piston.level.dimension().random.NextFloat();
  Vibrate(piston.level, piston.pos,
          action == kExtend ? vibration::kActivate : vibration::kDeactivate);
  return true;
}

}  // namespace
}  // namespace pistons

BlockBehaviour families::PistonBase() {
  return {.on_neighbour_update = [](const Block& piston, BlockId) { pistons::Decide(piston); },
          .on_placed =
              [](const Block& piston, BlockState replaced, bool) {
                if (BlockOf(replaced) != piston.id()) pistons::Decide(piston);
              },
          .on_event = pistons::OnPistonEvent,
          .settles = true};
}

}  // namespace tickscope::world
