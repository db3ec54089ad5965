#include <algorithm>
#include <map>
#include <utility>

#include "world_service/commands/messages/text_argument.h"
#include "world_service/commands/scores/handlers.h"
#include "world_service/commands/scores/score_holders.h"
#include "world_service/commands/wording.h"

namespace tickscope::world {
namespace {

// The scores that a command acts on.
struct Scores {
  ScoreHolders holders;
  Symbol id;
  const Objective& objective;
};

// Runs `action` on the clause's targets and objective, if there are such.
template <typename Action>
Command WithScores(const Arguments& arguments, Objective* (*require)(Context&, Symbol),
                   Action action) {
  return [targets = HolderArgument(arguments, "targets"),
          id = arguments.Intern(SymbolKind::kObjective, "objective"), require,
          action = std::move(action)](Context& context) {
    ScoreHolders holders = targets.Require(context);
    const Objective* objective = holders.empty() ? nullptr : require(context, id);
    return objective != nullptr ? action(context, Scores{std::move(holders), id, *objective})
                                : kFailed;
  };
}

void WriteScore(const Context& context, const ScoreHolder& holder, const Objective& objective,
                Score& score, int32_t value) {
  score.value = value;
  if (objective.display_auto_update && holder.entity)
    score.appearance.Set("display", holder.FeedbackName(context));
}

// Whether its scores can be written with no more ado.
bool IsPlain(const Objective* objective) {
  return objective != nullptr && !objective->display_auto_update &&
         objective->criterion == std::string_view("dummy");
}

// Packs keep their variables under plain names, and change them from functions, which give no
// feedback. `change` is given a function that makes the score, and gives nothing to decline.
// `usual` is the whole command, for all other cases.
template <typename Change>
Command WithShortcut(const Arguments& arguments, Change change, Command usual) {
  HolderArgument target(arguments, "targets");
  if (!target.is_name()) return usual;
  return [id = arguments.Intern(SymbolKind::kObjective, "objective"), change = std::move(change),
          target = std::move(target), usual = std::move(usual)](Context& context) {
    if (context.tells() || !IsPlain(context.scoreboard().FindObjective(id))) return usual(context);
    const std::optional<int32_t> value = change(
        context, [&]() -> int32_t& { return target.ByName(context).ScoreFor(context, id).value; });
    return value ? Outcome{true, *value} : usual(context);
  };
}

Command BindSetScore(const Arguments& arguments) {
  const auto set = [value = arguments.Integer("score")](Context& /*context*/, auto score) {
    return score() = value;
  };
  return WithShortcut(
      arguments, set,
      WithScores(arguments, RequireWritableObjective,
                 [value = arguments.Integer("score")](Context& context, const Scores& scores) {
                   for (const ScoreHolder& holder : scores.holders) {
                     WriteScore(context, holder, scores.objective,
                                holder.ScoreFor(context, scores.id), value);
                   }
                   return context.Succeed(value * std::ssize(scores.holders), "Set {} for {} to {}",
                                          Bracketed(scores.objective),
                                          NamedOrCounted(context, scores.holders), value);
                 }));
}

Command BindChangeScore(const Arguments& arguments, bool adds) {
  const auto change = [amount = arguments.Integer("score"), adds](int32_t old) {
    return adds ? java::Add(old, amount) : java::Subtract(old, amount);
  };
  return WithShortcut(
      arguments,
      [change](Context& /*context*/, auto score) {
        int32_t& value = score();
        return value = change(value);
      },
      WithScores(arguments, RequireWritableObjective,
                 [amount = arguments.Integer("score"), adds, change](Context& context,
                                                                     const Scores& scores) {
                   int32_t sum = 0;
                   for (const ScoreHolder& holder : scores.holders) {
                     Score& score = holder.ScoreFor(context, scores.id);
                     WriteScore(context, holder, scores.objective, score, change(score.value));
                     sum = java::Add(sum, score.value);
                   }
                   const Deferred now{[&] {
                     return scores.holders.size() == 1 ? fmt::format(" (now {})", sum) : "";
                   }};
                   return context.Succeed(sum, "{} {} {} {} for {}{}", adds ? "Added" : "Removed",
                                          amount, adds ? "to" : "from", Bracketed(scores.objective),
                                          NamedOrCounted(context, scores.holders), now);
                 }));
}

// Nothing for a division by zero. `sign` is the operation's first character.
std::optional<int32_t> Operate(char sign, int32_t left, int32_t right) {
  switch (sign) {
    case '+':
      return java::Add(left, right);
    case '-':
      return java::Subtract(left, right);
    case '*':
      return java::Multiply(left, right);
    case '/':
      return right != 0 ? std::optional(java::FloorDiv(left, right)) : std::nullopt;
    case '%':
      return right != 0 ? std::optional(java::FloorMod(left, right)) : std::nullopt;
    case '<':
      return std::min(left, right);
    case '>':
      return std::max(left, right);
    default:
      return right;
  }
}

class ScoreOperation {
 public:
  explicit ScoreOperation(const Arguments& arguments)
      : sources_(arguments, "source"),
        source_id_(arguments.Intern(SymbolKind::kObjective, "sourceObjective")),
        swaps_(arguments.Text("operation") == "><"),
        sign_(swaps_ ? '=' : arguments.Text("operation")[0]) {}

  Outcome operator()(Context& context, const Scores& targets) const {
    const ScoreHolders sources = sources_.Require(context);
    if (sources.empty()) return kFailed;
    const Objective* source_objective =
        (swaps_ ? RequireWritableObjective : RequireObjective)(context, source_id_);
    if (source_objective == nullptr) return kFailed;
    int32_t sum = 0;
    for (const ScoreHolder& target : targets.holders) {
      for (const ScoreHolder& source : sources) {
        // Unset scores on both sides become 0. That may move the other, so no reference is kept.
        const int32_t left = target.ScoreFor(context, targets.id).value;
        const std::optional<int32_t> value =
            Operate(sign_, left, source.ScoreFor(context, source_id_).value);
        if (!value) return context.Fail("Cannot divide by zero");
        WriteScore(context, target, targets.objective, target.ScoreFor(context, targets.id),
                   *value);
        if (swaps_)
          WriteScore(context, source, *source_objective, source.ScoreFor(context, source_id_),
                     left);
      }
      sum = java::Add(sum, target.ScoreFor(context, targets.id).value);
    }
    const auto who = NamedOrCounted(context, targets.holders);
    return targets.holders.size() == 1
               ? context.Succeed(sum, "Set {} for {} to {}", Bracketed(targets.objective), who, sum)
               : context.Succeed(sum, "Updated {} for {}", Bracketed(targets.objective), who);
  }

 private:
  HolderArgument sources_;
  Symbol source_id_;
  bool swaps_;
  char sign_;
};

Command BindOperation(const Arguments& arguments) {
  Command usual = WithScores(arguments, RequireWritableObjective, ScoreOperation(arguments));
  HolderArgument source(arguments, "source");
  if (!source.is_name() || arguments.Text("operation") == "><") return usual;
  auto operate = [sign = arguments.Text("operation")[0],
                  id = arguments.Intern(SymbolKind::kObjective, "sourceObjective"),
                  source = std::move(source)](Context& context,
                                              auto score) -> std::optional<int32_t> {
    // A score that is set shows that its objective exists.
    const Score* right = source.ByName(context).FindScore(context, id);
    if (right == nullptr) return std::nullopt;
    // Making the other score may move this one.
    const int32_t operand = right->value;
    int32_t& value = score();
    const std::optional<int32_t> result = Operate(sign, value, operand);
    value = result.value_or(value);
    return result;
  };
  return WithShortcut(arguments, std::move(operate), std::move(usual));
}

Command BindGetScore(const Arguments& arguments) {
  return [target = HolderArgument(arguments, "target"),
          id = arguments.Intern(SymbolKind::kObjective, "objective")](Context& context) {
    const std::optional<ScoreHolder> holder = target.RequireOne(context);
    const Objective* objective = holder ? RequireObjective(context, id) : nullptr;
    if (objective == nullptr) return kFailed;
    const Score* score = holder->FindScore(context, id);
    if (score == nullptr) {
      return context.Fail("Can't get value of {} for {}; none is set",
                          context.world().symbols.Name(id), Named(context, *holder));
    }
    return context.Succeed(score->value, "{} has {} {}", Named(context, *holder), score->value,
                           Bracketed(*objective));
  };
}

Outcome ListHolders(Context& context) {
  const ScoreHolders all = TrackedHolders(context);
  if (all.empty()) return context.Succeed(0, "There are no tracked entities");
  return context.Succeed(
      all.size(), "There are {} tracked entity/entities: {}", all.size(),
      Listed(all, [&context](const ScoreHolder& holder) { return holder.FeedbackName(context); }));
}

Command BindListScores(const Arguments& arguments) {
  if (!arguments.Has("target")) return ListHolders;
  return [target = HolderArgument(arguments, "target")](Context& context) {
    const std::optional<ScoreHolder> holder = target.RequireOne(context);
    if (!holder) return kFailed;
    std::map<std::string_view, const Score*> by_name;
    for (const Score& score : context.scoreboard().ScoresOf(holder->ForReading(context))) {
      by_name[context.world().symbols.Name(score.objective)] = &score;
    }
    if (by_name.empty())
      return context.Succeed(0, "{} has no scores to show", Named(context, *holder));
    const Outcome outcome = context.Succeed(
        by_name.size(), "{} has {} score(s):", Named(context, *holder), by_name.size());
    for (const auto& [name, score] : by_name) {
      context.Tell("{}: {}", Bracketed(*context.scoreboard().FindObjective(score->objective)),
                   score->value);
    }
    return outcome;
  };
}

Outcome ResetOneScore(Context& context, const Scores& scores) {
  for (const ScoreHolder& holder : scores.holders) {
    if (holder.FindScore(context, scores.id) == nullptr) continue;
    context.scoreboard().ResetScore(context.entities(), holder.ForWriting(context), scores.id);
  }
  return context.Succeed(scores.holders.size(), "Reset {} for {}", Bracketed(scores.objective),
                         NamedOrCounted(context, scores.holders));
}

Command BindResetScores(const Arguments& arguments) {
  if (arguments.Has("objective")) return WithScores(arguments, RequireObjective, ResetOneScore);
  return [targets = HolderArgument(arguments, "targets")](Context& context) {
    const ScoreHolders holders = targets.Require(context);
    if (holders.empty()) return kFailed;
    for (const ScoreHolder& holder : holders) {
      const HolderId id = holder.ForReading(context);
      if (id != HolderId::kNone) context.scoreboard().ResetScores(context.entities(), id);
    }
    return context.Succeed(holders.size(), "Reset all scores for {}",
                           NamedOrCounted(context, holders));
  };
}

Outcome EnableTrigger(Context& context, const Scores& scores) {
  if (scores.objective.criterion != "trigger")
    return context.Fail("Enable only works on trigger-objectives");
  int32_t changed = 0;
  for (const ScoreHolder& holder : scores.holders) {
    if (std::exchange(holder.ScoreFor(context, scores.id).locked, false)) ++changed;
  }
  if (changed == 0) return context.Fail("Nothing changed. That trigger is already enabled");
  return context.Succeed(changed, "Enabled trigger {} for {}", Bracketed(scores.objective),
                         NamedOrCounted(context, scores.holders));
}

// Sets or clears one key of how the scores are shown.
void SetAppearance(const Context& context, const Scores& scores, std::string_view key,
                   const std::optional<nbt::Tag>& value) {
  for (const ScoreHolder& holder : scores.holders) {
    nbt::Compound& appearance = holder.ScoreFor(context, scores.id).appearance;
    appearance.Erase(key);
    if (value) appearance.Set(key, *value);
  }
}

Command BindScoreName(const Arguments& arguments) {
  return WithScores(
      arguments, RequireObjective,
      [text = arguments.Optional<TextArgument>("name")](Context& context, const Scores& scores) {
        const std::optional<nbt::Tag> name = text ? text->Resolve(context) : std::nullopt;
        if (text && !name) return kFailed;
        SetAppearance(context, scores, "display", name);
        const Deferred change{[&name] {
          return name ? "Changed display name to " + EnglishText(*name) : "Cleared display name";
        }};
        return context.Succeed(scores.holders.size(), "{} for {} in {}", change,
                               NamedOrCounted(context, scores.holders),
                               Bracketed(scores.objective));
      });
}

Command BindScoreFormat(const Arguments& arguments) {
  return WithScores(
      arguments, RequireObjective,
      [given = NumberFormatArgument(arguments)](Context& context, const Scores& scores) {
        const std::optional<nbt::Tag> format =
            given.clears() ? std::nullopt : given.Resolve(context);
        if (!format && !given.clears()) return kFailed;
        SetAppearance(context, scores, "format", format);
        return context.Succeed(
            scores.holders.size(), "{} number format for {} in {}", format ? "Changed" : "Cleared",
            NamedOrCounted(context, scores.holders), Bracketed(scores.objective));
      });
}

}  // namespace

Command BindScoreboardPlayers(const Arguments& arguments) {
  const std::string_view word = arguments.Word(2);
  if (word == "add" || word == "remove") return BindChangeScore(arguments, word == "add");
  if (word == "display")
    return arguments.HasWord("name") ? BindScoreName(arguments) : BindScoreFormat(arguments);
  if (word == "enable") return WithScores(arguments, RequireObjective, EnableTrigger);
  if (word == "get") return BindGetScore(arguments);
  if (word == "list") return BindListScores(arguments);
  if (word == "operation") return BindOperation(arguments);
  if (word == "reset") return BindResetScores(arguments);
  if (word == "set") return BindSetScore(arguments);
  RefuseWords();
}

}  // namespace tickscope::world
