#pragma once

// What `time` needs of the game's timelines and those of packs.

#include <cstdint>
#include <map>
#include <string>

#include "world_service/state/world.h"

namespace tickscope::world {

struct Timeline {
  std::string clock;
  // 0 if it does not repeat.
  int32_t period = 0;
  // The ticks into the period of each time marker, by id.
  std::map<std::string, int32_t> markers;
};

// By id.
std::map<std::string, Timeline> TimelinesOf(const World& world);

}  // namespace tickscope::world
