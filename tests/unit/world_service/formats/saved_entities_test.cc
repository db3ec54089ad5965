#include <cmath>

#include "tests/unit/world_service/formats/save_fixture.h"

namespace tickscope::world {
namespace {

class SavedEntities : public SaveTest {
 protected:
  std::string Upgraded(int data_version, const std::string& entity) {
    WriteRecord(save_ / "entities", {0, 0}, EntityRecord({0, 0}, {entity}, data_version));
    return StoredEntitiesOf(Open()).at(0);
  }
};

TEST_F(SavedEntities, JoinByChunkXThenZThenFileOrder) {
  WriteRecord(save_ / "entities", {1, -1}, EntityRecord({1, -1}, {"{id:cow}"}));
  WriteRecord(save_ / "entities", {0, 40}, EntityRecord({0, 40}, {"{id:pig}", "{id:bat}"}));
  WriteChunk({.pos = {0, 40}, .data_version = 2586, .more = Snbt("{Entities:[{id:fox}]}")});
  WriteRecord(save_ / "entities", {0, 1}, EntityRecord({0, 1}, {"{id:cat}"}));
  const OpenedSave opened = Open();
  EXPECT_THAT(StoredEntitiesOf(opened),
              ElementsAre(HasSubstr("cat"), HasSubstr("fox"), HasSubstr("pig"), HasSubstr("bat"),
                          HasSubstr("cow")));
  const std::vector<StoredEntity>& mixed = opened.world.dimensions[0].stored_entities.at({0, 40});
  EXPECT_FALSE(mixed[0].has_all_keys);
  EXPECT_TRUE(mixed[1].has_all_keys);
}

TEST_F(SavedEntities, ARepeatedUuidIsNamedAndItsPassengersStay) {
  WriteRecord(save_ / "entities", {0, 0}, EntityRecord({0, 0}, {"{id:pig,UUID:[I;0,0,0,1]}"}));
  WriteRecord(save_ / "entities", {1, 0},
              EntityRecord({1, 0}, {"{id:cow,UUID:[I;0,0,0,1],Passengers:[{id:cat,Passengers:[{id:"
                                    "bat,UUID:[I;0,0,0,1]}]}]}"}));
  const OpenedSave opened = Open();
  EXPECT_THAT(StoredEntitiesOf(opened), ElementsAre(HasSubstr("pig"), R"({id:"cat"})"));
  EXPECT_THAT(
      opened.report.warnings(),
      ElementsAre(
          "The 'cow' 00000000-0000-0000-0000-000000000001 in chunk 1,0 of minecraft:overworld "
          "is skipped: an earlier entity has its UUID.",
          HasSubstr("The 'bat'")));
  const v1::SaveReport::Entities& counts = opened.report.dimensions(0).entities();
  EXPECT_EQ(std::tuple(counts.total(), counts.passengers(), counts.distinct_uuids()),
            std::tuple(4, 2, 1));
}

TEST_F(SavedEntities, ThoseThatCannotJoinAreNamedAndUnknownTypesKept) {
  nbt::Compound record = EntityRecord({0, 0}, {"{}", "{id:player}", "{id:'mod:crab'}"});
  record.Get<nbt::List>("Entities")
      ->emplace_back(nbt::Compound{{"id", "pig"}, {"Pos", nbt::List{0.0, std::nan(""), 0.0}}});
  WriteRecord(save_ / "entities", {0, 0}, record);
  const OpenedSave opened = Open();
  EXPECT_THAT(StoredEntitiesOf(opened), ElementsAre(HasSubstr("mod:crab")));
  EXPECT_THAT(opened.report.warnings(),
              ElementsAre(HasSubstr("that id"), HasSubstr("that id"), HasSubstr("not a number")));
  EXPECT_THAT(UnmodelledOf(opened), ElementsAre(Pair("mod:crab", 1), Pair("skipped entities", 3)));
}

TEST_F(SavedEntities, RenamedTypesAreUpgradedAtAnyDepth) {
  EXPECT_EQ(
      Upgraded(3955,
               "{id:'minecraft:chest_boat',Type:bamboo,Passengers:[{id:'minecraft:boat',Type:x}]}"),
      R"({Passengers:[{id:"minecraft:oak_boat"}],id:"minecraft:bamboo_chest_raft"})");
  EXPECT_THAT(CountsOf(Open().report.dimensions(0).entities().by_type()),
              ElementsAre(Pair("minecraft:boat", 1), Pair("minecraft:chest_boat", 1)));
  EXPECT_THAT(Upgraded(4189, "{id:'minecraft:potion',Item:{id:'minecraft:lingering_potion'}}"),
              testing::EndsWith(R"(},id:"minecraft:lingering_potion"})"));
  EXPECT_EQ(Upgraded(4189, "{id:'minecraft:potion'}"), R"({id:"minecraft:splash_potion"})");
}

TEST_F(SavedEntities, ANameIsJsonOnlyInAnOlderRecord) {
  const std::string entity = R"({id:pig,CustomName:'{"text":"Bob"}'})";
  EXPECT_EQ(Upgraded(4189, entity), R"({CustomName:"Bob",id:"pig"})");
  EXPECT_EQ(Upgraded(4325, entity), R"({CustomName:'{"text":"Bob"}',id:"pig"})");
}

TEST_F(SavedEntities, KeysThatTheModelReadsAreUpgraded) {
  EXPECT_EQ(Upgraded(3465, "{id:phantom,FallDistance:1.5f,Size:2}"),
            R"({fall_distance:1.5d,id:"phantom",size:2})");
  EXPECT_EQ(Upgraded(3465, "{id:creeper,Fuse:30s}"), R"({Fuse:30s,id:"creeper"})");
  EXPECT_EQ(Upgraded(3465, "{id:tnt,Fuse:30s}"), R"({fuse:30s,id:"tnt"})");
  EXPECT_EQ(Upgraded(2730, "{id:painting,Motive:pool,Facing:1b,TileX:1,TileY:2,TileZ:3}"),
            R"({block_pos:[I;1,2,3],facing:1b,id:"painting",variant:"pool"})");
  EXPECT_EQ(Upgraded(3465,
                     "{id:cow,Attributes:[{Name:'minecraft:generic.max_health',Base:5d,"
                     "Modifiers:[{Name:'Random spawn bonus',Amount:2d,Operation:1}]}]}"),
            R"({attributes:[{base:5.0d,id:"minecraft:max_health",modifiers:[{amount:2.0d,)"
            R"(id:"minecraft:random_spawn_bonus",operation:"add_multiplied_base"}]}],id:"cow"})");
}

TEST_F(SavedEntities, WhatTheLivingWearAndSufferIsUpgraded) {
  EXPECT_EQ(
      Upgraded(3465,
               "{id:zombie,HandItems:[{id:bow,Count:1b},{}],ArmorItems:[{},{},{},{id:a,Count:1b}],"
               "HandDropChances:[2f,0.085f],SleepingX:1,SleepingY:2,SleepingZ:3}"),
      R"({drop_chances:{mainhand:2.0f},equipment:{head:{count:1,id:"a"},)"
      R"(mainhand:{count:1,id:"bow"}},id:"zombie",sleeping_pos:[I;1,2,3]})");
  EXPECT_EQ(
      Upgraded(3465, "{id:pig,Saddle:1b,ActiveEffects:[{Id:19,Duration:5,Amplifier:1b}]}"),
      R"({active_effects:[{amplifier:1b,duration:5,id:"minecraft:poison"}],)"
      R"(drop_chances:{saddle:2.0f},equipment:{saddle:{count:1,id:"minecraft:saddle"}},id:"pig"})");
  EXPECT_EQ(Upgraded(3465,
                     "{id:pig,Inventory:[{Slot:0b,id:a},{Slot:103b,id:b},{Slot:-106b,id:c}],"
                     "SpawnX:1,SpawnY:2,SpawnZ:3}"),
            R"({Inventory:[{Slot:0b,id:"a"}],equipment:{head:{id:"b"},offhand:{id:"c"}},id:"pig",)"
            R"(respawn:{dimension:"minecraft:overworld",pitch:0.0f,pos:[I;1,2,3],yaw:0.0f}})");
  EXPECT_THAT(Upgraded(3465,
                       "{id:cow,Attributes:[{Name:'generic.movement_speed',"
                       "Modifiers:[{Name:'effect.minecraft.speed 1'}]}]}"),
              testing::HasSubstr(R"(id:"minecraft:effect.speed")"));
}

TEST_F(SavedEntities, HeldIdsAreUpgradedButNotTheUsersOwnData) {
  EXPECT_EQ(Upgraded(3465, "{id:item,Item:{id:'minecraft:grass',Count:2b}}"),
            R"({Item:{count:2,id:"minecraft:short_grass"},id:"item"})");
  EXPECT_EQ(Upgraded(3465, "{id:block_display,block_state:{Name:'minecraft:chain'}}"),
            R"({block_state:{Name:"minecraft:iron_chain"},id:"block_display"})");
  EXPECT_EQ(Upgraded(3465, "{id:marker,data:{id:grass,Count:2b}}"),
            R"({data:{Count:2b,id:"grass"},id:"marker"})");
}

TEST_F(SavedEntities, ModifiedUtf8BecomesText) {
  std::string bytes =
      test::PackNbt(test::kUnpacked, EntityRecord({0, 0}, {"{id:pig,Tags:[ABCDEFGH,IJK]}"}));
  bytes.replace(bytes.find("ABCDEFGH"), 8, "\xC0\x80\xED\xA0\xBD\xED\xB0\xB7");
  // Half a pair, which no protobuf string may hold.
  bytes.replace(bytes.find("IJK"), 3, "\xED\xA0\xBD");
  test::WriteRawRecord(save_ / "entities", {0, 0}, test::kUnpacked, bytes);
  EXPECT_THAT(CountsOf(Open().report.dimensions(0).entities().by_tag()),
              ElementsAre(Pair(std::string("\0🐷", 5), 1), Pair(testing::StartsWith("\uFFFD"), 1)));
}

TEST_F(SavedEntities, TheReportStaysSmallAndItsTotalsWhole) {
  std::vector<std::string> entities;
  entities.reserve(5100);
  for (int i = 0; i < 5100; ++i) entities.push_back(fmt::format("{{id:marker,Tags:[t{}]}}", i));
  WriteRecord(save_ / "entities", {0, 0}, EntityRecord({0, 0}, entities));
  const v1::SaveReport report = Open().report;
  EXPECT_TRUE(report.truncated());
  EXPECT_EQ(report.dimensions(0).entities().by_tag_size(), 5000);
  EXPECT_EQ(report.saved_entities(), 5100);
}

}  // namespace
}  // namespace tickscope::world
