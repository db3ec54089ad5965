#include "common/registry/block_state_text.h"
#include "tests/unit/world_service/formats/save_fixture.h"
#include "world_service/formats/stored_chunk.h"

namespace tickscope::world {
namespace {

using SavedBlocks = SaveTest;

TEST_F(SavedBlocks, PalettesOfEveryWidthDecodeInBothForms) {
  for (const int data_version : {2566, 4671}) {
    for (const int size : {15, 16, 17, 70, 300, 4095}) {
      ChunkDraft chunk{.data_version = data_version};
      const auto pos_of = [](int cell) {
        return BlockPos{cell & 15, 16 + (cell >> 8), (cell >> 4) & 15};
      };
      for (int i = 0; i < size; ++i)
        chunk.blocks[pos_of(4095 - i)] = FormatBlockState(static_cast<BlockState>(i + 1));
      WriteChunk(chunk);
      const OpenedSave opened = Open();
      EXPECT_EQ(opened.report.dimensions(0).blocks().total(), size);
      for (const auto& [pos, state] : chunk.blocks) ASSERT_EQ(BlockAt(opened, pos), state) << size;
    }
  }
}

TEST_F(SavedBlocks, EachRecordIsUpgradedByItsOwnVersionAndCountedAsStored) {
  WriteChunk({.data_version = 2586,
              .blocks = {{{0, 0, 0}, "minecraft:grass_path"},
                         {{1, 0, 0}, "minecraft:cauldron[level=2]"},
                         {{2, 0, 0}, "minecraft:cauldron[level=0]"},
                         {{3, 0, 0}, "minecraft:chain[waterlogged=true]"},
                         {{4, 0, 0}, "minecraft:grass"}}});
  WriteChunk({.pos = {1, 0},
              .data_version = 4189,
              .blocks = {{{16, 0, 0}, "minecraft:creaking_heart[active=true]"}}});
  const OpenedSave opened = Open();
  EXPECT_EQ(BlockAt(opened, {0, 0, 0}), "minecraft:dirt_path");
  EXPECT_EQ(BlockAt(opened, {1, 0, 0}), "minecraft:water_cauldron[level=2]");
  EXPECT_EQ(BlockAt(opened, {2, 0, 0}), "minecraft:cauldron");
  EXPECT_EQ(BlockAt(opened, {3, 0, 0}), "minecraft:iron_chain[axis=y,waterlogged=true]");
  EXPECT_EQ(BlockAt(opened, {4, 0, 0}), "minecraft:short_grass");
  EXPECT_THAT(BlockAt(opened, {16, 0, 0}), HasSubstr("creaking_heart_state=awake"));
  EXPECT_THAT(CountsOf(opened.report.dimensions(0).blocks().by_id()),
              Contains(Pair("minecraft:cauldron", 2)));
  EXPECT_THAT(UnmodelledOf(opened),
              ElementsAre(Pair("terrain that 1.18 adds below older chunks", 1)));
}

TEST_F(SavedBlocks, UnknownStatesAreKeptAndReportedEvenWithoutCounts) {
  WriteChunk({.data_version = 4790,
              .blocks = {{{0, 0, 0}, "mod:pipe[b=1,a=2]"},
                         {{1, 0, 0}, "mod:pipe"},
                         {{2, 0, 0}, "minecraft:note_block[instrument=trumpet]"}},
              .more = Snbt("{block_entities:[{id:'mod:tank',x:0,y:0,z:0,mb:5}]}")});
  options_.skip_block_counts = true;
  const OpenedSave opened = Open();
  EXPECT_EQ(BlockAt(opened, {0, 0, 0}), "mod:pipe[a=2,b=1]");
  EXPECT_EQ(BlockAt(opened, {2, 0, 0}), "minecraft:note_block[instrument=trumpet]");
  EXPECT_EQ(opened.world.dimensions[0]
                .chunks.Get({0, 0})
                .block_entities.Find({0, 0, 0})
                ->other_keys.GetInt("mb"),
            5);
  EXPECT_THAT(UnmodelledOf(opened),
              ElementsAre(Pair("minecraft:note_block", 1), Pair("mod:pipe", 2)));
  EXPECT_EQ(opened.report.dimensions(0).blocks().total(), 0);
}

TEST(PalettedCellsTest, OneCellBeyondThePaletteIsFoundAtAnyWidthAndPlace) {
  for (const size_t size : {3, 5, 11, 17, 33, 100, 200, 300, 4000}) {
    const nbt::List palette(size);
    const size_t bits = std::bit_width(size - 1);
    const size_t per_long = 64 / bits;
    const auto is_intact_with = [&](size_t cell, uint64_t index) {
      nbt::LongArray longs((4096 + per_long - 1) / per_long);
      longs[cell / per_long] = static_cast<int64_t>(index << (cell % per_long * bits));
      return PalettedCells(palette, &longs, 4096, 1).IsIntact();
    };
    for (size_t cell = 4096 - 2 * per_long; cell < 4096; ++cell) {
      EXPECT_TRUE(is_intact_with(cell, size - 1)) << size << " " << cell;
      EXPECT_FALSE(is_intact_with(cell, size)) << size << " " << cell;
    }
    EXPECT_TRUE(4096 % per_long == 0 || is_intact_with(4096, size)) << size;
  }
}

TEST_F(SavedBlocks, BlockEntitiesFollowTheirBlocks) {
  WriteChunk(
      {.data_version = 3465,
       .blocks = {{{0, 0, 0}, "minecraft:barrel"}, {{1, 0, 0}, "minecraft:comparator"}},
       .more = Snbt(
           R"({block_entities:[{id:'minecraft:chest',x:5,y:0,z:0},{id:'minecraft:barrel',x:0,y:0,z:0,
                  keepPacked:0b,CustomName:'{"text":"Loot"}',Items:[{id:'minecraft:scute',Count:3b}]}]})")});
  const OpenedSave opened = Open();
  std::vector<std::string> kept;
  for (const auto& [pos, data] :
       opened.world.dimensions[0].chunks.Get({0, 0}).block_entities.Sorted())
    kept.push_back(nbt::ToSnbt(SaveBlockEntity(data, pos)));
  EXPECT_THAT(
      kept,
      ElementsAre(
          R"({CustomName:"Loot",Items:[{Slot:0b,count:3,id:"minecraft:turtle_scute"}],id:"minecraft:barrel",x:0,y:0,z:0})",
          R"({OutputSignal:0,id:"minecraft:comparator",x:1,y:0,z:0})"));
  EXPECT_THAT(UnmodelledOf(opened), testing::IsEmpty());
}

TEST_F(SavedBlocks, BiomesAreReadFromPalettesAndOldArrays) {
  WriteChunk({.more = Snbt("{sections:[{Y:1b,block_states:{palette:[{Name:air}]},"
                           "biomes:{palette:['minecraft:desert','mod:fen'],data:[L;131072]}}]}")});
  nbt::IntArray numbers(1024, 2);
  numbers[1] = 3;
  WriteChunk({.pos = {1, 0}, .data_version = 2730, .more = {{"Biomes", numbers}}});
  const OpenedSave opened = Open();
  const auto biome = [&](BlockPos pos) {
    return opened.world.dimensions[0].chunks.Get(ChunkPos::Of(pos)).BiomeAt(pos);
  };
  EXPECT_EQ(biome({4, 20, 0}), "mod:fen");
  EXPECT_EQ(biome({0, 20, 0}), "minecraft:desert");
  EXPECT_EQ(biome({20, 3, 0}), "minecraft:windswept_hills");
  EXPECT_EQ(biome({20, -60, 0}), "minecraft:windswept_hills");
  EXPECT_EQ(biome({20, 4, 0}), "minecraft:desert");
}

TEST_F(SavedBlocks, PendingTicksKeepTheirOrder) {
  WriteChunk(
      {.more = Snbt(
           "{block_ticks:[{i:repeater,x:2,y:0,z:0,t:-1,p:-9},{i:stone,x:99},{i:observer,x:1,t:2}],"
           "fluid_ticks:[{i:'minecraft:water',t:5}]}")});
  const OpenedSave opened = Open();
  std::vector<std::string> ticks;
  for (const StoredTick& tick : opened.world.dimensions[0].block_ticks.stored.at({0, 0})) {
    ticks.push_back(fmt::format("{} {} {} {}", tick.type, tick.pos.x, tick.delay, tick.priority));
  }
  EXPECT_THAT(ticks, ElementsAre("minecraft:repeater 2 -1 -3", "minecraft:observer 1 2 0"));
  EXPECT_EQ(opened.world.dimensions[0].fluid_ticks.stored.at({0, 0}).at(0).delay, 5);
}

TEST_F(SavedBlocks, UnfinishedAndTooOldChunksGiveWayToTheGround) {
  WriteChunk(
      {.blocks = {{{0, 0, 0}, "minecraft:stone"}}, .more = Snbt("{Status:'minecraft:carvers'}")});
  WriteChunk({.pos = {1, 0}, .data_version = 2230, .blocks = {{{16, 0, 0}, "minecraft:stone"}}});
  const OpenedSave opened = Open();
  EXPECT_TRUE(opened.world.dimensions[0].chunks.Get({0, 0}).stands_in);
  EXPECT_EQ(BlockAt(opened, {16, 0, 0}), "minecraft:air");
  EXPECT_THAT(opened.report.warnings(),
              ElementsAre(HasSubstr("Chunks from before 1.16 are skipped (1)")));
}

TEST_F(SavedBlocks, AnOldChunkThatWaitsForItsDepthsKeepsItsBlocksAndEntities) {
  WriteChunk({.blocks = {{{0, 0, 0}, "minecraft:stone"}},
              .more = Snbt("{Status:'minecraft:empty',below_zero_retrogen:{target_status:'"
                           "minecraft:spawn'},entities:[{id:pig}]}")});
  const OpenedSave opened = Open();
  EXPECT_EQ(BlockAt(opened, {0, 0, 0}), "minecraft:stone");
  EXPECT_EQ(opened.report.saved_entities(), 1);
}

TEST_F(SavedBlocks, ThePalettesOfANewerVersionAreRead) {
  WriteChunk(
      {.data_version = 5023,
       .more =
           Snbt("{sections:[{Y:0b,block_states:{palette:['minecraft:stone']}},"
                "{Y:1b,block_states:{palette:[{id:'minecraft:oak_log',properties:{axis:x}}]}}]}")});
  const OpenedSave opened = Open();
  EXPECT_EQ(BlockAt(opened, {0, 0, 0}), "minecraft:stone");
  EXPECT_EQ(BlockAt(opened, {0, 16, 0}), "minecraft:oak_log[axis=x]");
  EXPECT_EQ(opened.world.rules.name, "26.3");
}

}  // namespace
}  // namespace tickscope::world
