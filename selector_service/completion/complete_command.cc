#include <algorithm>
#include <vector>

#include "selector_service/commands/command_tree.h"
#include "selector_service/completion/complete.h"
#include "selector_service/completion/suggest.h"

namespace tickscope::selector {
namespace {

// Follows every reading of the text through the command tree, and asks whatever it ends in.
class CommandCompleter {
 public:
  CommandCompleter(std::string_view text, Suggestions& suggestions)
      : reader_(text, &suggestions.rules()), suggestions_(suggestions) {}

  void Run() {
    reader_.SkipSpace();
    reader_.TryConsume('/');
    open_.push_back({&CommandTree(suggestions_.rules()), reader_.position()});
    while (!open_.empty()) {
      const Place place = open_.back();
      open_.pop_back();
      Visit(place);
    }
  }

 private:
  struct Place {
    // One of its children starts at the position.
    const Node* parent;
    size_t position;
    std::string_view command;
  };

  void Visit(const Place& place) {
    reader_.set_position(place.position);
    const std::string_view typed = reader_.Rest();
    const std::string_view token = reader_.ReadToken();
    for (const Node& child : place.parent->children) {
      if (child.read) continue;
      if (child.name == token && reader_.TryConsume(' ')) {
        GoOn(child, place.command.empty() ? child.word : place.command);
        return;
      }
      // An alias such as `minecraft:keep_inventory` waits until its namespace is typed.
      if (child.name.find(':') == std::string::npos || typed.find(':') != std::string_view::npos)
        suggestions_.Offer(typed, child.name);
    }
    for (const Node& child : place.parent->children) {
      if (!child.read) continue;
      reader_.set_position(place.position);
      const bool is_read = Read(child);
      if (is_read && reader_.TryConsume(' ')) {
        GoOn(child, place.command);
        continue;
      }
      const size_t count = suggestions_.count();
      SuggestArgument(place.command, child, typed, suggestions_);
      if (typed.empty() || (is_read && reader_.AtEnd()) || suggestions_.count() > count)
        suggestions_.Expect(child.name);
    }
  }

  bool Read(const Node& node) {
    try {
      Argument unused;
      node.read(reader_, unused);
      return true;
    } catch (const SyntaxError&) {
      return false;
    }
  }

  void GoOn(const Node& node, std::string_view command) {
    const std::vector<Node>& commands = CommandTree(suggestions_.rules()).children;
    if (node.sequel == Sequel::kNone) {
      open_.push_back({&node, reader_.position(), command});
    } else if (node.sequel == Sequel::kSubcommand) {
      open_.push_back(
          {&*std::ranges::find(commands, "execute", &Node::name), reader_.position(), command});
    } else {
      open_.push_back({&CommandTree(suggestions_.rules()), reader_.position()});
    }
  }

  StringReader reader_;
  Suggestions& suggestions_;
  std::vector<Place> open_;
};

}  // namespace

Completion CompleteCommand(std::string_view text, const WorldNames& world_names,
                           const Rules& rules) {
  Suggestions suggestions(text, world_names, rules);
  CommandCompleter(text, suggestions).Run();
  return std::move(suggestions).Finish();
}

}  // namespace tickscope::selector
