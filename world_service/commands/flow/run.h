#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "world_service/commands/flow/macros.h"

namespace tickscope::world {

// What the game calls a run: a top-level command or function, and all that it calls, on one budget.
// The limits are those of the game rules when it starts. Calls nest on a stack of its own, so
// recursion costs no native stack. One object serves any number of runs in turn.
class Run {
 public:
  // More than this many calls in progress end the run. A call that ends its caller takes its place.
  static constexpr size_t kMaxDepth = 1'000'000;
  // The game's limit on its queue.
  static constexpr size_t kMaxWaiting = 10'000'000;

  static constexpr size_t kMaxCommandBytesInEvent = 1000;

  explicit Run(Context& context) : context_(context) {}

  // Succeeds if any branch does, with the result of the last that did. Nothing if all were void.
  // `line` is where it is written, if it is in a pack.
  std::optional<Outcome> Execute(const BoundProgram& program, const CommandSource& source,
                                 const BoundLine* line = nullptr);
  // One with macro lines does not run, for want of arguments.
  void Execute(const Function& function, const CommandSource& source);
  // How many branches of the last top-level command succeeded.
  int32_t successes() const { return successes_; }

  // The limit that ended the last run, or empty.
  const std::string& stopped_by() const { return stopped_by_; }

  // These are for the command that is running, and take effect straight after it.
  void Join(const Function& function, const CommandSource& source);
  void ReturnFailure() { interruption_ = Interruption::kReturnFailure; }
  void Abandon() { interruption_ = Interruption::kAbandon; }
  // Null for a command that is in no pack.
  const BoundLine* line() const { return frames_.back().line; }

 private:
  enum class Interruption : uint8_t { kNone, kReturnFailure, kAbandon };
  static constexpr uint32_t kNoSink = UINT32_MAX;

  // One `execute store` of one branch, and the one before it.
  struct Sink {
    Store store;
    bool success_only = false;
    uint32_t earlier = kNoSink;
  };
  struct Branch {
    CommandSource source;
    uint32_t sink = kNoSink;
  };
  // A function that is ready to be entered.
  struct Call {
    const Function* function = nullptr;
    MacroLines macros;
    // Its place in `branches_`.
    size_t branch = 0;
    // Whether a later member of its tag could not be started, which has failed the branch already.
    bool failed = false;
  };
  // What becomes of the outcome of a frame that has taken its caller's place.
  enum class Ending : uint8_t { kAsItIs, kFailIfVoid, kVoid, kFailure };

  // For a run that is watched: the event that led to a frame, and the profile's nodes of its
  // function and its line. Until the frame is entered, both nodes are that of its caller.
  struct Trail {
    EventId cause = 0;
    uint32_t node = 0;
    uint32_t line_node = 0;
  };

  // A function in progress, or the top-level command. Its line owns the ends of `branches_`,
  // `sinks_` and `calls_`, from the places that it names.
  struct Frame {
    enum class Stage : uint8_t { kEntering, kBetweenLines, kSteps, kTesting, kCommand, kCalling };

    const Function* function = nullptr;
    MacroLines macros;
    CommandSource source;
    size_t next_line = 0;
    Stage stage = Stage::kEntering;
    Ending ending = Ending::kAsItIs;
    // No caller waits for its outcome.
    bool detached = false;
    // The line has passed a `return run`.
    bool returning = false;

    const BoundLine* line = nullptr;
    const BoundProgram* program = nullptr;
    size_t step = 0;
    size_t first_branch = 0;
    size_t first_sink = 0;
    size_t first_call = 0;
    // The next branch or call.
    size_t next = 0;
    // While it tests: where the next branch that passes goes.
    size_t kept = 0;
    // What the members of a tag have returned so far.
    std::optional<Outcome> sum;
    Trail trail;
  };

  // run.cc
  void Begin();
  void Drive();
  std::string DescribeLine() const;
  void Advance(Frame& frame);
  // True if it has stopped before a line that is not straight, or at the end.
  bool RunStraightLines(Frame& frame);
  void StartLine(Frame& frame, const BoundProgram& program);
  void EndLine(Frame& frame);
  void TakeSteps(Frame& frame);
  bool Fork(Frame& frame, absl::FunctionRef<void(Context&, std::vector<CommandSource>&)> modifier);
  void AddSinks(Frame& frame, const StoreOutcome& store);
  void StartAction(Frame& frame);
  void RunBranches(Frame& frame);
  void Deliver(const Branch& branch, Outcome outcome);
  void ReportErrors(const Frame& frame);
  void Stop(const std::string& reason);
  bool HasBudget();
  void PushFrame(Frame&& frame);
  void PopFrame(std::optional<Outcome> outcome);
  void RouteFeedback();

  // run_calls.cc
  bool QueueCalls(const FunctionName& name, const nbt::Compound* arguments, size_t branch);
  void StartTest(Frame& frame, const FunctionTest& test);
  void StartCalls(Frame& frame, const FunctionCall& call);
  void EnterNextCall(Frame& frame);
  void TakeTestResult(Frame& frame, std::optional<Outcome> returned);
  // What the frame itself now returns, if it does.
  std::optional<Outcome> TakeCallResult(Frame& frame, std::optional<Outcome> returned);
  bool IsLastCallOfBranch(const Frame& frame) const;

  // run_watch.cc
  bool IsWatched() const;
  Trail TrailHere() const;
  void WatchEntry(Frame& frame);
  void WatchLine(Frame& frame);
  void WatchReturnTo(const Frame& frame);
  void WatchStep(const Frame& frame);
  void WatchBranch(const Frame& frame, const CommandSource& source);
  Outcome RunWatched(const Frame& frame, const Command& command);
  bool watched() const { return kTracing && watched_; }

  Context& context_;
  bool watched_ = false;
  // Held so that a `reload` frees nothing that is running.
  std::shared_ptr<const PackData> packs_;
  int64_t sequence_limit_ = 0;
  size_t fork_limit_ = 0;
  int64_t cost_ = 0;
  // Pushing one ends the life of references to the others.
  std::vector<Frame> frames_;
  std::vector<Branch> branches_;
  std::vector<Sink> sinks_;
  std::vector<Call> calls_;
  std::vector<Frame> joining_;
  Interruption interruption_ = Interruption::kNone;
  std::vector<CommandSource> forked_;
  std::vector<Branch> next_branches_;

  std::vector<FeedbackLine>* top_feedback_ = nullptr;
  std::vector<FeedbackLine> errors_;
  std::optional<Outcome> top_outcome_;
  bool top_was_called_ = false;
  int32_t successes_ = 0;
  std::string stopped_by_;
};

}  // namespace tickscope::world
