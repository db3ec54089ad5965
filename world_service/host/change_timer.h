#pragma once

#include <chrono>
#include <mutex>

#include "world_service/state/event_log.h"

namespace tickscope::world {

// Times the tick or command in progress, for the watchdog. Thread-safe.
class ChangeTimer {
 public:
  using Time = std::chrono::steady_clock::time_point;

  // `events` must last until Stop.
  void Start(EventLog& events, Time now) {
    const std::lock_guard lock(mutex_);
    events.SetInterrupted(false);
    events_ = &events;
    overrun_ = false;
    began_ = now;
  }

  void Stop() {
    const std::lock_guard lock(mutex_);
    if (events_ != nullptr) events_->SetInterrupted(false);
    events_ = nullptr;
  }

  void InterruptIfBegunBefore(Time time) {
    const std::lock_guard lock(mutex_);
    if (events_ == nullptr || began_ >= time) return;
    overrun_ = true;
    events_->SetInterrupted(true);
  }

  // The change may go on afterwards.
  void NudgeIfBegunBefore(Time time) {
    const std::lock_guard lock(mutex_);
    if (events_ != nullptr && began_ < time) events_->SetInterrupted(true);
  }

  bool IsOverrun() {
    const std::lock_guard lock(mutex_);
    return overrun_;
  }

 private:
  std::mutex mutex_;
  EventLog* events_ = nullptr;
  Time began_;
  bool overrun_ = false;
};

}  // namespace tickscope::world
