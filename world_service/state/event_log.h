#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "world_service/state/block_event_queue.h"
#include "world_service/state/handles.h"
#include "world_service/state/tick_scheduler.h"

namespace tickscope::world {

// Only scripts/tracing-cost builds without it, to measure what it costs while nobody looks.
#ifdef TICKSCOPE_WITHOUT_TRACING
inline constexpr bool kTracing = false;
#else
inline constexpr bool kTracing = true;
#endif

// The values of these three are those of the API, where they are described.
enum class Phase : uint8_t {
  kInput = 1,
  kFunctions,
  kWorldBorder,
  kWeather,
  kSleeping,
  kSkyDarkness,
  kTime,
  kBlockTicks,
  kFluidTicks,
  kRaids,
  kChunks,
  kBlockEvents,
  kDragonFight,
  kEntities,
  kBlockEntities,
  kEntityManagement,
  kConnections,
  kTests,
};

enum class EventKind : uint8_t {
  kInputApplied = 1,
  kBlockChange,
  kTickScheduled,
  kTickDropped,
  kTickRun,
  kBlockEventQueued,
  kBlockEventRun,
  kEntityAdded,
  kEntityRemoved,
  kWeatherChange,
  kBorderChange,
  kChat,
  kNeighbourUpdate,
  kShapeUpdate,
  kUpdateRequested,
  kBlockEventDropped,
  kItemMoved,
  kBlockEntityChange,
  kEntityHurt,
  kEntityDied,
  kExplosion,
  kSentToClient,
  kCommandFailed,
  kServerLog,
  kAdvancement,
  kCommandRun,
};

enum class EventOutcome : uint8_t { kNone, kHandled, kRefused, kSkipped, kDeferred, kNotModelled };

// One bit for each EventKind.
using EventKinds = uint32_t;
constexpr EventKinds BitOf(EventKind kind) { return EventKinds{1} << static_cast<int>(kind); }

struct Event {
  EventKind kind{};
  Phase phase{};
  int64_t game_time = 0;
  EventId id = 0;
  EventId cause = 0;
  std::optional<DimensionId> dimension;
  std::optional<BlockPos> position;
  std::optional<BlockPos> destination;
  std::string subject;
  std::string before;
  std::string after;
  // Its type is the subject.
  std::optional<ScheduledTick> tick;
  bool is_fluid_tick = false;
  std::optional<BlockEvent> block_event;
  EventOutcome outcome = EventOutcome::kNone;
};

// These are thrown out of a tick or command. They are no std::exception, so that only the host
// catches them.
struct Interrupted {};
struct LimitReached {
  // A sentence with no full stop.
  std::string message;
};

// Numbers what happens, and keeps the kinds that someone wants until they are handed on.
class EventLog {
 public:
  using Sink = std::function<void(std::span<const Event>)>;

  explicit EventLog(EventId& last_id) : last_id_(last_id) {}

  // Gives the event its id. `fill` describes it, and is called only if it is wanted.
  template <typename Fill>
  EventId Record(EventKind kind, Fill fill) {
    if constexpr (!kTracing) return 0;
    const EventId id = ++last_id_;
    if (Wants(kind)) [[unlikely]]
      fill(Add(kind));
    return id;
  }
  // For kinds so frequent that even numbering them would be felt.
  bool Wants(EventKind kind) const { return kTracing && (wanted & BitOf(kind)) != 0; }
  bool Follows(EventKind kind) const { return kTracing && (followed & BitOf(kind)) != 0; }
  // Block entities keep their causes only for someone who could be shown them.
  bool FollowsCauses() const { return kTracing && (followed & ~kMessageKinds) != 0; }
  // An outcome is known only after the events that it caused. No flush may come between.
  void SetOutcome(EventId id, EventOutcome outcome) {
    if (kTracing && !events_.empty()) [[unlikely]]
      SetOutcomeIfKept(id, outcome);
  }

  // The cause of the next events.
  EventId cause() const { return kTracing ? cause_ : 0; }
  void set_cause(EventId cause) {
    if constexpr (kTracing) cause_ = cause;
  }

  void Flush();
  // Called between units of work, so that a busy tick needs little memory, and can be interrupted.
  void FlushIfFull() {
    if (kTracing && events_.size() >= flush_at_.load(std::memory_order_relaxed)) [[unlikely]]
      AttendAndFlush();
  }
  // From any thread.
  void SetInterrupted(bool interrupted) {
    flush_at_.store(interrupted ? 0 : kFull, std::memory_order_relaxed);
  }

  EventKinds wanted = 0;
  // What is wanted now or at another time of this input. Ids and causes depend only on this.
  EventKinds followed = 0;
  // Runs in FlushIfFull once for each interruption, and may throw.
  std::function<void()> on_interrupt;
  Sink sink;
  // What the next events are stamped with.
  Phase phase = Phase::kInput;
  int64_t game_time = 0;

 private:
  static constexpr size_t kFull = 1024;
  static constexpr EventKinds kMessageKinds =
      BitOf(EventKind::kChat) | BitOf(EventKind::kSentToClient) | BitOf(EventKind::kServerLog) |
      BitOf(EventKind::kCommandFailed) | BitOf(EventKind::kAdvancement);

  Event& Add(EventKind kind);
  void AttendAndFlush();
  void SetOutcomeIfKept(EventId id, EventOutcome outcome);

  EventId& last_id_;
  EventId cause_ = 0;
  std::atomic<size_t> flush_at_ = kFull;
  std::vector<Event> events_;
};

// Makes an event the cause of all that is recorded while this object lives.
class CauseScope {
 public:
  CauseScope(EventLog& log, EventId cause) : log_(log), outer_(log.cause()) {
    log.set_cause(cause);
  }
  CauseScope(const CauseScope&) = delete;
  CauseScope& operator=(const CauseScope&) = delete;
  ~CauseScope() { log_.set_cause(outer_); }

 private:
  EventLog& log_;
  EventId outer_;
};

}  // namespace tickscope::world
