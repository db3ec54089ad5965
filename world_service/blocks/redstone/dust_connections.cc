#include "world_service/blocks/redstone/dust_connections.h"

#include "world_service/blocks/properties.h"

namespace tickscope::world::dust {
namespace {

// `neighbour` is a source of power on the dust's `side`.
bool Attracts(BlockState neighbour, Direction side) {
  static const BlockId kRepeater = BlockNamed("repeater");
  static const BlockId kObserver = BlockNamed("observer");
  if (BlockOf(neighbour) == kRepeater) return SameAxis(FacingOf(neighbour), side);
  return BlockOf(neighbour) != kObserver || FacingOf(neighbour) == side;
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

Connection ConnectionOn(const Vicinity& near, Direction side) {
  const BlockPos beside = OffsetTo(side);
  if (IsDust(near.StateAt(beside.Above())) &&
      !near.Has(near.StateAt(OffsetTo(Direction::kUp)), trait::kConductor)) {
    static const BlockTag kTrapdoors = FindBlockTag("trapdoors").value();
    if (const Block step = near.At(beside); CanCarryDust(step) || HasTag(step.id(), kTrapdoors))
      return IsOnSturdyFace(near.At({}), side) ? Connection::kUp : Connection::kSide;
  }
  const BlockState neighbour = near.StateAt(beside);
  const bool descends =
      !near.Has(neighbour, trait::kConductor) && IsDust(near.StateAt(beside.Below()));
  return descends || (near.Has(neighbour, trait::kWeakPower) && Attracts(neighbour, side))
             ? Connection::kSide
             : Connection::kNone;
}

bool WouldPointTo(const Block& dust, Direction side) {
  const Vicinity near(dust.level, dust.pos);
  const auto connects = [&](Direction to) { return ConnectionOn(near, to) != Connection::kNone; };
  if (connects(side)) return true;
  if (connects(Clockwise(side)) || connects(Opposite(Clockwise(side)))) return false;
  return !IsDot(dust.state) || connects(Opposite(side));
}

BlockState Connected(const Block& dust, bool may_be_dot) {
  const Vicinity near(dust.level, dust.pos);
  BlockState found = dust.state;
  for (const Direction side : kCompassOrder)
    found = kStates.With(found, side, ConnectionOn(near, side));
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
