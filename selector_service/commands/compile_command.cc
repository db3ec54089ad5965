#include "selector_service/commands/compile_command.h"

#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "common/text/nearest_name.h"
#include "common/text/unicode.h"
#include "selector_service/commands/command_tree.h"
#include "selector_service/commands/permissions.h"
#include "selector_service/commands/usage.h"
#include "selector_service/commands/version_notes.h"

namespace tickscope::selector {
namespace {

using internal::v1::Clause;

// One way of reading a clause, as far as it went.
struct Reading {
  const Node* node = nullptr;
  Clause clause;
  size_t position = 0;
  // Why each child of the node that was tried did not fit.
  std::vector<SyntaxError> errors;
  // Whether the node's sequel starts at the position.
  bool goes_on = false;
};

const Node* FindLiteral(const Node& parent, std::string_view text) {
  const auto found = std::ranges::find_if(
      parent.children, [text](const Node& child) { return !child.read && child.name == text; });
  return found != parent.children.end() ? &*found : nullptr;
}

// Such as "add, list or <name>".
std::string DescribeChoices(const Node& parent) {
  constexpr size_t kMostListed = 16;
  if (parent.sequel == Sequel::kCommand || parent.name.empty()) return "a command";
  if (parent.sequel == Sequel::kSubcommand) return "another subcommand or run";
  if (parent.children.size() > kMostListed) return fmt::format("<{}>", parent.children.back().name);
  std::string text;
  for (const Node& child : parent.children) {
    if (!text.empty()) text += &child == &parent.children.back() ? " or " : ", ";
    text += child.read ? "<" + child.name + ">" : child.name;
  }
  return text;
}

// Makes the choices of Brigadier, the game's parser, so that errors have the game's key and cursor.
class CommandParser {
 public:
  CommandParser(std::string_view text, const Rules& rules)
      : root_(CommandTree(rules)), reader_(text, &rules) {
    reader_.ReadWhile([](unsigned char c) { return c <= ' '; });
    reader_.TryConsume('/');
    start_ = reader_.position();
  }

  // Each clause is a turn of the loop, so a long `execute` needs no deep stack.
  internal::v1::Program Parse() {
    internal::v1::Program program;
    Reading reading{.node = &root_, .position = start_};
    while (true) {
      reading = ReadChildren(std::move(reading));
      const Sequel sequel = reading.node->sequel;
      if (!reading.goes_on && !(IsFinished(reading) && reading.node->executable)) Fail(reading);
      // `execute run` adds nothing, but `return run` does.
      if (sequel != Sequel::kCommand || reading.clause.words(0) != "execute")
        *program.add_clauses() = std::move(reading.clause);
      if (!reading.goes_on) return program;

      reading = {.node = &root_, .position = reading.position};
      if (sequel == Sequel::kSubcommand) {
        reading.node = FindLiteral(root_, "execute");
        reading.clause.add_words("execute");
      }
    }
  }

 private:
  bool IsFinished(const Reading& reading) const {
    return reading.position >= reader_.text().size();
  }

  Reading ReadChildren(Reading so_far) {
    reader_.set_position(so_far.position);
    if (const Node* literal = FindLiteral(*so_far.node, reader_.ReadToken())) {
      so_far.clause.add_words(literal->word);
      return ReadAfter(*literal, std::move(so_far.clause));
    }
    const auto merit = [this](const Reading& reading) {
      return std::pair(IsFinished(reading), reading.errors.empty());
    };
    std::optional<Reading> best;
    auto left = std::ranges::count_if(so_far.node->children,
                                      [](const Node& child) { return child.read != nullptr; });
    for (const Node& child : so_far.node->children) {
      if (!child.read) continue;
      // If the last fails too, then so does the command, and the clause is not needed.
      std::optional<Reading> reading = TryArgument(
          child, --left == 0 ? std::move(so_far.clause) : Clause(so_far.clause), so_far);
      if (reading && (!best || merit(*reading) > merit(*best))) best = std::move(reading);
      if (best && merit(*best) == std::pair(true, true)) break;
    }
    return best ? *std::move(best) : std::move(so_far);
  }

  std::optional<Reading> TryArgument(const Node& node, Clause clause, Reading& so_far) {
    Argument& argument = *clause.add_arguments();
    argument.set_name(node.name);
    reader_.set_position(so_far.position);
    try {
      node.read(reader_, argument);
      if (!reader_.AtEnd() && reader_.Peek() != ' ') {
        reader_.Fail("command.expected.separator",
                     fmt::format("<{}> ends here, but {} follows with no space.", node.name,
                                 Quoted(reader_.Rest())));
      }
    } catch (const SyntaxError& error) {
      so_far.errors.push_back(error);
      if (!furthest_ || error.cursor > furthest_->cursor) furthest_ = error;
      return std::nullopt;
    }
    return ReadAfter(node, std::move(clause));
  }

  Reading ReadAfter(const Node& node, Clause clause) {
    const bool more = reader_.TryConsume(' ');
    Reading reading{&node, std::move(clause), reader_.position()};
    reading.goes_on = more && node.sequel != Sequel::kNone;
    return more && !reading.goes_on ? ReadChildren(std::move(reading)) : reading;
  }

  [[noreturn]] void Fail(const Reading& reading) {
    const Node& node = *reading.node;
    reader_.set_position(reading.position);
    if (reader_.AtEnd()) {
      reader_.Fail("command.unknown.command",
                   fmt::format("The command is incomplete: expected {}.", DescribeChoices(node)));
    }
    SyntaxError error = Misfit(node, reading.position == start_);
    // The words come from the reading that got furthest, even where the game's key does not.
    const SyntaxError* cause = reading.errors.empty() ? nullptr : &reading.errors.back();
    if (furthest_ && furthest_->cursor > error.cursor) cause = &*furthest_;
    if (cause != nullptr && reader_.text()[reading.position] != ' ') {
      error.message = cause->message;
      if (!cause->suggestion.empty()) error.suggestion = cause->suggestion;
    }
    // The game gives an argument's own error only if no other argument was tried.
    if (reading.errors.size() == 1) {
      error.key = reading.errors[0].key;
      error.cursor = reading.errors[0].cursor;
    }
    throw SyntaxError(std::move(error));
  }

  // The error for text that is no child of the node.
  SyntaxError Misfit(const Node& node, bool first_word) {
    const int cursor = reader_.CursorAt(reader_.position());
    const std::string_view token = reader_.ReadToken();
    NearestNameFinder nearest(token);
    for (const Node& child : node.children) {
      if (!child.read) nearest.Consider(child.name);
    }
    std::string message = fmt::format("Expected {}, not {}.", DescribeChoices(node), Quoted(token));
    if (node.children.empty())
      message = fmt::format("The command is complete before {}.", Quoted(token));
    if (&node == &root_) message = fmt::format("There is no command {}.", Quoted(token));
    if (token.empty()) message = "The game takes exactly one space between the parts of a command.";
    return {first_word ? "command.unknown.command" : "command.unknown.argument", cursor, message,
            nearest.best()};
  }

  const Node& root_;
  StringReader reader_;
  size_t start_;
  std::optional<SyntaxError> furthest_;
};

}  // namespace

internal::v1::Program CompileCommand(std::string_view text, const Rules& rules) {
  if (Utf16Length(text) > kMaxCommandLength) {
    throw SyntaxError(
        "tickscope.command.too_long", 0,
        fmt::format("A command may be {} characters long at most.", kMaxCommandLength));
  }
  while (!text.empty() && static_cast<unsigned char>(text.back()) <= ' ') text.remove_suffix(1);
  const auto parse = [text](const Rules& under) { return CommandParser(text, under).Parse(); };
  internal::v1::Program program;
  try {
    program = parse(rules);
  } catch (SyntaxError& error) {
    AddVersionNotes(text, rules, parse, error);
    throw;
  }
  for (Clause& clause : *program.mutable_clauses()) {
    program.set_permission(std::max(program.permission(), PermissionOf(clause)));
    if (clause.words(0) == "help") AddUsage(clause, rules);
  }
  return program;
}

}  // namespace tickscope::selector
