#include "world_service/tick/tick_timer.h"

#include <exception>
#include <utility>

namespace tickscope::world {

void TickTimer::Start() {
  times_.fill({});
  since_ = Clock::now();
  running_ = this;
}

void TickTimer::Switch(Phase phase) {
  const Clock::time_point now = Clock::now();
  times_[static_cast<size_t>(std::exchange(phase_, phase))] += now - std::exchange(since_, now);
}

void TickTimer::Stop() {
  Switch(phase_);
  running_ = nullptr;
  // A tick that threw leaves a world that is not fit to be read.
  if (std::uncaught_exceptions() == 0) reader_->TickEnded(world_, times_);
}

}  // namespace tickscope::world
