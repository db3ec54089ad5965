// A run's frames, and the subcommands and commands of a line. Calls are in run_calls.cc.

#include "world_service/commands/flow/run.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include <absl/container/inlined_vector.h>

#include "world_service/state/profiler.h"

namespace tickscope::world {

std::optional<Outcome> Run::Execute(const BoundProgram& program, const CommandSource& source,
                                    const BoundLine* line) {
  const ProfileScope restore(context_.simulation());
  Begin();
  PushFrame({.source = source, .detached = true, .line = line, .trail = TrailHere()});
  StartLine(frames_.back(), program);
  Drive();
  return top_outcome_ || top_was_called_ ? top_outcome_ : kFailed;
}

void Run::Execute(const Function& function, const CommandSource& source) {
  const ProfileScope restore(context_.simulation());
  Begin();
  Join(function, source);
  Drive();
}

void Run::Join(const Function& function, const CommandSource& source) {
  if (function.macro_lines == 0) {
    joining_.push_back(
        {.function = &function, .source = source, .detached = true, .trail = TrailHere()});
    return;
  }
  context_.simulation().events.Record(EventKind::kServerLog, [&](Event& event) {
    event.subject = "Missing arguments to function " + function.id;
  });
}

void Run::Begin() {
  const World& world = context_.world();
  packs_ = world.packs;
  watched_ = IsWatched();
  sequence_limit_ = std::max(1, world.rule(GameRuleNamed("max_command_sequence_length")));
  fork_limit_ = world.rule(GameRuleNamed("max_command_forks"));
  cost_ = successes_ = 0;
  top_feedback_ = context_.feedback();
  top_outcome_.reset();
  top_was_called_ = false;
  stopped_by_.clear();
}

void Run::Drive() {
  Simulation& simulation = context_.simulation();
  const CauseScope restore(simulation.events, simulation.events.cause());
  Run* const outer = std::exchange(simulation.run, this);
  while (simulation.fault.ok() && interruption_ != Interruption::kAbandon) {
    if (!joining_.empty()) {
      for (Frame& frame : joining_ | std::views::reverse) PushFrame(std::move(frame));
      joining_.clear();
    }
    if (frames_.empty()) break;
    Blaming(simulation, [&] { Advance(frames_.back()); }, [&] { return DescribeLine(); });
  }
  simulation.run = outer;
  interruption_ = Interruption::kNone;
  frames_.clear();
  branches_.clear();
  sinks_.clear();
  calls_.clear();
  joining_.clear();
  context_.SendFeedbackTo(top_feedback_);
}

std::string Run::DescribeLine() const {
  const BoundLine* at = frames_.empty() ? nullptr : frames_.back().line;
  return at != nullptr ? fmt::format("the command at {}:{}", at->file, at->number) : "a command";
}

void Run::Advance(Frame& frame) {
  switch (frame.stage) {
    case Frame::Stage::kEntering:
      if (!HasBudget()) return;
      ++cost_;
      frame.stage = Frame::Stage::kBetweenLines;
      if (watched()) WatchEntry(frame);
      // A loop of nothing but calls must be open to the watchdog too.
      context_.simulation().events.FlushIfFull();
      [[fallthrough]];
    case Frame::Stage::kBetweenLines: {
      if (frame.function != nullptr && !watched() && fork_limit_ > 1 && !RunStraightLines(frame))
        return;
      if (frame.function == nullptr || frame.next_line == frame.function->lines.size())
        return PopFrame(std::nullopt);
      if (!HasBudget()) return;
      const BoundLine& line = *(frame.line = &frame.function->lines[frame.next_line++]);
      StartLine(frame, line.is_macro() ? *frame.macros[line.macro_index] : line.program);
      [[fallthrough]];
    }
    case Frame::Stage::kSteps:
      return TakeSteps(frame);
    case Frame::Stage::kCommand:
      return RunBranches(frame);
    case Frame::Stage::kTesting:
    case Frame::Stage::kCalling:
      return EnterNextCall(frame);
  }
}

// What TakeSteps and RunBranches would do, with no list of branches. Most lines go this way.
bool Run::RunStraightLines(Frame& frame) {
  Simulation& simulation = context_.simulation();
  const auto is_interrupted = [&] { return !joining_.empty() || !simulation.fault.ok(); };
  for (const BoundLine& line : std::span(frame.function->lines).subspan(frame.next_line)) {
    const BoundProgram& program = line.is_macro() ? *frame.macros[line.macro_index] : line.program;
    if (!program.is_straight) break;
    if (!HasBudget()) return false;
    frame.line = &line;
    ++frame.next_line;
    context_.StartBranch(frame.source);
    cost_ += std::ssize(program.steps);
    const auto passes = [&](const BoundProgram::Step& step) {
      return (*std::get_if<Guard>(&step))(context_);
    };
    if (std::ranges::all_of(program.steps, passes)) {
      if (is_interrupted() || cost_ >= sequence_limit_) [[unlikely]] {
        StartLine(frame, program);
        StartAction(frame);
        return false;
      }
      ++cost_;
      (*std::get_if<Command>(&program.action))(context_);
      simulation.events.FlushIfFull();
      if (interruption_ != Interruption::kNone) [[unlikely]] {
        if (interruption_ == Interruption::kAbandon) return false;
        interruption_ = Interruption::kNone;
        PopFrame(kFailed);
        return false;
      }
    }
    if (!errors_.empty()) ReportErrors(frame);
    if (is_interrupted()) return false;
  }
  return true;
}

void Run::StartLine(Frame& frame, const BoundProgram& program) {
  frame.program = &program;
  frame.stage = Frame::Stage::kSteps;
  frame.step = 0;
  branches_.push_back({frame.source});
  if (watched()) WatchLine(frame);
}

void Run::EndLine(Frame& frame) {
  if (!errors_.empty()) ReportErrors(frame);
  branches_.resize(frame.first_branch);
  sinks_.resize(frame.first_sink);
  calls_.resize(frame.first_call);
  frame.stage = Frame::Stage::kBetweenLines;
  if (frame.returning) PopFrame(std::nullopt);
}

// Breadth first: every test and selection is made before the command has any effect.
void Run::TakeSteps(Frame& frame) {
  const std::vector<BoundProgram::Step>& steps = frame.program->steps;
  while (frame.step < steps.size()) {
    const BoundProgram::Step& step = steps[frame.step++];
    if (watched()) WatchStep(frame);
    // A subcommand costs one however many branches it meets, even none.
    if (const auto* modifier = std::get_if<Modifier>(&step)) {
      ++cost_;
      if (!Fork(frame, *modifier)) return EndLine(frame);
    } else if (const auto* guard = std::get_if<Guard>(&step)) {
      ++cost_;
      const auto keep_if_passing = [&](Context& context, std::vector<CommandSource>& kept) {
        if ((*guard)(context)) kept.push_back(context.source());
      };
      if (!Fork(frame, keep_if_passing)) return EndLine(frame);
    } else if (const auto* store = std::get_if<StoreOutcome>(&step)) {
      ++cost_;
      AddSinks(frame, *store);
    } else if (branches_.size() == frame.first_branch) {
      break;
    } else if (const auto* test = std::get_if<FunctionTest>(&step)) {
      return StartTest(frame, *test);
    } else {
      frame.returning = true;
    }
  }
  StartAction(frame);
}

bool Run::Fork(Frame& frame,
               absl::FunctionRef<void(Context&, std::vector<CommandSource>&)> modifier) {
  next_branches_.clear();
  for (const Branch& branch : branches_ | std::views::drop(frame.first_branch)) {
    context_.StartBranch(branch.source);
    forked_.clear();
    modifier(context_, forked_);
    if (next_branches_.size() + forked_.size() >= fork_limit_) {
      const std::string reason =
          fmt::format("Maximum number of contexts ({}) reached", fork_limit_);
      context_.Fail("{}", reason);
      context_.simulation().events.Record(EventKind::kServerLog, [&](Event& event) {
        event.subject = frame.line == nullptr ? reason
                                              : fmt::format("{}:{}: {}", frame.line->file,
                                                            frame.line->number, reason);
      });
      return false;
    }
    for (const CommandSource& source : forked_) next_branches_.push_back({source, branch.sink});
    if (frame.first_branch + next_branches_.size() > kMaxWaiting) {
      Stop(fmt::format("Command execution stopped due to command queue overflow (max {})",
                       kMaxWaiting));
      return false;
    }
  }
  branches_.resize(frame.first_branch);
  branches_.insert(branches_.end(), next_branches_.begin(), next_branches_.end());
  return true;
}

void Run::AddSinks(Frame& frame, const StoreOutcome& store) {
  size_t kept = frame.first_branch;
  for (const Branch& branch : branches_ | std::views::drop(frame.first_branch)) {
    context_.StartBranch(branch.source);
    Store found = store.target(context_);
    if (!found) continue;
    sinks_.push_back({std::move(found), store.success_only, branch.sink});
    branches_[kept++] = {branch.source, static_cast<uint32_t>(sinks_.size() - 1)};
  }
  branches_.resize(kept);
}

void Run::StartAction(Frame& frame) {
  if (branches_.size() == frame.first_branch)
    return frame.returning ? PopFrame(kFailed) : EndLine(frame);
  if (const auto* given = std::get_if<Return>(&frame.program->action)) {
    for (size_t index = frame.first_branch; index < branches_.size(); ++index)
      Deliver(branches_[index], given->outcome);
    return PopFrame(given->outcome);
  }
  if (frame.returning) branches_.resize(frame.first_branch + 1);
  if (const auto* call = std::get_if<FunctionCall>(&frame.program->action))
    return StartCalls(frame, *call);
  frame.stage = Frame::Stage::kCommand;
  frame.next = frame.first_branch;
  RunBranches(frame);
}

void Run::RunBranches(Frame& frame) {
  const Command& command = std::get<Command>(frame.program->action);
  Simulation& simulation = context_.simulation();
  while (frame.next < branches_.size()) {
    if (!joining_.empty() || !simulation.fault.ok() || !HasBudget()) return;
    ++cost_;
    const Branch& branch = branches_[frame.next++];
    context_.StartBranch(branch.source);
    const Outcome outcome = watched() ? RunWatched(frame, command) : command(context_);
    Deliver(branch, outcome);
    simulation.events.FlushIfFull();
    if (interruption_ == Interruption::kAbandon) return;
    if (std::exchange(interruption_, Interruption::kNone) == Interruption::kReturnFailure)
      return PopFrame(kFailed);
    if (frame.returning) return PopFrame(outcome);
  }
  EndLine(frame);
}

void Run::Deliver(const Branch& branch, Outcome outcome) {
  if (frames_.back().function == nullptr) {
    successes_ += outcome.success ? 1 : 0;
    if (outcome.success || !top_outcome_) top_outcome_ = outcome;
  }
  if (branch.sink == kNoSink) return;
  // In the order in which they are written.
  absl::InlinedVector<const Sink*, 4> chain;
  for (uint32_t sink = branch.sink; sink != kNoSink; sink = sinks_[sink].earlier)
    chain.push_back(&sinks_[sink]);
  context_.StartBranch(branch.source);
  for (const Sink* sink : chain | std::views::reverse)
    sink->store(context_, sink->success_only ? int32_t{outcome.success} : outcome.result);
}

// One event for a line, however many of its branches failed.
void Run::ReportErrors(const Frame& frame) {
  context_.simulation().events.Record(EventKind::kCommandFailed, [&](Event& event) {
    if (frame.line != nullptr)
      event.subject = fmt::format("{}:{}", frame.line->file, frame.line->number);
    event.after = std::move(errors_.front().text);
  });
  errors_.clear();
}

void Run::Stop(const std::string& reason) {
  const BoundLine* last = frames_.back().line;
  context_.simulation().events.Record(EventKind::kServerLog, [&](Event& event) {
    event.subject =
        last == nullptr ? reason : fmt::format("{}:{}: {}", last->file, last->number, reason);
  });
  if (top_feedback_ != nullptr) top_feedback_->push_back({reason});
  stopped_by_ = reason;
  interruption_ = Interruption::kAbandon;
}

bool Run::HasBudget() {
  if (cost_ < sequence_limit_) [[likely]]
    return true;
  Stop(fmt::format("Command execution stopped due to limit (executed {} commands)",
                   sequence_limit_));
  return false;
}

void Run::PushFrame(Frame&& frame) {
  if (!errors_.empty()) ReportErrors(frames_.back());
  frame.first_branch = branches_.size();
  frame.first_sink = sinks_.size();
  frame.first_call = calls_.size();
  frames_.push_back(std::move(frame));
  if (frames_.size() > kMaxDepth)
    Stop(fmt::format("Command execution stopped: over {} calls are in progress", kMaxDepth));
  RouteFeedback();
}

// A chain of `return run function` unwinds in this loop.
void Run::PopFrame(std::optional<Outcome> outcome) {
  while (true) {
    Frame& frame = frames_.back();
    if (frame.ending == Ending::kFailure || (frame.ending == Ending::kFailIfVoid && !outcome))
      outcome = kFailed;
    if (frame.ending == Ending::kVoid) outcome.reset();
    const bool detached = frame.detached;
    frame.returning = false;
    EndLine(frame);
    frames_.pop_back();
    if (frames_.empty()) return;
    RouteFeedback();
    if (watched()) WatchReturnTo(frames_.back());
    if (detached) return;
    Frame& caller = frames_.back();
    if (caller.stage == Frame::Stage::kTesting) return TakeTestResult(caller, outcome);
    outcome = TakeCallResult(caller, outcome);
    if (!outcome) return;
  }
}

// Functions give no feedback, but their errors are kept for whoever watches for them.
void Run::RouteFeedback() {
  if (frames_.back().function == nullptr) return context_.SendFeedbackTo(top_feedback_);
  const bool wanted = context_.simulation().events.Wants(EventKind::kCommandFailed);
  context_.SendFeedbackTo(wanted ? &errors_ : nullptr, true);
}

}  // namespace tickscope::world
