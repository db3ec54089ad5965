#include "world_service/host/history.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include <fmt/format.h>

#include "tickscope/v1/tick_service.pb.h"
#include "world_service/host/replay.h"
#include "world_service/storage/errors.h"
#include "world_service/storage/snapshot.h"

namespace tickscope::world {
namespace {

// A copy takes about as much memory as the world, and a snapshot only what has changed in chunks.
constexpr size_t kMostCopies = 4;
constexpr size_t kMostSnapshots = 16;

uint64_t EndOf(const History::Entry& entry) {
  return entry.revision() + (entry.has_ticks() ? entry.ticks() : 1);
}

size_t FootprintOf(const History::Entry& entry) { return 400 + entry.ByteSizeLong(); }

}  // namespace

History::History(const HostSettings& settings, Hooks hooks, DataStore::WorldRows stored)
    : settings_(settings), hooks_(hooks), id_(stored.id) {
  for (StoredCheckpoint& checkpoint : stored.checkpoints)
    checkpoints_.push_back({std::move(checkpoint)});
  std::ranges::move(stored.journal, std::back_inserter(entries_));
  saved_ = head();
}

uint64_t History::head() const {
  return std::max(checkpoints_.empty() ? 0 : checkpoints_.back().revision,
                  entries_.empty() ? 0 : EndOf(entries_.back()));
}

std::optional<int64_t> History::earliest_game_time() const {
  return checkpoints_.empty() ? std::nullopt : std::optional(checkpoints_.front().game_time);
}

void History::Begin(const World& world, uint64_t revision) {
  if (enabled() && checkpoints_.empty()) Checkpoint(world, revision, /*required=*/true);
}

void History::Add(Stamp before, Entry entry) {
  if (!enabled()) return;
  before.PutOn(entry);
  bytes_ += FootprintOf(entry);
  entries_.push_back(std::move(entry));
}

void History::AddTick(Stamp before) {
  if (!enabled()) return;
  if (has_tail() && entries_.back().has_ticks() && EndOf(entries_.back()) == before.revision) {
    entries_.back().set_ticks(entries_.back().ticks() + 1);
    return;
  }
  Entry entry;
  entry.set_ticks(1);
  Add(before, std::move(entry));
}

DataStore::Change History::UnsavedChange(const Receipt& receipt) const {
  DataStore::Change change{.world = id_, .receipt = receipt};
  change.entries.assign(std::ranges::upper_bound(entries_, saved_, {}, EndOf), entries_.end());
  return change;
}

void History::Save(const Receipt& receipt) {
  if (is_stored() && (saved_ != head() || receipt)) settings_.store->Commit(UnsavedChange(receipt));
  saved_ = head();
}

bool History::IsCheckpointDue() const {
  // Checkpoints take a tenth of the time at most, unless every change is to have one.
  const bool worth = settings_.checkpoint_interval.count() == 0 ||
                     (work_ >= settings_.checkpoint_interval && work_ >= 10 * checkpoint_cost_);
  return has_tail() && (worth || bytes_ >= kMaxJournalBytes / 4);
}

void History::PutOffCheckpoint() {
  work_ = {};
  bytes_ = 0;
}

void History::Thin(std::vector<Kept>& checkpoints) const {
  size_t bytes = 0;
  uint64_t affordable_from = 0;
  for (const Entry& entry : entries_ | std::views::reverse) {
    bytes += FootprintOf(entry);
    if (bytes > kMaxJournalBytes) affordable_from = std::max(affordable_from, EndOf(entry));
  }
  const int64_t oldest_wanted = checkpoints.back().game_time - settings_.history_ticks;
  while (checkpoints.size() > 1 &&
         (settings_.history_ticks == 0 || checkpoints[1].game_time < oldest_wanted ||
          checkpoints[0].revision < affordable_from))
    checkpoints.erase(checkpoints.begin());
  if (checkpoints.size() <= (is_stored() ? kMostSnapshots : kMostCopies)) return;
  // The one whose loss leaves the shortest replay, or else the oldest.
  size_t chosen = 0;
  uint64_t shortest = UINT64_MAX;
  for (size_t index = 1; index + 1 < checkpoints.size(); ++index) {
    const uint64_t span = checkpoints[index + 1].revision - checkpoints[index - 1].revision;
    if (checkpoints[index].required || span >= shortest) continue;
    chosen = index;
    shortest = span;
  }
  checkpoints.erase(checkpoints.begin() + chosen);
}

void History::Keep(const World& world, Kept added, bool alone, DataStore::Change change) {
  const Clock::time_point start = Clock::now();
  std::optional<DataStore::Draft> draft;
  if (is_stored()) {
    added.snapshot = WriteSnapshot(world, draft.emplace(*settings_.store));
  } else {
    added.copy = std::make_shared<const World>(world);
  }
  std::vector<Kept> kept = alone ? std::vector<Kept>() : checkpoints_;
  kept.push_back(added);
  Thin(kept);
  if (is_stored()) {
    for (const Kept& old : checkpoints_) {
      if (alone || std::ranges::count(kept, old.revision, &Kept::revision) == 0)
        change.dropped_checkpoints.push_back(old.revision);
    }
    change.checkpoint = added;
    change.journal_from = kept.front().revision;
    std::erase_if(change.entries,
                  [&](const Entry& entry) { return entry.revision() < kept.front().revision; });
    settings_.store->Commit(change);
  }
  checkpoints_ = std::move(kept);
  while (!entries_.empty() && entries_.front().revision() < checkpoints_.front().revision)
    entries_.pop_front();
  saved_ = head();
  PutOffCheckpoint();
  checkpoint_cost_ = Clock::now() - start;
}

void History::Checkpoint(const World& world, uint64_t revision, bool required,
                         const Receipt& receipt) {
  if (!enabled()) return;
  Keep(world, {{revision, world.game_time, required}}, /*alone=*/false, UnsavedChange(receipt));
}

StoredCheckpoint History::StartOver(const World& world) {
  Keep(world, {{head(), world.game_time, true}}, /*alone=*/true,
       {.world = id_, .build = settings_.build});
  return checkpoints_.front();
}

void History::Truncate(uint64_t revision) {
  std::erase_if(checkpoints_,
                [&](const Kept& checkpoint) { return checkpoint.revision > revision; });
  while (!entries_.empty() && entries_.back().revision() >= revision) entries_.pop_back();
  if (!entries_.empty() && EndOf(entries_.back()) > revision)
    entries_.back().set_ticks(revision - entries_.back().revision());
}

void History::Branch(uint64_t revision, const Entry& entry, const Receipt& receipt) {
  if (is_stored()) {
    Save({});
    DataStore::Change change{.world = id_, .journal_until = revision, .receipt = receipt};
    for (const Kept& checkpoint : checkpoints_) {
      if (checkpoint.revision > revision) change.dropped_checkpoints.push_back(checkpoint.revision);
    }
    const auto cut = std::ranges::upper_bound(entries_, revision, {}, EndOf);
    if (cut != entries_.end() && cut->revision() < revision)
      change.entries.emplace_back(*cut).set_ticks(revision - cut->revision());
    change.entries.push_back(entry);
    settings_.store->Commit(change);
    settings_.store->CollectGarbage();
  }
  Truncate(revision);
  entries_.push_back(entry);
  saved_ = head();
}

bool History::WasUndone(uint64_t revision) const {
  if (checkpoints_.empty() || revision <= checkpoints_.front().revision) return false;
  const auto entry = std::ranges::lower_bound(entries_, revision, {}, EndOf);
  return entry == entries_.end() || entry->revision() >= revision;
}

absl::StatusOr<uint64_t> History::RevisionAt(int64_t game_time, bool before_inputs,
                                             int64_t now) const {
  if (game_time > now) {
    return absl::OutOfRangeError(
        fmt::format("The world is at game time {}, so {} is still to come.", now, game_time));
  }
  // A tick moves the time on by one, and nothing else does.
  for (const Entry& entry : entries_) {
    const int64_t ticks = game_time - entry.game_time();
    if (entry.has_ticks() && (before_inputs ? ticks > 0 && std::cmp_less_equal(ticks, entry.ticks())
                                            : ticks >= 0 && std::cmp_less(ticks, entry.ticks())))
      return entry.revision() + ticks;
  }
  if (!before_inputs && game_time == now) return head();
  // It is the start of the history, or lies at an end of a run of tests.
  const auto first = std::ranges::find(checkpoints_, game_time, &Kept::game_time);
  if (before_inputs && first != checkpoints_.end()) return first->revision;
  std::optional<uint64_t> last;
  for (const Kept& checkpoint : checkpoints_) {
    if (checkpoint.game_time == game_time) last = checkpoint.revision;
  }
  for (const Entry& entry : entries_) {
    if (entry.game_time() + (entry.has_ticks() ? static_cast<int64_t>(entry.ticks()) : 0) ==
        game_time)
      last = std::max(last.value_or(0), EndOf(entry));
  }
  if (last) return *last;
  const int64_t earliest = earliest_game_time().value_or(now);
  return absl::OutOfRangeError(
      game_time < earliest
          ? fmt::format("The world's history goes back only to game time {}.", earliest)
          : fmt::format("Game time {} passed during a run of tests, which is kept only whole.",
                        game_time));
}

absl::StatusOr<World> History::WorldAt(uint64_t revision) const {
  absl::Status missing = absl::OutOfRangeError(
      fmt::format("The world's history does not hold revision {}.", revision));
  const auto after = std::ranges::upper_bound(checkpoints_, revision, {}, &Kept::revision);
  if (after == checkpoints_.begin()) return missing;
  const Kept& start = *std::prev(after);
  std::vector<Entry> steps(std::ranges::lower_bound(entries_, start.revision, {}, &Entry::revision),
                           std::ranges::lower_bound(entries_, revision, {}, &Entry::revision));
  // A rewind leaves a gap in the numbers, and then an entry that freezes the world.
  if ((steps.empty() ? start.revision : EndOf(steps.back())) < revision) return missing;
  for (uint64_t reached = start.revision; const Entry& step : steps) {
    if (step.revision() != reached && step.request().type() != v1::SetPaceRequest().GetTypeName())
      throw Unreadable(fmt::format("the journal has a gap after revision {}", reached));
    reached = EndOf(step);
  }
  if (!steps.empty() && steps.back().has_ticks())
    steps.back().set_ticks(revision - steps.back().revision());
  return Replay(
      start.copy ? World(*start.copy) : ReadSnapshot(*settings_.store, start.snapshot, hooks_),
      steps, hooks_);
}

}  // namespace tickscope::world
