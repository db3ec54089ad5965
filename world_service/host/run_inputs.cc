#include <utility>

#include <fmt/format.h>

#include "common/text/unicode.h"
#include "world_service/commands/run_command.h"
#include "world_service/host/input.h"
#include "world_service/host/replay.h"
#include "world_service/host/sources.h"
#include "world_service/host/turn.h"
#include "world_service/state/state_hash.h"

namespace tickscope::world {
namespace {

// Long feedback, such as a list of a million holders, is cut so that the result fits a message.
void PutOutput(const std::vector<std::string>& lines, v1::CommandResult& result) {
  constexpr size_t kMaxOutputBytes = 2 << 20;
  size_t room = kMaxOutputBytes;
  for (const std::string& line : lines) {
    result.add_output(ToValidUtf8(std::string_view(line).substr(0, room)));
    if (line.size() + 4 > room) {
      result.add_output(fmt::format("[The output was cut at {} bytes.]", kMaxOutputBytes));
      return;
    }
    room -= line.size() + 4;
  }
}

// Leaves the result, and the ticks that it asks for, in the receipt.
absl::Status StartCommand(Turn& turn, const internal::v1::ExecuteRequest::Command& command) {
  Receipt& receipt = turn.receipt();
  v1::CommandResult result;
  receipt.ticks_done = receipt.ticks_total = 0;
  const Source& source = receipt.source->In(turn.world());
  if (command.has_diagnostic()) {
    *result.mutable_diagnostic() = command.diagnostic();
    result.add_output(command.diagnostic().message());
  } else if (receipt.source->has_executor() && !source.executor) {
    result.add_output("The executor is no longer in the world.");
  } else {
    const Stamp before = turn.stamp();
    History::Entry entry;
    if (turn.journals()) entry = EntryFor(turn.world(), command.text(), source);
    turn.BeginChange(command.text());
    const ProfileScope profile(turn.simulation(), [&](Profiler& profiler) {
      profiler.EnterPhase(Phase::kInput);
      profiler.EnterLine("", 0, command.text());
    });
    absl::StatusOr<CommandOutcome> ran;
    Blaming(
        turn.simulation(), [&] { ran = RunCommand(turn.simulation(), command.program(), source); },
        [&] { return "the input " + Quoted(command.text()); });
    TICKSCOPE_TRY(outcome, std::move(ran));
    turn.CheckSize();
    turn.Journal(before, std::move(entry));
    result.set_success(outcome.success);
    result.set_result(outcome.result);
    PutOutput(outcome.output, result);
    receipt.ticks_total = outcome.ticks_to_run;
  }
  receipt.stepping = std::move(result);
  return absl::OkStatus();
}

}  // namespace

absl::Status Perform(Turn& turn, const v1::StepRequest& request, v1::StepResponse& reply) {
  if (absl::Status known = CheckObserve(request.observe()); !known.ok()) return known;
  if (request.has_observe()) turn.Observe(request.observe());
  if (turn.world().pace.runs())
    return absl::FailedPreconditionError(
        "The world is running by itself; freeze it before a step.");
  const uint64_t ticks = turn.receipt().ticks_total = request.has_ticks() ? request.ticks() : 1;
  if (absl::Status status = turn.RunOwedTicks(); !status.ok()) return status;
  reply.set_complete(true);
  reply.mutable_progress()->set_done(ticks);
  reply.mutable_progress()->set_total(ticks);
  if (request.state_hash()) reply.set_state_hash(StateHash(turn.world()));
  ToWire(turn.simulation().unmodelled, *reply.mutable_unmodelled());
  turn.SendProfile();
  turn.PutCounters(*reply.mutable_counters());
  return absl::OkStatus();
}

absl::Status Perform(Turn& turn, const v1::SetPaceRequest& request, v1::SetPaceResponse& reply) {
  if (request.has_rate() &&
      !(request.rate() >= Pace::kLowestRate && request.rate() <= Pace::kHighestRate))
    return absl::InvalidArgumentError("A rate is from 1 to 10,000 ticks a second.");
  turn.BeginChange("SetPace");
  Pace& pace = turn.world().pace;
  if (request.has_rate()) pace.rate = request.rate();
  if (request.has_frozen()) pace.frozen = request.frozen();
  if (request.frozen() || request.has_sprint_ticks()) pace.sprint_left = request.sprint_ticks();
  ToWire(pace, *reply.mutable_pace());
  return absl::OkStatus();
}

absl::Status Perform(Turn& turn, const internal::v1::ExecuteRequest& request,
                     v1::RunResponse& reply) {
  if (absl::Status known = CheckObserve(request.observe()); !known.ok()) return known;
  if (request.has_observe()) turn.Observe(request.observe());
  Receipt& receipt = turn.receipt();
  if (!receipt.source || !receipt.source->Fits(turn.world())) {
    TICKSCOPE_TRY(source, ResolvedSource::Resolve(turn.world(), request.source(),
                                                  turn.simulation().unmodelled));
    receipt.source = source;
  }
  while (std::cmp_less(receipt.results.size(), request.commands_size())) {
    if (!receipt.stepping) {
      absl::Status status = turn.Pause();
      if (status.ok()) status = StartCommand(turn, request.commands(receipt.results.size()));
      if (!status.ok()) return status;
    }
    const absl::Status stepped = turn.RunOwedTicks();
    if (absl::IsResourceExhausted(stepped)) {
      // A tick that was cut short fails its command, and the next one runs.
      receipt.stepping->set_success(false);
      receipt.stepping->add_output(std::string(stepped.message()));
      receipt.ticks_total = receipt.ticks_done;
    } else if (!stepped.ok()) {
      return stepped;
    }
    turn.AddResult(*std::exchange(receipt.stepping, std::nullopt));
  }
  reply.set_complete(true);
  turn.SendProfile();
  turn.PutCounters(*reply.mutable_counters());
  return absl::OkStatus();
}

}  // namespace tickscope::world
