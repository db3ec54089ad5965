#include <limits>
#include <utility>

#include <fmt/format.h>

#include "common/registry/changed_names.h"
#include "common/registry/game_rules.h"
#include "common/text/id.h"
#include "common/text/unicode.h"
#include "selector_service/commands/arguments.h"
#include "selector_service/commands/command_tree.h"

namespace tickscope::selector {
namespace {

// Is tried only when no rule's name fits, and gives the error that the game gives then.
void RefuseGameRule(StringReader& reader, Argument& /*argument*/) {
  const size_t start = reader.position();
  const std::string_view name = reader.ReadToken();
  if (const auto renamed = FindGameRuleByOldName(name)) {
    reader.FailAt(start, "command.unknown.argument",
                  fmt::format("The game rule {} was replaced in 1.21.11{}.", Quoted(name),
                              name.starts_with("disable") ? ", by its opposite" : ""),
                  std::string(InfoOf(*renamed).name));
  }
  reader.FailAt(start, "command.unknown.argument",
                fmt::format("There is no game rule {}.{}", Quoted(name),
                            NoteOnRenaming("game_rule", name, RulesOf(reader))));
}

Grammar DifficultyCommand() {
  return Word("difficulty") >> Optional(Words({"easy", "hard", "normal", "peaceful"}));
}

Grammar FillBiome() {
  return Word("fillbiome") >> Arg("from", argument::BlockPosition) >>
         Arg("to", argument::BlockPosition) >> Arg("biome", argument::Id) >>
         Optional(Word("replace") >> Arg("filter", argument::IdOrTag));
}

Grammar Locate() {
  return Word("locate") >> (Word("biome") >> Arg("biome", argument::IdOrTag) |
                            Words({"poi", "structure"}) >> Arg("id", argument::IdOrTag));
}

Grammar GameRuleCommand() {
  Grammar rules;
  for (size_t index = 0; index < kGameRuleCount; ++index) {
    const GameRuleInfo& rule = InfoOf(static_cast<GameRule>(index));
    const Grammar value =
        Arg("value", rule.is_bool ? argument::Bool : argument::Integer(rule.min, rule.max));
    rules =
        std::move(rules) | WithAlias(Word(rule.name) >> Optional(value), WithNamespace(rule.name));
  }
  return Word("gamerule") >> (std::move(rules) | Arg("rule", RefuseGameRule));
}

Grammar Tick() {
  const Grammar step = Word("step") >> Optional(Word("stop") | Arg("time", argument::Time(1)));
  const Grammar sprint = Word("sprint") >> (Word("stop") | Arg("time", argument::Time(1)));
  const Grammar rate = Word("rate") >> Arg("rate", argument::Float(1, 10000));
  return Word("tick") >> (Words({"freeze", "query", "unfreeze"}) | rate | sprint | step);
}

Grammar TimeCommand() {
  const Grammar time = Arg("time", argument::Time(0));
  const Grammar query = Word("query") >> Words({"day", "daytime", "gametime"});
  const Grammar set = Word("set") >> (Words({"day", "midnight", "night", "noon"}) | time);
  return Word("time") >> (Word("add") >> time | query | set);
}

void TimelineId(StringReader& reader, Argument& argument) {
  const size_t start = reader.position();
  argument::Id(reader, argument);
  const std::string note = NoteOnRenaming("timeline", argument.text(), RulesOf(reader));
  if (note.empty()) return;
  reader.FailAt(start, "argument.resource.not_found",
                fmt::format("There is no timeline {}.{}", Quoted(reader.Since(start)), note));
}

Grammar ClockCommand() {
  const Grammar add =
      Word("add") >> Arg("time", argument::Time(std::numeric_limits<int32_t>::min()));
  const Grammar rate = Word("rate") >> Arg("rate", argument::Float(1e-5F, 1000));
  const Grammar set =
      Word("set") >> (Arg("time", argument::Time(0)) | Arg("timemarker", argument::Id));
  const Grammar changes = add | Words({"pause", "resume"}) | rate | set;
  const Grammar readings =
      Word("time") | Arg("timeline", TimelineId) >> Optional(Word("repetition"));
  const Grammar of =
      Word("of") >> Arg("clock", argument::Id) >> (changes | Word("query") >> readings);
  return Word("time") >> (changes | of | Word("query") >> (Word("gametime") | readings));
}

Grammar Weather() {
  return Word("weather") >> Words({"clear", "rain", "thunder"}) >>
         Optional(Arg("duration", argument::Time(1)));
}

Grammar WorldBorder() {
  constexpr double kWidest = 59999968;
  const Grammar time = Arg("time", argument::Time(0));
  const Grammar resize = Words({"add", "set"}) >>
                         Arg("distance", argument::Double(-kWidest, kWidest)) >> Optional(time);
  const Grammar center = Word("center") >> Arg("pos", argument::Column);
  const Grammar damage =
      Word("damage") >> Words({"amount", "buffer"}) >> Arg("value", argument::Float(0));
  const Grammar warning =
      Word("warning") >>
      (Word("distance") >> Arg("distance", argument::Integer(0)) | Word("time") >> time);
  return Word("worldborder") >> (resize | center | damage | Word("get") | warning);
}

}  // namespace

Grammar WorldCommands(const Rules& rules) {
  return DifficultyCommand() | FillBiome() | GameRuleCommand() | Locate() | Tick() |
         (rules.world_clocks ? ClockCommand() : TimeCommand()) | Weather() | WorldBorder();
}

}  // namespace tickscope::selector
