#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include "tickscope/internal/v1/program_service.pb.h"
#include "world_service/blocks/pasting/paste_schematic.h"
#include "world_service/state/simulation.h"
#include "world_service/sweep/moment_recorder.h"
#include "world_service/sweep/turn_nbt.h"

namespace tickscope::world {

// What all the runs of one sweep share.
struct SweepSubject {
  // Prepared for turning.
  Schematic schematic;
  Pasting pasting{};
  const Rules* rules = nullptr;
  Hooks hooks;
  const google::protobuf::RepeatedPtrField<internal::v1::ExecuteRequest::Command>* commands =
      nullptr;
};

// Places the build in a world that is thrown away, for what placing has to say.
absl::StatusOr<SaveNotes> TryPlacing(const SweepSubject& subject, const Frame& frame);

// Thrown by a run that cannot go on.
struct SweepStop {
  absl::Status status;
};

// The build in a world of its own, and its commands, run one moment at a time.
class VariantRun {
 public:
  static constexpr int64_t kMaxTicks = 100'000;

  // `is_stopped` is asked before each command and tick.
  VariantRun(const SweepSubject& subject, const Frame& frame, int64_t seed,
             std::function<bool()> is_stopped);
  VariantRun(const VariantRun&) = delete;
  VariantRun& operator=(const VariantRun&) = delete;

  // Whether there is more to run. Afterwards, moments are empty.
  bool has_next() const {
    return moment_ == 0 || ticks_owed_ > 0 || next_command_ < subject_.commands->size();
  }
  Moment Next();

  std::string_view OwnStateAt(BlockPos own);
  int64_t ticks() const { return ticks_; }
  const UnmodelledLog& unmodelled() const { return simulation_.unmodelled; }
  const std::vector<v1::SweepFailure>& failures() const { return failures_; }

 private:
  void RunNextCommand();
  void RunOneTick();
  void TurnNewEntities(int32_t last_old_id);
  void BeginWork();
  [[noreturn]] void Stop(const absl::Status& cause) const;

  const SweepSubject& subject_;
  const Frame frame_;
  std::function<bool()> is_stopped_;
  World world_;
  Simulation simulation_;
  NbtTurner turner_;
  MomentRecorder recorder_;
  int64_t moment_ = 0;
  int next_command_ = 0;
  int64_t ticks_owed_ = 0;
  int64_t ticks_ = 0;
  std::vector<v1::SweepFailure> failures_;
};

}  // namespace tickscope::world
