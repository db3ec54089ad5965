#include "world_service/blocks/pistons/move_structure.h"

#include <algorithm>
#include <ranges>

#include "world_service/blocks/hash_order.h"
#include "world_service/blocks/pistons/moving_block.h"
#include "world_service/blocks/pistons/piston_states.h"
#include "world_service/blocks/pistons/structure.h"
#include "world_service/blocks/updates.h"
#include "world_service/blocks/vibrations.h"
#include "world_service/blocks/write_block.h"
#include "world_service/loot/block_drops.h"

namespace tickscope::world::pistons {
namespace {

void UpdateDiagonalsOf(const Block& block) {
  if (const auto update = block.behaviour().update_diagonals)
    update(block, write::kTellClients, kMaxShapeDepth);
}

}  // namespace

// Every write comes before any neighbour update, and each list is walked from its end.
bool MoveStructure(const Block& piston, bool extending) {
  std::optional<Structure> structure = FindStructure(piston, extending);
  if (!structure) return false;
  const Level level = piston.level;
  const Direction facing = FacingOf(piston.state);
  const Direction motion = extending ? facing : Opposite(facing);
  const BlockPos head = piston.pos.Beside(facing);
  constexpr uint32_t kStartFlags = write::kMovedByPiston | write::kNoBlockEntityEffects;

  for (Block& block : std::views::reverse(structure->broken)) {
    block = Block::At(level, block.pos);
    DropBlockLoot(level, block.pos, block.state);
    WriteBlock(level, block.pos, kAir, write::kTellClients | write::kNoShapeUpdates);
    Vibrate(level, block.pos, vibration::kDestroy);
  }

  auto vacated = structure->moved;
  const auto fill = [&](BlockPos pos) {
    vacated.erase(std::remove_if(vacated.begin(), vacated.end(),
                                 [&](const Block& block) { return block.pos == pos; }),
                  vacated.end());
  };
  const BlockState moving = StatesFor(facing, kPlainBase).moving;
  for (const Block& block : std::views::reverse(structure->moved)) {
    fill(block.pos.Beside(motion));
    StartMoving(level, block.pos.Beside(motion), moving, kStartFlags,
                {.carried = block.state, .facing = facing, .extending = extending});
  }
  if (extending) {
    fill(head);
    StartMoving(level, head, StatesFor(facing, piston.id()).moving, kStartFlags,
                {.carried = StatesFor(facing, piston.id()).head,
                 .facing = facing,
                 .extending = true,
                 .source = true});
  }

  SortInHashOrder(vacated, [](const Block& block) { return block.pos; });
  for (const Block& block : vacated)
    WriteBlock(level, block.pos, kAir,
               write::kTellClients | write::kNoShapeUpdates | write::kMovedByPiston);
  for (const Block& block : vacated) {
    UpdateDiagonalsOf(block);
    UpdateShapesAround(level, block.pos, kAir, write::kTellClients, kMaxShapeDepth);
  }

  for (const Block& block : std::views::reverse(structure->broken)) {
    if (const auto on_removed = block.behaviour().on_removed) on_removed(block, false);
    UpdateDiagonalsOf(block);
    UpdateAround(level, block.pos, block.state);
  }
  for (const Block& block : std::views::reverse(structure->moved))
    UpdateAround(level, block.pos, block.state);
  if (extending) UpdateAround(level, head, DefaultState(kHead));
  return true;
}

}  // namespace tickscope::world::pistons
