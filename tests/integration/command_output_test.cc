// What the subcommands print, for people and for programs.

#include <fstream>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "tests/integration/process.h"
#include "tests/support/pair/pair_test.h"
#include "tests/support/paths.h"

namespace tickscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

// The command, on the fixture's running pair.
class CommandOutput : public PairTest {
 protected:
  Ended OnPair(std::vector<std::string> arguments, const std::string& input = "") const {
    return RunToEnd({Ours("tickscope", std::move(arguments)),
                     {"TICKSCOPE_WORLD_ADDRESS=" + endpoints().world_address,
                      "TICKSCOPE_SELECTOR_ADDRESS=" + endpoints().selector_address}},
                    input);
  }

  std::vector<nlohmann::json> Json(std::vector<std::string> arguments,
                                   const std::string& input = "") const {
    arguments.emplace_back("--json");
    std::vector<nlohmann::json> lines;
    for (const std::string& line : SplitLines(OnPair(std::move(arguments), input).out)) {
      lines.push_back(nlohmann::json::parse(line));
    }
    return lines;
  }

  void AddTwoEntities() const {
    AddEntities({R"({id:pig,UUID:[I;0,0,0,1],Pos:[-5.5d,64d,0d],Tags:[b,a],CustomName:"村人"})",
                 R"({id:marker,UUID:[I;0,0,0,2],Pos:[100.125d,0d,-3d],CustomName:"a\u001bb"})"});
  }
};

TEST_F(CommandOutput, ParsePointsAtTheFault) {
  const Ended ended = OnPair({"parse", "@p", "@e[name=\"村\",typ=pig]"});
  EXPECT_EQ(ended.status, 1);
  EXPECT_THAT(SplitLines(ended.out),
              ElementsAre("valid: @p", StartsWith("invalid: "), "  @e[name=\"村\",typ=pig]",
                          "               ^ did you mean 'type'?"));
}

TEST_F(CommandOutput, SelectShowsWhatMobsDoOnlyWhenAsked) {
  RunCommands({"fill -9 63 -9 9 63 9 stone", "dummy Steve spawn", "tp Steve 0 64 0",
               "give Steve wheat", "summon cow 8 64 0 {attributes:[{id:movement_speed,base:0}]}",
               "summon wolf 0 64 5 {}", "tick step 6"});
  const std::string table = OnPair({"select", "--ai", "@e"}).out;
  EXPECT_THAT(table, testing::ContainsRegex("tempt +7 cells to 1,64,0"));
  EXPECT_THAT(table, HasSubstr("not modelled"));
  EXPECT_EQ(Json({"select", "--ai", "@e[type=cow]"}).at(0)["ai"]["goals"][0], "tempt");
  EXPECT_FALSE(Json({"select", "@e[type=cow]"}).at(0).contains("ai"));
}

TEST_F(CommandOutput, ParseAsJson) {
  const auto lines = Json({"parse", "--require", "single", "@p", "@e"});
  ASSERT_EQ(lines.size(), 2);
  EXPECT_EQ(lines[0].dump(), R"({"valid":true})");
  EXPECT_EQ(lines[1].at("valid"), false);
  EXPECT_EQ(lines[1].at("diagnostic").at("key"), "argument.entity.toomany");
  EXPECT_EQ(lines[1].at("diagnostic").at("cursor"), 0);
  EXPECT_NE(lines[1].at("diagnostic").at("message"), "");
}

TEST_F(CommandOutput, ParseOfAFileNamesOnlyItsFaults) {
  const Ended ended = OnPair({"parse", "--file", "-"}, "\xEF\xBB\xBF@a \r\n\r\n@x\r\n@e");
  EXPECT_THAT(SplitLines(ended.out),
              ElementsAre(StartsWith("<stdin>:3: "), "  @x", "   ^", "2 valid, 1 invalid"));
}

TEST_F(CommandOutput, SelectAsATable) {
  AddTwoEntities();
  const Ended ended = OnPair({"select", "@e"});
  EXPECT_EQ(
      ended.out,
      R"(TYPE    NAME      DIMENSION       X      Y      Z  UUID                                  TAGS
pig     村人      overworld   -5.50  64.00   0.00  00000000-0000-0000-0000-000000000001  a,b
marker  a\u001bb  overworld  100.12   0.00  -3.00  00000000-0000-0000-0000-000000000002
)");
  EXPECT_EQ(ended.err, "2 matches.\n");
}

TEST_F(CommandOutput, SelectAsJson) {
  AddTwoEntities();
  EXPECT_THAT(Json({"select", "@e[type=marker]"}), ElementsAre(nlohmann::json::parse(R"({
      "uuid": "00000000-0000-0000-0000-000000000002", "type": "minecraft:marker",
      "name": "a\u001bb", "dimension": "minecraft:overworld",
      "position": {"x": 100.125, "y": 0, "z": -3}, "tags": []})")));
}

TEST_F(CommandOutput, SelectRunsFromTheGivenSource) {
  AddTwoEntities();
  EXPECT_EQ(Json({"select", "--at", "-5,64,-3", "@n"}).at(0).at("type"), "minecraft:pig");
  EXPECT_EQ(Json({"select", "--at", "99,0,0", "@n"}).at(0).at("type"), "minecraft:marker");
  EXPECT_EQ(Json({"select", "--as", "@n[type=marker]", "@e[distance=..1]"}).at(0).at("type"),
            "minecraft:marker");
  const Ended elsewhere = OnPair({"select", "--in", "the_nether", "@e[distance=0..]"});
  EXPECT_EQ(elsewhere.status, 0);
  EXPECT_EQ(elsewhere.out, "");
}

TEST_F(CommandOutput, ExplainCountsOnlyWhenAnalysing) {
  AddTwoEntities();
  const auto lines = Json({"explain", "@e[type=pig]", "@x", "@s"});
  ASSERT_EQ(lines.size(), 3);
  EXPECT_EQ(lines[0].at("route"), "ALL_ENTITY_LISTS");
  EXPECT_EQ(lines[0].at("advice"), nlohmann::json::array());
  EXPECT_FALSE(lines[0].contains("matched"));
  EXPECT_EQ(lines[1].at("valid"), false);
  EXPECT_EQ(lines[2].at("route"), "EXECUTOR");

  const nlohmann::json analysed = Json({"explain", "--analyze", "@e[tag=a]"}).at(0);
  EXPECT_EQ(analysed.at("matched"), "1");
  EXPECT_EQ(analysed.at("game_visited"), "2");
  EXPECT_TRUE(analysed.contains("visited"));
  EXPECT_THAT(OnPair({"explain", "--analyze", "@e[tag=a]"}).out,
              testing::ContainsRegex("route +ALL_ENTITY_LISTS\n.*matched +1\n"));
}

TEST_F(CommandOutput, BlocksInABoxOrOfAnId) {
  RunCommands({"setblock -20 0 0 stone", "setblock 3 -7 0 redstone_lamp",
               "execute in the_end run setblock 0 0 0 glass"});
  EXPECT_THAT(SplitLines(OnPair({"blocks"}).out),
              ElementsAre("  X   Y  Z  STATE", "-20   0  0  stone",
                          "  3  -7  0  redstone_lamp[lit=false]"));
  EXPECT_THAT(SplitLines(OnPair({"blocks", "--json", "--box", "-1,5,5,-30,-5,-5"}).out),
              ElementsAre(R"({"position":{"x":-20,"y":0,"z":0},"state":"minecraft:stone"})"));
  EXPECT_EQ(Json({"blocks", "--id", "redstone_lamp"}).at(0).at("position").at("y"), -7);
  EXPECT_EQ(Json({"blocks", "--in", "the_end"}).at(0).at("state"), "minecraft:glass");
}

TEST_F(CommandOutput, StepGivesTimeAndHash) {
  const auto lines = Json({"step", "3"});
  v1::GetWorldRequest request;
  request.set_state_hash(true);
  const std::string hash = Ok(client().GetWorld(request)).world().state_hash();
  EXPECT_THAT(lines, ElementsAre(nlohmann::json{{"game_time", "3"},
                                                {"state_hash", hash},
                                                {"unmodelled", nlohmann::json::array()}}));
  EXPECT_EQ(OnPair({"step", "0"}).out, "Ran 0 ticks: game time 3, state hash " + hash + "\n");
}

TEST_F(CommandOutput, RunGoesOnAfterAFailureAndNamesItsLine) {
  const TempFolder folder;
  const std::string file = folder.path() / "setup.txt";
  std::ofstream(file, std::ios::binary)
      << "\xEF\xBB\xBF# Setup\r\n\r\nsummon zombi \r\nkill @e\r\n/summon marker\r\ntick step 2";
  const Ended ended = OnPair({"run", file});
  EXPECT_EQ(ended.status, 1);
  EXPECT_THAT(SplitLines(ended.err),
              ElementsAre(StartsWith(file + ":3: "), "  summon zombi",
                          "              ^ did you mean 'zombie'?", StartsWith(file + ":4: ")));
  EXPECT_THAT(ended.out, HasSubstr("Marker"));
  EXPECT_EQ(Select("@e").size(), 1);
  EXPECT_EQ(GetWorld().game_time(), 2);
}

TEST_F(CommandOutput, RunAsJson) {
  const auto lines = Json({"run", "-"}, "tick step 7\n# none\ntime query gametime\nkill @e\n");
  ASSERT_EQ(lines.size(), 3);
  EXPECT_EQ(lines[1].at("success"), true);
  EXPECT_EQ(lines[1].at("result"), 7);
  EXPECT_THAT(lines[1].at("output").get<std::vector<std::string>>(), ElementsAre(HasSubstr("7")));
  EXPECT_EQ(lines[2].at("success"), false);
  EXPECT_EQ(lines[2].at("result"), 0);
}

TEST_F(CommandOutput, WhatIsNotModelledIsAWarningOrUnderStrictAnError) {
  AddEntities({"{id:villager}"});
  const Ended lenient = OnPair({"step", "1"});
  EXPECT_EQ(lenient.status, 0);
  EXPECT_THAT(lenient.err, HasSubstr("warning: entities not modelled: villager"));

  const Ended strict = OnPair({"step", "1", "--strict", "--json"});
  EXPECT_EQ(strict.status, 1);
  EXPECT_THAT(strict.err, HasSubstr("error: entities not modelled: villager"));
  EXPECT_THAT(strict.out, HasSubstr(R"("name":"minecraft:villager")"));

  EXPECT_EQ(OnPair({"run", "-", "--strict"}, "tick step 1").status, 1);
  EXPECT_EQ(OnPair({"select", "@e", "--strict"}).status, 0);
}

TEST_F(CommandOutput, RunWarnsOfEachThingOnceButItsJsonEveryTime) {
  AddEntities({"{id:villager}"});
  const Ended ended = OnPair({"run", "-", "--json"}, "tick step 1\ntick step 1\n");
  EXPECT_EQ(ended.err, "warning: <stdin>:1: entities not modelled: villager\n");
  EXPECT_THAT(SplitLines(ended.out), ElementsAre(HasSubstr("villager"), HasSubstr("villager")));
}

TEST_F(CommandOutput, WorldsAreManagedByName) {
  EXPECT_EQ(Json({"world", "create", "a", "--seed", "-4"}).at(0).at("seed"), "-4");
  OnPair({"step", "5", "--world", "a"});
  EXPECT_EQ(Json({"world", "fork", "a", "b"}).at(0).at("game_time"), "5");
  EXPECT_EQ(Json({"world", "fork", "c"}).at(0).at("game_time"), "0");
  EXPECT_EQ(OnPair({"world", "delete", "a"}).out, "Deleted the world 'a' at game time 5.\n");
  EXPECT_EQ(Json({"world", "info", "--world", "b"}).at(0).at("name"), "b");
  EXPECT_THAT(OnPair({"world", "info"}).out, testing::ContainsRegex("name +default\n.*the_nether"));
  EXPECT_THAT(SplitLines(OnPair({"world", "list"}).out),
              ElementsAre("NAME     GAME TIME  ENTITIES  PLAYERS  RULES",
                          "b                5         0        0  1.21.11", StartsWith("c "),
                          StartsWith("default ")));
  EXPECT_EQ(OnPair({"world", "delete"}).status, 2);
  EXPECT_EQ(OnPair({"world", "create", "b"}).status, 1);
}

TEST_F(CommandOutput, ASaveOpenedOnARunningPairIsGoneAfterwards) {
  const std::string village = SourcePath("examples/village");
  EXPECT_EQ(Json({"select", "--open", village, "@e[type=sheep]"}).size(), 2);
  EXPECT_EQ(OnPair({"select", "--open", village, "--as", "Nobody", "@s"}).status, 1);
  EXPECT_EQ(Ok(client().ListWorlds({})).worlds_size(), 1);
}

TEST_F(CommandOutput, TheWorldAddressAloneIsEnough) {
  AddTwoEntities();
  const Ended ended =
      Tickscope({"select", "--json", "--world-address", endpoints().world_address, "@e"});
  EXPECT_EQ(SplitLines(ended.out).size(), 2) << ended;
}

}  // namespace
}  // namespace tickscope::test
