#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tickscope::fuzz {

using Seeds = std::vector<std::string>;

struct Target {
  std::string_view name;
  // No input may crash it, or make it throw.
  void (*run)(std::string_view input);
  Seeds (*seeds)();
};

std::span<const Target> Targets();

// In text_targets.cc.
extern const Target kSelector, kCommand, kSnbt;
// In file_targets.cc.
extern const Target kNbt, kRegion, kSchematic;
// In world_targets.cc.
extern const Target kPlan, kProgram;

// The commands of the scenario files, and their selectors and compounds.
Seeds ScenarioCommands();
Seeds ScenarioSelectors();
Seeds ScenarioCompounds();

// Throws, which ends a fuzzer and fails a test.
void Require(bool holds, std::string_view what);

}  // namespace tickscope::fuzz
