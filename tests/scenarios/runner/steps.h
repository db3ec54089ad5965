#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

namespace tickscope::test {

using Lines = std::vector<std::string>;

// A command or directive, with the lines of expectations under it.
struct Step {
  // `file:line`
  std::string place;
  std::string text;
  Lines output, result, unmodelled, events, numbers, share, content;
};

std::pair<std::string, std::string> FirstWordAndRest(const std::string& text);

// Those of its `@rules` line. With none, one empty name.
Lines RulesOfScenario(const std::filesystem::path& file);

// With each `@include` replaced by that file's steps, and its worlds under these rules, if they are
// named. Throws std::runtime_error.
std::vector<Step> ReadSteps(const std::filesystem::path& file, const std::string& rules);

}  // namespace tickscope::test
