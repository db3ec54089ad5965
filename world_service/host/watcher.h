#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <span>

#include "tickscope/v1/tick_service.pb.h"
#include "world_service/host/backlog.h"
#include "world_service/host/event_filter.h"
#include "world_service/host/wire.h"

namespace tickscope::world {

// The events that wait for one watching call. The world never waits for it: when it is full, events
// are counted and dropped. Thread-safe.
class Watcher {
 public:
  static constexpr size_t kMaxWaitingBytes = 8 << 20;

  explicit Watcher(const v1::Observe& observe) : filter_(observe) {}
  ~Watcher() { Backlog::watcher_bytes -= waiting_bytes_; }

  EventKinds kinds() const { return filter_.kinds(); }
  void Publish(const World& world, std::span<const Event> events, Stamp stamp);
  // Nothing if there is no news within `patience`.
  std::optional<v1::WatchEventsResponse> Next(std::chrono::milliseconds patience);

 private:
  struct Batch {
    v1::WatchEventsResponse message;
    size_t bytes = 0;
  };

  const EventFilter filter_;
  std::mutex mutex_;
  std::condition_variable has_news_;
  std::deque<Batch> batches_;
  size_t waiting_bytes_ = 0;
};

}  // namespace tickscope::world
