#pragma once

#include <array>
#include <chrono>
#include <cstdint>

#include "world_service/state/event_log.h"

namespace tickscope::world {

struct World;

// Times one tick by phase, for as long as it lives. Until a reader is set, it reads no clock.
class TickTimer {
 public:
  using Clock = std::chrono::steady_clock;
  // By Phase.
  using Times = std::array<Clock::duration, static_cast<size_t>(Phase::kTests) + 1>;

  class Reader {
   public:
    virtual ~Reader() = default;
    // Called at the end of every tick of every world, on that tick's thread.
    virtual void TickEnded(const World& world, const Times& times) = 0;
  };

  // To be called while no world ticks. Null ends the timing.
  static void SetReader(Reader* reader) { reader_ = reader; }

  explicit TickTimer(const World& world) : world_(world) {
    if (reader_ != nullptr) Start();
  }
  TickTimer(const TickTimer&) = delete;
  TickTimer& operator=(const TickTimer&) = delete;
  ~TickTimer() {
    if (running_ == this) Stop();
  }

  // Is about this thread's tick.
  static void Enter(Phase phase) {
    if (running_ != nullptr && running_->phase_ != phase) running_->Switch(phase);
  }

 private:
  void Start();
  void Switch(Phase phase);
  void Stop();

  static inline Reader* reader_ = nullptr;
  static inline constinit thread_local TickTimer* running_ = nullptr;

  const World& world_;
  Phase phase_ = Phase::kFunctions;
  Clock::time_point since_;
  Times times_;
};

}  // namespace tickscope::world
