// `tickscope trace`, and the events behind it.

#include <sstream>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "tests/integration/process.h"
#include "tests/support/packs/pack_writer.h"
#include "tests/support/pair/pair_test.h"

namespace tickscope::test::trace {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using Lines = std::vector<std::string>;

// The table's rows from the tick on, with single spaces.
Lines Rows(const Ended& ended) {
  EXPECT_EQ(ended.status, 0) << ended;
  Lines rows;
  for (const std::string& line : SplitLines(ended.out)) {
    std::istringstream words(line);
    std::string id;
    std::string word;
    words >> id >> word;
    if (id == "ID") continue;
    std::string& row = rows.emplace_back();
    while (words >> word) row += (row.empty() ? "" : " ") + word;
  }
  return rows;
}

Lines Trace(const std::string& commands, Lines flags) {
  flags.insert(flags.begin(), {"trace", "-"});
  return Rows(Tickscope(flags, commands));
}

const std::string kFloor = "gamerule random_tick_speed 0\nfill -2 63 -3 18 63 8 stone\n";

TEST(TraceOrder, TheLockingRepeaterRunsFirst) {
  EXPECT_THAT(Trace(kFloor + R"(setblock 1 64 0 repeater[facing=west]
setblock 1 64 1 repeater[facing=south]
setblock 0 64 0 redstone_block
setblock 1 64 2 redstone_block
tick step 20)",
                    {"--from", "2"}),
              ElementsAre("2 block_ticks 1 64 1 tick runs: repeater, priority -3",
                          "2 block_ticks 1 64 1 repeater powered=true",
                          "2 block_ticks 1 64 0 repeater locked=true",
                          "2 block_ticks 1 64 0 tick runs: repeater, priority -1"));
}

TEST(TraceOrder, AZeroTickPulseIsFourBlockEvents) {
  const std::string commands = kFloor + R"(setblock 0 64 0 lever[face=floor]
fill 1 64 0 1 64 2 redstone_wire
setblock 2 64 0 repeater[facing=west]
setblock 2 64 2 comparator[facing=west]
setblock 3 64 0 stone
setblock 3 64 2 stone
setblock 3 64 1 piston[facing=north]
setblock 5 64 0 sticky_piston[facing=east]
setblock 6 64 0 stone
setblock 4 64 0 redstone_wire[north=side,south=side,east=side,west=side]
tick step 40
use 0 64 0
tick step 12)";
  EXPECT_THAT(
      Trace(commands, {"--from", "41", "--kind", "block_change,block_entity_change", "--box",
                       "2,64,0,2,64,2"}),
      ElementsAre("42 block_ticks 2 64 0 repeater powered=true", "42 block_ticks 2 64 2 output 13",
                  "42 block_ticks 2 64 2 comparator powered=true"));
  EXPECT_THAT(
      Trace(commands, {"--kind", "BLOCK_EVENT_RUN"}),
      ElementsAre(
          "42 block_events 5 64 0 event runs: sticky_piston (0, 5) extend east, depth 0: true",
          "42 block_events 3 64 1 event runs: piston (0, 2) extend north, depth 0: true",
          "42 block_events 5 64 0 event runs: sticky_piston (2, 5) retract early east, depth 1: "
          "true",
          HasSubstr(
              "5 64 0 event runs: sticky_piston (2, 5) retract early east, depth 2: skipped")));
}

TEST(TraceOrder, ThePistonThatIsPoweredFirstWins) {
  EXPECT_THAT(
      Trace(kFloor + R"(setblock 1 64 0 piston[facing=east]
setblock 2 64 0 stone
setblock 4 64 0 glass
setblock 5 64 0 piston[facing=west]
setblock 6 64 0 redstone_block
setblock 0 64 0 redstone_block
tick step 6)",
            {"--kind", "block-event-run"}),
      ElementsAre("1 block_events 5 64 0 event runs: piston (0, 4) extend west, depth 0: true",
                  "1 block_events 1 64 0 event runs: piston (0, 5) extend east, depth 0: false"));
}

TEST(TraceFilters, UpdatesComeOnRequestAndTimesMayCountFromTheStart) {
  const std::string commands =
      "setblock 0 0 0 stone\ntick step 2\nsetblock 0 0 0 dirt\ntick step 1";
  EXPECT_THAT(Trace(commands, {}), Not(Contains(HasSubstr("update"))));
  EXPECT_THAT(
      Trace(commands, {"--updates", "--box", "0,1,0,0,1,0", "--to", "+0"}),
      ElementsAre("0 input input: setblock 0 0 0 stone", "0 input 0 1 0 shape update from stone",
                  "0 input 0 1 0 neighbour update from stone", "0 input input: tick step 2"));
  EXPECT_THAT(Trace(commands, {"--kind", "block_change", "--in", "the_nether"}),
              testing::IsEmpty());
  EXPECT_THAT(Tickscope({"trace", "-", "--kind", "blok"}).err, HasSubstr("block_change"));
  EXPECT_THAT(Tickscope({"trace", "-", "--in", "moon"}).err, HasSubstr("moon"));
  EXPECT_EQ(Tickscope({"trace"}).status, 2);
  EXPECT_EQ(Tickscope({"trace", "--ticks", "1", "--from", "3", "--to", "2"}).status, 2);
  EXPECT_EQ(Tickscope({"trace", "--ticks", "1", "--report", "door.snbt"}).status, 2);
}

TEST(TraceOutput, JsonHasOneEventALineAndTextStaysText) {
  const Ended ended = Tickscope({"trace", "-", "--json"}, "setblock 1 2 3 stone\n");
  const Lines lines = SplitLines(ended.out);
  ASSERT_EQ(lines.size(), 2) << ended;
  const nlohmann::json change = nlohmann::json::parse(lines[1]);
  EXPECT_EQ(change.at("kind"), "BLOCK_CHANGE");
  EXPECT_EQ(change.at("phase"), "INPUT");
  EXPECT_EQ(change.at("game_time"), "0");
  EXPECT_EQ(change.at("position").at("z"), 3);
  EXPECT_EQ(change.at("cause"), nlohmann::json::parse(lines[0]).at("id"));
  EXPECT_THAT(Trace("say \x1b[2J", {"--kind", "chat"}), ElementsAre(HasSubstr("\\u001b[2J")));
}

TEST(TraceWhy, ABlockOfTheLargeDoorLeadsBackToItsLever) {
  SKIP_WITHOUT_SHARED();
  const Lines door = {"--open",
                      SharedPath("contraptions/captures/structures/door_6x6_inworld.snbt"),
                      "--origin", "15,-64,0"};
  const std::string commands = "use 25 -60 1\ntick step 50";
  Lines flags = door;
  flags.insert(flags.end(), {"--kind", "block_change", "--from", "10"});
  std::istringstream last(Trace(commands, flags).back());
  std::string tick, phase, x, y, z;
  last >> tick >> phase >> x >> y >> z;
  flags = door;
  flags.insert(flags.end(), {"--why", x + "," + y + "," + z});
  const Lines chain = Trace(commands, flags);
  ASSERT_GT(chain.size(), 10);
  EXPECT_EQ(chain[0], "0 input input: use 25 -60 1");
  EXPECT_THAT(chain[1], HasSubstr("25 -60 1 lever powered="));
  EXPECT_THAT(chain.back(), testing::StartsWith(tick + " " + phase + " " + x + " " + y + " " + z));
}

TEST(TraceWhy, GoesThroughHoppersAndEntities) {
  const std::string machine = kFloor + R"(setblock 0 66 0 hopper
setblock 0 65 0 hopper[facing=east]
setblock 1 65 0 barrel
setblock 2 64 0 stone
setblock 2 65 0 comparator[facing=west]
tick step 5
summon item 0.5 70 0.5 {Item:{id:egg},Motion:[0d,0d,0d]}
setblock 9 64 0 dirt
tick step 60)";
  const Lines chain = Trace(machine, {"--why", "2,65,0"});
  EXPECT_THAT(chain.front(), HasSubstr("input: summon item"));
  EXPECT_THAT(chain, Contains(HasSubstr("item moved: egg to 0 65 0")));
  EXPECT_THAT(chain, Contains(HasSubstr("item taken in: egg")));
  EXPECT_THAT(chain.back(), HasSubstr("comparator powered=true"));
  EXPECT_THAT(Trace(machine, {"--why", "1,65,0"}).back(), HasSubstr("item moved: egg to 1 65 0"));
  EXPECT_THAT(Trace("setblock 0 0 0 hopper[facing=east]{Items:[{id:egg}]}\ntick step 20\n"
                    "setblock 1 0 0 chest\ntick step 2",
                    {"--why", "0,0,0"})
                  .front(),
              HasSubstr("input: setblock 1 0 0 chest"));
  EXPECT_THAT(Trace("setblock 0 0 0 "
                    "smoker{Items:[{id:beef},{id:coal,Slot:1}],cooking_total_time:5}\ntick step 9",
                    {"--why", "0,0,0"})
                  .back(),
              HasSubstr("smelted cooked_beef"));

  EXPECT_THAT(Trace(kFloor + "setblock 0 64 0 tnt\nsetblock 0 65 0 redstone_block\ntick step 90",
                    {"--why", "0,63,0"}),
              testing::IsSupersetOf({HasSubstr("input: setblock 0 65 0 redstone_block"),
                                     HasSubstr("entity added: tnt"), HasSubstr("explosion")}));
}

TEST(TraceWhy, NamesTheLaterInputsThatMayHaveSetAConditionOfTheChain) {
  const std::string commands = kFloor + R"(setblock 0 64 0 stone_pressure_plate
summon armor_stand 0.5 64 0.5
tick step 5
kill @e
assert block 0 64 0 stone_pressure_plate
/say hello
execute if block 0 64 0 stone_pressure_plate run time query gametime
tick step 30)";
  EXPECT_THAT(Tickscope({"trace", "-", "--why", "0,64,0"}, commands).err,
              testing::AllOf(HasSubstr("begins with the input 'summon armor_stand"),
                             HasSubstr("conditions, latest first: 'kill @e'.")));
  EXPECT_THAT(Tickscope({"trace", "-", "--why", "0,64,0", "--to", "4"}, commands).err,
              Not(HasSubstr("conditions")));
}

TEST(TraceFilters, TheTimersOfTheWeatherAreShownOnlyOnRequest) {
  EXPECT_THAT(Tickscope({"trace", "--ticks", "1"}).out, Not(HasSubstr("_time")));
  EXPECT_THAT(Tickscope({"trace", "--ticks", "1", "--kind", "weather"}).out,
              HasSubstr("rain_time"));
}

TEST(TraceFilters, ChangeNoCause) {
  const std::string commands = kFloor + R"(setblock 0 64 0 barrel
setblock 1 64 0 comparator[facing=west]
setblock 0 65 0 hopper{Items:[{id:egg}],TransferCooldown:20}
tick step 30)";
  const auto last_tick_booked = [&](Lines flags) {
    flags.insert(flags.begin(), {"trace", "-", "--json"});
    std::string last;
    for (const std::string& line : SplitLines(Tickscope(flags, commands).out))
      last = nlohmann::json::parse(line).at("kind") == "TICK_SCHEDULED" ? line : last;
    return last;
  };
  const std::string unfiltered = last_tick_booked({});
  EXPECT_NE(nlohmann::json::parse(unfiltered).at("cause"), "0");
  EXPECT_EQ(last_tick_booked({"--kind", "tick"}), unfiltered);
  EXPECT_EQ(last_tick_booked({"--from", "15", "--kind", "tick_scheduled"}), unfiltered);
}

TEST(TraceWhy, GoesThroughFunctionsAndSchedules) {
  const TempFolder folder;
  const std::string pack = WriteFolder(
      folder.path() / "p",
      WithMeta({{"data/a/function/start.mcfunction", "say hi\nschedule function a:late 3"},
                {"data/a/function/late.mcfunction", "function a:place"},
                {"data/a/function/place.mcfunction", "setblock 0 1 0 stone"}}));
  EXPECT_THAT(
      Trace("function a:start\ntick step 5", {"--pack", pack, "--why", "0,1,0"}),
      ElementsAre("0 input input: function a:start",
                  HasSubstr("command: schedule function a:late 3 ("),
                  testing::AllOf(HasSubstr("3 time"), HasSubstr("late.mcfunction:1)")),
                  HasSubstr("command: setblock 0 1 0 stone"), "3 time 0 1 0 air becomes stone"));
  EXPECT_THAT(Trace("setblock 0 0 0 command_block{Command:'setblock 5 5 5 dirt'}\n"
                    "setblock 0 1 0 redstone_block\ntick step 2",
                    {"--why", "5,5,5"}),
              testing::IsSupersetOf({HasSubstr("input: setblock 0 1 0"),
                                     HasSubstr("command: setblock 5 5 5 dirt (command block)")}));

  const Ended nothing = Tickscope({"trace", "--ticks", "1", "--why", "1,2,3"});
  EXPECT_EQ(nothing.status, 1);
  EXPECT_THAT(nothing.err, HasSubstr("Nothing happened at 1 2 3"));
}

using Observing = PairTest;

TEST_F(Observing, EveryEventAndAProfileChangeNoStateHash) {
  const TempFolder folder;
  v1::LoadPacksRequest load;
  load.add_packs()->set_path(WriteFolder(
      folder.path() / "p",
      WithMeta({{"data/minecraft/tags/function/tick.json", R"({"values":["a:t"]})"},
                {"data/a/predicate/coin.json", R"({"condition":"random_chance","chance":0.5})"},
                {"data/a/function/t.mcfunction",
                 "execute as @e[predicate=a:coin,sort=random,limit=2] at @s run tp @s ~ ~0.1 ~\n"
                 "schedule function a:t 7 append"}})));
  Ok(client().LoadPacks(load));
  RunCommands({"fill -8 63 -8 8 63 8 grass_block", "summon pig 0 64 0", "summon zombie 3 64 3",
               "summon marker 0 64 0", "summon tnt 5 64 5",
               "setblock -4 64 0 observer[facing=east]", "setblock -3 64 0 observer[facing=west]",
               "setblock -6 64 -6 barrel", "setblock -6 65 -6 hopper{Items:[{id:egg,count:9}]}",
               "setblock -7 64 7 beehive"});
  const auto hash_after = [&](const std::string& name, const v1::Observe* observe) {
    v1::ForkWorldRequest fork;
    fork.set_name(name);
    Ok(client().ForkWorld(fork));
    v1::StepRequest step;
    step.set_world(name);
    step.set_ticks(100);
    step.set_state_hash(true);
    if (observe != nullptr) *step.mutable_observe() = *observe;
    return Step(step).state_hash();
  };
  v1::Observe everything;
  everything.set_profile(true);
  for (int kind = 1; kind <= v1::Event::Kind_MAX; ++kind)
    everything.add_kinds(static_cast<v1::Event::Kind>(kind));
  const std::string plain = hash_after("plain", nullptr);
  EXPECT_NE(plain, "");
  EXPECT_EQ(hash_after("traced", &everything), plain);
}

}  // namespace
}  // namespace tickscope::test::trace
