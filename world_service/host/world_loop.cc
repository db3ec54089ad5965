#include "world_service/host/world_loop.h"

#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "world_service/host/turn.h"

namespace tickscope::world {
namespace {

// Nobody is told that one of these ticks is safe, so each need not wait for the disk.
constexpr std::chrono::milliseconds kLoopSaveInterval{250};
constexpr uint64_t kTicksBetweenSurveys = 1200;
constexpr size_t kTicksTimed = 100;

}  // namespace

void WorldLoop::Follow(const Pace& pace) {
  const std::lock_guard lock(mutex_);
  const bool is_news = pace.runs() != pace_.runs() || pace.sprint_left > pace_.sprint_left;
  pace_ = pace;
  if (is_news) changed_.notify_all();
  if (pace.runs() && !ended_ && !thread_.joinable()) thread_ = std::thread([this] { Run(); });
}

void WorldLoop::End() {
  std::unique_lock lock(mutex_);
  ended_ = true;
  changed_.notify_all();
  std::thread thread = std::move(thread_);
  lock.unlock();
  if (thread.joinable()) thread.join();
}

void WorldLoop::Run() {
  std::unique_lock lock(mutex_);
  while (!ended_) {
    lock.unlock();
    RunServerLoop(*this);
    lock.lock();
    changed_.wait(lock, [&] { return ended_ || pace_.runs(); });
  }
}

Pace WorldLoop::pace() {
  const std::lock_guard lock(mutex_);
  return ended_ ? Pace() : pace_;
}

void WorldLoop::SleepUntil(Time time) {
  std::unique_lock lock(mutex_);
  if (!ended_) changed_.wait_until(lock, time);
}

void WorldLoop::Abandon(std::chrono::milliseconds lag, int64_t ticks) {
  warning_ = fmt::format("Can't keep up! Is the server overloaded? Running {}ms or {} ticks behind",
                         lag.count(), ticks);
  world_.settings().warn("overloaded", world_.name(), warning_);
  const std::lock_guard lock(mutex_);
  abandoned_ += ticks;
}

void WorldLoop::Tick() {
  const Caller self{.is_cancelled = [this] { return !pace().runs(); }};
  const absl::Status status = world_.ApplyUnasked(self, [&](Turn& turn) {
    Simulation& simulation = turn.simulation();
    if (!turn.world().pace.runs()) return absl::OkStatus();
    if (!warning_.empty()) {
      simulation.events.Record(EventKind::kServerLog,
                               [&](Event& event) { event.subject = warning_; });
      warning_.clear();
    }
    simulation.survey_due = ticks_++ % kTicksBetweenSurveys == 0;
    const Time start = Now();
    // A tick that is cut short is over all the same, and the next one runs.
    if (const absl::Status cut = turn.RunOneTick(); !cut.ok())
      world_.settings().warn("tick_cut_short", world_.name(), std::string(cut.message()));
    const Time end = Now();
    turn.saves = end - last_saved_ >= kLoopSaveInterval || !turn.world().pace.runs();
    if (turn.saves) last_saved_ = end;

    const std::lock_guard lock(mutex_);
    tick_milliseconds_.push_back(std::chrono::duration<double, std::milli>(end - start).count());
    if (tick_milliseconds_.size() > kTicksTimed) tick_milliseconds_.pop_front();
    for (const auto& [gap, count] : simulation.unmodelled.counts())
      unmodelled_.NotePresent(gap.kind, gap.name, count);
    return absl::OkStatus();
  });
  // The disk may be full, and is not to be asked again at once.
  if (!status.ok() && pace().runs()) SleepUntil(Now() + std::chrono::seconds(1));
}

void WorldLoop::Describe(v1::Pace& out) const {
  const std::lock_guard lock(mutex_);
  out.set_tick_milliseconds(std::reduce(tick_milliseconds_.begin(), tick_milliseconds_.end()) /
                            static_cast<double>(std::max<size_t>(tick_milliseconds_.size(), 1)));
  out.set_abandoned_ticks(abandoned_);
  ToWire(unmodelled_, *out.mutable_unmodelled());
}

}  // namespace tickscope::world
