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

History::Entry FreezingEntry() {
  v1::SetPaceRequest freeze;
  freeze.set_frozen(true);
  return EntryFor(freeze);
}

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
  return crash_ ? absl::FailedPreconditionError(CrashInWords(name_, *crash_, torn_)) : CheckOpen();
}

void HostedWorld::Close() {
  closed_ = true;
  timer_.NudgeIfBegunBefore(std::chrono::steady_clock::now());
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

absl::StatusOr<World> HostedWorld::Copy() const {
  const std::lock_guard lock(state_lock_);
  if (torn_) return CheckRunning();
  World copy = world_;
  copy.pace.Halt();
  return copy;
}

void HostedWorld::TakeBack() {
  torn_ = true;
  // One that is closed is deleted, or is about to be shelved.
  if (!history_.enabled() || closed_) return;
  try {
    const EventId last_event = world_.last_event;
    world_ = history_.WorldAt(history_.head()).value();
    world_.last_event = last_event;
    revision_ = history_.head();
    torn_ = false;
  } catch (const std::exception& error) {
    if (!crash_) crash_.emplace().set_cause(ToValidUtf8(error.what()));
  }
}

// While an error is being handled.
absl::Status HostedWorld::Stop(Turn& turn, absl::StatusCode code) {
  turn.AbandonChange();
  crash_ = ReportCrash(name_, turn.simulation(), settings_);
  TakeBack();
  // Or a restart would run into the same error.
  if (!torn_ && world_.pace.runs()) {
    history_.Add(turn.stamp(), FreezingEntry());
    world_.pace.Halt();
    ++revision_;
  }
  const std::string message = CrashInWords(name_, *crash_, torn_);
  settings_.warn("world_stopped", name_, message);
  return {code, message};
}

absl::Status HostedWorld::TakeTurn(const Caller& caller, Receipt& receipt,
                                   absl::FunctionRef<absl::Status(Turn&)> work) {
  Turn turn(*this, caller, receipt);
  absl::Status status;
  const auto refuse = [&](absl::Status reason) {
    turn.AbandonChange();
    TakeBack();
    status = std::move(reason);
  };
  try {
    try {
      history_.Begin(world_, revision_);
      status = work(turn);
      // It was refused after its change had begun.
      if (!status.ok() && turn.journals() && revision_ != history_.head()) refuse(status);
      turn.Settle();
    } catch (const WriteFailure&) {
      throw;
    } catch (const Unwanted&) {
      refuse(closed_ ? CheckOpen() : absl::CancelledError("The call was cancelled."));
    } catch (const LimitReached& limit) {
      // A world that runs by itself would meet the limit again at once.
      if (history_.enabled() && !world_.pace.runs()) {
        refuse(absl::ResourceExhaustedError(limit.message + ", so the change was taken back."));
      } else {
        status = Stop(turn, absl::StatusCode::kResourceExhausted);
      }
      size_.Tolerate(world_);
    } catch (...) {
      status = Stop(turn, absl::StatusCode::kAborted);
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
      TakeBack();
    }
    turn.ForgetUnsaved();
  }
  loop_.Follow(crash_ || closed_ ? Pace() : world_.pace);
  turn.Finish();
  return status;
}

absl::StatusOr<std::unique_lock<FairLock>> HostedWorld::AwaitTurn(const Caller& caller) {
  if (!turn_lock_.LockUnless(caller.is_cancelled))
    return absl::CancelledError("The call was cancelled.");
  return std::unique_lock(turn_lock_, std::adopt_lock);
}

absl::Status HostedWorld::ApplyUnasked(const Caller& caller,
                                       absl::FunctionRef<absl::Status(Turn&)> work) {
  const auto turn_guard = AwaitTurn(caller);
  if (!turn_guard.ok()) return turn_guard.status();
  if (absl::Status running = CheckRunning(); !running.ok()) return running;
  Receipt none;
  return TakeTurn(caller, none, work);
}

absl::Status HostedWorld::Apply(const Input& input, const Caller& caller) {
  const auto turn_guard = AwaitTurn(caller);
  if (!turn_guard.ok()) return turn_guard.status();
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
        if (history_.WasUndone(receipt->revision)) {
          return absl::FailedPreconditionError(
              "A rewind has undone part of the request with this request_id, so it cannot go on.");
        }
        return TakeTurn(caller, *receipt, [&](Turn& turn) {
          turn.RepeatResults();
          // A run of tests draws on more than the world, so a checkpoint stands for it.
          if constexpr (std::is_same_v<Request, v1::RunTestsRequest>) turn.StopJournalling();
          const Stamp before = turn.stamp();
          absl::Status status = Perform(turn, exchange.request, exchange.reply);
          if (kIsOneEntry<Request> && status.ok() && revision_ != before.revision) {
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
  const auto turn_guard = AwaitTurn(caller);
  if (!turn_guard.ok()) return turn_guard.status();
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

  earlier.pace.Halt();
  earlier.last_event = world_.last_event;
  History::Entry entry = FreezingEntry();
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
  torn_ = false;
  turn.simulation().events.game_time = world_.game_time;
  turn.BeginChange("RewindWorld");
  return absl::OkStatus();
}

void HostedWorld::Resume() {
  const std::lock_guard lock(state_lock_);
  loop_.Follow(world_.pace);
}

void HostedWorld::LookAfter(bool memory_is_short) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds kLongChange{200};
  const Clock::time_point now = Clock::now();
  if (settings_.watchdog.count() > 0)
    timer_.InterruptIfBegunBefore(now -
                                  std::chrono::duration_cast<Clock::duration>(settings_.watchdog));
  if (memory_is_short) size_.Ask();
  timer_.NudgeIfBegunBefore(memory_is_short ? now : now - kLongChange);
}

void HostedWorld::Shelve() {
  Close();
  loop_.End();
  const std::lock_guard turn_guard(turn_lock_);
  const std::lock_guard state_guard(state_lock_);
  if (!history_.is_stored() || !history_.has_tail()) return;
  history_.Save({});
  try {
    if (torn_) world_ = history_.WorldAt(history_.head()).value();
  } catch (const std::exception& error) {
    throw WriteFailure(error.what());
  }
  history_.Checkpoint(world_, history_.head(), /*required=*/false);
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
