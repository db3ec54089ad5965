#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include "tickscope/v1/world_service.pb.h"
#include "world_service/host/change_timer.h"
#include "world_service/host/fair_lock.h"
#include "world_service/host/history.h"
#include "world_service/host/input.h"
#include "world_service/host/receipts.h"
#include "world_service/host/size_watch.h"
#include "world_service/host/watcher.h"
#include "world_service/host/wire.h"
#include "world_service/host/world_loop.h"
#include "world_service/state/hooks.h"
#include "world_service/state/world.h"

namespace tickscope::world {

class SelectionWatcher;

// A world that many calls share. Inputs apply one at a time, in order of arrival, each on its
// caller's thread. Reads get in between an input's ticks and commands. Thread-safe.
class HostedWorld {
 public:
  // `stored` is what a store holds of it, and `world` the state at the end of that.
  HostedWorld(std::string name, World world, Hooks hooks, HostSettings settings = {},
              DataStore::WorldRows stored = {});

  const std::string& name() const { return name_; }
  const HostSettings& settings() const { return settings_; }
  int64_t stored_id() const { return history_.id(); }

  // Calls `read(const World&, Stamp)`, and gives what it gives. Nothing else uses the world
  // meanwhile, so `read` must not wait on a network.
  template <typename Reader>
  auto Read(Reader read) const {
    const std::lock_guard lock(state_lock_);
    return read(world_, Stamp{world_.game_time, revision_});
  }

  // Unlike Read, it does not wait for a long change, or for one whose caller has stopped reading.
  v1::World Summary() const;
  v1::World SummaryWithHash() const;

  // For a fork. It is frozen.
  absl::StatusOr<World> Copy() const;

  // The only ways to change the world. With a store, a change is on the disk before the caller
  // hears of it. An error that is thrown stops the world, and takes it back to its last good state.
  absl::Status Apply(const Input& input, const Caller& caller);
  absl::Status Rewind(const v1::RewindWorldRequest& request, v1::RewindWorldResponse& reply,
                      const Caller& caller);
  // For the world's own loop, whose ticks answer no request.
  absl::Status ApplyUnasked(const Caller& caller, absl::FunctionRef<absl::Status(Turn&)> work);

  // Sets it going, if it was stored while it ran by itself.
  void Resume();
  // For the watchdog.
  void LookAfter(bool memory_is_short);
  // Closes it, and leaves a store with nothing to replay. Throws WriteFailure.
  void Shelve();

  // A watcher hears of every change after the stamp, or after its first look, for as long as it
  // lives.
  Stamp Watch(const std::shared_ptr<Watcher>& watcher);
  absl::Status Watch(const std::shared_ptr<SelectionWatcher>& watcher);

  // Makes calls in progress end, and the loop.
  void Close();
  // NOT_FOUND once it is closed.
  absl::Status CheckOpen() const;

 private:
  friend class Turn;

  absl::StatusOr<std::unique_lock<FairLock>> AwaitTurn(const Caller& caller);
  // With the turn lock held.
  absl::Status TakeTurn(const Caller& caller, Receipt& receipt,
                        absl::FunctionRef<absl::Status(Turn&)> work);
  absl::Status CheckRunning() const;
  // These need the state lock too.
  v1::World Describe() const;
  // Undoes all that the journal lacks. If it cannot, the world stays torn.
  void TakeBack();
  absl::Status Stop(Turn& turn, absl::StatusCode code);
  absl::Status RewindIn(Turn& turn, const v1::RewindWorldRequest& request,
                        v1::RewindWorldResponse& reply);

  const std::string name_;
  const Hooks hooks_;
  const HostSettings settings_;
  std::atomic<bool> closed_ = false;
  ChangeTimer timer_;
  SizeWatch size_{settings_.max_world_bytes};

  // Held for the whole of an input, and guards the receipts.
  FairLock turn_lock_;
  Receipts receipts_;

  // Set while a change keeps the state for long.
  mutable std::mutex stalled_mutex_;
  std::optional<v1::World> stalled_summary_;

  // Guards the rest.
  mutable FairLock state_lock_;
  World world_;
  History history_;
  uint64_t revision_ = 0;
  std::optional<v1::CrashReport> crash_;
  // It holds half a change.
  bool torn_ = false;
  std::vector<std::weak_ptr<Watcher>> watchers_;
  std::vector<std::weak_ptr<SelectionWatcher>> selection_watchers_;

  // Last, so that its thread ends first.
  WorldLoop loop_{*this};
};

}  // namespace tickscope::world
