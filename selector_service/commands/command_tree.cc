#include "selector_service/commands/command_tree.h"

#include <algorithm>
#include <mutex>
#include <vector>

#include "selector_service/commands/server_commands.h"

namespace tickscope::selector {
namespace {

Grammar EveryCommand(const Rules& rules) {
  return AdministrationCommands() | BlockCommands() | EntityCommands(rules) |
         ExecuteCommand(rules) | FunctionCommands() | ItemCommands(rules) | LivingCommands(rules) |
         MessageCommands() | PackCommands() | PlayerCommands() | ScoreboardCommand() |
         ServerCommands() | TeamCommand() | WorldCommands(rules);
}

}  // namespace

const Node& CommandTree(const Rules& rules) {
  struct LazyTree {
    std::once_flag made;
    Node root;
  };
  static std::vector<LazyTree> trees(AllRules().size());
  // By name, as `rules` may be a copy.
  const std::span<const Rules> all = AllRules();
  LazyTree& tree = trees.at(std::ranges::find(all, rules.name, &Rules::name) - all.begin());
  std::call_once(tree.made,
                 [&] { tree.root = {.children = EveryCommand(rules).nodes, .executable = false}; });
  return tree.root;
}

}  // namespace tickscope::selector
