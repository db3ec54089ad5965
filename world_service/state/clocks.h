#pragma once

#include <cstdint>
#include <string_view>

#include "common/geometry/fields.h"

namespace tickscope::world {

inline constexpr std::string_view kOverworldClock = "minecraft:overworld";

// What keeps the time of day, under the rules that have world clocks.
struct Clock {
  static constexpr float kHighestRate = 1000;
  // That of the overworld's clock is World::day_time instead.
  int64_t total = 0;
  // The part of a tick that it has gained besides.
  float remainder = 0;
  float rate = 1;
  bool paused = false;
  TICKSCOPE_FIELDS(total, remainder, rate, paused)
};

}  // namespace tickscope::world
