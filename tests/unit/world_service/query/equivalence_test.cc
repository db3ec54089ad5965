// The indexed path must give what the reference evaluator gives, in its order, on any world.

#include <map>
#include <random>

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "tests/unit/world_service/query/query_world.h"
#include "world_service/state/player_list.h"

namespace tickscope::world {
namespace {

// Whole and half coordinates in a small space make ties and touching boxes common.
class RandomWorld : public QueryWorld {
 public:
  RandomWorld(uint32_t seed, int reach) : draws_(seed), reach_(reach) {
    world.scoreboard.AddObjective(score_, {});
    for (const Symbol team : teams_) world.scoreboard.AddTeam(team, {});
    for (uint64_t id = 1; id <= 3; ++id)
      live_.push_back(JoinPlayer(simulation, {{0, id}, fmt::format("P{}", id)}).value());
  }

  void AddOne() {
    const Vec3 at = Position();
    live_.push_back(Add(
        fmt::format(
            R"({{id:"{}",Pos:[{}d,{}d,{}d],Rotation:[{}f,0f],Tags:["{}"],OnGround:{}b{}}})",
            Pick({"marker", "marker", "marker", "zombie", "skeleton", "giant", "item_frame"}), at.x,
            at.y, at.z, Below(360), Tag(), Below(2), Below(50) == 0 ? R"(,CustomName:"Bob")" : ""),
        Dimension()));
  }

  void Change() {
    const size_t index = Below(live_.size());
    const EntityHandle entity = live_[index];
    EntityStore& entities = world.entities;
    Scoreboard& scoreboard = world.scoreboard;
    switch (Below(9)) {
      case 0:
        return AddOne();
      case 1:
        return entities.SetPosition(entity, Position());
      case 2:
        return TeleportEntity(simulation, entity, Dimension(), Position());
      case 3:
        entities.AddTag(entity, world.symbols.Intern(SymbolKind::kTag, Tag()));
        return;
      case 4:
        entities.RemoveTag(entity, world.symbols.Intern(SymbolKind::kTag, Tag()));
        return;
      case 5:
        scoreboard.ScoreFor(entities, scoreboard.Intern(entities, entity), score_).value = Below(5);
        return;
      case 6:
        return scoreboard.ResetScores(entities, entities.holder(entity));
      case 7:
        return scoreboard.SetTeam(entities, scoreboard.Intern(entities, entity),
                                  Below(3) == 0 ? Symbol::kNone : teams_[Below(2)]);
      default:
        return RemoveOrKill(index);
    }
  }

  void RemoveMost() {
    for (size_t count = live_.size() * 3 / 4; count > 0; --count) RemoveOrKill(Below(live_.size()));
  }

  Source AnySource() { return {live_[Below(live_.size())], Dimension(), Position()}; }

  std::string AnySelector() {
    std::vector<std::string> options;
    const auto maybe = [&](int percent, const std::string& option) {
      if (Below(100) < percent) options.push_back(option);
    };
    maybe(45, "tag=" + Pick({"", "", "", "!"}) + Tag());
    maybe(10, Pick({"tag=", "tag=!", "tag=never", "tag=!never", "tag=!t0"}));
    maybe(35, "type=" + Pick({"marker", "marker", "zombie", "giant", "!marker", "#undead",
                              "!#skeletons"}));
    maybe(10, "team=" + Pick({"red", "!red", "", "!", "never", "!never"}));
    maybe(10, "scores={" + Pick({"n=1..3", "n=0", "never=0"}) + "}");
    maybe(5, Pick({"name=Bob", "name=!Marker", "nbt={OnGround:1b}", "y_rotation=170..-100"}));
    maybe(45, "distance=" +
                  Pick({"..0", "..1.5", "..4", "..9", "..30", "..9999999", "5..12", "20..", "5"}));
    maybe(20, fmt::format("dx={},dy={},dz={}", Below(40) - 20, Below(40) - 20,
                          Pick({"0", "-7", "70"})));
    maybe(5, fmt::format("x={}", Below(20)));
    maybe(50, "limit=" + Pick({"1", "1", "2", "7", "300"}));
    maybe(50, "sort=" + Pick({"nearest", "nearest", "furthest", "random", "arbitrary"}));
    std::shuffle(options.begin(), options.end(), draws_);
    return fmt::format("{}[{}]", Pick({"@e", "@e", "@n"}), fmt::join(options, ","));
  }

 private:
  int Below(size_t bound) { return static_cast<int>(draws_() % bound); }
  std::string Pick(std::initializer_list<const char*> choices) {
    return choices.begin()[Below(choices.size())];
  }
  std::string Tag() { return fmt::format("t{}", Below(1 + Below(12))); }
  DimensionId Dimension() { return Below(8) == 0 ? kEnd : kOverworld; }
  Vec3 Position() {
    const auto coordinate = [&] { return (Below(4 * reach_) - 2 * reach_) / 2.0; };
    return {coordinate(), coordinate(), coordinate()};
  }

  void RemoveOrKill(size_t index) {
    const EntityHandle entity = live_[index];
    if (world.entities.living(entity) != nullptr && Below(4) == 0) {
      world.entities.SetHealth(entity, 0);
    } else if (world.entities.player(entity) == nullptr) {
      DestroyEntity(simulation, entity);
      live_[index] = live_.back();
      live_.pop_back();
    }
  }

  std::mt19937 draws_;
  int reach_;
  std::vector<EntityHandle> live_;
  Symbol score_ = world.symbols.Intern(SymbolKind::kObjective, "n");
  std::array<Symbol, 2> teams_ = {world.symbols.Intern(SymbolKind::kTeam, "red"),
                                  world.symbols.Intern(SymbolKind::kTeam, "blue")};
};

TEST(EquivalenceTest, IndexesChangeNeitherResultsNorOrder) {
  std::map<std::string_view, int> matches_by_index;
  const auto property = [&] {
    const int entities = *rc::gen::element(30, 700, 6000);
    RandomWorld random(*rc::gen::resize(100, rc::gen::arbitrary<uint32_t>()),
                       *rc::gen::element(6, 40, 100));
    for (int count = 0; count < entities; ++count) random.AddOne();
    for (int round = 0; round < 6; ++round) {
      for (int count = 0; count < entities / 4; ++count) random.Change();
      if (round == 4) random.RemoveMost();
      // In odd rounds the removed are still there to be stumbled over.
      if (round % 2 == 0) random.world.Sweep();
      for (int count = 0; count < 60; ++count) {
        const std::string selector = random.AnySelector();
        const Source source = random.AnySource();
        const std::vector<EntityHandle> expected =
            random.Run(SelectAsTheGameDoes, selector, source);
        if (random.Run(Select, selector, source) != expected) RC_FAIL(selector);
        if (!expected.empty()) ++matches_by_index[random.work.index];
      }
    }
  };
  // The plain rc::check would take its seed from the clock.
  const rc::detail::TestResult result = rc::detail::checkTestable(
      property, rc::detail::TestMetadata(), rc::detail::TestParams{.seed = 1, .maxSuccess = 30});
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  ASSERT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
  // Otherwise the worlds would be testing fewer paths than there are.
  for (const char* index : {"posting sets", "sections", "sections, outwards from the origin"}) {
    EXPECT_GT(matches_by_index[index], 50) << index;
  }
}

TEST(EquivalenceTest, FarMatchesComeFromTheOutlyingSections) {
  RandomWorld random(1, 32);
  for (int count = 0; count < 9000; ++count) random.AddOne();
  for (int count = 0; count < 2000; ++count) random.Change();
  int uses = 0;
  for (int least = 40; least < 112; ++least) {
    const Source source = random.AnySource();
    for (const char* rest : {"", ",sort=furthest,limit=3", ",type=!zombie,sort=random"}) {
      const std::string selector = fmt::format("@e[distance={}..{}]", least, rest);
      const std::vector<EntityHandle> expected = random.Run(SelectAsTheGameDoes, selector, source);
      ASSERT_EQ(random.Run(Select, selector, source), expected) << selector;
      if (!expected.empty() && random.work.index == "outlying sections") ++uses;
    }
  }
  EXPECT_GT(uses, 10);
}

}  // namespace
}  // namespace tickscope::world
