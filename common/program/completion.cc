#include "common/program/completion.h"

#include <algorithm>
#include <utility>

#include <CLI/App.hpp>
#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>

namespace tickscope {

std::vector<std::string> Completions(const CLI::App& root, std::span<const std::string> words) {
  if (words.empty()) return {};
  const CLI::App* app = &root;
  // The flag whose value comes next.
  const CLI::Option* open = nullptr;
  for (const std::string& word : words.first(words.size() - 1)) {
    // Bash makes three words of `--flag=value`.
    if (word == "=") continue;
    if (std::exchange(open, nullptr) != nullptr) continue;
    if (word.starts_with("--")) {
      const CLI::Option* flag = app->get_option_no_throw(word);
      if (flag != nullptr && flag->get_items_expected_max() > 0) open = flag;
    }
    for (const CLI::App* subcommand : app->get_subcommands({})) {
      if (subcommand->get_name() == word) app = subcommand;
    }
  }

  const std::string typed = words.back() == "=" ? "" : words.back();
  std::vector<std::string> lines;
  const auto offer = [&](const std::string& word, const std::string& help) {
    if (word.starts_with(typed)) lines.push_back(word + '\t' + help);
  };
  if (open != nullptr) {
    // Help shows a choice as `all|none|NAME`, where capitals stand for the user's own text.
    const std::vector<std::string> values = absl::StrSplit(open->get_type_name(), '|');
    for (const std::string& value : values) {
      if (!value.empty() && std::ranges::none_of(value, absl::ascii_isupper)) offer(value, "");
    }
  } else if (typed.starts_with('-')) {
    for (const CLI::Option* flag : app->get_options()) {
      if (flag->nonpositional() && !flag->get_group().empty())
        offer(flag->get_name(), flag->get_description());
    }
  } else {
    for (const CLI::App* subcommand : app->get_subcommands({}))
      offer(subcommand->get_name(), subcommand->get_description());
  }
  return lines;
}

}  // namespace tickscope
