#include "selector_service/check/advise_file.h"

#include <algorithm>
#include <random>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "common/packs/function_file.h"

namespace tickscope::selector {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<v1::Finding> AdviceOn(const std::string& bytes, bool only_important = true) {
  return AdviseOnFile({"f", bytes}, /*is_test=*/false, only_important, DefaultRules());
}

std::vector<std::string> Places(const std::string& bytes) {
  std::vector<std::string> places;
  for (const v1::Finding& finding : AdviceOn(bytes)) {
    places.push_back(fmt::format("{}:{} {}", finding.line(), finding.column(),
                                 finding.key().substr(finding.key().rfind('.') + 1)));
  }
  return places;
}

std::string Fixed(std::string bytes, bool only_important = true) {
  std::vector<v1::Finding> findings = AdviceOn(bytes, only_important);
  std::ranges::reverse(findings);
  for (const v1::Finding& finding : findings) {
    const v1::Finding::Edit& edit = finding.fix().edit();
    EXPECT_EQ(bytes.substr(edit.offset(), edit.before().size()), edit.before());
    bytes.replace(edit.offset(), edit.before().size(), edit.after());
  }
  return bytes;
}

TEST(AdviseFileTest, PointsAtEachSelectorOfACommand) {
  EXPECT_THAT(Places("say é😀 @a[distance=5]\n"
                     "\texecute as @a \\\n"
                     "   if entity @n[tag=a] run scoreboard players set @e[limit=1] a 1\n"
                     "sumon @a[distance=5]\n"
                     "$kill @a[distance=5,tag=$(a)]\n"
                     "# kill @a[distance=5] \\\n"
                     "kill @a[distance=5]\n"),
              ElementsAre("1:9 exact_distance", "3:14 wasted_sort", "3:51 limit_not_nearest"));
}

TEST(AdviseFileTest, OnlyAConditionOnEntitiesCounts) {
  EXPECT_THAT(Places("execute if data entity @n Air as @n if items entity @n weapon *"), IsEmpty());
  EXPECT_EQ(Fixed("execute store result score a b unless entity @e[sort=nearest,limit=3]"),
            "execute store result score a b unless entity @e[limit=3]");
}

TEST(AdviseFileTest, ACommentSilencesAKey) {
  const std::string line = "kill @e[distance=5,dx=1]\n";
  EXPECT_THAT(Places("# tickscope: allow box_size -- on purpose\n\n# more\n" + line + line),
              ElementsAre("4:6 exact_distance", "5:6 exact_distance", "5:6 box_size"));
  EXPECT_THAT(Places(line + "#tickscope: allow-file tickscope.advice.box_size, exact_distance\n"),
              IsEmpty());
  EXPECT_THAT(AdviceOn("# tickscope: allow boxsize\n").at(0).message(),
              testing::EndsWith("Did you mean box_size?"));
  EXPECT_THAT(Places("# tickscope: allow\n# tickscope: is a tool\n"),
              ElementsAre("1:1 bad_comment"));
  const std::string silenced = "# tickscope: allow filter_order\nkill @s[nbt={a:1},tag=a]";
  EXPECT_EQ(Fixed(silenced), silenced);
}

TEST(AdviseFileTest, FixesOnlyWhatIsSafeAndAskedFor) {
  const std::string line = "kill @e[type=pig,nbt={a:1},tag=a,distance=5]";
  EXPECT_EQ(Fixed(line), "kill @e[type=pig,tag=a,nbt={a:1},distance=5]");
  EXPECT_EQ(Fixed(line, false), "kill @e[tag=a,nbt={a:1},type=pig,distance=5]");
}

TEST(AdviseFileTest, KeepsEveryOtherByte) {
  const auto file = [](const char* first, const char* second) {
    return fmt::format(
        "\xEF\xBB\xBF# caf\xE9\r\n\r\n \t execute as @e[{0}, {1}] run say \xFF @a[{0},{1}]  \t\r"
        "$kill @e[nbt={{a:1}},tag=$(a)]\nkill @e[ \\ \r\n\t{0}, \\\r\n\\\n  {1} \\\n]",
        first, second);
  };
  const char* pattern = "nbt={a:'\xE9\xA9'}";
  EXPECT_EQ(Fixed(file(pattern, "tag=a")), file("tag=a", pattern));
}

TEST(AdviseFileTest, ABreakInsideAnOptionMovesWithIt) {
  EXPECT_EQ(Fixed("kill @e[nbt={a:1,\\\n   b:2},tag=a]\n"),
            "kill @e[tag=a,nbt={a:1,\\\n   b:2}]\n");
}

TEST(AdviseFileTest, LeavesTheSameTextInAStringAlone) {
  EXPECT_EQ(Fixed("execute if data storage a:b {c:'@n[tag=a]'} if entity @n[tag=a]"),
            "execute if data storage a:b {c:'@n[tag=a]'} if entity @e[tag=a,limit=1]");
  const std::string bare = "execute if data storage a:b {c:'@n'} if entity @n";
  EXPECT_THAT(Fixed(bare), testing::StartsWith("execute if data storage a:b {c:'@n'}"));
}

TEST(AdviseFileTest, MakesNoMessageTooLong) {
  const std::string line = "say @e[nbt={Tags:[a,b,c,d,e,f]}]" + std::string(225, '.');
  EXPECT_THAT(Places(line), ElementsAre("1:5 nbt_cost"));
  EXPECT_EQ(Fixed(line), line);
}

TEST(AdviseFileTest, BreaksAnywhereGiveTheSameCommand) {
  const std::string command =
      "execute if entity @n[ type=pig, nbt={a:'x y'} ,sort=furthest,nbt={Tags:[b,c]},tag=a ] run "
      "kill @e[scores={a=1},tag=!b]";
  const std::string expected = Fixed(command, false);
  ASSERT_NE(expected, command);
  std::mt19937 draws(1);
  for (int round = 0; round < 300; ++round) {
    std::string broken;
    for (const char c : command) {
      if (c != ' ' && draws() % 12 == 0) broken += draws() % 2 == 0 ? "\\\n" : "\\ \r\n\t";
      broken += c;
    }
    const std::string fixed = Fixed(broken, false);
    packs::Findings errors;
    ASSERT_EQ(packs::ReadSoundLines({"f", fixed}, errors).at(0).text, expected) << broken;
    ASSERT_EQ(std::ranges::count(fixed, '\n'), std::ranges::count(broken, '\n')) << broken;
    ASSERT_EQ(Fixed(fixed, false), fixed);
  }
}

}  // namespace
}  // namespace tickscope::selector
