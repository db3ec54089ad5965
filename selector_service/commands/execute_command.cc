#include "selector_service/commands/arguments.h"
#include "selector_service/commands/command_tree.h"
#include "selector_service/commands/data_command.h"
#include "selector_service/commands/flow_grammar.h"
#include "selector_service/commands/server_commands.h"

namespace tickscope::selector {
namespace {

Grammar ExecuteModifier() {
  const Grammar targets = Arg("targets", argument::Entities);
  const Grammar pos = Arg("pos", argument::Position);
  const Grammar anchor = Arg("anchor", argument::Anchor);
  const Grammar as = Word("as") >> targets;
  const Grammar at = Word("at") >> targets;
  const Grammar align = Word("align") >> Arg("axes", argument::Axes);
  const Grammar anchored = Word("anchored") >> anchor;
  const Grammar facing = Word("facing") >> (Word("entity") >> targets >> anchor | pos);
  const Grammar in = Word("in") >> Arg("dimension", argument::Id);
  const Grammar positioned =
      Word("positioned") >> (as | pos |
                             Word("over") >> Words({"motion_blocking", "motion_blocking_no_leaves",
                                                    "ocean_floor", "world_surface"}));
  const Grammar rotated = Word("rotated") >> (as | Arg("rot", argument::Rotation));
  const Grammar on = Word("on") >> Words({"attacker", "controller", "leasher", "origin", "owner",
                                          "passengers", "target", "vehicle"});
  const Grammar score =
      Word("score") >> Arg("targets", argument::ScoreHolders) >> Arg("objective", argument::Name);
  const Grammar store =
      Word("store") >> Words({"result", "success"}) >> (score | BossBarStore() | DataStore());
  const Grammar summon = Word("summon") >> Arg("entity", argument::EntityTypeId);
  return align | anchored | as | at | facing | in | on | positioned | rotated | store | summon;
}

Grammar ExecuteCondition(const Rules& rules) {
  const Grammar pos = Arg("pos", argument::BlockPosition);
  const Grammar biome = Word("biome") >> pos >> Arg("biome", argument::IdOrTag);
  const Grammar blocks = Word("blocks") >> Arg("start", argument::BlockPosition) >>
                         Arg("end", argument::BlockPosition) >>
                         Arg("destination", argument::BlockPosition) >> Words({"all", "masked"});
  const Grammar dimension = Word("dimension") >> Arg("dimension", argument::Id);
  const Grammar entity = Word("entity") >> Arg("entities", argument::Entities);
  const Grammar tests = biome | BlockCondition() | blocks | DataCondition() | dimension | entity |
                        ItemsCondition() | Word("loaded") >> pos | PredicateCondition() |
                        ScoreCondition(Words({"<", "<=", "=", ">", ">="})) |
                        OnlyIf(rules.slot_sources, SlotsCondition()) | StopwatchCondition();
  // It alone cannot come last.
  const Grammar function =
      Word("function") >> Arg("function", argument::IdOrTag) >> Then(Sequel::kSubcommand);
  return Words({"if", "unless"}) >> (tests >> Optional(Then(Sequel::kSubcommand)) | function);
}

}  // namespace

Grammar BlockCondition() {
  return Word("block") >> Arg("pos", argument::BlockPosition) >> Arg("block", argument::BlockTest);
}

Grammar ScoreCondition(const Grammar& comparisons) {
  const Grammar compared =
      comparisons >> Arg("source", argument::ScoreHolder) >> Arg("sourceObjective", argument::Name);
  const Grammar matches = Word("matches") >> Arg("range", argument::IntRange);
  return Word("score") >> Arg("target", argument::ScoreHolder) >>
         Arg("targetObjective", argument::Name) >> (compared | matches);
}

Grammar ExecuteCommand(const Rules& rules) {
  const Grammar modifier = ExecuteModifier() >> Then(Sequel::kSubcommand);
  return Word("execute") >>
         (modifier | ExecuteCondition(rules) | Word("run") >> Then(Sequel::kCommand));
}

}  // namespace tickscope::selector
