#include "selector_service/commands/usage.h"

#include <algorithm>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "selector_service/commands/arguments.h"
#include "selector_service/commands/command_tree.h"

namespace tickscope::selector {
namespace {

std::string UsageWord(const Node& node) { return node.read ? "<" + node.name + ">" : node.name; }

// In the game's form: as far as the first choice, or the first part that may be left out.
std::string UsageOf(const Node& node, bool optional, bool stops_here) {
  std::string own = optional ? "[" + UsageWord(node) + "]" : UsageWord(node);
  if (stops_here || node.children.empty()) return own;
  if (node.children.size() == 1)
    return own + " " + UsageOf(node.children.front(), node.executable, node.executable);
  std::vector<std::string> choices(node.children.size());
  std::ranges::transform(node.children, choices.begin(), UsageWord);
  return node.executable ? fmt::format("{} [{}]", own, fmt::join(choices, "|"))
                         : fmt::format("{} ({})", own, fmt::join(choices, "|"));
}

}  // namespace

void AddUsage(internal::v1::Clause& help, const Rules& rules) {
  const std::string asked = help.arguments().empty() ? "" : help.arguments(0).text();
  const Node* node = &CommandTree(rules);
  StringReader reader(asked);
  do {
    const std::string_view word = reader.ReadToken();
    const auto child = std::ranges::find(node->children, word, UsageWord);
    if (child == node->children.end()) break;
    node = &*child;
  } while (reader.TryConsume(' '));
  if (!asked.empty() && node == &CommandTree(rules)) return;

  const std::string start = asked.empty() ? "/" : "/" + asked.substr(0, 256) + " ";
  std::vector<std::string> lines;
  lines.reserve(node->children.size());
  for (const Node& child : node->children)
    lines.push_back(start + UsageOf(child, node->executable, false));
  std::ranges::sort(lines);
  Argument& usage = *help.add_arguments();
  usage.set_name("usage");
  usage.set_nbt(argument::PackNbt(nbt::List(lines.begin(), lines.end()), reader));
}

}  // namespace tickscope::selector
