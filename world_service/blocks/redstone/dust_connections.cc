#include "world_service/blocks/redstone/dust_connections.h"

#include "world_service/blocks/properties.h"
#include "world_service/blocks/support.h"

namespace tickscope::world::dust {
namespace {

// `neighbour` is on the dust's `side`.
bool Attracts(const Block& neighbour, Direction side) {
  static const BlockId kRepeater = BlockNamed("repeater");
  static const BlockId kObserver = BlockNamed("observer");
  if (neighbour.id() == kRepeater) return SameAxis(FacingOf(neighbour.state), side);
  if (neighbour.id() == kObserver) return FacingOf(neighbour.state) == side;
  return neighbour.behaviour().weak_power != nullptr;
}

}  // namespace

States::States() : first_(static_cast<size_t>(FirstState(BlockNamed("redstone_wire")))) {
  const BlockId dust = BlockNamed("redstone_wire");
  const BlockProperty level = FindProperty(dust, "power");
  for (const Direction side : kCompassOrder) {
    const auto index = static_cast<size_t>(side);
    const BlockProperty drawn = FindProperty(dust, DirectionName(side));
    strides_[index] = static_cast<int>(IndexOf(drawn.With(FirstState(dust), 1)));
    for (size_t row = 0; row < rows_.size(); ++row) {
      const auto state = static_cast<BlockState>(first_ + row);
      rows_[row].level = level.Int(state);
      rows_[row].sides[index] = static_cast<Connection>(drawn.Index(state));
      rows_[row].pointing |= static_cast<int>(rows_[row].sides[index] != Connection::kNone)
                             << index;
    }
  }
}

bool CanCarryDust(const Block& block) {
  static const BlockId kHopper = BlockNamed("hopper");
  return IsFaceSturdy(SupportAt(block, Direction::kUp), Direction::kUp) || block.id() == kHopper;
}

Connection ConnectionOn(const Block& dust, Direction side) {
  static const BlockTag kTrapdoors = FindBlockTag("trapdoors").value();
  const Block neighbour = dust.Beside(side);
  if (IsDust(neighbour.Beside(Direction::kUp).state) &&
      !IsConductor(dust.Beside(Direction::kUp).state) &&
      (CanCarryDust(neighbour) || HasTag(neighbour.id(), kTrapdoors))) {
    return IsOnSturdyFace(dust, side) ? Connection::kUp : Connection::kSide;
  }
  const bool descends =
      !IsConductor(neighbour.state) && IsDust(neighbour.Beside(Direction::kDown).state);
  return descends || Attracts(neighbour, side) ? Connection::kSide : Connection::kNone;
}

BlockState Connected(const Block& dust, bool may_be_dot) {
  BlockState found = dust.state;
  for (const Direction side : kCompassOrder)
    found = kStates.With(found, side, ConnectionOn(dust, side));
  if (may_be_dot && IsDot(found)) return found;
  BlockState drawn = found;
  for (const Direction side : kCompassOrder) {
    const Direction across = Clockwise(side);
    if (!PointsTo(found, side) && !PointsTo(found, across) && !PointsTo(found, Opposite(across))) {
      drawn = kStates.With(drawn, side, Connection::kSide);
    }
  }
  return drawn;
}

}  // namespace tickscope::world::dust
