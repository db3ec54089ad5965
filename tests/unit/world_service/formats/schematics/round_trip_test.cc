#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <tuple>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/paths.h"
#include "tests/unit/world_service/formats/schematics/pasted_world.h"
#include "world_service/blocks/write_block.h"
#include "world_service/formats/schematics/copy_box.h"

namespace tickscope::world {
namespace {

using Format = v1::Schematic::Format;

constexpr Format kFormats[] = {v1::Schematic::LITEMATIC, v1::Schematic::SPONGE_2,
                               v1::Schematic::SPONGE_3, v1::Schematic::STRUCTURE,
                               v1::Schematic::STRUCTURE_TEXT};

// Exports all that is built, and opens it in the same place.
PastedWorld Reopened(const PastedWorld& original, Format format) {
  Schematic copy = OrThrow(CopyBox(original.world, kOverworld, std::nullopt));
  return PastedWorld(OrThrow(WriteSchematic(copy, format)), copy.Bounds().min);
}

auto PendingTicks(const PastedWorld& pasted) {
  std::vector<std::tuple<BlockPos, TickType, int64_t, int32_t>> all;
  for (const TickQueues* queues :
       {&pasted.level.dimension().block_ticks, &pasted.level.dimension().fluid_ticks}) {
    std::vector<ScheduledTick> ticks;
    for (const ChunkPos chunk : queues->scheduler.Chunks()) {
      std::ranges::copy(queues->scheduler.InChunk(chunk), std::back_inserter(ticks));
    }
    std::ranges::sort(ticks, {}, &ScheduledTick::sub_order);
    for (const ScheduledTick& tick : ticks) {
      all.emplace_back(tick.pos, tick.type, tick.due - pasted.world.game_time, tick.priority);
    }
  }
  return all;
}

void ExpectSameChunk(const Chunk& expected, const Chunk& got) {
  static const BlockSection kEmpty{};
  for (size_t index = 0; index < expected.sections.size(); ++index) {
    const BlockSection* a = expected.sections[index].get();
    const BlockSection* b = got.sections[index].get();
    ASSERT_TRUE(a == b || (a != nullptr ? *a : kEmpty) == (b != nullptr ? *b : kEmpty)) << index;
  }
  ASSERT_EQ(expected.block_entities.size(), got.block_entities.size());
  for (const auto& [pos, entity] : expected.block_entities.Sorted()) {
    ASSERT_NE(got.block_entities.Find(pos), nullptr);
    ASSERT_EQ(nbt::ToSnbt(SaveBlockEntity(entity, pos)),
              nbt::ToSnbt(SaveBlockEntity(*got.block_entities.Find(pos), pos)));
  }
}

void ExpectSameContents(const PastedWorld& expected, const PastedWorld& got) {
  const ChunkStore& chunks = expected.level.dimension().chunks;
  ASSERT_TRUE(chunks.Positions() == got.level.dimension().chunks.Positions());
  for (const ChunkPos pos : chunks.Positions()) {
    ASSERT_NO_FATAL_FAILURE(ExpectSameChunk(chunks.Get(pos), got.level.ChunkAt(pos)));
  }
  const std::vector<nbt::Compound> entities = expected.Entities();
  const std::vector<nbt::Compound> got_entities = got.Entities();
  ASSERT_EQ(entities.size(), got_entities.size());
  for (size_t index = 0; index < entities.size(); ++index) {
    ASSERT_EQ(nbt::ToSnbt(entities[index]), nbt::ToSnbt(got_entities[index]));
  }
}

void ExpectRoundTrips(const PastedWorld& original) {
  for (const Format format : kFormats) {
    SCOPED_TRACE(v1::Schematic::Format_Name(format));
    const PastedWorld reopened = Reopened(original, format);
    EXPECT_EQ(reopened.schematic.format, format);
    ExpectSameContents(original, reopened);
    if (format == v1::Schematic::LITEMATIC) {
      EXPECT_TRUE(PendingTicks(original) == PendingTicks(reopened));
    }
  }
}

constexpr std::string_view kSample = R"({size:[4,2,3],
    palette:[{Name:piston,Properties:{facing:east}},{Name:stone},{Name:'mod:pipe'},{Name:hopper},
             {Name:cave_air}],
    blocks:[{pos:[0,0,0],state:0},{pos:[1,0,0],state:1},{pos:[3,0,2],state:4},
            {pos:[2,0,2],state:2,nbt:{id:'mod:tube',text:"a'b\"c\nd é😀"}},
            {pos:[3,1,0],state:3,nbt:{Items:[{Slot:4b,id:stick,count:9,
                                      components:{custom_data:{list:[1,"mixed"]}}}]}},
            {pos:[2,1,2],state:3,nbt:{}}],
    entities:[{pos:[0.25d,0d,2.5d],nbt:{id:minecart,Passengers:[{id:pig,Tags:[rider]}]}},
              {pos:[1.96875d,1.5d,2d],nbt:{id:painting,variant:pool,facing:1b,
                                           block_pos:[I;1,1,1]}}]})";

TEST(RoundTrip, KeepsEntitiesContentsAndBlocksOfMods) {
  const PastedWorld original(kSample, {-18, -3, 14});
  ASSERT_EQ(original.Entities().size(), 3);
  EXPECT_EQ(original.EntityKey(2, "block_pos"), "[I;-17,-2,15]");
  ExpectRoundTrips(original);
}

TEST(RoundTrip, AMachineGoesOnWhereItWas) {
  PastedWorld original(kSample);
  WriteBlock(original.level, {0, 1, 0}, DefaultState(*FindBlock("redstone_block")), 3);
  WriteBlock(original.level, {9, 9, 9}, DefaultState(*FindBlock("water")), 3);
  Schematic waiting = OrThrow(CopyBox(original.world, kOverworld, std::nullopt));
  OrThrow(WriteSchematic(waiting, v1::Schematic::SPONGE_3));
  EXPECT_THAT(waiting.notes.Warnings(),
              testing::ElementsAre(testing::HasSubstr("Waiting block events are left out"),
                                   testing::HasSubstr("Pending ticks are left out")));

  original.Step(1);
  ASSERT_THAT(original.StateAt({2, 0, 0}), testing::HasSubstr("moving_piston"));
  PastedWorld reopened = Reopened(original, v1::Schematic::LITEMATIC);
  EXPECT_EQ(PendingTicks(reopened).size(), 1);
  EXPECT_TRUE(PendingTicks(original) == PendingTicks(reopened));
  reopened.Step(4);
  EXPECT_EQ(reopened.StateAt({2, 0, 0}), "minecraft:stone");
  EXPECT_EQ(reopened.StateAt({9, 8, 9}), "minecraft:water[level=8]");
}

TEST(Export, TakesOnlyTheBoxAndRefusesOneThatIsTooLarge) {
  const PastedWorld original(kSample);
  Schematic part = OrThrow(CopyBox(original.world, kOverworld, BlockBox{{-1, 0, 0}, {0, 0, 2}}));
  const PastedWorld reopened(OrThrow(WriteSchematic(part, v1::Schematic::STRUCTURE)));
  EXPECT_THAT(reopened.StateAt({1, 0, 0}), testing::HasSubstr("piston"));
  EXPECT_EQ(reopened.StateAt({2, 0, 0}), "minecraft:air");
  EXPECT_EQ(reopened.Entities().size(), 2);

  EXPECT_FALSE(CopyBox(original.world, kOverworld, BlockBox{{}, {9999, 9, 9999}}).ok());
  EXPECT_FALSE(CopyBox(original.world, kOverworld, BlockBox{{INT32_MIN}, {INT32_MAX}}).ok());
  EXPECT_FALSE(CopyBox(World(), kOverworld, std::nullopt).ok());
}

TEST(RoundTrip, KeepsEveryRealSchematicInEveryFormat) {
  SKIP_WITHOUT_SHARED();
  int files = 0;
  for (const auto& entry :
       std::filesystem::directory_iterator(test::SharedPath("contraptions/schematics"))) {
    if (entry.path().extension() == ".txt" || entry.path().extension() == ".json") continue;
    SCOPED_TRACE(entry.path().filename().native());
    std::ostringstream bytes;
    bytes << std::ifstream(entry.path(), std::ios::binary).rdbuf();
    ExpectRoundTrips(PastedWorld(bytes.str(), {0, -64, 0}));
    ++files;
  }
  EXPECT_GE(files, 17);
}

}  // namespace
}  // namespace tickscope::world
