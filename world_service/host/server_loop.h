#pragma once

#include <chrono>
#include <cstdint>

#include "world_service/state/pace.h"

namespace tickscope::world {

// A world and a clock, as the loop needs them.
class LoopHost {
 public:
  using Time = std::chrono::steady_clock::time_point;

  virtual ~LoopHost() = default;

  virtual Time Now() = 0;
  // It may return early.
  virtual void SleepUntil(Time time) = 0;
  virtual Pace pace() = 0;
  virtual void Tick() = 0;
  // These ticks will never run.
  virtual void Abandon(std::chrono::milliseconds lag, int64_t ticks) = 0;
};

// The game's server loop. Returns when the world no longer runs by itself.
void RunServerLoop(LoopHost& host);

}  // namespace tickscope::world
