// The calls that a line makes, by `function` and `if function`.

#include <utility>

#include "common/java/numbers.h"
#include "world_service/commands/flow/run.h"
#include "world_service/commands/wording.h"

namespace tickscope::world {

// False if an error has been given. The members of a tag before a faulty one are still queued.
bool Run::QueueCalls(const FunctionName& name, const nbt::Compound* arguments, size_t branch) {
  const bool is_tag = name.text.starts_with('#');
  if (name.callee == nullptr || !name.callee->exists || name.callee->functions.empty()) {
    const std::string_view why =
        name.callee != nullptr && !name.callee->exists ? " (it failed to load)" : "";
    context_.Fail("{} {}{}", is_tag ? "Can't find any functions for name" : "Unknown function",
                  name.text, why);
    return false;
  }
  const size_t first = calls_.size();
  for (const Function* function : name.callee->functions) {
    Call& call = calls_.emplace_back();
    call.function = function;
    call.branch = branch;
    if (function->macro_lines == 0) continue;
    if (const auto reason =
            FillMacros(*function, arguments, context_.simulation(), packs_, call.macros)) {
      calls_.pop_back();
      context_.Fail("Failed to instantiate function {}: {}", function->id, *reason);
      for (size_t index = first; index < calls_.size(); ++index) calls_[index].failed = true;
      return false;
    }
  }
  if (calls_.size() > kMaxWaiting)
    Stop(fmt::format("Command execution stopped due to command queue overflow (max {})",
                     kMaxWaiting));
  return true;
}

void Run::StartTest(Frame& frame, const FunctionTest& test) {
  for (size_t branch = frame.first_branch;
       branch < branches_.size() && interruption_ == Interruption::kNone; ++branch) {
    if (!QueueCalls(test.name, nullptr, branch) && calls_.size() == frame.first_call) break;
  }
  frame.stage = Frame::Stage::kTesting;
  frame.next = frame.first_call;
  frame.kept = frame.first_branch;
}

// The arguments of every branch are read before the first call.
void Run::StartCalls(Frame& frame, const FunctionCall& call) {
  for (size_t branch = frame.first_branch;
       branch < branches_.size() && interruption_ == Interruption::kNone; ++branch) {
    context_.StartBranch(branches_[branch].source);
    const std::optional<nbt::Compound> arguments =
        call.arguments ? call.arguments(context_) : std::nullopt;
    if ((call.arguments && !arguments) ||
        !QueueCalls(call.name, arguments ? &*arguments : nullptr, branch)) {
      Deliver(branches_[branch], kFailed);
    } else if (frame.function == nullptr) {
      top_was_called_ = true;
      const std::vector<const Function*>& functions = call.name.callee->functions;
      context_.Tell("Running function{} {}", functions.size() > 1 ? "s" : "",
                    Listed(functions, [](const Function* function) { return function->id; }));
    }
  }
  frame.stage = Frame::Stage::kCalling;
  frame.next = frame.first_call;
}

void Run::EnterNextCall(Frame& frame) {
  const bool testing = frame.stage == Frame::Stage::kTesting;
  if (frame.next == calls_.size()) {
    if (!testing) return EndLine(frame);
    branches_.resize(frame.kept);
    calls_.resize(frame.first_call);
    frame.stage = Frame::Stage::kSteps;
    return;
  }
  Call& call = calls_[frame.next++];
  const Branch& branch = branches_[call.branch];
  Frame callee{.function = call.function,
               .macros = std::move(call.macros),
               .source = branch.source,
               .line = frame.line};
  if (watched()) {
    WatchBranch(frame, branch.source);
    callee.trail = TrailHere();
  }
  // A loop is written as a function that calls itself last, and must not grow the stack.
  const bool ends_caller = !testing && frame.function != nullptr && frame.next == calls_.size() &&
                           branch.sink == kNoSink && !call.failed &&
                           (frame.returning || frame.next_line == frame.function->lines.size());
  if (ends_caller) {
    callee.detached = frame.detached;
    // A caller that just ends is void, which its own ending may turn into a failure.
    callee.ending = frame.ending == Ending::kVoid || frame.ending == Ending::kFailure ? frame.ending
                    : frame.returning                     ? Ending::kFailIfVoid
                    : frame.ending == Ending::kFailIfVoid ? Ending::kFailure
                                                          : Ending::kVoid;
    frame.returning = false;
    EndLine(frame);
    frames_.pop_back();
  }
  PushFrame(std::move(callee));
}

bool Run::IsLastCallOfBranch(const Frame& frame) const {
  return frame.next == calls_.size() || calls_[frame.next].branch != calls_[frame.next - 1].branch;
}

// A tag stops at the first member that returns.
void Run::TakeTestResult(Frame& frame, std::optional<Outcome> returned) {
  if (!returned && !IsLastCallOfBranch(frame)) return;
  while (!IsLastCallOfBranch(frame)) ++frame.next;
  const bool wanted = std::get<FunctionTest>(frame.program->steps[frame.step - 1]).wanted;
  if ((returned && returned->result != 0) == wanted)
    branches_[frame.kept++] = branches_[calls_[frame.next - 1].branch];
}

std::optional<Outcome> Run::TakeCallResult(Frame& frame, std::optional<Outcome> returned) {
  const Call& call = calls_[frame.next - 1];
  const Branch& branch = branches_[call.branch];
  if (returned) context_.Tell("Function {} returned {}", call.function->id, returned->result);
  if (frame.returning) {
    if (returned) Deliver(branch, *returned);
    if (returned || call.failed || !IsLastCallOfBranch(frame)) return returned;
    if (frame.function == nullptr) Deliver({branch.source}, kFailed);
    return kFailed;
  }
  if (returned && !call.failed) {
    const bool is_alone =
        std::get<FunctionCall>(frame.program->action).name.callee->functions.size() == 1;
    frame.sum =
        is_alone ? *returned
                 : Outcome{true, java::Add(frame.sum.value_or(kFailed).result, returned->result)};
  }
  if (frame.sum && IsLastCallOfBranch(frame))
    Deliver(branch, *std::exchange(frame.sum, std::nullopt));
  return std::nullopt;
}

}  // namespace tickscope::world
