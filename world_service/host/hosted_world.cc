#include "world_service/host/hosted_world.h"

#include <fmt/format.h>

#include "common/text/unicode.h"
#include "world_service/host/crash_report.h"
#include "world_service/host/replay.h"
#include "world_service/host/selection_watcher.h"
#include "world_service/host/turn.h"
#include "world_service/host/world_summary.h"
#include "world_service/state/state_hash.h"
#include "world_service/storage/errors.h"

namespace tickscope::world {
namespace {

// Steps and commands add their own entries, as they may end part of the way.
template <typename Request>
constexpr bool kIsOneEntry = !std::is_same_v<Request, v1::StepRequest> &&
                             !std::is_same_v<Request, internal::v1::ExecuteRequest> &&
                             !std::is_same_v<Request, v1::RunTestsRequest>;

}  // namespace

HostedWorld::HostedWorld(std::string name, World world, Hooks hooks, HostSettings settings,
                         DataStore::WorldRows stored)
    : name_(std::move(name)),
      hooks_(hooks),
      settings_(std::move(settings)),
      receipts_(stored.receipts),
      world_(std::move(world)),
      history_(settings_, hooks, std::move(stored)),
      revision_(history_.head()) {}

absl::Status HostedWorld::CheckOpen() const {
  if (!closed_) return absl::OkStatus();
  return absl::NotFoundError(fmt::format("The world {} was deleted.", Quoted(name_)));
}

absl::Status HostedWorld::CheckRunning() const {
  return crash_ ? absl::FailedPreconditionError(CrashInWords(name_, *crash_)) : CheckOpen();
}

void HostedWorld::Close() {
  closed_ = true;
  loop_.Follow({});
}

v1::World HostedWorld::Describe() const {
  v1::World summary = SummariseWorld(name_, world_, {world_.game_time, revision_});
  loop_.Describe(*summary.mutable_pace());
  summary.set_earliest_game_time(history_.earliest_game_time().value_or(world_.game_time));
  if (crash_) *summary.mutable_crash() = *crash_;
  return summary;
}

v1::World HostedWorld::Summary() const {
  std::optional<v1::World> stalled;
  const auto is_stalled = [&] {
    const std::lock_guard lock(stalled_mutex_);
    stalled = stalled_summary_;
    return stalled.has_value();
  };
  if (!state_lock_.LockUnless(is_stalled)) return *stalled;
  const std::lock_guard lock(state_lock_, std::adopt_lock);
  return Describe();
}

v1::World HostedWorld::SummaryWithHash() const {
  const std::lock_guard lock(state_lock_);
  v1::World summary = Describe();
  summary.set_state_hash(StateHash(world_));
  return summary;
}

void HostedWorld::RestoreLatest() {
  if (!history_.enabled()) return;
  const EventId last_event = world_.last_event;
  world_ = history_.WorldAt(history_.head()).value();
  world_.last_event = last_event;
  revision_ = history_.head();
}

absl::Status HostedWorld::TakeTurn(const Caller& caller, Receipt& receipt,
                                   absl::FunctionRef<absl::Status(Turn&)> work) {
  Turn turn(*this, caller, receipt);
  absl::Status status;
  // What cannot be taken back leaves the world stopped, which is the safe side.
  const auto take_back = [&] {
    try {
      RestoreLatest();
    } catch (...) {
      if (!crash_) crash_ = ReportCrash(name_, turn.simulation(), settings_);
    }
  };
  try {
    try {
      history_.Begin(world_, revision_);
      status = work(turn);
      turn.Settle();
    } catch (const WriteFailure&) {
      throw;
    } catch (const LimitReached& limit) {
      timer_.Stop();
      // A world that runs by itself would meet the limit again at once.
      if (!history_.enabled() || world_.pace.runs())
        crash_ = ReportCrash(name_, turn.simulation(), settings_);
      status =
          absl::ResourceExhaustedError(crash_ ? CrashInWords(name_, *crash_)
                                              : limit.message + ", so the change was taken back.");
      turn.AbandonChange();
      take_back();
      size_.Tolerate(world_);
    } catch (...) {
      timer_.Stop();
      crash_ = ReportCrash(name_, turn.simulation(), settings_);
      status = absl::AbortedError(CrashInWords(name_, *crash_));
      turn.AbandonChange();
      take_back();
    }
    if (turn.saves) turn.Save();
  } catch (const WriteFailure& failure) {
    status = CheckOpen();
    if (status.ok()) {
      const std::string message = fmt::format(
          "The change was not made, as the data folder cannot be written to: {}.", failure.what());
      settings_.warn("write_failed", name_, message);
      status = absl::ResourceExhaustedError(message);
      history_.ForgetUnsaved();
      take_back();
    }
    turn.ForgetUnsaved();
  }
  loop_.Follow(crash_ || closed_ ? Pace() : world_.pace);
  turn.Finish();
  return status;
}

absl::Status HostedWorld::ApplyUnasked(const Caller& caller,
                                       absl::FunctionRef<absl::Status(Turn&)> work) {
  if (!turn_lock_.LockUnless(caller.is_cancelled))
    return absl::CancelledError("The call was cancelled.");
  const std::lock_guard turn_guard(turn_lock_, std::adopt_lock);
  if (absl::Status running = CheckRunning(); !running.ok()) return running;
  Receipt none;
  return TakeTurn(caller, none, work);
}

absl::Status HostedWorld::Apply(const Input& input, const Caller& caller) {
  if (!turn_lock_.LockUnless(caller.is_cancelled))
    return absl::CancelledError("The call was cancelled.");
  const std::lock_guard turn_guard(turn_lock_, std::adopt_lock);
  if (absl::Status open = CheckOpen(); !open.ok()) return open;

  if (!caller.takes_rules(world_.rules)) return absl::OkStatus();

  return std::visit(
      [&]<typename Request, typename Reply>(
          const Exchange<Request, Reply>& exchange) -> absl::Status {
        TICKSCOPE_TRY(receipt, receipts_.Open(exchange.request.request_id(), exchange.request));
        if (receipt->reply) {
          Turn turn(*this, caller, *receipt);
          turn.RepeatResults();
          turn.Finish();
          exchange.reply.ParseFromString(*receipt->reply);
          return absl::OkStatus();
        }
        if (absl::Status running = CheckRunning(); !running.ok()) return running;
        return TakeTurn(caller, *receipt, [&](Turn& turn) {
          turn.RepeatResults();
          // A run of tests draws on more than the world, so a checkpoint stands for it.
          if constexpr (std::is_same_v<Request, v1::RunTestsRequest>) turn.StopJournalling();
          const Stamp before = turn.stamp();
          absl::Status status = Perform(turn, exchange.request, exchange.reply);
          if (kIsOneEntry<Request> && revision_ != before.revision) {
            turn.CheckSize();
            if (history_.enabled()) history_.Add(before, EntryFor(exchange.request));
          }
          if (status.ok()) turn.Answer(exchange.reply);
          return status;
        });
      },
      input);
}

absl::Status HostedWorld::Rewind(const v1::RewindWorldRequest& request,
                                 v1::RewindWorldResponse& reply, const Caller& caller) {
  if (!turn_lock_.LockUnless(caller.is_cancelled))
    return absl::CancelledError("The call was cancelled.");
  const std::lock_guard turn_guard(turn_lock_, std::adopt_lock);
  if (absl::Status open = CheckOpen(); !open.ok()) return open;
  if (!history_.enabled())
    return absl::FailedPreconditionError("This world service keeps no history; see its --history.");
  TICKSCOPE_TRY(receipt, receipts_.Open(request.request_id(), request));
  if (receipt->reply && reply.ParseFromString(*receipt->reply)) return absl::OkStatus();
  return TakeTurn(caller, *receipt, [&](Turn& turn) { return RewindIn(turn, request, reply); });
}

absl::Status HostedWorld::RewindIn(Turn& turn, const v1::RewindWorldRequest& request,
                                   v1::RewindWorldResponse& reply) {
  // A replay may take as long as its ticks did.
  timer_.Stop();
  absl::StatusOr<uint64_t> target =
      request.has_game_time()
          ? history_.RevisionAt(request.game_time(), request.before_inputs(), world_.game_time)
      : request.has_revision() && request.revision() != revision_ ? request.revision()
                                                                  : history_.head();
  if (!target.ok()) return target.status();
  TICKSCOPE_TRY(earlier, history_.WorldAt(*target));

  v1::SetPaceRequest freeze;
  freeze.set_frozen(true);
  earlier.pace = {.rate = earlier.pace.rate};
  earlier.last_event = world_.last_event;
  History::Entry entry = EntryFor(freeze);
  Stamp{earlier.game_time, revision_}.PutOn(entry);

  const Stamp stamp{earlier.game_time, revision_ + 1};
  stamp.PutOn(reply);
  *reply.mutable_world() = SummariseWorld(name_, earlier, stamp);
  reply.mutable_world()->set_earliest_game_time(*history_.earliest_game_time());
  if (!turn.receipt().id.empty()) turn.receipt().reply = reply.SerializeAsString();
  history_.Branch(*target, entry, history_.is_stored() ? ToStored(turn.receipt()) : std::nullopt);
  turn.saves = false;

  world_ = std::move(earlier);
  crash_.reset();
  turn.simulation().events.game_time = world_.game_time;
  turn.BeginChange("RewindWorld");
  return absl::OkStatus();
}

void HostedWorld::Resume() {
  const std::lock_guard lock(state_lock_);
  loop_.Follow(world_.pace);
}

void HostedWorld::InterruptIfOverrun() {
  timer_.InterruptIfBegunBefore(
      std::chrono::steady_clock::now() -
      std::chrono::duration_cast<std::chrono::steady_clock::duration>(settings_.watchdog));
}

void HostedWorld::AskForItsSize() {
  size_.Ask();
  timer_.Nudge();
}

void HostedWorld::Shelve() {
  Close();
  loop_.End();
  const std::lock_guard turn_guard(turn_lock_);
  const std::lock_guard state_guard(state_lock_);
  if (!history_.is_stored() || !history_.has_tail()) return;
  history_.Save({});
  // A world that has stopped may not have been taken back, so its journal stands.
  if (!crash_) history_.Checkpoint(world_, history_.head(), /*required=*/false);
}

Stamp HostedWorld::Watch(const std::shared_ptr<Watcher>& watcher) {
  const std::lock_guard lock(state_lock_);
  std::erase_if(watchers_, [](const std::weak_ptr<Watcher>& old) { return old.expired(); });
  watchers_.push_back(watcher);
  return {world_.game_time, revision_};
}

absl::Status HostedWorld::Watch(const std::shared_ptr<SelectionWatcher>& watcher) {
  const std::lock_guard lock(state_lock_);
  std::erase_if(selection_watchers_, [](const auto& old) { return old.expired(); });
  selection_watchers_.push_back(watcher);
  return watcher->Look(world_, {world_.game_time, revision_});
}

}  // namespace tickscope::world
