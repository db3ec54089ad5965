#include <string>
#include <vector>

#include <absl/strings/str_replace.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "tests/integration/process.h"
#include "tests/support/packs/pack_writer.h"

namespace tickscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class CheckTest : public testing::Test {
 protected:
  std::string Write(const char* name, const PackDraft& files) const {
    return WriteFolder(folder_.path() / name, WithMeta(files));
  }
  std::vector<std::string> Findings(const Ended& ended) const {
    return SplitLines(
        absl::StrReplaceAll(ended.out, {{folder_.path().string() + "/p/data/a/", ""}}));
  }

  TempFolder folder_;
};

TEST_F(CheckTest, GivesEveryErrorOfAPackAtOnce) {
  const Ended ended = Tickscope(
      {"check",
       Write("p", {{"data/a/advancement/v.json",
                    R"({"rewards":{"function":"a:prize"},"criteria":{"c":{"trigger":"tick"}}})"},
                   {"data/a/function/main.mcfunction",
                    "say é😀 @e[limit=0]\n"
                    "\texecute if predicate a:p \\\n"
                    "  as @e[type=#a:pets] run function a:mian\n"
                    "schedule function #a:later 1t\n"
                    "$function a:gone {x:$(x)}\n"
                    "$function a:by_$(x)\n"
                    "op Alex\n"
                    "use 0 0 0\n"},
                   {"data/a/predicate/broken.json", "{\n  \"condition\": ,\n}"},
                   {"data/a/tags/function/t.json", R"({"values":["a:main","a:absent"]})"},
                   {"data/a/test/t.mcfunction", "assert blok ~ ~ ~ air\n# @timeout 5\n"}})});
  EXPECT_EQ(ended.status, 1);
  EXPECT_THAT(
      Findings(ended),
      ElementsAre(
          "advancement/v.json:1:24: There is no function a:prize.",
          testing::StartsWith("function/main.mcfunction:1:18: "),
          "function/main.mcfunction:2:23: There is no predicate a:p.",
          "function/main.mcfunction:3:14: There is no entity type tag #a:pets.",
          "function/main.mcfunction:3:36: There is no function a:mian. Did you mean a:main?",
          "function/main.mcfunction:4:19: There is no function tag #a:later.",
          "function/main.mcfunction:5:11: There is no function a:gone.",
          "function/main.mcfunction:7:1: This command needs permission level 3, and a function has "
          "only 2.",
          "function/main.mcfunction:8:1: The game has no command 'use'; it is Tickscope's own.",
          testing::StartsWith("predicate/broken.json:2:16: This is not valid JSON"),
          "tags/function/t.json:1:21: The function tag #a:t is dropped whole, as it requires "
          "a:absent, which does not exist.",
          testing::EndsWith("Did you mean 'block'?"),
          testing::StartsWith("test/t.mcfunction:2:3: warning: PackTest ignores a directive")));
  EXPECT_EQ(ended.err, "Checked 1 function and 1 test: 12 errors, 1 warning.\n");
}

TEST_F(CheckTest, GivesWhatOnlyLoadingFindsButEachFaultOnce) {
  const Ended ended = Tickscope(
      {"check", Write("p", {{"data/a/dimension/d.json", R"({"type":"a:none","generator":{}})"},
                            {"data/a/function/bound.mcfunction", "enchant @s sharpnes"},
                            {"data/a/function/both.mcfunction", "damage @s 1 a:none"},
                            {"data/a/tags/function/t.json", R"({"values":["a:bound"]})"}})});
  EXPECT_THAT(Findings(ended),
              ElementsAre("function/both.mcfunction:1:13: There is no damage type a:none.",
                          HasSubstr("dimension/d.json:1:9: The game would not open the world"),
                          HasSubstr("function/bound.mcfunction:1:12: Can't find element")));
}

TEST_F(CheckTest, PointsAtTheWordAndNamesSlipsThatAreHardToSee) {
  const Ended ended =
      Tickscope({"check", Write("p", {{"data/a/function/f.mcfunction",
                                       "execute as @e[name='😀'] run summon zombi ~ ~ ~\n"
                                       "execute if function a:f2/x run function a:f2\n"
                                       "say\thi\n"
                                       "give @s\u00A0stone\n"
                                       "scoreboard players set  a b 1\n"
                                       "tellraw @a “hi”\n"
                                       "kill @e # all\n"}})});
  const auto has = [](const char* place, const char* text) {
    return testing::AllOf(HasSubstr(std::string("f.mcfunction:") + place), HasSubstr(text));
  };
  EXPECT_THAT(Findings(ended),
              ElementsAre(has("1:37: ", "'zombie'?"), has("2:21: ", "a:f2/x."),
                          has("2:41: ", "a:f2."), has("3:1: ", "replace the tab"),
                          has("4:8: ", "no-break space"), has("5:", "Only one space"),
                          has("6:12: ", "curly quote"), has("7:9: ", "a line of its own")));
}

TEST_F(CheckTest, ChecksDirectives) {
  const Ended ended = Tickscope(
      {"check", Write("p", {{"data/a/test/t.mcfunction",
                             "# @timeout soon\n# @timout 5\n# @batch old\n# @dummy 1 2\n"
                             "# @dummy ~1 ~ ~1\n# @dummy\n# @within a:f\n# @output x\n"}})});
  EXPECT_THAT(
      Findings(ended),
      ElementsAre(
          "test/t.mcfunction:1:3: @timeout needs a whole number of ticks, not 'soon'.",
          "test/t.mcfunction:2:3: warning: PackTest ignores '@timout'. Did you mean @timeout?",
          HasSubstr("3:3: warning: PackTest ignores @batch"),
          "test/t.mcfunction:4:3: @dummy needs a position, not '1 2'."));
}

TEST_F(CheckTest, TakesPacksTogetherAndLeavesGameDataToAWarning) {
  const std::string pack = Write("p", {{"data/a/function/f.mcfunction",
                                        "function lib:f\nloot spawn ~ ~ ~ loot blocks/stone\n"}});
  const std::string library = Write("lib", {{"data/lib/function/f.mcfunction", ""}});
  const nlohmann::json first =
      nlohmann::json::parse(SplitLines(Tickscope({"check", "--json", pack}).out).at(0));
  EXPECT_EQ(first, nlohmann::json({{"file", pack + "/data/a/function/f.mcfunction"},
                                   {"line", 1},
                                   {"column", 10},
                                   {"severity", "ERROR"},
                                   {"key", "tickscope.missing.function"},
                                   {"rules", nlohmann::json::array()},
                                   {"message", "There is no function lib:f."}}));

  const Ended together = Tickscope({"check", library, pack});
  EXPECT_EQ(together.status, 0);
  EXPECT_THAT(Findings(together), ElementsAre(HasSubstr("give --game-data to check it")));
  EXPECT_EQ(Tickscope({"check", "--strict", library, pack}).status, 1);
  const std::string jar = WriteZip(folder_.path() / "game.jar",
                                   {{"data/minecraft/loot_table/blocks/stone.json", "{}"}});
  EXPECT_EQ(Tickscope({"check", "--strict", "--game-data", jar, library, pack}).status, 0);
}

TEST_F(CheckTest, TakesAFileLargerThanAMessage) {
  std::string function;
  for (int line = 0; line < 6000; ++line) function += "#" + std::string(1000, '-') + "\n";
  const Ended ended =
      Tickscope({"check", Write("p", {{"data/a/function/f.mcfunction", function + "sumon"}})});
  EXPECT_THAT(Findings(ended), ElementsAre(HasSubstr("f.mcfunction:6001:1: There is no command")));
}

TEST_F(CheckTest, NeedsAPackThatExists) {
  EXPECT_EQ(Tickscope({"check"}).status, 2);
  const Ended ended = Tickscope({"check", folder_.path() / "none"});
  EXPECT_EQ(ended.status, 1);
  EXPECT_THAT(ended.out, HasSubstr("there is no such folder or zip"));
}

}  // namespace
}  // namespace tickscope::test
