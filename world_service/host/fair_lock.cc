#include "world_service/host/fair_lock.h"

#include <chrono>

#include <absl/cleanup/cleanup.h>

#include "world_service/host/backlog.h"

namespace tickscope::world {

bool FairLock::LockUnless(absl::FunctionRef<bool()> give_up) {
  std::unique_lock lock(mutex_);
  const auto place = line_.emplace(line_.end());
  in_line_ = line_.size();
  if (place == line_.begin()) return true;
  ++Backlog::calls;
  const absl::Cleanup no_longer_waits = [] { --Backlog::calls; };
  while (!place->wait_for(lock, std::chrono::milliseconds(20),
                          [&] { return place == line_.begin(); })) {
    if (give_up()) {
      line_.erase(place);
      in_line_ = line_.size();
      return false;
    }
  }
  return true;
}

void FairLock::unlock() {
  const std::lock_guard lock(mutex_);
  line_.pop_front();
  in_line_ = line_.size();
  if (!line_.empty()) line_.front().notify_one();
}

}  // namespace tickscope::world
