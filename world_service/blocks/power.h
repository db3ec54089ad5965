#pragma once

// Power, from 0 to 15. No ordinary block stores it; it is worked out when a component asks.

#include <optional>

#include "world_service/blocks/behaviour.h"

namespace tickscope::world {

class Vicinity;

inline constexpr int kFullPower = 15;

constexpr int FullPowerIf(bool on) { return on ? kFullPower : 0; }
// The output of a source that gives power to all sides while it is `powered`.
int FullPowerIfPowered(const Block& source, Direction towards);

int StrongPowerOf(const Block& source, Direction towards);

// What a component at `pos` reads from its neighbour on `side`: that block's weak power or, through
// a conductor, the best strong power that enters it.
int PowerFrom(Level level, BlockPos pos, Direction side);

// The best from the six sides, with all dust silent: what dust itself reads.
int BestPowerButDust(const Vicinity& near);

// From any of the six sides.
bool IsPowered(Level level, BlockPos pos);
bool IsPowered(const Vicinity& near, BlockPos offset, std::optional<Direction> deaf_side);

}  // namespace tickscope::world
