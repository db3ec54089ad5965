#include "world_service/commands/bound_program.h"

#include <span>
#include <string>

#include "world_service/commands/blocks/handlers.h"
#include "world_service/commands/data/handlers.h"
#include "world_service/commands/entities/handlers.h"
#include "world_service/commands/flow/functions.h"
#include "world_service/commands/flow/handlers.h"
#include "world_service/commands/game_cost.h"
#include "world_service/commands/items/handlers.h"
#include "world_service/commands/messages/handlers.h"
#include "world_service/commands/packs/handlers.h"
#include "world_service/commands/players/handlers.h"
#include "world_service/commands/scores/handlers.h"
#include "world_service/commands/server/handlers.h"

namespace tickscope::world {
namespace {

constexpr std::span<const Handler> kFamilies[] = {
    kBlockHandlers,   kDataHandlers, kEntityHandlers, kFlowHandlers,  kItemHandlers,
    kMessageHandlers, kPackHandlers, kPlayerHandlers, kScoreHandlers, kServerHandlers};

const Handler& FindHandler(const internal::v1::Clause& clause) {
  const std::string path = fmt::to_string(fmt::join(clause.words(), " "));
  static const auto kByPath = [] {
    absl::flat_hash_map<std::string, const Handler*> by_path;
    for (const std::span<const Handler> family : kFamilies) {
      for (const Handler& row : family) by_path.emplace(row.path, &row);
    }
    return by_path;
  }();
  for (size_t end = path.size(); end != std::string::npos && end > 0;
       end = path.rfind(' ', end - 1)) {
    if (const auto row = kByPath.find(path.substr(0, end)); row != kByPath.end())
      return *row->second;
  }
  RefuseWords();
}

Command Refusing(const Refusal& refusal) {
  return [refusal](Context& context) {
    if (refusal.unmodelled)
      context.NoteUnmodelled(refusal.unmodelled->kind, refusal.unmodelled->name);
    return context.Fail("{}", refusal.what());
  };
}

BoundProgram::Action BindAction(const internal::v1::Clause& clause, const Arguments& arguments,
                                const Functions* functions) {
  if (arguments.Word(0) == "function") return BindFunctionCall(arguments, functions);
  if (arguments.Word(0) == "return") return BindReturn(arguments);
  return FindHandler(clause).bind(arguments);
}

BoundProgram BindClauses(const internal::v1::Program& program, World& world, Hooks hooks,
                         const Functions* functions) {
  if (program.clauses().empty()) throw MalformedProgram("it is empty");
  BoundProgram bound;
  for (const internal::v1::Clause& clause : program.clauses()) {
    const bool is_last = &clause == &*program.clauses().rbegin();
    const Arguments arguments(clause, world, hooks);
    try {
      if (is_last) {
        bound.action = BindAction(clause, arguments, functions);
      } else {
        bound.steps.push_back(BindStep(arguments, functions));
      }
    } catch (const ParseRefusal& refusal) {
      return {.action = Refusing(refusal), .refusal = refusal};
    } catch (const Refusal& refusal) {
      // It is told only to a branch that reaches it.
      if (is_last) {
        bound.action = Refusing(refusal);
      } else {
        bound.steps.emplace_back(
            Modifier([refuse = Refusing(refusal)](Context& context, auto&) { refuse(context); }));
      }
    }
  }
  bound.is_straight = std::holds_alternative<Command>(bound.action) &&
                      std::ranges::all_of(bound.steps, [](const auto& step) {
                        return std::holds_alternative<Guard>(step);
                      });
  Weigh(program, bound);
  return bound;
}

}  // namespace

absl::StatusOr<BoundProgram> BindProgram(const internal::v1::Program& program, World& world,
                                         Hooks hooks, const Functions* functions) {
  try {
    return BindClauses(program, world, hooks,
                       functions != nullptr ? functions : FunctionsOf(world));
  } catch (const MalformedProgram& error) {
    return absl::InvalidArgumentError(fmt::format("The program is malformed: {}.", error.what()));
  }
}

}  // namespace tickscope::world
