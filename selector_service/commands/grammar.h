#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "common/registry/rules.h"
#include "common/text/string_reader.h"
#include "tickscope/internal/v1/program.pb.h"

// The command tree, and the notation in which commands are added to it:
//
//   Word("weather") >> Words({"clear", "rain"}) >> Optional(Arg("duration", Time(1)))
namespace tickscope::selector {

using internal::v1::Argument;

// Reads a value into the argument, and stops after it. Throws SyntaxError.
using ArgumentReader = std::function<void(StringReader&, Argument&)>;

// What follows a node in place of children.
enum class Sequel : uint8_t {
  kNone,
  // Another subcommand of `execute`.
  kSubcommand,
  kCommand,
};

struct Node {
  // A literal's text, or an argument's name.
  std::string name;
  // Empty for a literal.
  ArgumentReader read;
  // What a literal puts in the program, which for an alias is not its text.
  std::string word;
  std::vector<Node> children;
  Sequel sequel = Sequel::kNone;
  // Whether a command may end here.
  bool executable = true;
};

// The alternatives for one part of a command.
struct Grammar {
  std::vector<Node> nodes;
  Sequel sequel = Sequel::kNone;
  bool optional = false;
};

Grammar Word(std::string_view text);
// Any one of them.
Grammar Words(std::initializer_list<std::string_view> texts);
Grammar Arg(std::string_view name, ArgumentReader read);
Grammar Then(Sequel sequel);
// The command may end before it.
Grammar Optional(Grammar grammar);
// Nothing, unless the rules have it. For one of several alternatives, or an optional end.
Grammar OnlyIf(bool present, Grammar grammar);
// The same grammar again, for a command that has a second name.
Grammar WithAlias(Grammar command, std::string_view alias);

// `next` follows every way through `first`.
Grammar operator>>(Grammar first, const Grammar& next);
// As in the game, a literal that matches beats any argument, and of arguments that fit equally
// well the first wins.
Grammar operator|(Grammar first, Grammar second);

}  // namespace tickscope::selector
