#include "tests/scenarios/runner/steps.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <stdexcept>

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include "common/registry/rules.h"

namespace tickscope::test {
namespace {

bool RunsACommand(const Step& step) {
  return step.text[0] != '@' || step.text.starts_with("@until ") ||
         step.text.starts_with("@during ") || FirstWordAndRest(step.text).first == "@load";
}

constexpr std::string_view kRulesLine = "@rules ";

int VersionOf(std::string_view name, int if_empty) {
  if (name.empty()) return if_empty;
  const Rules* rules = FindRules(name);
  if (rules == nullptr) throw std::runtime_error(NoSuchRules(name));
  return rules->data_version;
}

// Takes off a `{26.1..26.2} ` at its start, and says whether the line is for these rules.
bool TakeRange(std::string& line, const std::string& rules) {
  const size_t end = line.find("} ");
  if (!line.starts_with('{') || end == std::string::npos) return true;
  const Lines ends = absl::StrSplit(line.substr(1, end - 1), "..");
  line.erase(0, end + 2);
  const int version = VersionOf(rules, DefaultRules().data_version);
  return version >= VersionOf(ends.front(), version) && version <= VersionOf(ends.back(), version);
}

std::vector<Step> ReadOneFile(const std::filesystem::path& file, const std::string& rules) {
  constexpr std::string_view kMarks = ">=?|~%";
  constexpr std::array kLists{&Step::output, &Step::result,  &Step::unmodelled,
                              &Step::events, &Step::numbers, &Step::share};
  std::ifstream stream(file);
  std::vector<Step> steps;
  int number = 0;
  for (std::string line; std::getline(stream, line);) {
    ++number;
    if (!TakeRange(line, rules)) continue;
    if (line.starts_with(':')) {
      if (steps.empty() || !steps.back().text.starts_with("@file "))
        throw std::runtime_error(fmt::format("line {} follows no @file", number));
      steps.back().content.push_back(line.substr(std::min<size_t>(2, line.size())));
      continue;
    }
    absl::StripAsciiWhitespace(&line);
    if (line.empty() || line[0] == '#') continue;
    const size_t mark = kMarks.find(line[0]);
    if (mark == std::string_view::npos) {
      steps.push_back(
          {fmt::format("{}:{}{}{}", file.string(), number, rules.empty() ? "" : " under ", rules),
           line});
      continue;
    }
    if (steps.empty() || !RunsACommand(steps.back()))
      throw std::runtime_error(fmt::format("line {} follows no command", number));
    (steps.back().*kLists[mark]).push_back(line.substr(std::min<size_t>(2, line.size())));
  }
  if (steps.empty()) throw std::runtime_error(file.string() + " cannot be read, or has no command");
  return steps;
}

}  // namespace

std::pair<std::string, std::string> FirstWordAndRest(const std::string& text) {
  return absl::StrSplit(text, absl::MaxSplits(' ', 1));
}

Lines RulesOfScenario(const std::filesystem::path& file) {
  std::ifstream stream(file);
  for (std::string line; std::getline(stream, line);) {
    if (!line.starts_with(kRulesLine)) continue;
    Lines names = absl::StrSplit(line.substr(kRulesLine.size()), ' ');
    if (names != Lines{"all"}) return names;
    names.clear();
    for (const Rules& rules : AllRules()) names.emplace_back(rules.name);
    return names;
  }
  return {""};
}

std::vector<Step> ReadSteps(const std::filesystem::path& file, const std::string& rules) {
  constexpr std::string_view kInclude = "@include ";
  std::vector<Step> steps;
  const std::string setting = rules.empty() ? "" : fmt::format(" rules: \"{}\"", rules);
  for (const Step& step : ReadOneFile(file, rules)) {
    if (!step.text.starts_with(kInclude)) {
      if (!step.text.starts_with(kRulesLine)) steps.push_back(step);
      if (step.text.starts_with("@world")) steps.back().text += setting;
      if (step.text.starts_with(kRulesLine) || (step.text.starts_with("@seeds ") && !rules.empty()))
        steps.push_back({step.place, "@world" + setting});
      continue;
    }
    const std::vector<Step> included =
        ReadSteps(file.parent_path() / step.text.substr(kInclude.size()), rules);
    steps.insert(steps.end(), included.begin(), included.end());
  }
  return steps;
}

}  // namespace tickscope::test
