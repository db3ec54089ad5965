#include "selector_service/commands/grammar.h"

#include <utility>

namespace tickscope::selector {
namespace {

void AppendToLeaves(std::vector<Node>& nodes, const Grammar& next) {
  for (Node& node : nodes) {
    if (!node.children.empty()) {
      AppendToLeaves(node.children, next);
    } else if (node.sequel == Sequel::kNone) {
      node.children = next.nodes;
      node.sequel = next.sequel;
      node.executable = next.optional;
    }
  }
}

}  // namespace

Grammar Word(std::string_view text) { return Words({text}); }

Grammar Words(std::initializer_list<std::string_view> texts) {
  Grammar grammar;
  for (const std::string_view text : texts) {
    grammar.nodes.push_back({.name = std::string(text), .word = std::string(text)});
  }
  return grammar;
}

Grammar Arg(std::string_view name, ArgumentReader read) {
  return {.nodes = {{.name = std::string(name), .read = std::move(read)}}};
}

Grammar Then(Sequel sequel) { return {.sequel = sequel}; }

Grammar Optional(Grammar grammar) {
  grammar.optional = true;
  return grammar;
}

Grammar OnlyIf(bool present, Grammar grammar) { return present ? std::move(grammar) : Grammar(); }

Grammar WithAlias(Grammar command, std::string_view alias) {
  command.nodes.push_back(command.nodes.front());
  command.nodes.back().name = alias;
  return command;
}

Grammar operator>>(Grammar first, const Grammar& next) {
  AppendToLeaves(first.nodes, next);
  return first;
}

Grammar operator|(Grammar first, Grammar second) {
  for (Node& node : second.nodes) first.nodes.push_back(std::move(node));
  return first;
}

}  // namespace tickscope::selector
