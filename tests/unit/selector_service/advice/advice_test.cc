#include "selector_service/advice/advice.h"

#include <algorithm>
#include <fstream>
#include <iterator>
#include <optional>
#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/paths.h"

namespace tickscope::selector {
namespace {

using enum AdviceKey;
using testing::HasSubstr;

std::optional<Advice> AdviceOn(std::string_view selector, AdviceKey key,
                               const SelectorUse& use = {}) {
  const std::vector<Advice> all = Advise(selector, use);
  const auto found = std::ranges::find(all, key, &Advice::key);
  return found != all.end() ? std::optional(*found) : std::nullopt;
}

std::string Fixed(std::string_view selector, const SelectorUse& use = {}) {
  return WithSafeRewrites(selector, use, [](const Advice&) { return true; });
}

struct Case {
  AdviceKey key;
  const char* fires;
  const char* rewrite;
  v1::RewriteEffect can_change;
  const char* near_miss;
  bool only_counted = false;
};

constexpr Case kCases[] = {
    {kNeverMatches, "@e[tag=a,tag=!a]", "@e[tag=a]", v1::RESULTS, "@e[tag=a,tag=!A]"},
    {kNeverMatches, "@e[tag=,tag=a]", "@e[tag=]", v1::RESULTS, "@e[tag=,tag=!a]"},
    {kNeverMatches, "@e[team=!a,team=a]", "@e[team=!a]", v1::RESULTS, "@e[team=!a,team=b]"},
    {kNeverMatches, "@e[type=#undead,type=!#minecraft:undead]", "@e[type=#undead]", v1::RESULTS,
     "@e[predicate=a:coin,predicate=!a:coin]"},
    {kNeverMatches, "@e[type=cow,level=1]", "@e[type=cow]", v1::RESULTS, "@e[type=!cow,level=1]"},
    {kNeverMatches, "@s[type=!player,advancements={a=true}]", "@s[type=!player]", v1::RESULTS,
     "@s[type=!player,advancements={}]"},
    {kNeverMatches,
     "@a[gamemode=!survival,gamemode=!creative,gamemode=!adventure,gamemode=!spectator]",
     "@a[gamemode=!survival,gamemode=!creative,gamemode=!adventure]", v1::RESULTS,
     "@a[gamemode=!survival,gamemode=!creative,gamemode=!adventure,gamemode=!creative]"},
    {kNeverMatches, "@e[type=marker,distance=..0]", "@e[type=marker,distance=..0.01]", v1::RESULTS,
     "@e[type=pig,distance=..0]"},
    {kNeverMatches, "@e[nbt=!{}]", "@e", v1::RESULTS, "@e[nbt={}]"},
    {kNeverMatches, "@e[nbt={id:'minecraft:pig'}]", "@e[type=minecraft:pig]", v1::RESULTS,
     "@e[nbt={Passengers:[{id:'minecraft:pig'}]}]"},
    {kNeverMatches, "@e[nbt={Tags:[]}]", "@e[tag=]", v1::RESULTS, "@e[nbt=!{Tags:[]}]"},
    {kNeverMatches, "@e[nbt={Tags:a}]", R"(@e[nbt={Tags:["a"]}])", v1::RESULTS,
     "@e[nbt={Tags:[a]}]"},
    {kNeverMatches, "@e[nbt={Health:20}]", "@e[nbt={Health:20.0f}]", v1::RESULTS,
     "@e[nbt={Health:5s}]"},
    {kNeverMatches, "@s[nbt={OnGround:1}]", "@s[nbt={OnGround:1b}]", v1::RESULTS,
     "@s[nbt={OnGround:true}]"},
    {kNeverMatches, "@s[nbt={NoGravity:0b,Air:3s}]", "@s[nbt={Air:3s},nbt=!{NoGravity:1b}]",
     v1::RESULTS, "@s[nbt={OnGround:0b,Air:3s}]"},
    {kNeverMatches, "@a[nbt={SelectedItem:{id:stick}}]",
     "@a[nbt={SelectedItem:{id:\"minecraft:stick\"}}]", v1::RESULTS,
     "@a[nbt={SelectedItem:{id:'minecraft:stick'}}]"},
    {kExactDistance, "@a[distance = 20]", "@a[distance = ..20]", v1::RESULTS,
     "@a[distance=20..20]"},
    {kExactDistance, "@a[distance=.5]", "@a[distance=...5]", v1::RESULTS, "@a[distance=0]"},
    {kBoxSize, "@e[dx=1,dy=1,dz=1]", "@e[dx=0,dy=0,dz=0]", v1::RESULTS, "@e[x=1,dx=0,dy=0,dz=0]"},
    {kLimitNotNearest, "@e[type=pig,limit=1]", "@e[type=pig,limit=1,sort=nearest]", v1::RESULTS,
     "@e[type=pig,limit=1,sort=arbitrary]"},
    {kLimitNotNearest, "@a[limit=2]", "@a[limit=2,sort=nearest]", v1::RESULTS, "@p[limit=2]"},
    {kOtherDimensions, "@p", "@p[distance=0..]", v1::RESULTS, "@p[x=0]"},
    {kOtherDimensions, "@e[sort=furthest]", "@e[sort=furthest,distance=0..]", v1::RESULTS, "@r"},
    {kHugeBox, "@e[distance=..9999999]", "@e[distance=0..]", v1::RESULTS, "@e[distance=..256]"},
    {kHugeBox, "@e[type=pig,distance=5..999999999]", "@e[type=pig,distance=5..]", v1::ORDER,
     "@a[distance=..999999999]"},
    {kHugeBox, "@e[dx=5000,tag=a,dz=9]", "@e[tag=a,distance=0..]", v1::RESULTS, "@e[dy=5000]"},
    {kNoBox, "@e[x=1,y=2,z=3]", "@e[x=1,y=2,z=3,dx=0,dy=0,dz=0]", v1::RESULTS, "@p[x=1,y=2,z=3]"},
    {kNoBox, "@e[tag=a,distance=5..]", "@e[tag=a,distance=5..21]", v1::RESULTS,
     "@e[tag=a,distance=5..9]"},
    {kNoBox, "@e[tag=a]", "@e[tag=a,distance=..16]", v1::RESULTS, "@a[tag=a]"},
    {kNbtCost, "@e[nbt={Tags:[a,'b.c']}]", "@e[tag=a,tag=b.c]", v1::NOTHING, "@e[tag=nbt]"},
    {kNbtCost, "@e[nbt=!{Age:0s}]", "@e[tag=!my_tag]", v1::RESULTS, "@e[name='nbt={}']"},
    {kFilterOrder, "@e[nbt={a:1},tag=a]", "@e[tag=a,nbt={a:1}]", v1::NOTHING,
     "@e[nbt={a:1},type=pig]"},
    {kFilterOrder, "@s[nbt={a:1},type=pig]", "@s[type=pig,nbt={a:1}]", v1::NOTHING,
     "@s[nbt={a:1},predicate=a:p,type=pig]"},
    {kFilterOrder, "@a[tag=!a,tag=b]", "@a[tag=b,tag=!a]", v1::NOTHING, "@a[team=!a,team=b]"},
    {kPredicateOrder, "@e[predicate=a:p,tag=a]", "@e[tag=a,predicate=a:p]", v1::RESULTS,
     "@e[predicate=!a:p,predicate=a:q,type=pig]"},
    {kTypeLast, "@e[type=pig,limit=1,predicate=a:p]", "@e[predicate=a:p,limit=1,type=pig]",
     v1::NOTHING, "@e[tag=a,type=pig,limit=1]"},
    {kTypeLast, "@e[type=player,tag=a]", "@e[tag=a,type=player]", v1::NOTHING,
     "@s[type=player,tag=a]"},
    {kTypeLast, "@n[type=pig,tag=a]", "@n[tag=a,type=pig]", v1::NOTHING, "@n[type=#undead,tag=a]"},
    {kWastedSort, "@e[sort=nearest,limit=2]", "@e[limit=2]", v1::NOTHING, "@e[limit=2]", true},
    {kWastedSort, "@p[tag=a]", "@a[tag=a,limit=1]", v1::NOTHING, "@p[sort=arbitrary]", true},
    {kWastedSort, "@r", "@a[limit=1]", v1::RESULTS, "@s", true},
    {kWastedSort, "@n[predicate=a:p]", "@e[predicate=a:p,limit=1]", v1::RESULTS, "@a", true},
    {kLimitUnderSort, "@e[sort=nearest,limit=1]", "@e[limit=1]", v1::RESULTS, "@e[sort=nearest]"},
    {kLimitUnderSort, "@n[tag=a]", "@e[tag=a,limit=1]", v1::RESULTS, "@p[tag=a]"},
};

TEST(AdviceTest, EachKeyFiresOnItsCasesAndNotOnTheirNearMisses) {
  std::set<AdviceKey> keys;
  for (const Case& one : kCases) {
    SCOPED_TRACE(one.fires);
    keys.insert(one.key);
    const SelectorUse use{.only_counted = one.only_counted};
    EXPECT_FALSE(AdviceOn(one.near_miss, one.key, use));
    const std::optional<Advice> advice = AdviceOn(one.fires, one.key, use);
    ASSERT_TRUE(advice);
    EXPECT_EQ(advice->rewrite, one.rewrite);
    EXPECT_EQ(advice->can_change, one.can_change);
    EXPECT_FALSE(AdviceOn(one.rewrite, one.key, use));
  }
  EXPECT_EQ(keys.size(), kAdviceNames.size());
}

TEST(AdviceTest, CountingChangesWhatMatters) {
  EXPECT_FALSE(AdviceOn("@n", kWastedSort));
  EXPECT_FALSE(AdviceOn("@n", kLimitUnderSort, {.only_counted = true}));
  EXPECT_FALSE(AdviceOn("@e[limit=1]", kLimitNotNearest, {.only_counted = true}));
}

TEST(AdviceTest, IsRankedAndCommonIdiomsAreMinor) {
  std::vector<AdviceKey> keys;
  for (const Advice& advice : Advise("@e[type=pig,nbt={a:1},tag=a,tag=!a,distance=5]", {}))
    keys.push_back(advice.key);
  EXPECT_THAT(
      keys, testing::ElementsAre(kNeverMatches, kExactDistance, kFilterOrder, kNbtCost, kTypeLast));
  for (const char* idiom : {"@p", "@e[type=marker,tag=a,limit=1]", "@s[nbt={OnGround:1b}]",
                            "@n[type=item,distance=..2,nbt={Age:0s}]", "@a[dx=1,dy=19,dz=7]"}) {
    EXPECT_FALSE(Advise(idiom, {}).at(0).important()) << idiom;
  }
  EXPECT_TRUE(AdviceOn("@e[type=item,nbt={Age:0s}]", kNbtCost)->important());
}

TEST(AdviceTest, KeepsSpellingQuotesAndSpaces) {
  EXPECT_EQ(Fixed("@e[ 'nbt' = {a : \"é,😀]\"} ,  name=! 'x y' ,tag= ,]"),
            "@e[ tag=  ,  name=! 'x y' ,'nbt' = {a : \"é,😀]\"},]");
  EXPECT_EQ(Fixed("@e[name='\xE9\xA9\xA9\xA9\xF4',tag=a]"),
            "@e[tag=a,name='\xE9\xA9\xA9\xA9\xF4']");
  EXPECT_EQ(Fixed("@p[ ]", {.only_counted = true}), "@a[limit=1]");
}

TEST(AdviceTest, KeepsOptionsInAnOrderThatParses) {
  EXPECT_EQ(Fixed("@e[nbt={a:1},team=!a,team=b]"), "@e[team=!a,team=b,nbt={a:1}]");
  EXPECT_EQ(Fixed("@s[nbt={a:1},type=#undead,type=zombie]"),
            "@s[type=#undead,type=zombie,nbt={a:1}]");
  // The tag passes everyone, and so moves back.
  const SelectorUse measured{.outcomes = {{0b011, 99}, {0b111, 1}}};
  EXPECT_EQ(AdviceOn("@e[type=#undead,type=zombie,tag=a]", kFilterOrder, measured)->rewrite,
            "@e[tag=a,type=#undead,type=zombie]");
  EXPECT_EQ(Fixed("@e[nbt={a:1},type=!pig,type=#undead]", {.rules = FindRules("26.2")}),
            "@e[type=!pig,type=#undead,nbt={a:1}]");
}

TEST(AdviceTest, OnlyPlainTagsLeaveNbt) {
  for (const char* selector :
       {"@e[nbt={Tags:[a,a]}]", "@e[nbt={Tags:['a b']}]", "@e[nbt={Tags:['']}]",
        "@e[nbt=!{Tags:[a,b]}]", "@e[nbt={Tags:[a],Air:1s}]", "@e[nbt={Tags:[1]}]",
        "@e[nbt={Tags:a}]"}) {
    EXPECT_EQ(Fixed(selector), selector);
  }
}

TEST(AdviceTest, CountsBeatGuesses) {
  // Nearly everyone has a, and nearly everyone has b.
  const SelectorUse measured{.outcomes = {{0b01, 970}, {0b11, 20}, {0b10, 10}}};
  EXPECT_FALSE(AdviceOn("@e[tag=a,tag=!b]", kFilterOrder));
  const std::optional<Advice> advice = AdviceOn("@e[tag=a,tag=!b]", kFilterOrder, measured);
  ASSERT_TRUE(advice);
  EXPECT_EQ(advice->rewrite, "@e[tag=!b,tag=a]");
  EXPECT_THAT(
      advice->message,
      HasSubstr("tag=!b passes 30 of 1000; with it ahead, tag=a is tested on 30 in place of 1000"));
  EXPECT_FALSE(AdviceOn("@e[nbt={a:1},tag=a]", kFilterOrder, {.outcomes = {{0b10, 1000}}}));
  EXPECT_EQ(
      AdviceOn("@e[tag=a,nbt={a:1},tag=b]", kFilterOrder, {.outcomes = {{0b001, 9}, {0b101, 1}}})
          ->rewrite,
      "@e[tag=b,tag=a,nbt={a:1}]");
}

TEST(AdviceTest, GivesNoRewriteThatTheCommandWouldRefuse) {
  const std::optional<Advice> advice =
      AdviceOn("@e[type=cow,level=1]", kNeverMatches, {.requirement = v1::PLAYERS});
  ASSERT_TRUE(advice);
  EXPECT_EQ(advice->rewrite, "");
  EXPECT_EQ(advice->can_change, v1::REWRITE_EFFECT_UNSPECIFIED);
}

TEST(AdviceTest, TheManualHasEveryKey) {
  std::ifstream file(test::SourcePath("docs/explain.md"));
  const std::string manual(std::istreambuf_iterator<char>(file), {});
  for (const std::string_view name : kAdviceNames)
    EXPECT_THAT(manual, HasSubstr("| `" + std::string(name) + "` |"));
}

}  // namespace
}  // namespace tickscope::selector
