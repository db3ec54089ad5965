#pragma once

// Which way redstone dust points.

#include <array>
#include <cstdint>

#include "world_service/blocks/support.h"
#include "world_service/blocks/vicinity.h"

namespace tickscope::world::dust {

// In the order of the values of the properties.
enum class Connection : uint8_t { kUp, kSide, kNone };

// What each state of dust is, since its properties are read more than any others.
class States {
 public:
  struct Row {
    uint8_t level = 0;
    // By Direction.
    std::array<Connection, 6> sides{};
    // A bit for each Direction.
    uint8_t pointing = 0;
  };

  States();

  bool Has(BlockState state) const { return IndexOf(state) < rows_.size(); }
  const Row& Of(BlockState state) const { return rows_[IndexOf(state)]; }
  BlockState With(BlockState state, Direction side, Connection connection) const {
    const auto index = static_cast<size_t>(side);
    const int steps = static_cast<int>(connection) - static_cast<int>(Of(state).sides[index]);
    return static_cast<BlockState>(static_cast<int>(state) + steps * strides_[index]);
  }

 private:
  size_t IndexOf(BlockState state) const { return static_cast<size_t>(state) - first_; }

  size_t first_;
  std::array<int, 6> strides_{};
  std::array<Row, 16 * 3 * 3 * 3 * 3> rows_;
};
inline const States kStates;

inline bool IsDust(BlockState state) { return kStates.Has(state); }
// A sturdy top, or a hopper.
inline bool CanCarryDust(const Block& block) {
  static const BlockId kHopper = BlockNamed("hopper");
  return IsFaceSturdy(SupportAt(block, Direction::kUp), Direction::kUp) || block.id() == kHopper;
}

inline bool PointsTo(BlockState dust, Direction side) {
  return ((kStates.Of(dust).pointing >> static_cast<int>(side)) & 1) != 0;
}
inline bool IsDot(BlockState dust) { return kStates.Of(dust).pointing == 0; }
inline bool IsCross(BlockState dust) { return kStates.Of(dust).pointing == 0b111100; }

// By the blocks around.
Connection ConnectionOn(const Vicinity& near, Direction side);

// The state with every side worked out afresh. Dust that connects along one axis only is drawn as
// a full line, and dust with no connection as a cross, unless it `may_be_dot`.
BlockState Connected(const Block& dust, bool may_be_dot);
// Whether that state would point to `side`, if a dot may stay one.
bool WouldPointTo(const Block& dust, Direction side);

}  // namespace tickscope::world::dust
