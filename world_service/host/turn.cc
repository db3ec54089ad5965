#include "world_service/host/turn.h"

#include <utility>

#include "world_service/host/profile_wire.h"
#include "world_service/host/selection_watcher.h"
#include "world_service/state/entity_lifecycle.h"
#include "world_service/storage/errors.h"
#include "world_service/tick/tick.h"

namespace tickscope::world {
namespace {

// The clock decides only when the caller is spoken to, never what the world does.
constexpr std::chrono::milliseconds kSendInterval{100};
constexpr std::chrono::milliseconds kCancelInterval{5};
// Past this many, parts are sent in the middle of a tick, although that keeps reads waiting.
constexpr size_t kMaxUnsentParts = 64;

}  // namespace

Turn::Turn(HostedWorld& host, const Caller& caller, Receipt& receipt)
    : host_(host),
      caller_(caller),
      receipt_(receipt),
      saved_receipt_(host.history_.is_stored() ? receipt : Receipt()),
      state_guard_(host.state_lock_),
      simulation_(host.world_, host.hooks_) {
  simulation_.unmodelled = receipt.unmodelled;
  simulation_.events.sink = [this](std::span<const Event> events) { TakeEvents(events); };
  simulation_.events.on_interrupt = [this] { AttendInMidChange(); };
  simulation_.max_entities = host.settings_.max_entities;
  RefreshWatchers();
  host_.timer_.Start(simulation_.events, work_began_);
}

void Turn::AttendInMidChange() {
  if (host_.timer_.IsOverrun()) throw Interrupted{};
  // With no history, half a change could not be taken back.
  if (host_.closed_ || (host_.history_.enabled() && caller_.is_cancelled())) throw Unwanted{};
  CheckSize();
  if (host_.state_lock_.IsWanted()) PublishSummary(host_.Describe());
}

void Turn::PublishSummary(std::optional<v1::World> summary) {
  if (!summary && !has_published_) return;
  has_published_ = summary.has_value();
  const std::lock_guard lock(host_.stalled_mutex_);
  host_.stalled_summary_ = std::move(summary);
}

void Turn::Observe(const v1::Observe& observe) {
  filter_ = EventFilter(observe);
  counting_ = observe.counters();
  if (observe.profile()) simulation_.profiling = &profiler_.emplace();
  RefreshWatchers();
}

void Turn::RefreshWatchers() {
  watchers_.clear();
  watched_kinds_ = 0;
  for (const std::weak_ptr<Watcher>& weak : host_.watchers_) {
    if (std::shared_ptr<Watcher> watcher = weak.lock()) {
      watched_kinds_ |= watcher->kinds();
      watchers_.push_back(std::move(watcher));
    }
  }
  RefreshWanted();
}

void Turn::RefreshWanted() {
  simulation_.events.wanted = watched_kinds_ | filter_.KindsAt(world().game_time);
  simulation_.events.followed = watched_kinds_ | filter_.kinds();
}

void Turn::SendProfile() {
  if (!profiler_) return;
  for (Profiler::NodeId id = 1; id < profiler_->nodes().size(); ++id) {
    v1::ProfileNode& node = *OpenPart(true).mutable_profile()->add_nodes();
    ToWire(*profiler_, id, node);
    last_part_bytes_ += node.ByteSizeLong();
  }
  v1::Profile& last = *OpenPart(true).mutable_profile();
  last.set_ticks(profiler_->ticks);
  last.set_truncated(profiler_->truncated());
}

void Turn::PutCounters(google::protobuf::RepeatedPtrField<v1::EventCount>& out) const {
  for (const auto& [kind, count] : counts_) {
    v1::EventCount& counter = *out.Add();
    counter.set_kind(static_cast<v1::Event::Kind>(kind));
    counter.set_count(count);
  }
}

void Turn::BeginChange(std::string_view description) {
  ++host_.revision_;
  EventLog& events = simulation_.events;
  events.set_cause(0);
  events.set_cause(
      events.Record(EventKind::kInputApplied, [&](Event& event) { event.subject = description; }));
}

absl::Status Turn::RunOneTick() {
  const Stamp before = stamp();
  ++host_.revision_;
  RunTick(simulation_);
  CheckSize();
  if (journalling_) {
    host_.history_.AddTick(before);
    receipt_.revision = host_.revision_;
  }
  return std::exchange(simulation_.fault, absl::OkStatus());
}

absl::Status Turn::RunOwedTicks() {
  simulation_.survey_due = true;
  while (receipt_.ticks_done < receipt_.ticks_total) {
    if (absl::Status go_on = Pause(); !go_on.ok()) return go_on;
    absl::Status whole = RunOneTick();
    ++receipt_.ticks_done;
    if (!whole.ok()) return whole;
  }
  simulation_.events.Flush();
  return absl::OkStatus();
}

v1::RunResponse& Turn::OpenPart(bool fits) {
  if (parts_.empty() || !fits || last_part_bytes_ >= kMessageBytes) {
    parts_.emplace_back();
    last_part_bytes_ = 0;
  }
  stamp().PutOn(parts_.back());
  return parts_.back();
}

void Turn::TakeEvents(std::span<const Event> events) {
  for (const std::shared_ptr<Watcher>& watcher : watchers_)
    watcher->Publish(world(), events, stamp());
  for (const Event& event : events) {
    if (!filter_.Passes(event)) continue;
    if (counting_) {
      ++counts_[event.kind];
      continue;
    }
    // A part's events come before its results.
    v1::Event& added = *OpenPart(parts_.empty() || parts_.back().results().empty()).add_events();
    ToWire(world(), event, added);
    last_part_bytes_ += added.ByteSizeLong();
    if (parts_.size() > kMaxUnsentParts) SendPartsInMidChange();
  }
}

void Turn::AddResult(v1::CommandResult result) {
  simulation_.events.Flush();
  ToWire(simulation_.unmodelled, *result.mutable_unmodelled());
  simulation_.unmodelled.Clear();
  simulation_.missing_chunks.clear();
  *OpenPart(true).add_results() = result;
  last_part_bytes_ += result.ByteSizeLong();
  receipt_.results.push_back(std::move(result));
}

void Turn::RepeatResults() {
  for (const v1::CommandResult& result : receipt_.results) {
    *OpenPart(true).add_results() = result;
    last_part_bytes_ += result.ByteSizeLong();
  }
}

void Turn::SendParts() {
  for (v1::RunResponse& part : parts_) caller_.send(part);
  parts_.clear();
  last_sent_ = Clock::now();
}

void Turn::SendPartsInMidChange() {
  // The parts may hold the results of earlier commands.
  SaveJournal();
  // A slow reader is no overrun.
  const Clock::duration so_far = Clock::now() - work_began_;
  host_.timer_.Stop();
  PublishSummary(host_.Describe());
  SendParts();
  PublishSummary(std::nullopt);
  work_began_ = Clock::now() - so_far;
  host_.timer_.Start(simulation_.events, work_began_);
}

void Turn::SaveJournal() {
  if (!journalling_) return;
  if (!receipt_.reply) receipt_.unmodelled = simulation_.unmodelled;
  const bool stores_receipt = host_.history_.is_stored() && !receipt_.id.empty();
  host_.history_.Save(stores_receipt ? ToStored(receipt_) : std::nullopt);
  if (stores_receipt) saved_receipt_ = receipt_;
}

void Turn::CheckpointIfDue() {
  History& history = host_.history_;
  if (!journalling_ || host_.crash_ || host_.torn_ || !history.IsCheckpointDue()) return;
  try {
    history.Checkpoint(world(), history.head(), /*required=*/false);
  } catch (const WriteFailure& failure) {
    // The journal holds everything all the same.
    host_.settings_.warn("checkpoint_failed", host_.name(), failure.what());
    history.PutOffCheckpoint();
  }
}

void Turn::Save() {
  History& history = host_.history_;
  if (journalling_ || host_.torn_ || stamp().revision == history.head()) {
    journalling_ = true;
    SaveJournal();
    CheckpointIfDue();
  } else {
    history.Checkpoint(world(), stamp().revision, /*required=*/true,
                       history.is_stored() ? ToStored(receipt_) : std::nullopt);
  }
}

void Turn::ForgetUnsaved() {
  host_.timer_.Stop();
  receipt_ = saved_receipt_;
  parts_.clear();
}

void Turn::ShowToSelectionWatchers() {
  for (const std::weak_ptr<SelectionWatcher>& weak : host_.selection_watchers_) {
    if (const auto watcher = weak.lock()) watcher->Look(world(), stamp()).IgnoreError();
  }
}

void Turn::Settle() {
  SweepEntities(simulation_);
  simulation_.events.Flush();
  host_.timer_.Stop();
  PublishSummary(std::nullopt);
  const Clock::time_point now = Clock::now();
  host_.history_.AddWork(now - std::exchange(work_began_, now));
}

void Turn::AbandonChange() {
  // The change is taken back, so what is left of its events is dropped.
  host_.timer_.Stop();
  simulation_.events.sink = nullptr;
  simulation_.events.Flush();
}

absl::Status Turn::Pause() {
  Settle();
  ShowToSelectionWatchers();
  RefreshWanted();
  const Clock::time_point now = work_began_;
  const bool time_to_send = now - last_sent_ >= kSendInterval || parts_.size() > 1;
  if (time_to_send && receipt_.ticks_done < receipt_.ticks_total) {
    v1::Progress& progress = *OpenPart(true).mutable_progress();
    progress.set_done(receipt_.ticks_done);
    progress.set_total(receipt_.ticks_total);
  }
  if (time_to_send) {
    SaveJournal();
    CheckpointIfDue();
  }
  if (time_to_send || host_.state_lock_.IsWanted()) {
    state_guard_.unlock();
    if (time_to_send) SendParts();
    state_guard_.lock();
    RefreshWatchers();
    work_began_ = Clock::now();
  }
  host_.timer_.Start(simulation_.events, work_began_);
  if (now - last_asked_ >= kCancelInterval) {
    last_asked_ = now;
    if (caller_.is_cancelled()) return absl::CancelledError("The call was cancelled.");
  }
  return host_.CheckOpen();
}

void Turn::Finish() {
  PublishSummary(std::nullopt);
  host_.timer_.Stop();
  if (!host_.crash_ && !host_.torn_) ShowToSelectionWatchers();
  state_guard_.unlock();
  SendParts();
}

}  // namespace tickscope::world
