#include <functional>
#include <optional>
#include <utility>

#include "world_service/commands/blocks/block_arguments.h"
#include "world_service/commands/coordinates.h"
#include "world_service/commands/data/conditions.h"
#include "world_service/commands/flow/handlers.h"
#include "world_service/commands/items/conditions.h"
#include "world_service/commands/scores/score_holders.h"
#include "world_service/commands/server/conditions.h"

namespace tickscope::world {
namespace {

Condition BindEntityCondition(const Arguments& arguments, bool needs_count) {
  BoundPlan plan = arguments.Entities("entities");
  // One match settles it. A random sort or filter stays, as it draws from a generator.
  if (!needs_count && !plan.draws && plan.sort != BoundPlan::Sort::kRandom) {
    plan.sort = BoundPlan::Sort::kArbitrary;
    plan.limit = 1;
  }
  return [plan = std::move(plan)](Context& context) { return context.Select(plan).size(); };
}

Condition BindBlockCondition(const Arguments& arguments) {
  return [where = Coordinates(arguments, "pos"),
          test = BlockTest(arguments, "block")](Context& context) -> std::optional<size_t> {
    const std::optional<BlockPos> pos = where.RequireLoadedBlock(context);
    if (!pos) return std::nullopt;
    return test.Matches(context.level(), *pos);
  };
}

class ScoreOperand {
 public:
  ScoreOperand(const Arguments& arguments, const std::string& name)
      : holder_(arguments, name),
        objective_(arguments.Intern(SymbolKind::kObjective, name + "Objective")) {}

  // False if an error has been given. An unset score is no error.
  [[gnu::always_inline]] bool Read(Context& context, std::optional<int32_t>& value) const {
    const Score* named =
        holder_.is_name() ? holder_.ByName(context).FindScore(context, objective_) : nullptr;
    if (named != nullptr) {
      value = named->value;
      return true;
    }
    const std::optional<ScoreHolder> holder = holder_.RequireOne(context);
    if (!holder || RequireObjective(context, objective_) == nullptr) return false;
    if (const Score* score = holder->FindScore(context, objective_)) value = score->value;
    return true;
  }

 private:
  HolderArgument holder_;
  Symbol objective_;
};

auto BindScoreRange(const Arguments& arguments) {
  const internal::v1::IntRange& given = arguments.Get("range", Arguments::Argument::kRange).range();
  filter::Range<int32_t> range;
  if (given.has_min()) range.min = given.min();
  if (given.has_max()) range.max = given.max();
  return [target = ScoreOperand(arguments, "target"),
          range](Context& context) -> std::optional<size_t> {
    std::optional<int32_t> value;
    if (!target.Read(context, value)) return std::nullopt;
    return value && range.Contains(*value);
  };
}

Condition BindScoreComparison(const Arguments& arguments) {
  const auto has = [&](std::string_view sign) { return arguments.HasWord(sign); };
  return [target = ScoreOperand(arguments, "target"), source = ScoreOperand(arguments, "source"),
          less = has("<") || has("<="), equal = !has("<") && !has(">"),
          greater = has(">") || has(">=")](Context& context) -> std::optional<size_t> {
    std::optional<int32_t> left;
    std::optional<int32_t> right;
    if (!target.Read(context, left) || !source.Read(context, right)) return std::nullopt;
    return left && right && (*left < *right ? less : *left == *right ? equal : greater);
  };
}

}  // namespace

Condition BindCondition(const Arguments& arguments, std::string_view kind, bool needs_count) {
  if (kind == "biome") return BindBiomeCondition(arguments);
  if (kind == "blocks") return BindBlocksCondition(arguments);
  if (kind == "data") return BindDataCondition(arguments);
  if (kind == "dimension") return BindDimensionCondition(arguments);
  if (kind == "items") return BindItemsCondition(arguments);
  if (kind == "loaded") return BindLoadedCondition(arguments);
  if (kind == "predicate") return BindPredicateCondition(arguments);
  if (kind == "slots") return BindSlotsCondition(arguments);
  if (kind == "stopwatch") return BindStopwatchCondition(arguments);
  if (kind == "block") return BindBlockCondition(arguments);
  if (kind == "entity") return BindEntityCondition(arguments, needs_count);
  if (kind != "score") RefuseWords();
  return arguments.HasWord("matches") ? Condition(BindScoreRange(arguments))
                                      : BindScoreComparison(arguments);
}

Guard BindExecuteFilter(const Arguments& arguments) {
  const bool wanted = arguments.Word(1) == "if";
  const auto guard_of = [&](auto condition) -> Guard {
    return [condition = std::move(condition), wanted](Context& context) {
      const std::optional<size_t> count = condition(context);
      return count && (*count > 0) == wanted;
    };
  };
  // The commonest test is spared a second indirect call.
  if (arguments.Word(2) == "score" && arguments.HasWord("matches"))
    return guard_of(BindScoreRange(arguments));
  return guard_of(BindCondition(arguments, arguments.Word(2), false));
}

Command BindExecuteTest(const Arguments& arguments) {
  const std::string_view kind = arguments.Word(2);
  const size_t excess = kind == "blocks" ? 1 : 0;
  return [condition = BindCondition(arguments, kind, true), wanted = arguments.Word(1) == "if",
          excess,
          counts = kind == "blocks" || kind == "data" || kind == "entity" || kind == "items" ||
                   kind == "slots"](Context& context) {
    const std::optional<size_t> count = condition(context);
    if (!count) return kFailed;
    if (counts && *count > 0) {
      const size_t shown = *count - excess;
      return wanted ? context.Succeed(shown, "Test passed. Count: {}", shown)
                    : context.Fail("Test failed. Count: {}", shown);
    }
    return (*count > 0) == wanted ? context.Succeed(1, "Test passed") : context.Fail("Test failed");
  };
}

}  // namespace tickscope::world
