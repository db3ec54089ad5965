#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "client/cli/chosen_world.h"
#include "client/cli/command_file.h"
#include "client/cli/command_runner.h"

namespace tickscope::client {

// What `trace` and `profile` run: a file of commands, then some ticks. It needs one of the two.
struct ObservedRunFlags {
  void Declare(Command& command);
  // Throws Failure.
  void CheckUsage() const;
  // "door.litematic, inputs.txt", to head a report.
  std::string Subject() const;

  std::optional<std::string> path;
  std::optional<int32_t> ticks;
  WorldFlags world;
};

// The file and the world of such a run, for as long as this object lives. Throws Failure.
class ObservedRun {
 public:
  ObservedRun(const ObservedRunFlags& flags, Invocation& invocation);

  void Run(RunObserver observer);

  const Pair& pair() const { return pair_; }
  const std::string& world() const { return world_.name(); }

 private:
  const ObservedRunFlags& flags_;
  Invocation& invocation_;
  // First, so that an unreadable file is refused before a save is opened.
  std::unique_ptr<CommandFile> file_;
  Pair pair_;
  ChosenWorld world_;
};

}  // namespace tickscope::client
