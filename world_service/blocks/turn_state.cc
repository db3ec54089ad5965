#include "world_service/blocks/turn_state.h"

#include <string>

#include <fmt/format.h>

#include "common/registry/block_property.h"

namespace tickscope::world {
namespace {

// A property's name, or one word of its value.
std::string_view TurnedWord(const Turning& turning, std::string_view word) {
  if (const std::optional<Direction> side = ParseDirection(word))
    return DirectionName(turning.Of(*side));
  if (turning.turns % 2 == 1 && (word == "x" || word == "z")) return word == "x" ? "z" : "x";
  if (turning.mirrors() && (word == "left" || word == "right"))
    return word == "left" ? "right" : "left";
  return word;
}

int TurnedIndex(const Turning& turning, const BlockProperty& property, BlockState state) {
  const int index = property.Index(state);
  if (property.name() == "rotation") {
    const int mirrored = turning.flips_x ? 16 - index : index;
    return ((turning.flips_z ? 24 - mirrored : mirrored) + 4 * turning.turns) % 16;
  }
  const std::string_view value = property.Value(state);
  const size_t gap = value.find('_');
  const std::string_view first = TurnedWord(turning, value.substr(0, gap));
  if (gap == std::string_view::npos) return property.IndexOf(first).value_or(index);
  const std::string_view second = TurnedWord(turning, value.substr(gap + 1));
  // A rail's shape names its two ends in one order only.
  return property.IndexOf(fmt::format("{}_{}", first, second))
      .value_or(property.IndexOf(fmt::format("{}_{}", second, first)).value_or(index));
}

}  // namespace

BlockPos Turning::Of(BlockPos pos) const {
  if (flips_x) pos.x = -pos.x;
  if (flips_z) pos.z = -pos.z;
  for (int turn = 0; turn < turns; ++turn) pos = {-pos.z, pos.y, pos.x};
  return pos;
}

Vec3 Turning::Of(Vec3 point) const {
  if (flips_x) point.x = 1 - point.x;
  if (flips_z) point.z = 1 - point.z;
  if (turns == 1) return {1 - point.z, point.y, point.x};
  if (turns == 2) return {1 - point.x, point.y, 1 - point.z};
  return turns == 3 ? Vec3{point.z, point.y, 1 - point.x} : point;
}

Direction Turning::Of(Direction side) const {
  if ((flips_x && AxisOf(side) == Axis::kX) || (flips_z && AxisOf(side) == Axis::kZ))
    side = Opposite(side);
  for (int turn = 0; turn < turns; ++turn) side = Clockwise(side);
  return side;
}

BlockState Turning::Of(BlockState state) const {
  BlockState turned = ImageOf(state);
  if (turned == state) return state;
  for (const std::string_view name : {"type", "side_chain"}) {
    if (const BlockProperty kept = FindProperty(BlockOf(state), name))
      turned = kept.With(turned, kept.Index(state));
  }
  return turned;
}

BlockState Turning::ImageOf(BlockState state) const {
  if (!IsKnown(state)) return state;
  BlockState turned = state;
  for (const BlockProperty& property : PropertiesOf(BlockOf(state))) {
    const BlockProperty target = FindProperty(BlockOf(state), OfName(property.name()));
    if (target) turned = target.With(turned, TurnedIndex(*this, property, state));
  }
  return turned;
}

std::string_view Turning::OfName(std::string_view property) const {
  return TurnedWord(*this, property);
}

Vec3 Turning::OfOffset(Vec3 offset) const {
  if (flips_x) offset.x = -offset.x;
  if (flips_z) offset.z = -offset.z;
  for (int turn = 0; turn < turns; ++turn) offset = {-offset.z, offset.y, offset.x};
  return offset;
}

float Turning::OfYaw(float yaw) const {
  yaw = WrapDegrees(yaw);
  if (flips_x) yaw = -yaw;
  if (flips_z) yaw = 180 - yaw;
  return yaw + 90.0F * static_cast<float>(turns);
}

}  // namespace tickscope::world
