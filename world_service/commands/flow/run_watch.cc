// What a run tells a trace, a profile and the coverage of tests. None of it is called otherwise.

#include "common/registry/game_weights.h"
#include "world_service/commands/flow/run.h"
#include "world_service/state/profiler.h"
#include "world_service/state/test_bench.h"

namespace tickscope::world {

bool Run::IsWatched() const {
  const Simulation& simulation = context_.simulation();
  return simulation.profiler() != nullptr || simulation.events.Follows(EventKind::kCommandRun) ||
         (simulation.bench != nullptr && simulation.bench->counts_lines);
}

Run::Trail Run::TrailHere() const {
  const Simulation& simulation = context_.simulation();
  const uint32_t node = simulation.profiler() != nullptr ? simulation.profiler()->current() : 0;
  return {simulation.events.cause(), node, node};
}

void Run::WatchEntry(Frame& frame) {
  Profiler* profiler = context_.simulation().profiler();
  if (profiler == nullptr) return;
  profiler->MoveTo(frame.trail.node);
  profiler->EnterFunction(frame.function->id, frame.function->pack);
  frame.trail.node = frame.trail.line_node = profiler->current();
  ++profiler->work().function_calls;
  profiler->work().Estimate(frame.function->macro_lines > 0 ? weight::kMacroCall
                                                            : weight::kFunctionCall);
}

void Run::WatchLine(Frame& frame) {
  Simulation& simulation = context_.simulation();
  if (simulation.bench != nullptr && simulation.bench->counts_lines)
    ++simulation.bench->line_counts[frame.line];
  simulation.events.set_cause(frame.trail.cause);
  Profiler* profiler = simulation.profiler();
  if (profiler == nullptr || frame.line == nullptr) return;
  profiler->MoveTo(frame.trail.node);
  profiler->EnterLine(frame.line->file, frame.line->number, frame.line->text);
  frame.trail.line_node = profiler->current();
}

void Run::WatchReturnTo(const Frame& frame) {
  Simulation& simulation = context_.simulation();
  simulation.events.set_cause(frame.trail.cause);
  if (Profiler* profiler = simulation.profiler()) profiler->MoveTo(frame.trail.line_node);
}

// The step before `frame.step` is about to meet the line's branches.
void Run::WatchStep(const Frame& frame) {
  Profiler* profiler = context_.simulation().profiler();
  if (profiler == nullptr || branches_.size() == frame.first_branch) return;
  const bool weighed =
      frame.step <= 64 && ((frame.program->score_tests >> (frame.step - 1)) & 1) != 0;
  profiler->work().CountCommands(branches_.size() - frame.first_branch,
                                 weighed ? std::optional(weight::kScoreTest) : std::nullopt);
}

// A command that is in no pack has had its event: as an input, or from its command block.
void Run::WatchBranch(const Frame& frame, const CommandSource& source) {
  WatchReturnTo(frame);
  const Level level(context_.simulation(), source.dimension);
  if (frame.line == nullptr || !level.events().Follows(EventKind::kCommandRun)) return;
  level.events().FlushIfFull();
  level.events().set_cause(
      level.Record(EventKind::kCommandRun, BlockAt(source.position), [&](Event& event) {
        event.subject = fmt::format("{}:{}", frame.line->file, frame.line->number);
        if (context_.entities().Exists(source.executor))
          event.before = context_.entities().uuid(source.executor).ToString();
        event.after = frame.line->text.substr(0, kMaxCommandBytesInEvent);
      }));
}

Outcome Run::RunWatched(const Frame& frame, const Command& command) {
  WatchBranch(frame, context_.source());
  Profiler* profiler = context_.simulation().profiler();
  if (profiler != nullptr) profiler->last_selected = 1;
  const Outcome outcome = command(context_);
  if (profiler != nullptr) {
    using Unit = BoundProgram::WeightUnit;
    std::optional<double> weight_ns = frame.program->weight_ns;
    if (frame.program->weight_unit == Unit::kResult) *weight_ns *= outcome.result;
    if (frame.program->weight_unit == Unit::kSelected)
      *weight_ns *= static_cast<double>(profiler->last_selected);
    profiler->work().CountCommands(1, weight_ns);
  }
  return outcome;
}

}  // namespace tickscope::world
