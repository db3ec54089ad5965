// `function`, `return`, `schedule`, and the subcommands that go with them.

#include <limits>
#include <utility>

#include "world_service/commands/data/conditions.h"
#include "world_service/commands/flow/functions.h"
#include "world_service/commands/flow/handlers.h"
#include "world_service/commands/scores/score_holders.h"
#include "world_service/commands/server/conditions.h"
#include "world_service/state/command_data.h"

namespace tickscope::world {
namespace {

FunctionName BindFunctionName(const Arguments& arguments, const Functions* functions) {
  const std::string& name = arguments.Text("function");
  return {name, functions != nullptr ? functions->Find(name) : nullptr};
}

StoreTarget BindScoreStore(const Arguments& arguments) {
  return [targets = HolderArgument(arguments, "targets"),
          objective =
              arguments.Intern(SymbolKind::kObjective, "objective")](Context& context) -> Store {
    ScoreHolders holders = targets.Require(context);
    if (holders.empty() || RequireObjective(context, objective) == nullptr) return nullptr;
    return [holders = std::move(holders), objective](Context& later, int32_t value) {
      if (RequireWritableObjective(later, objective) == nullptr) return;
      for (const ScoreHolder& holder : holders) holder.ScoreFor(later, objective).value = value;
    };
  };
}

StoreOutcome BindStore(const Arguments& arguments) {
  const std::string_view kind = arguments.Word(3);
  return {kind == "score"     ? BindScoreStore(arguments)
          : kind == "bossbar" ? BindBossBarStore(arguments)
                              : BindDataStore(arguments),
          arguments.Word(2) == "success"};
}

Outcome Schedule(Context& context, const std::string& name, int32_t delay, bool replaces) {
  const bool is_tag = name.starts_with('#');
  const Functions* functions = FunctionsOf(context.world());
  const Callee* callee = functions != nullptr ? functions->Find(name) : nullptr;
  // A tag is looked up only when it falls due.
  if (!is_tag && (callee == nullptr || !callee->exists))
    return context.Fail("Unknown function {}", name);
  if (delay == 0) return context.Fail("Can't schedule for current tick");
  if (!is_tag && callee->functions.front()->macro_lines > 0)
    return context.Fail("Can't schedule a macro");
  const int64_t due = context.world().game_time + delay;
  ScheduledFunctions& scheduled = context.world().command_data.Edit().scheduled;
  if (replaces) scheduled.Remove(name);
  scheduled.Add(due, name, context.simulation().events.cause());
  constexpr int64_t kModulus = std::numeric_limits<int32_t>::max();
  return context.Succeed(
      (due % kModulus + kModulus) % kModulus, "Scheduled {} '{}' in {} tick(s) at gametime {}",
      is_tag ? "tag" : "function", std::string_view(name).substr(is_tag ? 1 : 0), delay, due);
}

}  // namespace

BoundProgram::Step BindStep(const Arguments& arguments, const Functions* functions) {
  if (arguments.Word(0) == "return") return ReturnRun{};
  const std::string_view word = arguments.Word(1);
  if (word == "store") return BindStore(arguments);
  if (word != "if" && word != "unless") return BindExecuteModifier(arguments);
  if (arguments.Word(2) != "function") return BindExecuteFilter(arguments);
  return FunctionTest{BindFunctionName(arguments, functions), word == "if"};
}

FunctionCall BindFunctionCall(const Arguments& arguments, const Functions* functions) {
  FunctionCall call{BindFunctionName(arguments, functions)};
  if (arguments.HasWord("with")) {
    call.arguments = [source = DataSource(arguments)](Context& context) {
      return source.Arguments(context);
    };
  } else if (arguments.Has("arguments")) {
    call.arguments =
        [given = UnpackCompound(arguments.Get("arguments", Arguments::Argument::kNbt).nbt())](
            Context&) { return std::optional(given); };
  }
  return call;
}

Return BindReturn(const Arguments& arguments) {
  return {arguments.HasWord("fail") ? kFailed : Outcome{true, arguments.Integer("value")}};
}

Command BindSchedule(const Arguments& arguments) {
  const std::string& name = arguments.Text("function");
  if (arguments.Word(1) == "function") {
    return [name, delay = arguments.Integer("time"), replaces = !arguments.HasWord("append")](
               Context& context) { return Schedule(context, name, delay, replaces); };
  }
  return [name](Context& context) {
    const size_t removed = context.world().command_data.Edit().scheduled.Remove(name);
    if (removed == 0) return context.Fail("No schedules with ID {}", name);
    return context.Succeed(removed, "Removed {} schedule(s) with ID {}", removed, name);
  };
}

}  // namespace tickscope::world
