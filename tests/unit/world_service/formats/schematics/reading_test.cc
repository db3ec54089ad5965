#include <string>

#include <absl/strings/str_replace.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/unit/world_service/formats/schematics/pasted_world.h"

namespace tickscope::world {
namespace {

using testing::Contains;
using testing::HasSubstr;

// Its cells, of two bits each, are 1, 2, 0.
constexpr std::string_view kLitematic = R"({Version:6,MinecraftDataVersion:3465,Regions:{a:{
    Position:{x:5,y:0,z:0},Size:{x:-3,y:1,z:1},BlockStates:[L;9L],
    BlockStatePalette:[{Name:'minecraft:air'},{Name:'minecraft:grass'},{Name:'minecraft:barrel'}],
    TileEntities:[{x:1,y:0,z:0,Items:[{Slot:0b,id:'minecraft:chain',Count:7b}]}],
    Entities:[{id:'minecraft:boat',Type:birch,Pos:[-1.5d,0d,0.5d],
               Passengers:[{id:'minecraft:pig',Pos:[900d,70d,900d]}]}],
    PendingBlockTicks:[{Block:'minecraft:barrel',x:1,y:0,z:0,Time:5,Priority:-1,SubTick:3L}]}}})";

constexpr std::string_view kSponge2 = R"({Version:2,DataVersion:3700,Width:2s,Height:1s,Length:1s,
    Offset:[I;100,10,-100],Metadata:{WEOffsetX:0},BlockData:[B;-126b,1b,0b],
    Palette:{'minecraft:air':0,'minecraft:hopper[facing=east]':130},
    BlockEntities:[{Id:'minecraft:hopper',Pos:[I;0,0,0],TransferCooldown:3}],
    Entities:[{Id:'minecraft:item_frame',Facing:5b,Pos:[101d,10d,-100d],
               TileX:101,TileY:10,TileZ:-100}]})";

constexpr std::string_view kSponge3 = R"({Schematic:{Version:3,DataVersion:4671,
    Width:1s,Height:2s,Length:1s,Offset:[I;7,7,7],
    Blocks:{Palette:{'mod:pipe[a=b]':0,'minecraft:stone':1},Data:[B;1b,0b],
            BlockEntities:[{Id:'mod:tube',Pos:[I;0,1,0],Data:{flow:4}}]},
    Entities:[{Id:'minecraft:marker',Pos:[0.5d,1d,0.5d],Data:{Tags:[t],Pos:[9d,9d,9d]}}]}})";

constexpr std::string_view kStructure = R"({DataVersion:4671,size:[2,1,1],
    palette:[{Name:'minecraft:lever',Properties:{face:'floor',powered:'true'}}],
    blocks:[{pos:[1,0,0],state:0}],entities:[]})";

std::string Changed(std::string_view text, std::string_view from, std::string_view to) {
  EXPECT_NE(text.find(from), std::string_view::npos) << from;
  return absl::StrReplaceAll(std::string(text), {{std::string(from), std::string(to)}});
}

std::string Refusal(std::string_view bytes, BlockPos origin = {}) {
  try {
    const PastedWorld pasted(bytes, origin);
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "it opened";
}

TEST(Litematic, ANegativeSizeMovesTheCornerButNotTheEntities) {
  const PastedWorld pasted(BinaryOf(kLitematic), {10, 20, 30});
  EXPECT_EQ(pasted.schematic.regions.at(0).low_corner, (BlockPos{3, 0, 0}));
  EXPECT_EQ(pasted.StateAt({10, 20, 30}), "minecraft:short_grass");
  EXPECT_EQ(nbt::ToSnbt(pasted.level.BlockEntityNbt({11, 20, 30}).value().GetList("Items")),
            R"([{Slot:0b,count:7,id:"minecraft:iron_chain"}])");
  EXPECT_EQ(pasted.EntityKey(0, "id"), R"("minecraft:birch_boat")");
  EXPECT_EQ(pasted.EntityKey(0, "Pos"), "[10.5d,20.0d,30.5d]");
  EXPECT_EQ(pasted.EntityKey(1, "Pos"), "[10.5d,20.0d,30.5d]");
}

TEST(Litematic, TicksArePendingOnlyAsItStood) {
  const PastedWorld stood(BinaryOf(kLitematic));
  const auto ticks = stood.level.dimension().block_ticks.scheduler.InChunk({0, 0});
  ASSERT_EQ(ticks.size(), 1);
  EXPECT_EQ(ticks[0].pos, (BlockPos{1, 0, 0}));
  EXPECT_EQ(ticks[0].due, 5);
  EXPECT_EQ(ticks[0].priority, -1);

  const PastedWorld placed(BinaryOf(kLitematic), {}, Pasting::kQuiet);
  EXPECT_EQ(placed.level.dimension().block_ticks.scheduler.size(), 0);
  EXPECT_THAT(placed.schematic.notes.Warnings(), Contains(HasSubstr("block ticks are left out")));
}

TEST(Sponge, Version2HasVarintsAndEntitiesInWorldCoordinates) {
  const PastedWorld pasted(BinaryOf(kSponge2), {0, 5, 0});
  EXPECT_EQ(pasted.StateAt({0, 5, 0}), "minecraft:hopper[enabled=true,facing=east]");
  EXPECT_EQ(pasted.level.BlockEntityNbt({0, 5, 0}).value().GetInt("TransferCooldown"), 3);
  EXPECT_EQ(pasted.EntityKey(0, "block_pos"), "[I;1,5,0]");
  EXPECT_EQ(pasted.EntityKey(0, "Pos"), "[1.03125d,5.5d,0.5d]");
}

TEST(Sponge, Version2FromOtherToolsHasRelativeEntities) {
  const std::string text =
      Changed(Changed(kSponge2, "WEOffsetX:0", ""), "[101d,10d,-100d]", "[1d,0d,0d]");
  EXPECT_EQ(PastedWorld(BinaryOf(text)).EntityKey(0, "block_pos"), "[I;1,0,0]");
}

TEST(Sponge, Version3KeepsAndReportsBlocksOfMods) {
  const PastedWorld pasted(BinaryOf(kSponge3));
  EXPECT_EQ(pasted.StateAt({0, 1, 0}), "mod:pipe[a=b]");
  EXPECT_EQ(nbt::ToSnbt(pasted.level.BlockEntityNbt({0, 1, 0}).value()),
            R"({flow:4,id:"mod:tube",x:0,y:1,z:0})");
  EXPECT_TRUE(
      pasted.schematic.notes.unmodelled.counts().contains({Unmodelled::Kind::kBlock, "mod:pipe"}));
  EXPECT_EQ(pasted.EntityKey(0, "Pos"), "[0.5d,1.0d,0.5d]");
  EXPECT_EQ(pasted.EntityKey(0, "Tags"), R"(["t"])");
}

TEST(Structure, IsReadFromBinaryAndFromTextAsPeopleSaveIt) {
  const std::string text(kStructure);
  for (const std::string& bytes :
       {BinaryOf(text), text, "\n\n" + text + "\n", "\xEF\xBB\xBF" + Changed(text, "\n", "\r\n"),
        Changed(text, "DataVersion:4671,", ""),
        std::string("{size:[2,1,1],palette:['minecraft:lever{face:floor,powered:true}'],"
                    "data:[{pos:[1,0,0],state:'minecraft:lever{face:floor,powered:true}'}]}")}) {
    EXPECT_EQ(PastedWorld(bytes).StateAt({1, 0, 0}),
              "minecraft:lever[face=floor,facing=north,powered=true]");
  }
}

TEST(Structure, AMisspeltPropertyIsNamed) {
  EXPECT_THAT(PastedWorld(Changed(kStructure, "'floor'", "'flor'")).schematic.notes.Warnings(),
              Contains(HasSubstr("face=flor")));
  EXPECT_THAT(Refusal(Changed(kStructure, "'true'", "true")), HasSubstr("in quotes"));
}

TEST(Structure, CopiesOfAnEntityAreAllKept) {
  const std::string pig = "{pos:[0d,0d,0d],nbt:{id:pig,UUID:[I;1,2,3,4]}}";
  const PastedWorld pasted(
      Changed(kStructure, "entities:[]", "entities:[" + pig + "," + pig + ",{pos:[0,0,0]}]"));
  ASSERT_EQ(pasted.Entities().size(), 2);
  EXPECT_EQ(pasted.EntityKey(0, "UUID"), "[I;1,2,3,4]");
  EXPECT_THAT(pasted.schematic.notes.Warnings(), Contains(HasSubstr("is skipped")));
}

TEST(BadSchematics, EveryCutIsRefused) {
  for (const std::string& bytes : {BinaryOf(kLitematic), BinaryOf(kSponge2), BinaryOf(kSponge3),
                                   BinaryOf(kStructure), std::string(kStructure)}) {
    for (size_t size = 2; size < bytes.size(); ++size) {
      ASSERT_THAT(Refusal(bytes.substr(0, size)),
                  testing::AnyOf(HasSubstr("ends early"), HasSubstr("cut short")));
    }
  }
}

TEST(BadSchematics, ASizeThatIsNotHeldIsRefused) {
  EXPECT_EQ(Refusal(BinaryOf(Changed(kLitematic, "x:-3,y:1", "x:-3,y:100"))),
            "in its region 'a', it declares a size of 3 x 100 x 1, but holds 32 blocks");
  EXPECT_EQ(Refusal(BinaryOf(Changed(kSponge2, "Width:2s", "Width:-1s"))),
            "it declares a size of 65535 x 1 x 1, but holds 2 blocks");
  EXPECT_EQ(Refusal(Changed(kStructure, "[2,1,1]", "[1,1,1]")),
            "it declares a size of 1 x 1 x 1, but has a block at 1 0 0");
  EXPECT_THAT(Refusal(Changed(kStructure, "[2,1,1]", "[99999999,99999999,99999999]")),
              HasSubstr("over the limit"));
  EXPECT_THAT(Refusal(Changed(kStructure, "[2,1,1]", "[2,0,1]")), HasSubstr("is empty"));
}

TEST(BadSchematics, OtherFaultsAreNamed) {
  EXPECT_THAT(Refusal(BinaryOf("{Width:1s,Materials:Alpha,Blocks:[B;1b]}")), HasSubstr("MCEdit"));
  EXPECT_THAT(Refusal(BinaryOf(Changed(kSponge2, "Version:2", "Version:1"))),
              HasSubstr("of version 1"));
  EXPECT_THAT(Refusal(BinaryOf(Changed(kLitematic, "3465", "1343"))), HasSubstr("before 1.13"));
  for (const std::string& bytes :
       {BinaryOf(Changed(kLitematic, "9L", "3L")), BinaryOf(Changed(kSponge2, ":130", ":129")),
        Changed(kStructure, "state:0", "state:1")}) {
    EXPECT_THAT(Refusal(bytes), HasSubstr("which its palette lacks"));
  }
  EXPECT_THAT(Refusal("hello"), HasSubstr("it is neither"));
  EXPECT_THAT(Refusal(kStructure, {0, 320, 0}),
              testing::AllOf(HasSubstr("a block at 1 320 0, outside the world"),
                             HasSubstr("whose y is from -64 to ")));
  EXPECT_THAT(Refusal(kStructure, {INT32_MAX, 0, 0}), HasSubstr("outside the world"));
}

}  // namespace
}  // namespace tickscope::world
