#pragma once

#include <chrono>
#include <deque>
#include <map>
#include <mutex>

#include "world_service/host/event_filter.h"
#include "world_service/host/hosted_world.h"
#include "world_service/state/profiler.h"

namespace tickscope::world {

// One input's time with a world. The input is made of changes (a tick, a command, or the whole of
// a small request), each of which is one revision. The turn holds the world's state except when
// it pauses between two changes.
class Turn {
 public:
  Turn(HostedWorld& host, const Caller& caller, Receipt& receipt);

  Simulation& simulation() { return simulation_; }
  World& world() { return simulation_.world; }
  Receipt& receipt() { return receipt_; }
  Stamp stamp() const { return {simulation_.world.game_time, host_.revision_}; }

  // Sends the caller these events from now on, or counts them, and may start a profile.
  void Observe(const v1::Observe& observe);
  // If there is one.
  void SendProfile();
  void PutCounters(google::protobuf::RepeatedPtrField<v1::EventCount>& out) const;

  // Starts a change that is no tick, and makes it the cause of what follows.
  void BeginChange(std::string_view description);
  // Runs the ticks that the receipt still owes.
  absl::Status RunOwedTicks();
  // Ends a command.
  void AddResult(v1::CommandResult result);
  // For a retry: sends the results that the receipt has.
  void RepeatResults();
  // Between two changes: sends what is ready, lets reads in, and says whether to go on.
  absl::Status Pause();
  // Lets go of the world, and sends all that is left.
  void Finish();

 private:
  using Clock = std::chrono::steady_clock;

  void TakeEvents(std::span<const Event> events);
  void RefreshWatchers();
  void RefreshWanted();
  // The last part, or a new one if that is full or `fits` is false.
  v1::RunResponse& OpenPart(bool fits);
  void SendParts();
  void SendPartsInMidChange();

  HostedWorld& host_;
  const Caller& caller_;
  Receipt& receipt_;
  std::unique_lock<FairLock> state_guard_;
  Simulation simulation_;
  std::vector<std::shared_ptr<Watcher>> watchers_;
  EventKinds watched_kinds_ = 0;

  std::optional<Profiler> profiler_;
  EventFilter filter_;
  bool counting_ = false;
  std::map<EventKind, uint64_t> counts_;
  // Not yet sent.
  std::deque<v1::RunResponse> parts_;
  size_t last_part_bytes_ = 0;
  Clock::time_point last_sent_ = Clock::now();
  Clock::time_point last_asked_ = Clock::now();
};

}  // namespace tickscope::world
