#include "tests/fuzz/targets.h"

#include <array>
#include <filesystem>
#include <fstream>
#include <set>
#include <stdexcept>

#include <absl/strings/ascii.h>

#include "tests/support/paths.h"

namespace tickscope::fuzz {
namespace {

// From the first `open` to the last `close` of each command that has both.
Seeds PartsOfCommands(char open, char close) {
  std::set<std::string> parts;
  for (const std::string& command : ScenarioCommands()) {
    const size_t start = command.find(open);
    const size_t end = command.rfind(close);
    if (end != std::string::npos && start < end)
      parts.insert(command.substr(start, end - start + 1));
  }
  return {parts.begin(), parts.end()};
}

}  // namespace

std::span<const Target> Targets() {
  static const std::array kAll = {kSelector, kCommand,   kSnbt, kNbt,
                                  kRegion,   kSchematic, kPlan, kProgram};
  return kAll;
}

Seeds ScenarioCommands() {
  std::set<std::string> commands;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(test::SourcePath("tests/scenarios"))) {
    if (entry.path().extension() != ".scenario") continue;
    std::ifstream file(entry.path());
    for (std::string line; std::getline(file, line);) {
      if (absl::ascii_islower(line[0])) commands.insert(line);
    }
  }
  return {commands.begin(), commands.end()};
}

Seeds ScenarioSelectors() { return PartsOfCommands('@', ']'); }

Seeds ScenarioCompounds() { return PartsOfCommands('{', '}'); }

void Require(bool holds, std::string_view what) {
  if (!holds) throw std::logic_error(std::string(what));
}

}  // namespace tickscope::fuzz
