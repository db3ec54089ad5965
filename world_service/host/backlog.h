#pragma once

#include <atomic>
#include <cstdint>

namespace tickscope::world {

// What waits in this process, over all of its worlds, for the metrics. Reading it waits for none.
struct Backlog {
  // For their turn at a world.
  static inline std::atomic<int64_t> calls = 0;
  // Of events, for watchers to read them.
  static inline std::atomic<int64_t> watcher_bytes = 0;
};

}  // namespace tickscope::world
