#include "world_service/host/profile_wire.h"

#include <absl/strings/ascii.h>

#include "common/text/unicode.h"
#include "tickscope/v1/event.pb.h"

namespace tickscope::world {
namespace {

static_assert(static_cast<int>(Profiler::Kind::kSelector) == v1::ProfileNode::Kind_MAX);

void PutWork(const Work& work, v1::Work& out) {
  out.set_scheduled_ticks(work.scheduled_ticks);
  out.set_random_ticks(work.random_ticks);
  out.set_block_events(work.block_events);
  out.set_block_entity_ticks(work.block_entity_ticks);
  out.set_entity_ticks(work.entity_ticks);
  out.set_block_changes(work.block_changes);
  out.set_block_updates(work.block_updates);
  out.set_commands(work.commands);
  out.set_unweighted_selector_steps(work.unweighted_selector_steps);
  out.set_unweighted_commands(work.unweighted_commands);
  out.set_function_calls(work.function_calls);
  out.set_entities_tested(work.entities_tested);
  out.set_entities_serialised(work.entities_serialised);
  if (work.estimate_ns) out.set_estimate_ns(*work.estimate_ns);
  out.set_own_ns(work.own.count());
}

}  // namespace

void ToWire(const Profiler& profiler, Profiler::NodeId id, v1::ProfileNode& out) {
  const Profiler::Node& node = profiler.nodes()[id];
  out.set_id(id);
  out.set_parent(node.parent);
  out.set_kind(static_cast<v1::ProfileNode::Kind>(node.kind));
  out.set_name(node.kind == Profiler::Kind::kPhase ? absl::AsciiStrToLower(v1::Event::Phase_Name(
                                                         static_cast<v1::Event::Phase>(node.phase)))
                                                   : ToValidUtf8(node.name));
  out.set_text(ToValidUtf8(node.text));
  out.set_pack(ToValidUtf8(node.pack));
  if (node.kind == Profiler::Kind::kChunk) {
    out.mutable_chunk()->set_x(node.chunk.x);
    out.mutable_chunk()->set_z(node.chunk.z);
  }
  PutWork(node.work, *out.mutable_work());
}

}  // namespace tickscope::world
