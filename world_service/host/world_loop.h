#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "tickscope/v1/pace.pb.h"
#include "world_service/host/server_loop.h"
#include "world_service/state/unmodelled.h"

namespace tickscope::world {

class HostedWorld;

// The thread that ticks one world in real time. It starts when the world first runs. Thread-safe.
class WorldLoop final : private LoopHost {
 public:
  explicit WorldLoop(HostedWorld& world) : world_(world) {}
  ~WorldLoop() override { End(); }

  // After each change of the world.
  void Follow(const Pace& pace);
  // For good. It waits for the tick in progress.
  void End();
  // Adds what it has measured and met.
  void Describe(v1::Pace& out) const;

 private:
  Time Now() override { return std::chrono::steady_clock::now(); }
  void SleepUntil(Time time) override;
  Pace pace() override;
  void Tick() override;
  void Abandon(std::chrono::milliseconds lag, int64_t ticks) override;
  void Run();

  HostedWorld& world_;
  // Only the thread uses these.
  std::string warning_;
  Time last_saved_;
  uint64_t ticks_ = 0;

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  Pace pace_;
  bool ended_ = false;
  std::deque<double> tick_milliseconds_;
  uint64_t abandoned_ = 0;
  UnmodelledLog unmodelled_;
  std::thread thread_;
};

}  // namespace tickscope::world
