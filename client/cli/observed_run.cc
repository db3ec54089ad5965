#include "client/cli/observed_run.h"

#include <filesystem>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "client/cli/failure.h"
#include "client/cli/flag_values.h"
#include "common/program/exit_status.h"

namespace tickscope::client {

void ObservedRunFlags::Declare(Command& command) {
  command.Add({.name = "FILE", .help = "Commands, one a line (- is standard input)"}, Into(path));
  command.Add({"--ticks", "N", "Run this many ticks, after the file if there is one"},
              [this](const std::string& value) {
                ticks = ParseNumber<int32_t>(value);
                return ticks > 0 ? absl::OkStatus()
                                 : IsNot(value, "a number of ticks from 1 to 2147483647");
              });
  world.Declare(command, SaveView::kAsTheGame);
}

void ObservedRunFlags::CheckUsage() const {
  if (!path && !ticks) throw Failure{kExitUsage, "Give a FILE of commands, or --ticks N."};
  world.CheckUsage();
}

std::string ObservedRunFlags::Subject() const {
  std::vector<std::string> parts;
  if (const std::string opened = world.Subject(); !opened.empty()) parts.push_back(opened);
  if (path && *path != "-") parts.push_back(std::filesystem::path(*path).filename());
  return parts.empty() ? "a run" : fmt::to_string(fmt::join(parts, ", "));
}

ObservedRun::ObservedRun(const ObservedRunFlags& flags, Invocation& invocation)
    : flags_(flags),
      invocation_(invocation),
      file_(flags.path ? std::make_unique<CommandFile>(*flags.path, invocation.call.stop)
                       : nullptr),
      pair_(flags.world.addresses),
      world_(flags.world, pair_, invocation) {}

void ObservedRun::Run(RunObserver observer) {
  CommandRunner runner(pair_.client(), world_.name(), invocation_, {}, std::move(observer));
  if (file_) runner.RunAll(*file_);
  if (!flags_.ticks) return;
  const LocatedCommand step{fmt::format("tick step {}", *flags_.ticks)};
  runner.Run({&step, 1});
}

}  // namespace tickscope::client
