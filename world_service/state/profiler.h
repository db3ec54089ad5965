#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <absl/container/flat_hash_map.h>
#include <absl/functional/function_ref.h>

#include "common/geometry/block_pos.h"
#include "world_service/state/simulation.h"

namespace tickscope::world {

// As tickscope.v1.Work, where the fields are described.
struct Work {
  uint64_t scheduled_ticks = 0;
  uint64_t random_ticks = 0;
  uint64_t block_events = 0;
  uint64_t block_entity_ticks = 0;
  uint64_t entity_ticks = 0;
  uint64_t block_changes = 0;
  uint64_t block_updates = 0;
  uint64_t commands = 0;
  uint64_t unweighted_commands = 0;
  uint64_t function_calls = 0;
  uint64_t entities_tested = 0;
  uint64_t entities_serialised = 0;
  uint64_t unweighted_selector_steps = 0;
  std::optional<double> estimate_ns;
  std::chrono::nanoseconds own{};

  void Estimate(double nanoseconds) { estimate_ns = estimate_ns.value_or(0) + nanoseconds; }
  // `weight_ns` is the published time of one, if there is any.
  void CountCommands(uint64_t count, std::optional<double> weight_ns);
  void CountSerialised(uint64_t count);
};

// The tree of where work happens. Counts and time go to its current node.
class Profiler {
 public:
  using NodeId = uint32_t;
  // Time spent here is nobody's.
  static constexpr NodeId kRoot = 0;
  static constexpr size_t kMaxNodes = 1'000'000;

  // The values are those of the API.
  enum class Kind : uint8_t {
    kPhase = 1,
    kDimension,
    kChunk,
    kBlock,
    kEntity,
    kFunction,
    kLine,
    kSelector,
  };

  struct Node {
    NodeId parent = kRoot;
    Kind kind{};
    Phase phase{};
    ChunkPos chunk;
    std::string name;
    std::string text;
    std::string pack;
    Work work;
  };

  NodeId current() const { return current_; }
  Work& work() { return nodes_[current_].work; }
  void MoveTo(NodeId node);

  // This one starts again from the root. The others go down from the current node.
  void EnterPhase(Phase phase);
  void EnterDimension(std::string_view id);
  // `kind` is kBlock or kEntity. It goes through the node of the chunk.
  void EnterThing(Kind kind, BlockPos pos, std::string_view id);
  // One that is being called already takes up its earlier node, so that loops add no depth.
  void EnterFunction(std::string_view id, std::string_view pack);
  // With a `number` of 0, `place` is the whole name.
  void EnterLine(std::string_view place, int32_t number, std::string_view text);
  void EnterSelector(std::string_view text);

  // The root comes first.
  const std::deque<Node>& nodes() const { return nodes_; }
  bool truncated() const { return truncated_; }

  uint64_t ticks = 0;
  // By the latest selector that was counted.
  size_t last_selected = 0;

 private:
  using Clock = std::chrono::steady_clock;

  // `identity` tells it from its siblings of that kind.
  NodeId Child(NodeId parent, Kind kind, uint64_t identity,
               absl::FunctionRef<void(Node&)> describe);

  std::deque<Node> nodes_{1};
  absl::flat_hash_map<std::tuple<NodeId, Kind, uint64_t>, NodeId> children_;
  NodeId current_ = kRoot;
  Clock::time_point since_ = Clock::now();
  bool truncated_ = false;
};

// If there is a profiler, hands it to `enter`, and takes it back to its node when this object ends.
class ProfileScope {
 public:
  template <typename Enter>
  ProfileScope(const Simulation& simulation, Enter enter) : profiler_(simulation.profiler()) {
    if (profiler_ == nullptr) [[likely]]
      return;
    outer_ = profiler_->current();
    enter(*profiler_);
  }
  explicit ProfileScope(const Simulation& simulation)
      : ProfileScope(simulation, [](Profiler&) {}) {}
  ProfileScope(const ProfileScope&) = delete;
  ProfileScope& operator=(const ProfileScope&) = delete;
  ~ProfileScope() {
    if (profiler_ != nullptr) [[unlikely]]
      profiler_->MoveTo(outer_);
  }

 private:
  Profiler* profiler_;
  Profiler::NodeId outer_ = Profiler::kRoot;
};

// One unit of a block's work, which counts for `unit`.
inline ProfileScope ProfileBlock(const Simulation& simulation, BlockPos pos, BlockState state,
                                 uint64_t Work::* unit) {
  return {simulation, [&](Profiler& profiler) {
            profiler.EnterThing(Profiler::Kind::kBlock, pos,
                                simulation.world.foreign_states->IdOf(state));
            ++(profiler.work().*unit);
          }};
}

// The game would turn a whole entity into NBT here.
inline void CountSerialised(const Simulation& simulation) {
  if (Profiler* profiler = simulation.profiler()) profiler->work().CountSerialised(1);
}

}  // namespace tickscope::world
