#pragma once

// Block properties by name, for any block that has them, at the cost of one table lookup.

#include <string_view>
#include <vector>

#include "common/registry/block_property.h"

namespace tickscope::world {

// But for IsOn, the block of every state passed in must have the property.
class Property {
 public:
  explicit Property(std::string_view name);

  bool IsOn(BlockState state) const { return static_cast<bool>(Of(state)); }
  bool IsTrue(BlockState state) const { return Of(state).IsTrue(state); }
  BlockState WithBool(BlockState state, bool value) const {
    return Of(state).WithBool(state, value);
  }
  int Int(BlockState state) const { return Of(state).Int(state); }
  BlockState WithInt(BlockState state, int value) const { return Of(state).WithInt(state, value); }
  std::string_view Value(BlockState state) const { return Of(state).Value(state); }
  BlockState With(BlockState state, std::string_view value) const {
    return Of(state).With(state, Of(state).IndexOf(value).value());
  }

 private:
  const BlockProperty& Of(BlockState state) const {
    return *by_block_[static_cast<size_t>(BlockOf(state))];
  }

  std::vector<const BlockProperty*> by_block_;
};

// Those that several families use. A family declares its own beside its code.
inline const Property kAge("age");
inline const Property kFacing("facing");
inline const Property kHalf("half");
inline const Property kLevel("level");
inline const Property kLit("lit");
inline const Property kOpen("open");
inline const Property kPower("power");
inline const Property kPowered("powered");
inline const Property kShape("shape");
inline const Property kType("type");
inline const Property kWaterlogged("waterlogged");

// The property that is named after a side: `north` and so on.
const Property& SideProperty(Direction side);

// By state, and down for a state with no `facing`.
std::vector<Direction> ListFacings();
inline const std::vector<Direction> kFacings = ListFacings();

inline Direction FacingOf(BlockState state) { return kFacings[static_cast<size_t>(state)]; }

}  // namespace tickscope::world
