#include "world_service/state/profiler.h"

#include <absl/hash/hash.h>
#include <fmt/format.h>

#include "common/registry/game_weights.h"

namespace tickscope::world {
namespace {

constexpr size_t kMaxProfiledTextBytes = 1000;

}  // namespace

void Work::CountCommands(uint64_t count, std::optional<double> weight_ns) {
  commands += count;
  if (weight_ns) {
    Estimate(static_cast<double>(count) * *weight_ns);
  } else {
    unweighted_commands += count;
  }
}

void Work::CountSerialised(uint64_t count) {
  entities_serialised += count;
  Estimate(static_cast<double>(count) * weight::kEntitySerialised);
}

void Profiler::MoveTo(NodeId node) {
  if (node == current_) return;
  const Clock::time_point now = Clock::now();
  work().own += now - std::exchange(since_, now);
  current_ = node;
}

Profiler::NodeId Profiler::Child(NodeId parent, Kind kind, uint64_t identity,
                                 absl::FunctionRef<void(Node&)> describe) {
  const std::tuple key{parent, kind, identity};
  if (const auto known = children_.find(key); known != children_.end()) return known->second;
  // Work with no phase would be lost.
  if (nodes_.size() > kMaxNodes && kind != Kind::kPhase) {
    truncated_ = true;
    return parent;
  }
  Node node{.parent = parent, .kind = kind};
  describe(node);
  for (NodeId above = parent; kind == Kind::kFunction && above != kRoot;
       above = nodes_[above].parent) {
    if (nodes_[above].kind == kind && nodes_[above].name == node.name)
      return children_[key] = above;
  }
  nodes_.push_back(std::move(node));
  return children_[key] = nodes_.size() - 1;
}

void Profiler::EnterPhase(Phase phase) {
  MoveTo(Child(kRoot, Kind::kPhase, static_cast<uint64_t>(phase),
               [&](Node& node) { node.phase = phase; }));
}

void Profiler::EnterDimension(std::string_view id) {
  MoveTo(Child(current_, Kind::kDimension, absl::HashOf(id), [&](Node& node) { node.name = id; }));
}

void Profiler::EnterThing(Kind kind, BlockPos pos, std::string_view id) {
  const ChunkPos chunk = ChunkPos::Of(pos);
  const NodeId in_chunk =
      Child(current_, Kind::kChunk, absl::HashOf(chunk), [&](Node& node) { node.chunk = chunk; });
  MoveTo(Child(in_chunk, kind, absl::HashOf(id), [&](Node& node) { node.name = id; }));
}

void Profiler::EnterFunction(std::string_view id, std::string_view pack) {
  MoveTo(Child(current_, Kind::kFunction, absl::HashOf(id), [&](Node& node) {
    node.name = id;
    node.pack = pack;
  }));
}

void Profiler::EnterLine(std::string_view place, int32_t number, std::string_view text) {
  text = text.substr(0, kMaxProfiledTextBytes);
  MoveTo(Child(current_, Kind::kLine, absl::HashOf(place, number, text), [&](Node& node) {
    node.name = number == 0 ? std::string(place) : fmt::format("{}:{}", place, number);
    node.text = text;
  }));
}

void Profiler::EnterSelector(std::string_view text) {
  text = text.substr(0, kMaxProfiledTextBytes);
  MoveTo(
      Child(current_, Kind::kSelector, absl::HashOf(text), [&](Node& node) { node.name = text; }));
}

}  // namespace tickscope::world
