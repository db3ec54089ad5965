#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <string>

#include "world_service/state/world.h"

namespace tickscope::world {

// Keeps one world within its memory. Weighing it takes time, so that is done only when asked for,
// and takes a small share of the world's time.
class SizeWatch {
 public:
  explicit SizeWatch(int64_t limit) : limit_(limit), allowed_(limit) {}

  // From any thread.
  void Ask() { asked_ = true; }
  // Throws LimitReached.
  void CheckIfAsked(const World& world);
  // After a change was taken back. A world that is too large all the same may still shrink.
  void Tolerate(const World& world);

 private:
  using Clock = std::chrono::steady_clock;

  const int64_t limit_;
  int64_t allowed_;
  std::atomic<bool> asked_ = false;
  Clock::time_point due_;
};

// A sentence with no full stop.
std::string MemoryLimitInWords(int64_t limit);

// No world can be past its limit while the whole process is not.
int64_t ResidentBytes();

}  // namespace tickscope::world
