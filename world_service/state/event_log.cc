#include "world_service/state/event_log.h"

#include <algorithm>

namespace tickscope::world {

Event& EventLog::Add(EventKind kind) {
  return events_.emplace_back(Event{kind, phase, game_time, last_id_, cause_});
}

void EventLog::SetOutcomeIfKept(EventId id, EventOutcome outcome) {
  const auto event = std::ranges::lower_bound(events_, id, {}, &Event::id);
  if (event != events_.end() && event->id == id) event->outcome = outcome;
}

void EventLog::AttendAndFlush() {
  if (flush_at_.exchange(kFull) == 0 && on_interrupt) on_interrupt();
  Flush();
}

void EventLog::Flush() {
  if (events_.empty()) return;
  if (sink) sink(events_);
  events_.clear();
}

}  // namespace tickscope::world
