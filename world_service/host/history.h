#pragma once

#include <chrono>
#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include <absl/status/statusor.h>

#include "tickscope/store/v1/journal.pb.h"
#include "world_service/host/host_settings.h"
#include "world_service/host/wire.h"
#include "world_service/state/hooks.h"
#include "world_service/storage/store.h"

namespace tickscope::world {

// A world's past: checkpoints, and a journal of the changes between them. With a store, it mirrors
// both there. Without one, a checkpoint is a copy of the world. Not thread-safe.
class History {
 public:
  using Clock = std::chrono::steady_clock;
  using Entry = store::v1::Entry;
  using Receipt = std::optional<store::v1::Receipt>;

  // Past this, the oldest part goes, however recent.
  static constexpr size_t kMaxJournalBytes = 64 << 20;

  // `stored` is empty for a world in memory.
  History(const HostSettings& settings, Hooks hooks, DataStore::WorldRows stored = {});

  // False if nothing is kept. The calls that add then do nothing.
  bool enabled() const { return settings_.store != nullptr || settings_.history_ticks > 0; }
  bool is_stored() const { return settings_.store != nullptr; }
  // That of the last change.
  uint64_t head() const;
  // Whether any change has been made since the last checkpoint.
  bool has_tail() const { return !checkpoints_.empty() && head() > checkpoints_.back().revision; }
  std::optional<int64_t> earliest_game_time() const;

  // Before any change. A world that never changes is never copied.
  void Begin(const World& world, uint64_t revision);
  // After a change that began at `before`.
  void Add(Stamp before, Entry entry);
  void AddTick(Stamp before);
  // What a replay would have to do again.
  void AddWork(Clock::duration work) { work_ += work; }

  // These three throw WriteFailure, and have then changed nothing.

  // Puts the changes so far on the disk, with a receipt that tells of them.
  void Save(const Receipt& receipt);
  // Between two changes. With `required`, the last ones were not added, and this stands for them.
  void Checkpoint(const World& world, uint64_t revision, bool required,
                  const Receipt& receipt = {});
  // Forgets all after `revision`, and goes on with `entry`.
  void Branch(uint64_t revision, const Entry& entry, const Receipt& receipt);

  bool IsCheckpointDue() const;
  // After a checkpoint has failed, so that the next try is not made at once.
  void PutOffCheckpoint();
  // After Save has failed.
  void ForgetUnsaved() { Truncate(saved_); }

  // Whether a rewind has undone the change that led to it.
  bool WasUndone(uint64_t revision) const;
  // OUT_OF_RANGE unless the history reaches that time. `now` is the world's.
  absl::StatusOr<uint64_t> RevisionAt(int64_t game_time, bool before_inputs, int64_t now) const;
  // Restores a checkpoint and replays. OUT_OF_RANGE as above; throws Unreadable.
  absl::StatusOr<World> WorldAt(uint64_t revision) const;

  // For a store that another build wrote: makes `world` the start of all. Throws WriteFailure.
  StoredCheckpoint StartOver(const World& world);
  int64_t id() const { return id_; }

 private:
  struct Kept : StoredCheckpoint {
    std::shared_ptr<const World> copy;
  };

  void Truncate(uint64_t revision);
  DataStore::Change UnsavedChange(const Receipt& receipt) const;
  // Leaves out of `checkpoints` those that are too old or too many.
  void Thin(std::vector<Kept>& checkpoints) const;
  void Keep(const World& world, Kept added, bool alone, DataStore::Change change);

  const HostSettings& settings_;
  Hooks hooks_;
  int64_t id_;
  // Both oldest first. No entry reaches across a checkpoint.
  std::vector<Kept> checkpoints_;
  std::deque<Entry> entries_;
  // The store has all up to this revision.
  uint64_t saved_ = 0;

  // Since the last checkpoint, and what that one cost.
  Clock::duration work_{};
  size_t bytes_ = 0;
  Clock::duration checkpoint_cost_{};
};

}  // namespace tickscope::world
