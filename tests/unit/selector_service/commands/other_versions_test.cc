// What is said of a command that is valid only in another version of the game.

#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "common/text/syntax_error.h"
#include "selector_service/commands/compile_command.h"

namespace tickscope::selector::other_versions_test {
namespace {

using testing::HasSubstr;

// Empty if it is valid.
std::string ErrorUnder(std::string_view rules, const std::string& command) {
  try {
    CompileCommand(command, *FindRules(rules));
    return "";
  } catch (const SyntaxError& error) {
    return error.message + " " + error.suggestion;
  }
}

struct Row {
  std::string command;
  std::string version;
  std::string cure;
};

void ExpectNamed(std::string_view rules, std::initializer_list<Row> rows) {
  for (const auto& [command, version, cure] : rows)
    EXPECT_THAT(ErrorUnder(rules, command), testing::AllOf(HasSubstr(version), HasSubstr(cure)))
        << command;
}

TEST(OtherVersions, AnOlderLineNamesItsVersionAndWhatToWrite) {
  for (const Rules& rules : AllRules()) {
    ExpectNamed(
        rules.name,
        {{"give @s stick{a:1}", "1.20.5", "custom_data="},
         {"clear @s stick{a:1}", "1.20.5", "custom_data~"},
         {"particle dust 1 0 0 2", "1.20.5", "dust{color:[1,0,0],scale:2}"},
         {"particle block stone", "1.20.5", R"(block{block_state:"stone"})"},
         {"attribute @s luck modifier add 0-0-0-0-1 name 1 add", "1.21", "add_value"},
         {"attribute @s generic.max_health get", "1.21.2", "write max_health"},
         {"summon boat", "1.21.2", "oak_boat"},
         {"kill @e[type=boat]", "1.21.2", "oak_boat"},
         {"give @s stick[custom_model_data=1]", "1.21.4", "{floats:[1]}"},
         {"give @s bow[enchantments={levels:{power:1}}]", "1.21.5", "'levels'"},
         {"give @s bow[hide_tooltip={}]", "1.21.5", "tooltip_display"},
         {"item replace entity @s horse.saddle with saddle", "1.21.5", "write saddle"},
         {"setblock ~ ~ ~ chain", "1.21.9", "iron_chain"},
         {"give @s chain", "1.21.9", "iron_chain"},
         {"particle flash", "1.21.9", "flash{color:-1}"},
         {"give @s bundle[bundle_contents=[{id:chain}]]", "1.21.9", "iron_chain"},
         {"give @s egg[attribute_modifiers=[{type:'generic.luck'}]]", "1.21.2", "write luck"},
         {"particle item{item:chain}", "1.21.9", "iron_chain"},
         {"particle ambient_entity_effect", "1.20.5", "write entity_effect"},
         {"scoreboard objectives add o mined:chain", "1.21.9", "iron_chain"},
         {"gamerule spawnChunkRadius 0", "1.21.9", "removed"},
         {"gamerule doMobSpawning false", "1.21.11", "spawn_mobs"}});
  }
}

TEST(OtherVersions, ANewerLineNamesTheRulesThatTakeIt) {
  const std::initializer_list<Row> rows = {
      {"time of overworld query day", "26.1", "time query daytime"},
      {"time pause", "26.1", "advance_time"},
      {"time add -5", "26.1", "--rules"},
      {"swing @s offhand", "26.1", "--rules"},
      {"item replace entity @s mob.inventory.0 with egg", "26.1", "villager.0"},
      {"setblock ~ ~ ~ golden_dandelion", "26.1", "--rules"},
      {"kill @e[type=sulfur_cube]", "26.2", "107"},
      {"kill @e[type=!pig,type=#arrows]", "26.2", "--rules"},
      {"give @s bundle[bundle_contents=[{id:sulfur}]]", "26.2", "--rules"},
      {"attribute @s bounciness get", "26.2", "--rules"},
      {"compute default integer a:b", "26.3", "scoreboard"},
      {"data modify storage a:b c set compute entity @s float {type:abs,input:1}", "26.3",
       "--rules"},
      {"item fill entity @s hotbar.* with egg", "26.3", "item replace"},
      {"execute if slots entity @s a:b", "26.3", "--rules"},
      {"posteffect clear @s", "26.3", "--rules"},
      {"swing @s mainhand stab 3", "26.3", "--rules"}};
  ExpectNamed("1.21.11", rows);
  for (const Row& row : rows) EXPECT_EQ(ErrorUnder(row.version, row.command), "") << row.command;
}

TEST(OtherVersions, ALineThatNewerRulesRefuseNamesTheLastThatTakeIt) {
  ExpectNamed("26.3", {{"time query daytime", "26.1", "write day"},
                       {"item replace entity @s villager.0 with egg", "26.1", "mob.inventory.0"},
                       {"function ..:a", "up to 1.21.11", "namespace"},
                       {"team modify t color darkpurple", "up to 26.1", "dark_purple"},
                       {"kill @e[team=!a,team=b]", "up to 26.1", "'!'"},
                       {"kill @e[type=#arrows,type=pig]", "up to 26.1", "'!'"},
                       {"kill @e[type=#arrows,type=#arrows]", "up to 26.1", "already"},
                       {"particle block{block_state:{Name:stone}}", "up to 26.2", "its id"}});
}

TEST(OtherVersions, ATypoIsNotBlamedOnTheVersion) {
  for (const char* command :
       {"time set nihgt", "time query dytime", "item replace entity @s hotbr.0 with egg"})
    EXPECT_THAT(ErrorUnder("1.21.11", command),
                testing::AllOf(testing::Ne(""), testing::Not(HasSubstr("26."))));
}

}  // namespace
}  // namespace tickscope::selector::other_versions_test
