// Files of other versions of the game, and the rules that are chosen for them.

#include <fstream>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "tests/integration/process.h"
#include "tests/save_writer/save_writer.h"
#include "tests/support/packs/pack_writer.h"
#include "tests/support/pair/pair_test.h"

namespace tickscope::test::versions {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Versions : public PairTest {
 protected:
  std::string Pack(const std::string& name, int min, int max, PackDraft files = {}) const {
    files["pack.mcmeta"] =
        fmt::format(R"({{"pack":{{"description":"","min_format":{},"max_format":{}}}}})", min, max);
    return WriteFolder(folder_.path() / name, files);
  }
  std::string Structure(const std::string& snbt) const {
    const std::string path = folder_.path() / "s.snbt";
    std::ofstream(path) << snbt;
    return path;
  }
  std::string Save(int data_version, const std::string& keys = "{}") const {
    nbt::Compound data = Snbt(keys);
    data.Set("DataVersion", data_version);
    const std::filesystem::path path = folder_.path() / std::to_string(data_version);
    WriteNbtFile(path / "level.dat", {{"Data", std::move(data)}});
    return path;
  }

  TempFolder folder_;
};

std::string Told(std::vector<std::string> flags) {
  flags.insert(flags.begin(), {"step", "1"});
  return Tickscope(flags).err;
}

TEST_F(Versions, PacksChooseTheNewestRulesThatAllDeclare) {
  const std::string wide = Pack("wide", 94, 121);
  EXPECT_EQ(Told({"--pack", wide}),
            "Following the rules of 26.3, the newest that the data packs all declare.\n");
  EXPECT_THAT(Told({"--pack", wide, "--pack", Pack("b", 101, 107)}), HasSubstr("rules of 26.2,"));
  EXPECT_EQ(Told({"--pack", wide, "--pack", Pack("c", 94, 94)}), "");
  EXPECT_EQ(Told({"--pack", wide, "--rules", "26.1.2"}), "Following the rules of 26.1.\n");
  EXPECT_THAT(Told({"--pack", Pack("d", 107, 107), "--pack", Pack("c", 94, 94)}),
              HasSubstr("is for 26.2, not for 1.21.11 (format 94.1)"));
  EXPECT_EQ(Tickscope({"step", "1", "--rules", "1.20"}).status, 2);
}

TEST_F(Versions, APackForAPatchReleaseHasTheRulesOfItsLine) {
  const std::string pack = WriteFolder(
      folder_.path() / "p",
      {{"pack.mcmeta", R"({"pack":{"description":"","min_format":[107,2],"max_format":107}})"}});
  EXPECT_THAT(Told({"--pack", pack}), HasSubstr("Following the rules of 26.2,"));
}

TEST_F(Versions, ANewerSaveBeatsItsPacksAndTheFlagBeatsBoth) {
  const std::string pack = Pack("p", 121, 121);
  EXPECT_THAT(Told({"--open", Save(4790), "--pack", pack}),
              HasSubstr("rules of 26.1, which saved it."));
  EXPECT_THAT(Told({"--open", Save(4671), "--pack", pack}), HasSubstr("rules of 26.3, the newest"));
  EXPECT_THAT(Told({"--open", Save(3465)}), Not(HasSubstr("rules")));
  EXPECT_THAT(
      Told({"--open", Save(4903), "--rules", "26.1"}),
      testing::AllOf(HasSubstr("rules of 26.1."), HasSubstr("what changed from 26.1 to 26.2")));
}

TEST_F(Versions, WhatIsTooNewOrAnExperimentIsWarnedOfFirst) {
  EXPECT_THAT(SplitLines(Told({"--open", Save(6000)})).at(1),
              HasSubstr("from a version after 26.3, the last that Tickscope knows"));
  EXPECT_THAT(
      SplitLines(
          Told(
              {"--open",
               Save(4671, "{enabled_features:['minecraft:vanilla','minecraft:trade_rebalance']}")}))
          .at(1),
      HasSubstr("experiments on that Tickscope does not follow: trade_rebalance."));
  const std::string pack = Pack("p", 128, 128, {{"data/a/function/f.mcfunction", "newer"}});
  EXPECT_THAT(SplitLines(Tickscope({"check", pack}).out),
              ElementsAre(HasSubstr("format 128, which is newer than 26.3"),
                          HasSubstr("no command 'newer'")));
}

TEST_F(Versions, SelectorsFollowTheRulesOfTheWorldOrTheFlag) {
  const std::string newer = "@e[type=!pig,type=#arrows]";
  const std::string older = "@e[team=!a,team=b]";
  for (const char* command : {"parse", "explain", "select"}) {
    EXPECT_EQ(Tickscope({command, newer}).status, 1) << command;
    EXPECT_EQ(Tickscope({command, newer, "--rules", "26.2"}).status, 0) << command;
    EXPECT_EQ(Tickscope({command, older, "--rules", "26.2"}).status, 1) << command;
  }
  const std::string save = Save(4903);
  EXPECT_EQ(Tickscope({"select", newer, "--open", save}).status, 0);
  EXPECT_EQ(Tickscope({"explain", "--analyze", newer, "--open", save}).status, 0);
  EXPECT_EQ(Tickscope({"explain", newer, "--pack", Pack("p", 107, 107)}).status, 0);
  EXPECT_THAT(Tickscope({"select", older, "--open", save}).err, HasSubstr("valid up to 26.1"));

  // The selector service learns those of a running world.
  const auto running = [&](std::vector<std::string> arguments) {
    arguments.insert(arguments.end(), {"--world-address", endpoints().world_address,
                                       "--selector-address", endpoints().selector_address});
    return Tickscope(arguments);
  };
  running({"world", "create", "new", "--rules", "26.2"});
  EXPECT_EQ(running({"select", newer, "--world", "new"}).status, 0);
  EXPECT_THAT(running({"select", older, "--world", "new"}).err, HasSubstr("valid up to 26.1"));
  EXPECT_THAT(running({"select", newer}).err, HasSubstr("valid from 26.2"));
}

TEST_F(Versions, CheckTakesSeveralRulesAndTheirOverlays) {
  const std::string pack = WriteFolder(
      folder_.path() / "p",
      {{"pack.mcmeta",
        R"({"pack":{"description":"","min_format":94,"max_format":121},"overlays":{"entries":[{"directory":"new","min_format":101,"max_format":121}]}})"},
       {"data/a/function/both.mcfunction", "time query daytime"},
       {"new/data/a/function/both.mcfunction", "time query day"},
       {"data/a/function/f.mcfunction", "swing\nsumon pig"},
       {"data/a/predicate/p.json", R"({"condition":"weather_check"})"}});
  const Ended ended =
      Tickscope({"check", pack, "--rules", "26.3", "--rules", "1.21.11", "--rules", "26.1"});
  EXPECT_THAT(SplitLines(ended.out),
              ElementsAre(HasSubstr("f.mcfunction:1:1: under 1.21.11: There is no command 'swing'. "
                                    "This is valid from 26.1"),
                          HasSubstr("f.mcfunction:2:1: There is no command 'sumon'."),
                          HasSubstr("p.json:1:1: under 26.3: The predicate a:p is dropped")));
  EXPECT_THAT(ended.err, HasSubstr("under the rules of 1.21.11, 26.1, 26.3: 3 errors"));
  EXPECT_THAT(Tickscope({"check", pack}).err, HasSubstr("under the rules of 26.3: 2 errors"));
}

TEST_F(Versions, CheckWarnsOfWhatLoadsButGoesWrong) {
  const Ended ended = Tickscope(
      {"check",
       Pack("p", 94, 94, {{"data/a/function/f.mcfunction", R"(summon zombie ~ ~ ~ {HandItems:[]}
kill @e[nbt={Item:{tag:{a:1}}}]
data merge entity @s {CustomName:'{"text":"Bob"}'}
give @s stick[custom_name='{"text":"a"}']
summon area_effect_cloud
worldborder set 100 60
summon tnt ~ ~ ~ {Fuse:1}
summon creeper ~ ~ ~ {Fuse:1,CustomName:"Bob",data:{HandItems:1,text:'"a"'}}
summon area_effect_cloud ~ ~ ~ {Duration:1}
data merge storage a:s {HandItems:[]}
worldborder set 100 60s
worldborder set 100)"}})});
  const auto warns = [](const char* place, const char* text) {
    return testing::AllOf(HasSubstr(fmt::format("f.mcfunction:{}: warning: Since 1.2", place)),
                          HasSubstr(text));
  };
  EXPECT_THAT(SplitLines(ended.out),
              ElementsAre(warns("1:22", "write equipment"), warns("2:20", "write components"),
                          warns("3:23", "without the quotes"), warns("4:15", "without the quotes"),
                          warns("5:8", "never ends"), warns("6:21", "write 60s"),
                          warns("7:19", "write fuse"), HasSubstr("2:6: advice [nbt_cost]")));
  EXPECT_EQ(ended.status, 0);
}

TEST_F(Versions, TestEnvironmentsFollowTheRules) {
  PackDraft files = {
      {"data/a/test_environment/e.json",
       R"({"type":"all_of","definitions":[{"type":"clock_time","clock":"overworld","time":77},{"type":"difficulty","difficulty":"hard"}]})"},
      {"data/a/test/t.mcfunction",
       "# @environment a:e\nscoreboard objectives add o dummy\nexecute store result score t o run "
       "time query time\n"
       "execute store result score d o run difficulty\nassert score t o matches 77..99\nassert "
       "score d o matches 3"}};
  EXPECT_EQ(Tickscope({"test", "--pack", Pack("new", 107, 107, files)}).status, 0);
  files["data/a/test/t.mcfunction"] = "# @environment a:e\nsucceed";
  EXPECT_THAT(Tickscope({"test", "--pack", Pack("old", 94, 94, files)}).out,
              HasSubstr("Before 26.1, write time_of_day"));
}

TEST_F(Versions, ASorterWithRenamedFilterItemsFrom1_20_1Sorts) {
  // The filter's names are JSON of two forms. Only the named stick and the iron get through it.
  const std::string file = Structure(R"({DataVersion:3465,size:[2,3,1],
      palette:[{Name:hopper,Properties:{facing:down}},{Name:hopper,Properties:{facing:east}},{Name:barrel}],
      blocks:[{pos:[0,2,0],state:2,nbt:{Items:[
                {Slot:0b,id:stick,Count:2b},{Slot:1b,id:iron_ingot,Count:3b},
                {Slot:2b,id:stick,Count:1b,tag:{display:{Name:'"filter"'}}},{Slot:3b,id:stick,Count:1b,tag:{display:{Name:'"other"'}}}]}},
              {pos:[0,1,0],state:0,nbt:{Items:[{Slot:0b,id:iron_ingot,Count:41b},
                {Slot:1b,id:stick,Count:1b,tag:{RepairCost:0,display:{Name:'{"text":"filter"}'}}},
                {Slot:2b,id:stick,Count:1b,tag:{RepairCost:0,display:{Name:'{"text":"filter"}'}}},
                {Slot:3b,id:stick,Count:1b,tag:{RepairCost:0,display:{Name:'{"text":"filter"}'}}},
                {Slot:4b,id:stick,Count:1b,tag:{RepairCost:0,display:{Name:'{"text":"filter"}'}}}]}}],
      entities:[{pos:[1.5d,0d,0.5d],nbt:{id:zombie,NoAI:1b,NoGravity:1b,HandItems:[{id:bow,Count:1b,tag:{Damage:3}},{}]}}]})");
  const Ended ended = Tickscope(
      {"run", "-", "--open", file, "--strict"},
      "tick step 80\nexecute if items block 0 1 0 container.0 iron_ingot\n"
      "execute if items block 0 1 0 container.* stick[custom_name=filter]\n"
      "execute if items block 0 2 0 container.* *\n"
      "execute if entity @e[nbt={equipment:{mainhand:{components:{'minecraft:damage':3}}}}]\n");
  EXPECT_EQ(ended.status, 0) << ended;
  EXPECT_THAT(SplitLines(ended.out),
              ElementsAre(testing::_, HasSubstr("Count: 44"), HasSubstr("Count: 5"),
                          HasSubstr("Count: 3"), HasSubstr("Count: 1")));
}

TEST_F(Versions, PalettesOf26_3OpenAndNewBlocksAreKept) {
  const std::string file = Structure(R"({DataVersion:5023,size:[3,1,1],
      palette:["minecraft:oak_sign",{id:"minecraft:oak_log",properties:{axis:x}},{id:"minecraft:poplar_log",properties:{axis:z}}],
      blocks:[{pos:[0,0,0],state:0},{pos:[1,0,0],state:1},{pos:[2,0,0],state:2}]})");
  const Ended ended =
      Tickscope({"run", "-", "--open", file},
                "execute if block 0 0 0 oak_sign[rotation=8] if block 1 0 0 oak_log[axis=x] "
                "if block 2 0 0 poplar_log[axis=z] unless block 2 0 0 poplar_log[axis=y] unless "
                "block 2 0 0 #logs\n");
  EXPECT_EQ(ended.out, "Test passed\n") << ended;
  EXPECT_THAT(ended.err, testing::AllOf(HasSubstr("rules of 26.3, which saved it"),
                                        HasSubstr("the tags of poplar_log")));
}

TEST_F(Versions, ARealStorageSystemFrom1_20_1HasComponents) {
  SKIP_WITHOUT_SHARED();
  const std::string exported = folder_.path() / "out.snbt";
  const Ended ended = Tickscope(
      {"run", "-", "--open", SharedPath("contraptions/schematics/storage_thingy.litematic"),
       "--export", exported},
      "execute if items block 56 46 101 container.* "
      "*[custom_name='Svm83z^56CGWV9*4Tytsy@C#YKjdKk4#^o8^uid5']\n");
  EXPECT_THAT(ended.out, HasSubstr("Count: 4")) << ended;
  const std::string text = FileText(exported);
  EXPECT_NE(text.find(",count:41,"), std::string::npos);
  for (const char* old_key : {"{tag:", ",tag:", "{Count:", ",Count:"})
    EXPECT_EQ(text.find(old_key), std::string::npos) << old_key;
}

TEST_F(Versions, RealFilesOpenUnderTheirRules) {
  SKIP_WITHOUT_SHARED();
  const Ended phantom = Tickscope({"run", "-", "--open", SharedPath("worlds/phantom-26.1")},
                                  "time query time\ntime of the_end query time\n");
  EXPECT_THAT(phantom.err, HasSubstr("Following the rules of 26.1, which saved it."));
  EXPECT_THAT(SplitLines(phantom.out),
              ElementsAre(HasSubstr("overworld is at 18000"), HasSubstr("the_end is at 18000")));
  EXPECT_THAT(Told({"--open", SharedPath("worlds/tanks-1.21.11")}), Not(HasSubstr("Following")));
}

}  // namespace
}  // namespace tickscope::test::versions
