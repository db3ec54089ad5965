#pragma once

#include "world_service/blocks/behaviour.h"
#include "world_service/blocks/properties.h"

namespace tickscope::world::pistons {

inline const Property kExtended("extended");
inline const BlockId kPlainBase = BlockNamed("piston");
inline const BlockId kStickyBase = BlockNamed("sticky_piston");
inline const BlockId kHead = BlockNamed("piston_head");
inline const BlockId kMoving = BlockNamed("moving_piston");
inline const BlockId kSlime = BlockNamed("slime_block");
inline const BlockId kHoney = BlockNamed("honey_block");

// The states that belong together in one piston.
struct PistonStates {
  BlockState base;
  BlockState extended_base;
  BlockState head;
  BlockState short_head;
  BlockState moving;
};

// `base` is one of the two kinds of base.
inline const PistonStates& StatesFor(Direction facing, BlockId base) {
  static const auto kAll = [] {
    std::array<PistonStates, 12> all{};
    for (size_t row = 0; row < all.size(); ++row) {
      const bool sticky = row % 2 == 1;
      const auto turned = [&](BlockId block) {
        return kFacing.With(DefaultState(block), DirectionName(kIdOrder[row / 2]));
      };
      const auto part = [&](BlockId block) {
        return kType.With(turned(block), sticky ? "sticky" : "normal");
      };
      const BlockState retracted = turned(sticky ? kStickyBase : kPlainBase);
      all[row] = {retracted, kExtended.WithBool(retracted, true), part(kHead),
                  WithProperty(part(kHead), "short", "true").value(), part(kMoving)};
    }
    return all;
  }();
  return kAll[2 * static_cast<size_t>(facing) + (base == kStickyBase ? 1 : 0)];
}

}  // namespace tickscope::world::pistons
