#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <tuple>

#include <absl/container/flat_hash_map.h>

#include "world_service/state/unmodelled.h"
#include "world_service/sweep/frame.h"
#include "world_service/sweep/moment.h"

namespace tickscope::world {

// Makes moments of a world's events.
class MomentRecorder {
 public:
  static constexpr EventKinds kWanted =
      BitOf(EventKind::kBlockChange) | BitOf(EventKind::kBlockEventRun) |
      BitOf(EventKind::kItemMoved) | BitOf(EventKind::kBlockEntityChange);
  static constexpr size_t kMaxChanges = 1'000'000;

  MomentRecorder(const Frame& frame, UnmodelledLog& gaps) : frame_(frame), gaps_(gaps) {}

  void Record(std::span<const Event> events);
  // Whether a moment has had too many changes to keep.
  bool overflowed() const { return overflowed_; }
  // All since the last call.
  Moment Take(int64_t number);

  // The text of a state of the world, as it is in the build.
  std::string_view OwnState(const std::string& state);

 private:
  OwnChange& ChangeAt(const Event& event, BlockPos pos, v1::SweepChange::Kind kind);
  void RecordBlockEvent(const Event& event);
  std::string_view Kept(const std::string& text) { return *texts_.insert(text).first; }

  const Frame& frame_;
  UnmodelledLog& gaps_;
  std::set<std::string> texts_;
  absl::flat_hash_map<std::string, std::string_view> own_states_;
  // Of the moment in hand. The index is by OwnChange::Place.
  Moment moment_;
  absl::flat_hash_map<std::tuple<BlockPos, v1::SweepChange::Kind, std::string_view>, size_t> index_;
  bool overflowed_ = false;
};

}  // namespace tickscope::world
