#include "client/cli/command_runner.h"

#include <utility>
#include <vector>

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include "client/cli/diagnostics.h"
#include "client/cli/failure.h"
#include "client/cli/flag_values.h"
#include "client/terminal/display_text.h"

namespace tickscope::client {
namespace {

int64_t GameTimeOf(const Client& client, const std::string& world, const Invocation& invocation) {
  v1::GetWorldRequest request;
  request.set_world(world);
  return Must(client.GetWorld(request, invocation.call)).game_time();
}

}  // namespace

CommandRunner::CommandRunner(const Client& client, const std::string& world, Invocation& invocation,
                             const v1::Source& source, std::optional<RunObserver> observer)
    : invocation_(invocation),
      commentary_(invocation),
      observer_(std::move(observer)),
      session_(client.Run(invocation.call)) {
  request_.set_world(world);
  *request_.mutable_source() = source;
  *request_.mutable_observe() = observer_ ? observer_->observe : commentary_.Wanted();
  // So that a wrong address or world shows before anything is typed.
  Send({});
}

void CommandRunner::Run(std::span<const LocatedCommand> commands) {
  const auto rewinds = [&](const LocatedCommand& command) {
    return rewinder_ != nullptr &&
           (command.text == "rewind" || command.text.starts_with("rewind "));
  };
  while (!commands.empty()) {
    const size_t plain = std::ranges::find_if(commands, rewinds) - commands.begin();
    plain > 0 ? Send(commands.first(plain)) : Rewind(commands.front());
    commands = commands.subspan(std::max<size_t>(plain, 1));
  }
}

void CommandRunner::Rewind(const LocatedCommand& command) {
  const std::string typed(absl::StripAsciiWhitespace(command.text.substr(std::size("rewind") - 1)));
  const std::optional<int64_t> time = ParseNumber<int64_t>(typed);
  v1::RewindWorldRequest request;
  request.set_world(request_.world());
  if (time)
    request.set_game_time(*time < 0 ? GameTimeOf(*rewinder_, request.world(), invocation_) + *time
                                    : *time);
  const absl::StatusOr<v1::RewindWorldResponse> rewound =
      time || typed.empty()
          ? rewinder_->RewindWorld(request, invocation_.call)
          : absl::OutOfRangeError("Write rewind and a game time, or -N for N ticks back.");
  if (!absl::IsOutOfRange(rewound.status())) Must(rewound.status());
  v1::CommandResult result;
  result.set_success(rewound.ok());
  result.add_output(rewound.ok() ? fmt::format("Rewound to game time {}", rewound->game_time())
                                 : std::string(rewound.status().message()));
  Report(command, result);
  invocation_.console.Flush();
}

void CommandRunner::Send(std::span<const LocatedCommand> commands) {
  request_.clear_commands();
  for (const LocatedCommand& command : commands) request_.add_commands(command.text);
  Must(session_->Send(request_, [&](const v1::RunResponse& response) {
    if (observer_) {
      observer_->receive(response);
    } else {
      for (const v1::Event& event : response.events()) commentary_.Report(event);
    }
    for (const v1::CommandResult& result : response.results()) {
      if (commands.empty()) break;
      Report(commands.front(), result);
      commands = commands.subspan(1);
    }
    invocation_.console.Flush();
    if (!response.has_progress()) return;
    const v1::Progress& progress = response.progress();
    invocation_.console.ShowProgress("Stepping", progress.done(), progress.total());
  }));
}

void CommandRunner::RunAll(CommandFile& file) {
  const bool prompts = file.lines().is_terminal();
  if (prompts) invocation_.console.Prompt();
  while (std::optional<std::vector<LineReader::Line>> batch = file.NextBatch()) {
    std::vector<LocatedCommand> commands;
    commands.reserve(batch->size());
    for (LineReader::Line& line : *batch)
      commands.push_back({std::move(line.text), file.lines().Where(line.number)});
    Run(commands);
    if (prompts) invocation_.console.Prompt();
  }
  if (prompts) invocation_.console.Tell("");
  TellFailedLines();
}

void CommandRunner::Report(const LocatedCommand& command, const v1::CommandResult& result) {
  Console& console = invocation_.console;
  if (invocation_.json && !observer_) invocation_.PrintJson(result);
  invocation_.failed |= !result.success();
  const std::string label = command.where.empty() ? "error: " : Harmless(command.where + ": ");
  if (result.has_diagnostic()) {
    TellFault(invocation_, label, command.text, result.diagnostic());
  } else if (!result.success()) {
    for (const std::string& line : result.output())
      console.Tell(Colour::kRed, label, Harmless(line));
    if (result.output().empty()) console.Tell(Colour::kRed, label, "The command failed.");
  } else if (!invocation_.json && !observer_) {
    for (const std::string& line : result.output()) {
      if (!commentary_.WasSaid(line)) console.Print(Harmless(line));
    }
  }
  commentary_.EndCommand();
  invocation_.ReportUnmodelled(result.unmodelled(), command.where);
}

}  // namespace tickscope::client
