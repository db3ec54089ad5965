#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/cli/invocation.h"
#include "common/program/command_line.h"
#include "tickscope/client.h"

namespace tickscope::client {

// --pack and --game-data.
struct PackFlags {
  void Declare(Command& command);

  // The first flag given, or empty.
  std::string FirstGiven() const;
  // Whether there is anything to load.
  bool given() const { return for_tests || !FirstGiven().empty(); }

  // Loads them above the world's own, and tells what is wrong with any. Throws Failure. If
  // `paths_are_ours` the service reads them. Otherwise those that exist here are sent to it, and
  // the rest are left to its import root.
  void Load(const Client& client, const std::string& world, bool paths_are_ours,
            Invocation& invocation) const;
  // The request that it sends.
  v1::LoadPacksRequest Request(const std::string& world, bool paths_are_ours) const;

  std::vector<std::string> paths;
  std::optional<std::string> game_data;
  // Loads as PackTest does.
  bool for_tests = false;
};

// With its name and id, but no content.
v1::PackSource SourceNamed(const std::string& path);

// "file:line:column: message"
std::string DescribeFinding(const v1::Finding& finding);

// To standard error. An error fails the run only with --strict, as the game goes on too.
void TellPackReport(const v1::PackReport& report, Invocation& invocation);

// A pack's pack.mcmeta stands for its folder.
OptionReader IntoPackPaths(std::vector<std::string>& paths);

}  // namespace tickscope::client
