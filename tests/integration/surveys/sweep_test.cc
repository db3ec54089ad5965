#include <fstream>
#include <stop_token>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/integration/process.h"
#include "tests/support/pair/pair_test.h"

namespace tickscope::test {
namespace {

using Lines = std::vector<std::string>;

const Lines kLocationalDust = {
    "setblock 4 1 2 stone", "setblock 4 1 4 stone", "setblock 4 1 1 note_block",
    "setblock 4 1 5 note_block",
    "setblock 4 1 3 redstone_wire[north=side,south=side,east=side,west=side]"};
const Lines kPowerTheDust = {"setblock 4 2 3 redstone_block", "tick step 2"};

class Sweep : public PairTest {
 protected:
  // Exports what the commands build on a floor of 11 x 7 at y 0, for Swept to use.
  void Build(const Lines& commands) {
    RunCommands({"fill 0 0 0 10 0 6 stone"});
    for (const v1::CommandResult& result : RunCommands(commands))
      EXPECT_TRUE(result.success()) << result.DebugString();
    std::ofstream file(schematic(), std::ios::binary);
    Ok(client().ExportWorld({},
                            [&](const v1::ExportWorldResponse& part) { file << part.content(); }));
  }

  std::string schematic() const { return folder_.path() / "build.litematic"; }

  v1::SweepRequest Request(const Lines& commands, uint32_t origins = 32) const {
    v1::SweepRequest request;
    request.set_path(schematic());
    request.mutable_commands()->Add(commands.begin(), commands.end());
    request.set_origins(origins);
    return request;
  }

  v1::SweepResponse Answer(const v1::SweepRequest& request) const {
    v1::SweepResponse all;
    Ok(client().Sweep(request, [&](const v1::SweepResponse& part) { all.MergeFrom(part); }));
    return all;
  }

  v1::SweepReport Swept(const Lines& commands, uint32_t origins = 32) const {
    const v1::SweepResponse answer = Answer(Request(commands, origins));
    for (const v1::SweepFailure& failure : answer.failures())
      ADD_FAILURE() << commands[failure.command()] << ": " << failure.message();
    EXPECT_GT(answer.report().changes(), 0U);
    return answer.report();
  }

  void ExpectOneOutcome(const Lines& commands) const {
    SCOPED_TRACE(testing::PrintToString(commands));
    const v1::SweepReport report = Swept(commands, 3);
    EXPECT_EQ(report.groups_size(), 1) << report.by_direction().DebugString();
    EXPECT_FALSE(report.has_chance());
    for (const v1::Unmodelled& gap : report.unmodelled())
      EXPECT_THAT(gap.name(), testing::Not(testing::StartsWith("turning")));
  }

  std::string ErrorOf(const v1::SweepRequest& request) const {
    return client().Sweep(request, [](const v1::SweepResponse&) {}).ToString();
  }

  TempFolder folder_;
};

TEST_F(Sweep, AChainOfRepeatersIsNeither) {
  Build({"setblock 1 1 2 repeater[facing=west,delay=1]",
         "setblock 2 1 2 repeater[facing=west,delay=2]",
         "setblock 3 1 2 repeater[facing=west,delay=3]",
         "setblock 4 1 2 repeater[facing=west,delay=4]", "setblock 5 1 2 redstone_lamp"});
  const v1::SweepReport report = Swept({"setblock 0 1 2 redstone_block", "tick step 30"});
  EXPECT_FALSE(report.locational());
  EXPECT_FALSE(report.directional());
  ASSERT_EQ(report.groups_size(), 1);
  EXPECT_EQ(report.groups(0).variants_size(), 256);
  EXPECT_EQ(report.changes(), 6U);
  EXPECT_EQ(report.ticks(), 30);
}

TEST_F(Sweep, TheOrderOfNeighboursIsOnlyDirectional) {
  Build({"setblock 1 1 2 note_block", "setblock 3 1 2 note_block", "setblock 2 1 1 note_block",
         "setblock 2 1 3 note_block", "setblock 2 2 2 note_block"});
  const v1::SweepReport report = Swept({"setblock 2 1 2 redstone_block", "tick step 3"});
  EXPECT_FALSE(report.locational());
  EXPECT_TRUE(report.directional());
  ASSERT_EQ(report.groups_size(), 8);
  EXPECT_TRUE(report.groups(1).same_changes());
  // West hears first. After a quarter turn, that is the build's south.
  const v1::SweepParting& parting = report.by_direction();
  EXPECT_EQ(parting.tick(), 1);
  EXPECT_EQ(parting.second().variant().rotation(), 90);
  EXPECT_EQ(parting.first().change().position().ShortDebugString(), "x: 1 y: 1 z: 2");
  EXPECT_EQ(parting.second().change().position().ShortDebugString(), "x: 2 y: 1 z: 3");
}

TEST_F(Sweep, DustIsLocationalAndItsVariantsCanBeRunAgain) {
  Build(kLocationalDust);
  const v1::SweepReport report = Swept(kPowerTheDust);
  EXPECT_TRUE(report.locational());
  EXPECT_EQ(report.groups_size(), 2);
  EXPECT_EQ(report.DebugString(), Swept(kPowerTheDust).DebugString());

  // Each side is what a plain run at that origin gives.
  for (const auto& side : {report.by_location().first(), report.by_location().second()}) {
    ASSERT_EQ(side.variant().rotation(), 0);
    const v1::BlockPosition& origin = side.variant().origin();
    v1::OpenWorldRequest open;
    open.set_world(fmt::format("at{}", origin.x()));
    open.set_path(schematic());
    *open.mutable_origin() = origin;
    Ok(client().OpenWorld(open, [](const v1::OpenWorldResponse&) {}));
    v1::RunRequest run;
    run.set_world(open.world());
    run.add_commands(fmt::format("setblock {} {} {} redstone_block", origin.x() + 4, origin.y() + 2,
                                 origin.z() + 3));
    run.add_commands("tick step 1");
    run.mutable_observe()->add_kinds(v1::Event::BLOCK_EVENT_RUN);
    v1::RunResponse ran;
    Ok(client().Run()->Send(run, [&](const v1::RunResponse& part) { ran.MergeFrom(part); }));
    ASSERT_EQ(ran.events_size(), 2);
    EXPECT_EQ(ran.events(0).position().z() - origin.z(), side.change().position().z());
  }
}

TEST_F(Sweep, PartsAtTheBlockThatTwoPistonsRaceFor) {
  Build({"setblock 3 1 3 piston[facing=north]", "setblock 4 1 2 piston[facing=west]"});
  const v1::SweepReport report = Swept({"setblock 4 1 3 redstone_block", "tick step 5"}, 4);
  EXPECT_FALSE(report.locational());
  ASSERT_EQ(report.groups_size(), 2);
  EXPECT_FALSE(report.groups(1).same_changes());
  EXPECT_FALSE(report.groups(1).same_end());
  // Directions are the build's own: 2 is north, and 4 west.
  EXPECT_EQ(report.by_direction().first().change().b(), 2);
  EXPECT_EQ(report.by_direction().second().change().b(), 4);
}

TEST_F(Sweep, WhatIsUnderWayInTheBuildTurnsWithIt) {
  Build({"setblock 1 1 1 sticky_piston[facing=east]", "setblock 2 1 1 observer[facing=south]",
         "setblock 1 1 3 repeater[facing=west,delay=4]", "setblock 2 1 3 redstone_lamp",
         "setblock 8 1 1 chest[facing=north,type=left]{Items:[{Slot:0b,id:dirt,count:2}]}",
         "setblock 9 1 1 chest[facing=north,type=right]", "setblock 9 0 1 hopper[facing=south]",
         "setblock 9 0 2 barrel",
         "summon item_frame 7 1 5 {Facing:5b,Item:{id:dirt},ItemRotation:2b}",
         "setblock 5 1 5 comparator[facing=east]", "setblock 8 1 6 oak_pressure_plate",
         "summon item 0.5 1 6.5 {Item:{id:dirt},Motion:[0.8,0.2,0.0]}",
         "setblock 0 1 1 redstone_block", "setblock 0 1 3 redstone_block", "tick step 1"});
  const Lines commands = {
      "setblock 6 1 5 stone", "tick step 20",
      "execute if block 3 1 1 observer[facing=south] if block 2 1 3 redstone_lamp[lit=true] "
      "if block 8 1 6 oak_pressure_plate[powered=true] if block 5 1 5 comparator[powered=true] "
      "if items block 9 0 2 container.0 dirt run setblock 0 5 0 stone"};
  ExpectOneOutcome(commands);
}

TEST_F(Sweep, AFrameAtTheCornerOfItsBlockStaysInIt) {
  std::ofstream(schematic()) << R"({DataVersion:4671,size:[4,1,3],palette:[{Name:stone}],
      blocks:[{pos:[2,0,1],state:0}],
      entities:[{pos:[1d,0d,1d],nbt:{id:item_frame,Facing:4b,block_pos:[I;1,0,1]}}]})";
  ExpectOneOutcome(
      {"summon item_frame 3.0 0 1.0 {Facing:5b}", "execute at @e run setblock ~ 5 ~ dirt"});
}

// Each must succeed in the first variant, and then change the same blocks in all.
TEST_F(Sweep, CommandsTurnWithTheBuild) {
  Build({"setblock 1 1 1 oak_stairs[facing=east]", "setblock 2 1 1 dirt",
         "setblock 5 1 5 lever[face=floor]", "setblock 7 1 3 oak_fence[west=true] strict",
         "summon marker 3.5 1 2.5 {Rotation:[30f,0f],Tags:[m]}"});
  const std::string mark = " run setblock 0 3 1 stone";
  for (const Lines& commands : std::vector<Lines>{
           {"use 5 1 5"},
           {"setblock 3 1 4 repeater"},
           {"setblock ~3 ~1 ~4 oak_fence[north=true]"},
           {"setblock ^3 ^1 ^4 dirt"},
           {"execute if block ^2 ^1 ^1 dirt if entity @e[x=3.5,y=1,distance=2.5]" + mark},
           {"execute rotated 180 0 run setblock ^-3 ^1 ^-4 dirt"},
           {"execute rotated ~-90 0 run setblock ^-3 ^1 ^4 dirt"},
           {"fill 1 2 ~1 3 2 ~2 oak_log[axis=x]"},
           {"fill 0 1 0 9 1 6 dirt replace oak_stairs[facing=east]"},
           {"clone 1 1 1 2 1 3 4 3 2"},
           {"clone ~2 1 ~3 ~1 1 ~1 ~4 3 ~2"},
           {"clone 1 1 1 2 1 1 4 3 2", "execute if blocks 1 1 1 2 1 1 4 3 2 all" + mark},
           {"execute if block 7 1 3 oak_fence[west=true]" + mark},
           {"execute if block 7 1 3 #fences[west=true,north=false]" + mark},
           {"execute if block 1 1 1 #stairs[facing=east]" + mark},
           {"execute positioned 2 2 3 run setblock ~.5 ~ ~-.5 dirt"},
           {"execute positioned 2.0 2 3.0 run setblock ~ ~ ~ dirt"},
           {"execute positioned 2.7 2 3.2 align x run setblock ~.9 ~ ~.9 dirt"},
           {"execute align xz positioned ~1.5 ~ ~2.5 run setblock ~ ~2 ~ dirt"},
           {"execute positioned 2.0 9 1.0 positioned over world_surface run setblock ~ ~ ~ dirt"},
           {"execute positioned 2 2 3 rotated 90 0 run setblock ^1 ^ ^2 dirt"},
           {"execute positioned 2 2 3 rotated ~90 ~ run setblock ^1 ^ ^2 dirt"},
           {"execute positioned 2 2 3 facing 9 2 3 run setblock ^1 ^ ^2 dirt"},
           {"execute at @e[tag=m] run setblock ^2 ^1 ^3 dirt"},
           {"execute if entity @e[x=3,y=.5,z=2,dx=0] unless entity @e[x=4,y=.5,z=2,dz=3]" + mark},
           {"execute positioned 0.0 .5 2.0 if entity @e[x=5,dx=-2,dz=1]" + mark},
           {"execute if entity @e[x=3.5,y=1,z=0.5,distance=2]" + mark},
           {"execute if entity @e[y_rotation=20..35] unless entity @e[y_rotation=..25]" + mark},
           {"execute store result score #n n if entity @e[tag=m]" + mark},
           {"tp @e[tag=m] 8 2 1 -90 0", "execute at @e[tag=m] run setblock ^1 ^ ^1 dirt"},
           {"summon pig 2 2 3", "execute at @e[type=pig] run setblock ^1 ^ ^2 dirt"},
           {"summon marker 2 2 3 {Tags:[n]}", "execute at @e[tag=n] run setblock ^1 ^ ^2 dirt"},
           {"summon falling_block 2 4 2 {BlockState:{Name:observer},Motion:[0.3,0.0,0.1]}",
            "tick step 20"},
           {"data merge entity @n[tag=m] {Pos:[6.5,2.0,1.5]}",
            "execute at @e[nbt={Pos:[6.5,2.0,1.5]}] run setblock ~ ~ ~ dirt"},
           {"data modify entity @n[tag=m] Rotation set value [90f,0f]",
            "execute at @e[tag=m] run setblock ^1 ^1 ^2 dirt"},
           {"dummy Alex spawn", "execute at Alex run setblock ^1 ^3 ^2 dirt"},
           {"execute positioned 5 1 3 run dummy Alex spawn", "give Alex repeater",
            "dummy Alex use block 6 0 3", "item replace entity Alex weapon with torch",
            "dummy Alex use block 2 1 1 south"},
           {"execute positioned 5 1 2 run dummy Alex spawn", "dummy Alex input left",
            "tick step 12", "execute at Alex run setblock ~ ~3 ~ dirt"}}) {
    Lines all = {"scoreboard objectives add n dummy"};
    all.insert(all.end(), commands.begin(), commands.end());
    ExpectOneOutcome(all);
  }
}

TEST_F(Sweep, ChanceIsNotTakenForLocationAndDoesNotHideIt) {
  Lines build = kLocationalDust;
  build.insert(build.end(),
               {"setblock 9 1 1 dropper[facing=south]{Items:[{Slot:0b,id:dirt},{Slot:1b,id:sand},"
                "{Slot:2b,id:clay}]}",
                "setblock 9 1 2 barrel", "setblock 0 1 0 grass_block", "setblock 1 1 0 dirt"});
  Build(build);
  const Lines drop = {"setblock 10 1 1 redstone_block", "tick step 6"};
  v1::SweepReport report = Swept(drop);
  EXPECT_EQ(report.groups_size(), 1);
  EXPECT_EQ(report.chance().blocks(), 2U);
  EXPECT_EQ(report.chance().tick(), 4);

  report = Swept({drop[0], drop[1], kPowerTheDust[0], kPowerTheDust[1]});
  EXPECT_TRUE(report.locational());
  EXPECT_EQ(report.by_location().tick(), 7);

  // With one seed, the rays of an explosion do not turn with the build.
  report = Swept({"fill 0 1 0 10 3 6 dirt strict", "summon tnt 5 2 3 {fuse:3}", "tick step 5"}, 4);
  EXPECT_EQ(report.groups_size(), 1);
  EXPECT_EQ(report.chance().tick(), 3);
}

TEST_F(Sweep, ChanceThatKeepsSpreadingEndsTheComparison) {
  Build({});
  // In each variant a few other leaves decay.
  const v1::SweepReport report = Swept({"fill -30 5 -30 30 5 30 oak_leaves strict", "tick step 2",
                                        "gamerule random_tick_speed 3", "tick step 1"},
                                       8);
  EXPECT_EQ(report.groups_size(), 1);
  EXPECT_TRUE(report.chance().ends_comparison());
  EXPECT_EQ(report.chance().tick(), 3);
}

TEST_F(Sweep, WhatCannotBeTurnedIsReportedOrRefused) {
  Build({"setblock 1 1 1 command_block{Command:'setblock ~1 ~ ~ dirt'}", "summon marker 1 1 1"});
  const v1::SweepReport report =
      Swept({"execute store result entity @n Pos[0] double 1 run setblock 5 5 5 dirt"}, 1);
  Lines gaps;
  for (const v1::Unmodelled& gap : report.unmodelled()) gaps.push_back(gap.name());
  EXPECT_THAT(gaps, testing::ElementsAre("turning NBT paths through Pos",
                                         "turning the commands in command blocks"));
  EXPECT_THAT(ErrorOf(Request({"clone 0 0 0 ~1 ~1 ~1 5 5 5"})),
              testing::HasSubstr("cannot be turned: the size of its box"));
  EXPECT_THAT(ErrorOf(Request({"place template a:b"})), testing::HasSubstr("cannot be turned"));
}

TEST_F(Sweep, RefusesWhatIsPastItsLimits) {
  Build({});
  EXPECT_THAT(ErrorOf(Request({}, 0)), testing::HasSubstr("1 to 1024 origins"));
  EXPECT_THAT(ErrorOf(Request({}, 1025)), testing::HasSubstr("1 to 1024 origins"));
  EXPECT_THAT(ErrorOf(Request(Lines(10'001, "say"))), testing::HasSubstr("at most 10000 commands"));
  EXPECT_THAT(ErrorOf(Request({"tick step 100001"})), testing::HasSubstr("at most 100000 ticks"));
  v1::SweepRequest request = Request({});
  request.mutable_origin()->set_y(320);
  EXPECT_THAT(ErrorOf(request), testing::HasSubstr("outside the world"));
  request.mutable_origin()->set_x(INT32_MIN);
  EXPECT_THAT(ErrorOf(request), testing::HasSubstr("outside the world"));
  request.set_path(SourcePath("examples/village"));
  EXPECT_THAT(ErrorOf(request), testing::HasSubstr("it is a save"));
}

TEST_F(Sweep, CanBeCancelled) {
  Build({});
  std::stop_source stop;
  const absl::Status status = client().Sweep(Request({"tick step 100000"}, 1024),
                                             [&](const v1::SweepResponse& part) {
                                               if (part.progress().total() > 8000)
                                                 stop.request_stop();
                                             },
                                             {.stop = stop.get_token()});
  EXPECT_TRUE(absl::IsCancelled(status)) << status;
}

TEST_F(Sweep, CompilesUnderTheRulesThatItFollows) {
  Build({"summon armor_stand 1 1 1"});
  v1::SweepRequest request = Request({"swing @n"}, 1);
  EXPECT_EQ(Answer(request).failures_size(), 1);
  request.set_rules("26.1");
  const v1::SweepResponse answer = Answer(request);
  EXPECT_EQ(answer.failures_size(), 0);
  EXPECT_EQ(answer.report().rules(), "26.1");
}

TEST_F(Sweep, TheCommandGivesAVerdictAndListsAVariant) {
  Build(kLocationalDust);
  const std::string input = "# Power it.\nsetblock 4 2 3 redstone_block\ntick step 2\n";
  const Ended text = Tickscope({"sweep", "-", "--open", schematic()}, input);
  EXPECT_EQ(text.status, 0) << text;
  EXPECT_THAT(text.out,
              testing::StartsWith("Locational and directional: 2 outcomes in 256 variants"));
  EXPECT_THAT(text.out, testing::HasSubstr("By location, these two part in tick 1, at 4 1 1:"));

  const Ended json = Tickscope({"sweep", "-", "--open", schematic(), "--json"}, input);
  EXPECT_EQ(nlohmann::json::parse(json.out)["locational"], true);

  const Ended one =
      Tickscope({"sweep", "-", "--open", schematic(), "--variant", "-7,64,9,270,mirrored"}, input);
  EXPECT_THAT(one.out, testing::HasSubstr("input 0: 4 1 3 redstone_wire power=0 -> 15\n")) << one;

  const Ended faulty = Tickscope({"sweep", "-", "--open", schematic()}, "\nuze 1 2 3\n");
  EXPECT_EQ(faulty.status, 1);
  EXPECT_THAT(faulty.err, testing::HasSubstr(":2: "));
  EXPECT_THAT(faulty.err, testing::HasSubstr("No tick was run"));
  EXPECT_EQ(Tickscope({"sweep", "-", "--open", schematic(), "--variant", "0,0,0,45"}).status, 2);
}

}  // namespace
}  // namespace tickscope::test
