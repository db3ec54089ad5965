#pragma once

#include <cstdint>

#include "common/geometry/fields.h"

namespace tickscope::world {

// Whether a world ticks by itself, and how fast. It decides when ticks run, never what they do.
struct Pace {
  static constexpr float kLowestRate = 1;
  static constexpr float kHighestRate = 10'000;

  // Ticks a second.
  float rate = 20;
  bool frozen = true;
  // These run with no waiting, frozen or not.
  uint64_t sprint_left = 0;
  TICKSCOPE_FIELDS(rate, frozen, sprint_left)

  bool runs() const { return !frozen || sprint_left > 0; }
  void Halt() { *this = {.rate = rate}; }
};

}  // namespace tickscope::world
