
#include "tests/unit/world_service/formats/save_fixture.h"

namespace tickscope::world {
namespace {

using SavedLevel = SaveTest;

TEST_F(SavedLevel, OlderKeysAreConverted) {
  WriteLevel(
      R"(Time:100L,DayTime:7L,SpawnX:1,SpawnY:2,SpawnZ:3,Difficulty:0b,raining:1b,thundering:1b,
      rainTime:5,thunderTime:6,clearWeatherTime:4,GameRules:{doDaylightCycle:'false',modRule:'1'},
      BorderCenterX:80d,BorderSize:100d,BorderSizeLerpTarget:50d,BorderSizeLerpTime:5000L,BorderWarningTime:2d,
      WorldGenSettings:{seed:9L})",
      3465);
  WriteData("data/chunks.dat", "{Forced:[L;-4294967294]}", 3465);
  const OpenedSave opened = Open();
  const World& world = opened.world;
  EXPECT_EQ(std::tuple(world.game_time, world.day_time, world.seed), std::tuple(100, 7, 9));
  EXPECT_EQ(world.spawn, (BlockPos{1, 2, 3}));
  EXPECT_EQ(world.difficulty, Difficulty::kPeaceful);
  EXPECT_EQ(world.weather.Fields(), std::tuple(4, 5, 6, true, true));
  EXPECT_TRUE(world.dimensions[kOverworld].weather.IsThundering());
  EXPECT_FALSE(world.dimensions[kEnd].weather.IsRaining());
  EXPECT_EQ(world.rule(GameRuleNamed("advance_time")), 0);
  const Border& border = world.dimensions[kOverworld].border;
  EXPECT_EQ(
      std::tuple(border.size, border.target_size, border.remaining_ticks, border.warning_ticks),
      std::tuple(100, 50, 100, 40));
  EXPECT_EQ(world.dimensions[kNether].border.center_x, 10);
  EXPECT_THAT(world.dimensions[kOverworld].tickets.forced, ElementsAre(ChunkPos{2, -1}));
  EXPECT_THAT(UnmodelledOf(opened), ElementsAre(Pair("game rule 'modRule'", 1)));
  options_.seed = 4;
  EXPECT_EQ(Open().world.seed, 4);
}

TEST_F(SavedLevel, TheNewestLayoutKeepsItInManyFiles) {
  WriteLevel(
      "spawn:{pos:[I;1,2,3],dimension:'minecraft:the_end'},difficulty_settings:{difficulty:hard}",
      4903);
  WriteData("data/minecraft/world_clocks.dat",
            "{'minecraft:overworld':{total_ticks:18000L,paused:1b}}");
  WriteData("data/minecraft/weather.dat", "{rain_time:8,raining:1b}");
  WriteData("data/minecraft/game_rules.dat", "{'minecraft:random_tick_speed':40}");
  WriteData("data/minecraft/world_gen_settings.dat", "{seed:-5L}");
  const std::filesystem::path nether = "dimensions/minecraft/the_nether/data/minecraft";
  WriteData(nether / "world_border.dat", "{size:30d,lerp_target:10d,lerp_time:7L,center_x:8d}");
  WriteData(nether / "chunk_tickets.dat",
            "{tickets:[{type:'minecraft:forced',chunk_pos:[I;1,2]},{type:'minecraft:portal',chunk_"
            "pos:[I;5,5]}]}");
  const OpenedSave opened = Open();
  const World& world = opened.world;
  EXPECT_EQ(std::tuple(world.day_time, world.seed, world.weather.rain_time),
            std::tuple(18000, -5, 8));
  EXPECT_EQ(world.spawn_dimension, kEnd);
  EXPECT_EQ(world.difficulty, Difficulty::kHard);
  EXPECT_EQ(world.rule(GameRuleNamed("random_tick_speed")), 40);
  EXPECT_EQ(world.dimensions.size(), 3);
  EXPECT_EQ(world.dimensions[kNether].border.remaining_ticks, 7);
  EXPECT_EQ(world.dimensions[kNether].border.center_x, 8);
  EXPECT_THAT(world.dimensions[kNether].tickets.forced, ElementsAre(ChunkPos{1, 2}));
  EXPECT_THAT(UnmodelledOf(opened),
              ElementsAre(Pair("chunk tickets of type 'minecraft:portal'", 1)));
  EXPECT_EQ(world.rules.name, "26.2");
  EXPECT_TRUE(world.clocks.at("minecraft:overworld").paused);
}

TEST_F(SavedLevel, FlatLayersStandInAtTheHeightOfTheirVersion) {
  constexpr std::string_view kFlat =
      R"(WorldGenSettings:{dimensions:{'minecraft:overworld':{generator:{type:'minecraft:flat',
      settings:{biome:'minecraft:desert',layers:[{block:bedrock,height:1},{block:sand,height:2000000000}]}}}}})";
  WriteLevel(kFlat);
  EXPECT_EQ(BlockAt(Open(), {500, -64, 500}), "minecraft:bedrock");
  EXPECT_EQ(BlockAt(Open(), {500, 319, 500}), "minecraft:sand");
  EXPECT_EQ(Open().world.dimensions[0].chunks.ground().BiomeAt({}), "minecraft:desert");
  WriteLevel(kFlat, 2586);
  EXPECT_EQ(BlockAt(Open(), {500, -1, 500}), "minecraft:air");
  EXPECT_EQ(BlockAt(Open(), {500, 0, 500}), "minecraft:bedrock");
}

TEST_F(SavedLevel, CustomDimensionsHaveTheirOwnHeights) {
  WriteLevel(
      "WorldGenSettings:{dimensions:{'a:inline':{type:{min_y:-16,height:64,has_skylight:0b,"
      "coordinate_scale:2d}},"
      "'a:hot':{type:'minecraft:the_nether'},'b:deep/mine':{type:'b:shaft'}}}");
  WriteChunk(
      {.lowest_section = -20, .highest_section = 3, .blocks = {{{0, -300, 0}, "minecraft:stone"}}},
      "dimensions/b/deep/mine");
  const OpenedSave opened = Open();
  std::vector<std::string> described;
  for (const Dimension& dimension : std::span(opened.world.dimensions).subspan(3)) {
    described.push_back(fmt::format("{} {} {} {}", dimension.id, dimension.type.min_y,
                                    dimension.type.height, dimension.type.coordinate_scale));
  }
  EXPECT_THAT(described,
              ElementsAre("a:hot 0 256 8", "a:inline -16 64 2", "b:deep/mine -320 384 1"));
  EXPECT_EQ(BlockAt(opened, {0, -300, 0}, 5), "minecraft:stone");
  EXPECT_THAT(UnmodelledOf(opened), ElementsAre(Pair("dimension type 'b:shaft'", 1)));
}

TEST_F(SavedLevel, AnOverworldThatAPackMadeTallerLosesNoBlock) {
  WriteChunk({.highest_section = 40, .blocks = {{{0, 600, 0}, "minecraft:stone"}}});
  const OpenedSave opened = Open();
  EXPECT_EQ(BlockAt(opened, {0, 600, 0}), "minecraft:stone");
  EXPECT_THAT(opened.report.warnings(), ElementsAre(HasSubstr("span y -64 to 607")));
}

TEST_F(SavedLevel, WhatIsMissingMalformedOrNotSimulatedIsNamed) {
  WriteLevel(
      "DataPacks:{Enabled:[vanilla,'file/bukkit','file/"
      "game',redstone_experiments]},ScheduledEvents:[{},{}],"
      "CustomBossEvents:{bar:{}},DragonFight:{DragonKilled:0b}");
  WriteData("data/raids.dat", "{raids:[{}]}");
  WriteChunk({}, "DIM1");
  const OpenedSave opened = Open();
  EXPECT_THAT(UnmodelledOf(opened), ElementsAre(Pair("boss bars", 1), Pair("dragon fight", 1),
                                                Pair("experiment 'redstone_experiments'", 1),
                                                Pair("missing data pack 'file/game'", 1),
                                                Pair("raids", 1), Pair("scheduled functions", 2)));
  EXPECT_TRUE(opened.world.has_unloaded_packs);
  EXPECT_EQ(opened.world.unmodelled_in_ticks.size(), 4);
}

}  // namespace
}  // namespace tickscope::world
