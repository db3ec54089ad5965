// `tickscope profile`, and the tree behind it.

#include <map>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "tests/integration/process.h"
#include "tests/support/packs/pack_writer.h"
#include "tests/support/pair/pair_test.h"

namespace tickscope::test::profile {
namespace {

using nlohmann::json;
using testing::EndsWith;
using testing::HasSubstr;
using Rankings = std::map<std::string, std::vector<json>>;

class Profile : public PairTest {
 protected:
  std::string TickingPack(PackDraft files) const {
    files["data/minecraft/tags/function/tick.json"] = R"({"values":["a:tick"]})";
    return WriteFolder(folder_.path() / "p", WithMeta(files));
  }

  static Rankings Rank(const std::string& commands, std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), {"profile", "-", "--json"});
    const Ended ended = Tickscope(flags, commands);
    EXPECT_EQ(ended.status, 0) << ended;
    Rankings rankings;
    for (const std::string& line : SplitLines(ended.out)) {
      const json row = json::parse(line);
      rankings[row.at("ranking")].push_back(row);
    }
    return rankings;
  }

  static std::string Times(int count, const std::string& line) {
    std::string lines;
    for (int index = 0; index < count; ++index)
      lines += fmt::format(fmt::runtime(line), index) + "\n";
    return lines;
  }

  TempFolder folder_;
};

TEST_F(Profile, AnNbtTestAmongHarmlessLinesComesFirst) {
  const std::string harmless = Times(50,
                                     "scoreboard players add #{} o 1\n"
                                     "execute if entity @e[type=marker,tag=none] run say no");
  const std::string pack =
      TickingPack({{"data/a/function/tick.mcfunction",
                    harmless + "execute as @e[nbt={Silent:1b}] run say no\n" + harmless}});
  const Rankings rankings = Rank(
      "scoreboard objectives add o dummy\n" + Times(30, "summon marker {} 0 0") + "tick step 10",
      {"--pack", pack});
  ASSERT_EQ(rankings.at("line").size(), 201);
  const json& worst = rankings.at("line").front();
  EXPECT_THAT(worst.at("name").get<std::string>(), EndsWith("tick.mcfunction:101"));
  EXPECT_EQ(worst.at("work").at("entities_serialised"), "300");
  EXPECT_EQ(worst.at("work").at("estimate_ns"), 300 * (14 + 1433));
  EXPECT_EQ(rankings.at("selector").front().at("name"), "@e[nbt={Silent:1b}]");
  // The game walks its whole list for these, though our index does not.
  EXPECT_EQ(rankings.at("selector").at(1).at("work").at("entities_tested"), "30000");
  EXPECT_EQ(rankings.at("function").front().at("name"), "a:tick");
  EXPECT_THAT(rankings.at("pack").front().at("name").get<std::string>(), EndsWith("p"));
  EXPECT_EQ(rankings.at("entity").front().at("work").at("entity_ticks"), "300");
}

TEST_F(Profile, TheChunkWithAClockComesFirst) {
  const Rankings rankings =
      Rank(Times(201, "execute positioned 0 0 0 run fill {0}00 63 0 {0}07 63 15 grass_block") +
           "setblock 5000 64 0 observer[facing=east]\nsetblock 5001 64 0 observer[facing=west]\n"
           "tick step 200");
  EXPECT_GT(rankings.at("chunk").size(), 200);
  const json& worst = rankings.at("chunk").front();
  EXPECT_EQ(worst.at("name"), "312 0 in overworld");
  EXPECT_FALSE(worst.at("work").contains("estimate_ns"));
  const json& clock = rankings.at("block").at(1);
  EXPECT_EQ(clock.at("name"), "observer");
  EXPECT_EQ(clock.at("work").at("scheduled_ticks"), clock.at("work").at("block_changes"));
}

TEST_F(Profile, WhatIsNotModelledIsCountedAndMarked) {
  const std::string commands = "fill 0 63 0 15 63 15 stone\nsetblock 40 0 0 beehive\n" +
                               Times(12, "summon villager {} 64 3") + "tick step 10";
  const Rankings rankings = Rank(commands);
  EXPECT_EQ(rankings.at("chunk").at(0).at("unmodelled"), json{"villager"});
  EXPECT_EQ(rankings.at("chunk").at(0).at("work").at("entity_ticks"), "120");
  EXPECT_EQ(rankings.at("chunk").at(1).at("unmodelled"), json{"beehive"});
  EXPECT_EQ(rankings.at("chunk").at(1).at("work").at("block_entity_ticks"), "10");
  EXPECT_THAT(Tickscope({"profile", "-"}, commands).out,
              testing::AllOf(HasSubstr("not modelled, and doing more in the game: villager"),
                             HasSubstr("ESTIMATE"), HasSubstr("2,0 in overworld: ")));
}

TEST_F(Profile, SteppingIsNoWork) {
  const Rankings rankings = Rank("tick step 2\n/tick step\nsay a", {"--ticks", "3"});
  EXPECT_EQ(rankings.at("run").at(0).at("work").at("commands"), "1");
  EXPECT_EQ(rankings.at("input").size(), 1);
}

TEST_F(Profile, APacksRankingsComeFirstAndAFlagPicksAmongThem) {
  const std::string pack = TickingPack({{"data/a/function/tick.mcfunction", "say @e"}});
  const std::string out = Tickscope({"profile", "--ticks", "1", "--pack", pack}).out;
  EXPECT_LT(out.find("\nLines"), out.find("\nPhases"));
  EXPECT_THAT(
      Rank("tick step", {"--pack", pack, "--ranking", "line,phase"}),
      testing::ElementsAre(testing::Key("line"), testing::Key("phase"), testing::Key("run")));
  EXPECT_EQ(Tickscope({"profile", "--ticks", "1", "--ranking", "lins"}).status, 2);
}

TEST_F(Profile, CommandsHaveTheirPublishedWeightsOrNone) {
  const std::vector<std::pair<std::string, double>> weights = {
      {"scoreboard players add a o 1", 410},
      {"execute if score a o matches 0.. run scoreboard players add a o 1", 880},
      {"fill 0 0 0 1 1 1 stone", 8 * 2300},
      {"setblock 9 9 9 stone", 3100},
      {"summon marker 0 0 0 {UUID:[I;0,0,0,1]}", 2900},
      {"data get entity 0-0-0-0-1 Pos", 3000 + 14},
      {"tp 0-0-0-0-1 1 1 1", 2900 + 14},
      {"summon marker 0 0 0", 2900},
      {"tp @e 1 1 1", 2 * (2900 + 14)},
      {"scoreboard players add @e o 1", 2 * (410 + 14)},
      {"say hello", 0}};
  std::string commands = "scoreboard objectives add o dummy\n";
  for (const auto& [command, weight] : weights) commands += command + "\n";
  std::map<std::string, json> work;
  const Rankings rankings = Rank(commands);
  for (const json& row : rankings.at("input")) work[row.at("name")] = row.at("work");
  for (const auto& [command, weight] : weights) {
    EXPECT_EQ(work.at(command).value("estimate_ns", 0.0), weight) << command;
    EXPECT_EQ(work.at(command).at("unweighted_commands"), weight == 0 ? "1" : "0") << command;
  }
}

TEST_F(Profile, ASelectorCountsItsStepsThatHaveNoWeight) {
  const Rankings rankings = Rank(
      "summon marker\nsummon marker\nsay @e[tag=!a]\nsay @e[sort=random]\nsay @e[team=]\nsay "
      "@e[tag=a,distance=..9999999]\n");
  std::map<std::string, std::string> steps;
  for (const json& row : rankings.at("selector"))
    steps[row.at("text").get<std::string>().substr(std::size("say"))] =
        row.at("work").at("unweighted_selector_steps");
  EXPECT_EQ(steps,
            (std::map<std::string, std::string>{{"@e[tag=!a]", "0"},
                                                {"@e[sort=random]", "2"},
                                                {"@e[team=]", "2"},
                                                {"@e[tag=a,distance=..9999999]", "1250002"}}));
}

TEST_F(Profile, ALoopAddsNoDepthAndFoldsForFlameGraphs) {
  const std::string pack = TickingPack(
      {{"data/a/function/tick.mcfunction", "scoreboard players set n o 500\nfunction a:loop"},
       {"data/a/function/loop.mcfunction",
        "scoreboard players remove n o 1\nexecute if score n o matches 1.. run function a:loop"}});
  const std::string folded = folder_.path() / "stacks";
  const std::string commands = "scoreboard objectives add o dummy\ntick step 2";
  const Rankings rankings = Rank(commands, {"--pack", pack, "--folded", folded});
  const json& loop = rankings.at("function").at(0);
  EXPECT_EQ(loop.at("work").at("function_calls"), "1000");
  const double whole = rankings.at("run").at(0).at("work").at("estimate_ns");
  EXPECT_EQ(whole, 1002 * 110 + 1002 * 410 + 1000 * 470);
  EXPECT_EQ(rankings.at("function").at(1).at("with_calls").at("estimate_ns"), whole);

  const std::vector<std::string> stacks = SplitLines(FileText(folded));
  EXPECT_EQ(stacks.size(), 5);
  EXPECT_THAT(stacks, testing::Contains(testing::MatchesRegex(
                          "functions;a:tick;[^;]*tick.mcfunction:2;a:loop;[^;]*:1 410000")));
  EXPECT_THAT(Tickscope({"profile", "--ticks", "1", "--folded", folded}).err, HasSubstr("--force"));
}

TEST_F(Profile, StepSendsItToAProgram) {
  RunCommands({"summon pig 17 0 0"});
  v1::StepRequest request;
  request.set_ticks(3);
  request.mutable_observe()->set_profile(true);
  v1::Profile profile;
  Ok(client().Step(request,
                   [&](const v1::StepResponse& part) { profile.MergeFrom(part.profile()); }));
  EXPECT_EQ(profile.ticks(), 3);
  const auto pig = std::ranges::find(profile.nodes(), "minecraft:pig", &v1::ProfileNode::name);
  ASSERT_NE(pig, profile.nodes().end());
  EXPECT_EQ(pig->work().entity_ticks(), 3);
  EXPECT_EQ(profile.nodes(pig->parent() - 1).chunk().x(), 1);
}

}  // namespace
}  // namespace tickscope::test::profile
