#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "client/cli/command_file.h"
#include "client/cli/commentary.h"
#include "client/cli/invocation.h"

namespace tickscope::client {

struct LocatedCommand {
  std::string text;
  // "file:line"; empty for one that was typed.
  std::string where;
};

// Takes a run's events and profile, in place of the commands' own output. Failures are still told.
struct RunObserver {
  v1::Observe observe;
  Receiver<v1::RunResponse> receive;
};

// Runs commands on one world, and tells what they give and what players were told meanwhile.
// Throws Failure.
class CommandRunner {
 public:
  CommandRunner(const Client& client, const std::string& world, Invocation& invocation,
                const v1::Source& source = {}, std::optional<RunObserver> observer = std::nullopt);

  // Makes `rewind N` and `rewind -N` lines of its own, as the console has them.
  void AllowRewinding(const Client& world_client) { rewinder_ = &world_client; }

  void Run(std::span<const LocatedCommand> commands);
  // Reads the file as CommandFile does.
  void RunAll(CommandFile& file);
  // With --failures, those since the last call. RunAll ends with this.
  void TellFailedLines() { commentary_.TellFailedLines(); }

 private:
  void Send(std::span<const LocatedCommand> commands);
  void Rewind(const LocatedCommand& command);
  void Report(const LocatedCommand& command, const v1::CommandResult& result);

  Invocation& invocation_;
  const Client* rewinder_ = nullptr;
  Commentary commentary_;
  std::optional<RunObserver> observer_;
  std::unique_ptr<CommandSession> session_;
  v1::RunRequest request_;
};

}  // namespace tickscope::client
