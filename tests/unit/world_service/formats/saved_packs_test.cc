// A save's data packs, and what it keeps for commands.

#include "common/packs/pack.h"
#include "tests/support/packs/pack_writer.h"
#include "tests/unit/world_service/formats/save_fixture.h"
#include "world_service/state/command_data.h"

namespace tickscope::world {
namespace {

using SavedPacksTest = SaveTest;

std::vector<std::string> IdsOf(const std::vector<std::shared_ptr<const packs::Pack>>& list) {
  std::vector<std::string> ids(list.size());
  std::ranges::transform(list, ids.begin(), &packs::Pack::id);
  return ids;
}

TEST_F(SavedPacksTest, FollowsTheListsAndEnablesNewPacksLast) {
  WriteLevel(R"(DataPacks:{Enabled:["vanilla","file/z.zip","file/gone","file/b"],
                           Disabled:["file/off"]})");
  test::WriteZip(save_ / "datapacks/z.zip", test::WithMeta({}));
  for (const char* name : {"a_new", "b", "off"})
    test::WriteFolder(save_ / "datapacks" / name, test::WithMeta({}));
  test::WriteZip(save_ / "datapacks/nested.zip", test::Inside("nested", test::WithMeta({})));
  const OpenedSave opened = Open();
  EXPECT_THAT(IdsOf(opened.packs.enabled),
              ElementsAre("vanilla", "file/z.zip", "file/b", "file/a_new"));
  EXPECT_THAT(IdsOf(opened.packs.disabled), ElementsAre("file/off"));
  ASSERT_EQ(opened.packs.refusals.size(), 1);
  EXPECT_THAT(opened.packs.refusals[0].message, HasSubstr("zip the contents of that folder"));
  EXPECT_THAT(UnmodelledOf(opened), Contains(Pair("missing data pack 'file/gone'", 1)));
}

TEST_F(SavedPacksTest, FollowsNoLinkOutOfTheImportRoot) {
  std::filesystem::create_directories(save_ / "datapacks");
  std::filesystem::create_symlink(test::WriteFolder(folder_.path() / "outside", test::WithMeta({})),
                                  save_ / "datapacks/linked");
  const OpenedSave opened = Open();
  EXPECT_THAT(IdsOf(opened.packs.enabled), ElementsAre("vanilla"));
  EXPECT_THAT(UnmodelledOf(opened), Contains(Pair("missing data pack 'file/linked'", 1)));
}

TEST_F(SavedPacksTest, ReadsWhatCommandsKeepInTheFormOf26) {
  WriteLevel("", 4790);
  WriteData("data/a/command_storage.dat", "{contents:{'b/c':{x:1}}}", 4790);
  WriteData("data/minecraft/custom_boss_events.dat", "{'a:bar':{Name:'Bar',Value:3}}", 4790);
  WriteData("data/minecraft/scheduled_events.dat",
            "{events:[{trigger_time:9L,id:'#a:t',callback:{type:'function_tag',id:'a:t'}}]}", 4790);
  const OpenedSave opened = Open();
  const CommandData& data = CommandDataOf(opened.world);
  EXPECT_EQ(nbt::ToSnbt(data.storage.Get("a:b/c")), "{x:1}");
  EXPECT_EQ(data.boss_bars.at("a:bar").value, 3);
  EXPECT_THAT(data.scheduled.due, ElementsAre(Pair(9, ElementsAre("#a:t"))));
}

}  // namespace
}  // namespace tickscope::world
