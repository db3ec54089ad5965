#include "world_service/host/server_loop.h"

#include <optional>

namespace tickscope::world {

void RunServerLoop(LoopHost& host) {
  using std::chrono::seconds;
  LoopHost::Time deadline = host.Now();
  std::optional<LoopHost::Time> last_warning;
  for (Pace pace = host.pace(); pace.runs(); pace = host.pace()) {
    if (pace.sprint_left > 0) {
      host.Tick();
      deadline = host.Now();
      continue;
    }
    // A late server does not sleep, which is how it catches up.
    const auto lag = host.Now() - deadline;
    if (lag < seconds(0)) {
      host.SleepUntil(deadline);
      continue;
    }
    const std::chrono::nanoseconds period(static_cast<int64_t>(1e9 / pace.rate));
    if (lag > seconds(1) + 20 * period &&
        (!last_warning || deadline - *last_warning >= seconds(10) + 100 * period)) {
      host.Abandon(std::chrono::duration_cast<std::chrono::milliseconds>(lag), lag / period);
      deadline += lag / period * period;
      last_warning = deadline;
    }
    deadline += period;
    host.Tick();
  }
}

}  // namespace tickscope::world
