#include <string>
#include <vector>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "tests/integration/process.h"
#include "tests/support/packs/pack_writer.h"
#include "tests/support/pair/pair_test.h"

namespace tickscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Ended InVillage(std::vector<std::string> arguments, const std::string& input = "") {
  arguments.insert(arguments.end(), {"--open", SourcePath("examples/village")});
  return Tickscope(arguments, input);
}

TEST(ExplainExample, SaysWhyABoxChangesTheOrder) {
  const std::vector<std::string> said = SplitLines(
      InVillage({"run", "-", "--online", "all"}, "say @e\nsay @e[distance=..9999999]").out);
  EXPECT_THAT(said, testing::Contains(testing::EndsWith("Smith, Square, Alex")));
  EXPECT_THAT(said,
              testing::Contains(testing::EndsWith("Alex, Blue spawn, Lamp post, Smith, Square")));
  EXPECT_THAT(InVillage({"explain", "--analyze", "@e", "@e[distance=..9999999]"}).out,
              testing::AllOf(HasSubstr("#2 against #1: the same but for order"),
                             HasSubstr("They part at result 8: #1 has Blue spawn"),
                             HasSubstr("A box, however large, changes the route."),
                             HasSubstr("[huge_box]"), HasSubstr("1,250,002")));
}

TEST(ExplainExample, KnowsWhoIsOfflineOrNotLoaded) {
  EXPECT_THAT(InVillage({"explain", "@a", "--entity", "alex", "--online", "none"}).out,
              HasSubstr("by online. Wanted: is online. Found: that player is offline."));
  EXPECT_THAT(InVillage({"explain", "@e", "--entity", "Red spawn"}).out,
              testing::ContainsRegex("selected +Red spawn .marker, [-0-9a-f]+., as number 4"));
  const Ended nobody = InVillage({"explain", "@e", "--entity", "Nobody"});
  EXPECT_EQ(nobody.status, 1);
  EXPECT_THAT(nobody.err, HasSubstr("No entity or player matches 'Nobody'"));
}

TEST(ExplainExample, TakesMoreSelectorsThanOneCallDoes) {
  std::vector<std::string> arguments = {"explain", "--json"};
  for (int index = 0; index < 250; ++index) arguments.push_back(fmt::format("@e[tag=t{}]", index));
  const std::vector<std::string> lines = SplitLines(Tickscope(arguments).out);
  ASSERT_EQ(lines.size(), 250);
  for (size_t index = 0; index < lines.size(); ++index)
    EXPECT_EQ(nlohmann::json::parse(lines[index]).at("selector"), arguments[index + 2]);
}

class ExplainTest : public PairTest {
 protected:
  v1::ExplainResponse Analyse(const std::vector<std::string>& selectors,
                              const std::string& entity = "") const {
    v1::ExplainRequest request;
    request.set_selector(selectors.front());
    request.mutable_others()->Add(selectors.begin() + 1, selectors.end());
    request.set_analyze(true);
    request.set_entity(entity);
    request.mutable_source()->mutable_position();
    return Ok(client().Explain(request));
  }

  std::vector<std::string> WhyNot(const std::string& selector, const std::string& entity) const {
    const v1::ExplainResponse explanation = Analyse({selector}, entity);
    std::vector<std::string> reasons;
    for (const auto& reason : explanation.verdicts(0).reasons())
      reasons.push_back(fmt::format("{}: {} / {}", reason.rule(), reason.wanted(), reason.found()));
    return reasons;
  }
};

TEST_F(ExplainTest, CountsEachStepAndEstimatesWhatHasAWeight) {
  AddEntities({"{id:cow}", "{id:pig,OnGround:1b,Tags:[a]}", "{id:pig,OnGround:1b}", "{id:pig}"});
  const v1::ExplainResponse explanation =
      Analyse({"@e[type=pig,nbt={OnGround:1b},scores={},tag=a,sort=nearest,limit=1]"});
  std::vector<std::string> steps;
  for (const auto& step : explanation.plan())
    steps.push_back(fmt::format("{} {} {}", step.name(), step.tested(), step.passed()));
  EXPECT_THAT(steps, ElementsAre("search 4 3", "alive 3 3", "type 3 3", "nbt 3 2", "scores 2 2",
                                 "tag 2 1", "sort 1 1", "limit 1 1"));
  EXPECT_EQ(explanation.estimated_nanoseconds(), 4 * 14 + 3 * 1433);
  EXPECT_THAT(explanation.not_estimated(), ElementsAre("2 tests of scores", "sorting 1"));
  EXPECT_FALSE(explanation.stops_early());
  EXPECT_THAT(explanation.advice(0).message(), HasSubstr("On this world tag=a passes 1 of 3"));

  const v1::ExplainResponse stopped = Analyse({"@e[type=pig,limit=1]"});
  EXPECT_TRUE(stopped.stops_early());
  EXPECT_EQ(stopped.game_visited(), 2);
}

TEST_F(ExplainTest, ComparesWithTheFirst) {
  AddEntities({"{id:pig,Pos:[40d,0d,0d]}", "{id:cow,Pos:[1d,0d,0d]}", "{id:pig,Pos:[2d,0d,0d]}"});
  const v1::ExplainResponse all =
      Analyse({"@e", "@e[tag=]", "@e[sort=nearest]", "@e[type=pig]", "@e[]"});
  using Comparison = v1::ExplainResponse::Comparison;
  std::vector<Comparison::Outcome> outcomes;
  for (const v1::ExplainResponse& other : all.others()) {
    outcomes.push_back(other.comparison().outcome());
    EXPECT_EQ(other.revision(), all.revision());
  }
  EXPECT_THAT(outcomes, ElementsAre(Comparison::SAME, Comparison::SAME_BUT_FOR_ORDER,
                                    Comparison::DIFFERENT, Comparison::SAME));
  const Comparison& pigs = all.others(2).comparison();
  EXPECT_EQ(pigs.only_in_first(), 1);
  EXPECT_EQ(pigs.example_only_in_first().reasons(0).rule(), "type");
  EXPECT_EQ(Analyse({"@e[sort=random]", "@e[sort=random]"}).others(0).comparison().outcome(),
            Comparison::SAME);
}

TEST_F(ExplainTest, WithNoWorldSaysTheSameOnlyIfItMustBe) {
  v1::ExplainRequest request;
  request.set_selector("@e[type=pig,tag=a,predicate=a:p,team=b]");
  request.add_others("@e[tag=a,predicate=a:p,team=b,type=minecraft:pig]");
  request.add_others("@e[type=pig,team=b,tag=a,predicate=a:p]");
  const v1::ExplainResponse all = Ok(client().Explain(request));
  EXPECT_EQ(all.others(0).comparison().outcome(), v1::ExplainResponse::Comparison::SAME);
  EXPECT_EQ(all.others(1).comparison().outcome(),
            v1::ExplainResponse::Comparison::OUTCOME_UNSPECIFIED);
  while (request.others_size() <= 100) request.add_others("@s");
  EXPECT_TRUE(absl::IsInvalidArgument(client().Explain(request).status()));
}

TEST_F(ExplainTest, NamesTheFilterAndTheValues) {
  AddEntities(
      {"{id:cow,Pos:[1d,0d,0d]}", "{id:pig,Pos:[3d,4d,0d],CustomName:Babe,Tags:[b],OnGround:1b}"});
  RunCommands({"scoreboard objectives add n dummy", "scoreboard players set @n[type=pig] n 7"});
  EXPECT_THAT(WhyNot("@e[tag=a,scores={n=..5},type=cow]", "Babe"),
              ElementsAre("type: type is minecraft:cow / its type is minecraft:pig",
                          "tag: has the tag 'a' / its only tag is 'b'",
                          "scores: score 'n' is at most 5 / its score 'n' is 7"));
  EXPECT_THAT(WhyNot("@e[nbt={OnGround:1}]", "Babe"),
              ElementsAre(HasSubstr("'OnGround' is 1b, not 1, and the types differ")));
  EXPECT_THAT(
      WhyNot("@e[distance=..2]", "Babe"),
      ElementsAre("distance: distance to (~, ~, ~) is at most 2 / it is 5 blocks from (0, 0, 0)"));
  EXPECT_THAT(WhyNot("@e[limit=1]", "Babe"), ElementsAre(HasSubstr("is number 2 of 2")));
  EXPECT_THAT(
      WhyNot("@n", "Babe"),
      ElementsAre(testing::AllOf(testing::StartsWith("limit: keep the first 1"),
                                 HasSubstr("5.000 blocks, and the last that is kept 1.000"))));
}

TEST_F(ExplainTest, NamesTheRuleOfTheSearch) {
  RunCommands(
      {"summon giant 0.0 79 0.0", "summon marker 0.0 0 0.0", "execute in the_end run summon pig"});
  EXPECT_THAT(WhyNot("@e[y=84,dx=0]", "Giant"), ElementsAre(testing::StartsWith("sections: ")));
  EXPECT_THAT(WhyNot("@e[y=83.9,dx=0]", "Giant"), testing::IsEmpty());
  EXPECT_THAT(WhyNot("@e[distance=..0]", "Marker"),
              ElementsAre(HasSubstr("to touch is not enough")));
  EXPECT_THAT(WhyNot("@e[x=0]", "@e[type=pig]"),
              ElementsAre("dimension: is in minecraft:overworld / it is in minecraft:the_end"));
  EXPECT_THAT(WhyNot("@a", "Pig"), ElementsAre(testing::StartsWith("players: ")));
  EXPECT_THAT(WhyNot("@s", "Pig"), ElementsAre(HasSubstr("there is no executor")));
}

TEST_F(ExplainTest, ARandomPredicateIsJudgedByTheRunsOwnDraw) {
  const TempFolder folder;
  std::vector<std::string> arguments = {
      "explain",
      "--json",
      "@e[predicate=a:coin]",
      "--entity",
      "@e",
      "--pack",
      WriteFolder(folder.path(), WithMeta({{"data/a/predicate/coin.json",
                                            R"({"condition":"random_chance","chance":0.5})"}}))};
  const nlohmann::json explanation = nlohmann::json::parse(InVillage(arguments).out);
  int selected = 0;
  for (const nlohmann::json& verdict : explanation.at("verdicts")) {
    selected += verdict.at("selected") ? 1 : 0;
    if (!verdict.at("selected")) {
      EXPECT_EQ(verdict.at("reasons").at(0).at("found"), "it is false in this draw");
    }
  }
  EXPECT_EQ(explanation.at("matched"), std::to_string(selected));
  EXPECT_TRUE(selected > 0 && selected < 12);
}

TEST_F(ExplainTest, NamesStayTextOnTheTerminal) {
  AddEntities({R"({id:pig,CustomName:"a\u001b[2Jb",Tags:["c\nd"]})"});
  const Ended ended =
      Tickscope({"explain", "@e", "@e[name='\x1b',tag=x]", "--entity", "@n", "--world-address",
                 endpoints().world_address, "--selector-address", endpoints().selector_address});
  EXPECT_THAT(ended.out, testing::AllOf(HasSubstr("a\\u001b[2Jb"), HasSubstr("c\\nd"),
                                        testing::Not(HasSubstr("\x1b"))));
}

}  // namespace
}  // namespace tickscope::test
