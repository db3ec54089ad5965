#include "client/cli/command_runner.h"

#include <utility>
#include <vector>

#include "client/cli/diagnostics.h"
#include "client/cli/failure.h"
#include "client/terminal/display_text.h"

namespace tickscope::client {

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
  Run({});
}

void CommandRunner::Run(std::span<const LocatedCommand> commands) {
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
