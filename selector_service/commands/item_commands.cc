#include <string>

#include "selector_service/commands/arguments.h"
#include "selector_service/commands/command_tree.h"

namespace tickscope::selector {
namespace item_commands {
namespace {

using argument::IdOrInline;

void CriterionName(StringReader& reader, Argument& argument) {
  argument.set_text(std::string(reader.ReadWhile([](char /*any*/) { return true; })));
}

Grammar Advancement() {
  const Grammar advancement = Arg("advancement", argument::Id);
  return Word("advancement") >> Words({"grant", "revoke"}) >> Arg("targets", argument::Players) >>
         (Word("everything") | Words({"from", "through", "until"}) >> advancement |
          Word("only") >> advancement >> Optional(Arg("criterion", CriterionName)));
}

Grammar Clear() {
  const Grammar item =
      Arg("item", argument::ItemPredicate) >> Optional(Arg("maxCount", argument::Integer(0)));
  return Word("clear") >> Optional(Arg("targets", argument::Players) >> Optional(item));
}

Grammar Enchant() {
  return Word("enchant") >> Arg("targets", argument::Entities) >>
         Arg("enchantment", argument::Id) >> Optional(Arg("level", argument::Integer(0)));
}

Grammar Give() {
  return Word("give") >> Arg("targets", argument::Players) >> Arg("item", argument::Item) >>
         Optional(Arg("count", argument::Integer(1)));
}

Grammar Holders() {
  return Word("block") >> Arg("pos", argument::BlockPosition) |
         Word("entity") >> Arg("targets", argument::Entities);
}

Grammar Item(const Rules& rules) {
  const Grammar modifier = Arg("modifier", IdOrInline);
  const Grammar with = Word("with") >> Arg("item", argument::Item) >>
                       Optional(Arg("count", argument::Integer(1, 99)));
  const Grammar from = Word("from") >> (Word("block") >> Arg("source", argument::BlockPosition) |
                                        Word("entity") >> Arg("sourceEntity", argument::Entity)) >>
                       Arg("sourceSlot", argument::SlotOrSource) >> Optional(modifier);
  const Grammar target = Holders() >> Arg("slot", argument::SlotOrSource);
  const Grammar puts = OnlyIf(rules.slot_sources, Words({"fill", "override"})) | Word("replace");
  return Word("item") >> (Word("modify") >> target >> modifier | puts >> target >> (with | from));
}

Grammar Loot() {
  const Grammar table = Arg("loot_table", IdOrInline);
  const Grammar place = Arg("source", argument::BlockPosition) >>
                        Optional(Words({"mainhand", "offhand"}) | Arg("tool", argument::Item));
  const Grammar source = Word("fish") >> table >> place |
                         Word("kill") >> Arg("victim", argument::Entity) | Word("loot") >> table |
                         Word("mine") >> place;
  return Word("loot") >> (Word("give") >> Arg("targets", argument::Players) >> source |
                          Word("insert") >> Arg("pos", argument::BlockPosition) >> source |
                          Word("replace") >> Holders() >> Arg("slot", argument::Slot) >>
                              (source | Arg("count", argument::Integer(0)) >> source) |
                          Word("spawn") >> Arg("pos", argument::Position) >> source);
}

Grammar Recipe() {
  return Word("recipe") >> Words({"give", "take"}) >> Arg("targets", argument::Players) >>
         (Word("*") | Arg("recipe", argument::Id));
}

}  // namespace
}  // namespace item_commands

Grammar ItemCommands(const Rules& rules) {
  return item_commands::Advancement() | item_commands::Clear() | item_commands::Enchant() |
         item_commands::Give() | item_commands::Item(rules) | item_commands::Loot() |
         item_commands::Recipe();
}

Grammar SlotsCondition() {
  return Word("slots") >> item_commands::Holders() >> Arg("slots", argument::SlotsOrSource);
}

Grammar ItemsCondition() {
  return Word("items") >> item_commands::Holders() >> Arg("slots", argument::SlotsOrSource) >>
         Arg("item_predicate", argument::ItemPredicate);
}

Grammar PredicateCondition() {
  return Word("predicate") >> Arg("predicate", item_commands::IdOrInline);
}

}  // namespace tickscope::selector
