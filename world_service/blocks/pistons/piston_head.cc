#include "world_service/blocks/pistons/families.h"
#include "world_service/blocks/pistons/piston_states.h"
#include "world_service/blocks/updates.h"
#include "world_service/blocks/write_block.h"

namespace tickscope::world {
namespace pistons {
namespace {

Block BehindHead(const Block& head) { return head.Beside(Opposite(FacingOf(head.state))); }

bool IsBaseOf(BlockState head, BlockState base) {
  const PistonStates& states = StatesFor(FacingOf(head), BlockOf(base));
  return base == states.extended_base && (head == states.head || head == states.short_head);
}

bool HeadIsHeld(const Block& head) {
  const BlockState behind = BehindHead(head).state;
  return IsBaseOf(head.state, behind) ||
         (BlockOf(behind) == kMoving && FacingOf(behind) == FacingOf(head.state));
}

}  // namespace
}  // namespace pistons

BlockBehaviour families::PistonHead() {
  return {.on_neighbour_update =
              [](const Block& head, BlockId sender) {
                if (!pistons::HeadIsHeld(head)) return;
                UpdateNeighbour(head.level, pistons::BehindHead(head).pos,
                                sender == kUnknownBlock ? head.state : DefaultState(sender));
              },
          .on_shape_update =
              [](const Block& head, Direction side, BlockState) {
                return side == Opposite(FacingOf(head.state)) && !pistons::HeadIsHeld(head)
                           ? kAir
                           : head.state;
              },
          .on_removed =
              [](const Block& head, bool) {
                const Block base = pistons::BehindHead(head);
                if (pistons::IsBaseOf(head.state, base.state))
                  DestroyBlock(head.level, base.pos, true);
              }};
}

}  // namespace tickscope::world
