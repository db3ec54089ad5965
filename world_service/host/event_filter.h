#pragma once

#include <optional>
#include <set>
#include <string>

#include "tickscope/v1/event.pb.h"
#include "world_service/state/event_log.h"
#include "world_service/state/world.h"

namespace tickscope::world {

// INVALID_ARGUMENT for a kind that does not exist.
absl::Status CheckObserve(const v1::Observe& observe);

// Which events someone observes.
class EventFilter {
 public:
  // Passes nothing.
  EventFilter() = default;
  explicit EventFilter(const v1::Observe& observe);

  EventKinds kinds() const { return kinds_; }
  // None, if neither an input at this game time nor the tick after it could pass.
  EventKinds KindsAt(int64_t game_time) const {
    return game_time + 1 >= from_time_ && game_time <= to_time_ ? kinds_ : 0;
  }
  bool Passes(const Event& event) const {
    return (kinds_ & BitOf(event.kind)) != 0 && event.game_time >= from_time_ &&
           event.game_time <= to_time_ &&
           (!box_ || !event.position || box_->Contains(*event.position)) &&
           (event.kind != EventKind::kSentToClient || sorts_.empty() ||
            sorts_.contains(event.subject));
  }

 private:
  EventKinds kinds_ = 0;
  int64_t from_time_ = INT64_MIN;
  int64_t to_time_ = INT64_MAX;
  std::optional<BlockBox> box_;
  std::set<std::string> sorts_;
};

void ToWire(const World& world, const Event& event, v1::Event& out);
void ToWire(const World& world, const ScheduledTick& tick, bool fluid, v1::ScheduledTick& out);
void ToWire(const BlockEvent& event, v1::BlockEvent& out);

}  // namespace tickscope::world
