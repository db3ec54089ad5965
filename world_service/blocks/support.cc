#include "world_service/blocks/support.h"

#include "world_service/blocks/properties.h"

namespace tickscope::world {

bool CanStay(const Block& block) {
  const BlockBehaviour& behaviour = block.behaviour();
  if (behaviour.can_stay != nullptr) return behaviour.can_stay(block);
  return behaviour.on_shape_update == nullptr ||
         std::ranges::none_of(kIdOrder, [&](Direction side) {
           return IsAir(behaviour.on_shape_update(block, side, block.Beside(side).state));
         });
}

BlockState SupportOfBlockEntity(const Block& block, Direction face) {
  static const BlockId kMovingPiston = BlockNamed("moving_piston");
  static const Property kExtended("extended");
  static const BlockTag kShulkerBoxes = *FindBlockTag("shulker_boxes");
  if (HasTag(block.id(), kShulkerBoxes) && face != Opposite(FacingOf(block.state))) {
    const auto* lid = block.level.Data<LidData>(block.pos);
    if (lid != nullptr && lid->motion != LidData::Motion::kShut) return kAir;
  }
  if (block.id() != kMovingPiston) return block.state;
  const auto* moving = block.level.Data<MovingBlock>(block.pos);
  if (moving == nullptr) return kAir;
  if (moving->progress >= 1) return moving->carried;
  // A base stays where it is while its head comes back, so a lever on its back holds.
  if (moving->source && !moving->extending && kExtended.IsOn(moving->carried))
    return kExtended.WithBool(moving->carried, true);
  const Direction came_from = moving->extending ? Opposite(moving->facing) : moving->facing;
  return moving->progress > 0 && face == came_from && IsFullCube(moving->carried) ? moving->carried
                                                                                  : kAir;
}

}  // namespace tickscope::world
