
#include "tests/unit/world_service/formats/save_fixture.h"

namespace tickscope::world {
namespace {

using SavedScoreboard = SaveTest;

TEST_F(SavedScoreboard, LeftOutValuesTakeTheirDefaults) {
  WriteData("data/scoreboard.dat",
            "{Objectives:[{Name:a}],Teams:[{Name:t}],DisplaySlots:{sidebar:a},"
            "PlayerScores:[{Name:'#x',Objective:a},{Name:y,Objective:gone,Score:3}]}");
  const OpenedSave opened = Open();
  const Scoreboard& board = opened.world.scoreboard;
  const Symbol objective = opened.world.symbols.Find(SymbolKind::kObjective, "a");
  EXPECT_EQ(board.FindObjective(objective)->criterion, "dummy");
  const Score* score = board.FindScore(board.FindHolder(opened.world.entities, "#x"), objective);
  ASSERT_NE(score, nullptr);
  EXPECT_EQ(std::tuple(score->value, score->locked), std::tuple(0, false));
  EXPECT_EQ(board.display_slots().at("sidebar"), objective);
  EXPECT_TRUE(board.FindTeam(opened.world.symbols.Find(SymbolKind::kTeam, "t"))->friendly_fire);
  EXPECT_EQ(opened.report.scoreboard().scores_without_value(), 1);
  EXPECT_THAT(opened.report.warnings(),
              ElementsAre("A score of 'y' is skipped: there is no objective 'gone'."));
}

TEST_F(SavedScoreboard, OlderTextAndSlotsAreUpgraded) {
  WriteData("data/scoreboard.dat",
            R"({Objectives:[{Name:a,CriteriaName:health,DisplayName:'{"text":"Hearts"}'}],
      DisplaySlots:{slot_15:a},Teams:[{Name:t,MemberNamePrefix:'"[T] "',Players:[Alex]}]})",
            3465);
  const OpenedSave opened = Open();
  const Scoreboard& board = opened.world.scoreboard;
  EXPECT_EQ(board.FindObjective(board.display_slots().at("sidebar.team.red"))->display_name,
            nbt::Tag("Hearts"));
  EXPECT_EQ(board.FindTeam(board.TeamOf(board.FindHolder(opened.world.entities, "Alex")))->prefix,
            nbt::Tag("[T] "));
  EXPECT_THAT(opened.world.unmodelled_in_ticks, testing::IsEmpty());
}

TEST_F(SavedScoreboard, ADamagedFileIsNamedAndTheRestOpens) {
  WriteBytes(save_ / "data/scoreboard.dat", "\x1F\x8B");
  const OpenedSave opened = Open();
  EXPECT_FALSE(opened.report.has_scoreboard());
  EXPECT_THAT(
      opened.report.warnings(),
      ElementsAre("data/scoreboard.dat is skipped: its gzip data is cut short or damaged."));
}

}  // namespace
}  // namespace tickscope::world
