#pragma once

#include <chrono>
#include <deque>
#include <map>
#include <mutex>

#include "world_service/host/event_filter.h"
#include "world_service/host/hosted_world.h"
#include "world_service/state/profiler.h"

namespace tickscope::world {

// Thrown out of a long change whose caller has gone, or whose world has been closed.
struct Unwanted {};

// One input's time with a world. The input is made of changes (a tick, a command, or the whole of
// a small request), each of which is one revision. The turn holds the world's state except when
// it pauses between two changes.
class Turn {
 public:
  Turn(HostedWorld& host, const Caller& caller, Receipt& receipt);
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
  ~Turn() { host_.timer_.Stop(); }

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
  // After a command, which began at `before`.
  void Journal(Stamp before, History::Entry entry) {
    host_.history_.Add(before, std::move(entry));
    receipt_.revision = host_.revision_;
  }
  // At the end of a change, before it is journalled. Throws LimitReached.
  void CheckSize() { host_.size_.CheckIfAsked(world()); }
  bool journals() const { return journalling_ && host_.history_.enabled(); }
  // The changes that follow are kept only by a checkpoint at the end.
  void StopJournalling() { journalling_ = false; }
  // Gives why the tick was cut short, if it was.
  absl::Status RunOneTick();
  // Runs the ticks that the receipt still owes.
  absl::Status RunOwedTicks();
  // Ends a command.
  void AddResult(v1::CommandResult result);
  // For a retry: sends the results that the receipt has.
  void RepeatResults();
  // Between two changes: saves and sends what is ready, lets reads in, and says whether to go on.
  absl::Status Pause();
  // The request is done, and this is its reply.
  template <typename Reply>
  void Answer(Reply& reply) {
    stamp().PutOn(reply);
    if (!receipt_.id.empty()) receipt_.reply = reply.SerializeAsString();
  }

  // The rest is for the host, in this order. After the last change; or else after an error in it.
  void Settle();
  void AbandonChange();
  // Throws WriteFailure, as Pause does. What has not been saved is then never sent.
  void Save();
  void ForgetUnsaved();
  // Lets go of the world, and sends all that is left.
  void Finish();

  // Whether the host saves at the end.
  bool saves = true;

 private:
  using Clock = std::chrono::steady_clock;

  void AttendInMidChange();
  void PublishSummary(std::optional<v1::World> summary);
  void TakeEvents(std::span<const Event> events);
  void RefreshWatchers();
  void RefreshWanted();
  // The last part, or a new one if that is full or `fits` is false.
  v1::RunResponse& OpenPart(bool fits);
  void SaveJournal();
  void CheckpointIfDue();
  void ShowToSelectionWatchers();
  void SendParts();
  void SendPartsInMidChange();

  HostedWorld& host_;
  const Caller& caller_;
  Receipt& receipt_;
  Receipt saved_receipt_;
  bool journalling_ = true;
  bool has_published_ = false;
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
  Clock::time_point work_began_ = Clock::now();
  Clock::time_point last_sent_ = work_began_;
  Clock::time_point last_asked_ = work_began_;
};

}  // namespace tickscope::world
