// A rewrite must change no more than its advice says, on worlds made to tell it from the original.

#include <fstream>
#include <map>
#include <optional>

#include <gtest/gtest.h>

#include "selector_service/advice/advice.h"
#include "tests/support/paths.h"
#include "tests/unit/world_service/query/selector_world.h"
#include "world_service/query/verdict.h"

namespace tickscope::world {
namespace {

std::optional<internal::v1::Plan> PlanIfValid(std::string_view text, const Rules& rules) {
  try {
    return selector::CompileSelector(text, v1::ANY, rules);
  } catch (const SyntaxError&) {
    return std::nullopt;
  }
}

class SafeRewritesTest : public testing::Test {
 protected:
  void Try(const std::string& text, const Rules& rules) {
    const std::optional<internal::v1::Plan> plan = PlanIfValid(text, rules);
    if (!plan) return;
    SCOPED_TRACE(text);
    SelectorWorld world(*plan, draws_());
    std::vector<EntityHandle> executors = {{}};
    if (plan->route() == internal::v1::Plan::EXECUTOR) executors = world.entities;
    std::vector<SelectorWorld::Outcome> originals;
    size_t matches = 0;
    for (const EntityHandle executor : executors) {
      originals.push_back(world.OutcomeOf(*plan, executor));
      matches += originals.back().matches.size();
    }
    ++selectors_;
    with_match_and_miss_ += matches > 0 && matches < world.entities.size() ? 1 : 0;

    for (const selector::SelectorUse& use : UsesOf(*plan, rules)) {
      for (const selector::Advice& advice : AdviceAndFix(text, use)) {
        if (advice.rewrite.empty()) continue;
        const internal::v1::Plan rewritten =
            selector::CompileSelector(advice.rewrite, v1::ANY, rules);
        bool differs = false;
        for (size_t index = 0; index < executors.size(); ++index) {
          differs |= Visible(world.OutcomeOf(rewritten, executors[index]), advice, use) !=
                     Visible(originals[index], advice, use);
        }
        if (advice.can_change == v1::RESULTS) {
          unsafe_that_differ_[advice.key] += differs ? 1 : 0;
        } else {
          ++safe_[advice.key];
          EXPECT_FALSE(differs) << advice.rewrite;
        }
      }
    }
  }

  std::string AnySelector() {
    const auto pick = [&](std::initializer_list<const char*> choices) {
      return std::string(choices.begin()[draws_() % choices.size()]);
    };
    std::vector<std::string> options(draws_() % 7);
    for (std::string& option : options) {
      option = pick({"tag=a",
                     "tag=!b",
                     "tag = c ",
                     "tag=",
                     "tag=!",
                     "team=!red",
                     "team=blue",
                     "team=!",
                     "type=zombie",
                     "type=player",
                     "type=ender_dragon",
                     "type=!cow",
                     "type=#undead",
                     "type=!#arrows",
                     "type=#a:mobs",
                     "name='x, y]'",
                     "name=!Bob",
                     "\"nbt\"={OnGround:1b}",
                     "nbt={Tags:[a,d]}",
                     "nbt=!{Tags:[e]}",
                     "nbt={Tags:[a,a]}",
                     "scores={n=1..3 m=..0}",
                     "scores={}",
                     "gamemode=!creative",
                     "advancements={a:b=true}",
                     "level=2..",
                     "predicate=a:p",
                     "predicate=!a:q",
                     "predicate=a:p",
                     "limit=1",
                     "limit=3",
                     "sort=nearest",
                     "sort=furthest",
                     "sort=random",
                     "sort=arbitrary",
                     "distance=..30",
                     "distance=2..",
                     "distance=..999999999",
                     "dx=9",
                     "x=4",
                     "y_rotation=10..50"});
    }
    return fmt::format("{}[{}]", pick({"@e", "@e", "@e", "@n", "@a", "@p", "@r", "@s"}),
                       fmt::join(options, pick({",", " , "})));
  }

  std::mt19937 draws_{1};
  int selectors_ = 0;
  int with_match_and_miss_ = 0;
  std::map<selector::AdviceKey, int> safe_;
  std::map<selector::AdviceKey, int> unsafe_that_differ_;

 private:
  // Counts from any other world must give a safe order too.
  std::vector<selector::SelectorUse> UsesOf(const internal::v1::Plan& plan, const Rules& rules) {
    selector::FilterOutcomes counts;
    for (int kind = 0; kind < plan.filters_size(); ++kind)
      counts[draws_() % 4096] += draws_() % 100 + 1;
    return {{.rules = &rules},
            {.rules = &rules, .only_counted = true},
            {.rules = &rules, .outcomes = counts}};
  }

  // Each piece alone, and then what `check --fix` would write.
  static std::vector<selector::Advice> AdviceAndFix(const std::string& text,
                                                    const selector::SelectorUse& use) {
    std::vector<selector::Advice> all = selector::Advise(text, use);
    if (!use.outcomes.empty()) return all;
    const std::string fixed =
        selector::WithSafeRewrites(text, use, [](const selector::Advice&) { return true; });
    const auto safe = std::ranges::find(all, v1::NOTHING, &selector::Advice::can_change);
    if (safe != all.end() && safe->rewrite != fixed)
      all.push_back({.key = safe->key, .rewrite = fixed, .can_change = v1::NOTHING});
    for (const Rules& rules : AllRules())
      EXPECT_TRUE(PlanIfValid(fixed, rules) || !PlanIfValid(text, rules)) << fixed;
    return all;
  }

  // Less what the advice allows to change.
  static SelectorWorld::Outcome Visible(SelectorWorld::Outcome outcome,
                                        const selector::Advice& advice,
                                        const selector::SelectorUse& use) {
    if (use.only_counted) std::ranges::fill(outcome.matches, EntityHandle{});
    if (advice.can_change == v1::ORDER) std::ranges::sort(outcome.matches, {}, &EntityHandle::slot);
    return outcome;
  }
};

using enum selector::AdviceKey;

TEST_F(SafeRewritesTest, HoldForEverySelectorOfTheCorpus) {
  SKIP_WITHOUT_SHARED();
  std::ifstream file(test::SharedPath("corpus/selectors.tsv"));
  std::string line;
  std::getline(file, line);
  while (std::getline(file, line)) Try(line.substr(0, line.find('\t')), DefaultRules());
  // Two name boats that are no longer types.
  EXPECT_EQ(selectors_, 6581);
  EXPECT_GT(with_match_and_miss_, selectors_ * 0.98);
  for (const auto key : {kFilterOrder, kTypeLast, kWastedSort}) EXPECT_GT(safe_[key], 500);
}

TEST_F(SafeRewritesTest, HoldForAwkwardSelectorsUnderAllRules) {
  for (const Rules& rules : AllRules()) {
    for (int count = 0; count < 1000; ++count) Try(AnySelector(), rules);
  }
  for (const auto key : {kFilterOrder, kTypeLast, kWastedSort, kNbtCost})
    EXPECT_GT(safe_[key], 100) << static_cast<int>(key);
  EXPECT_GT(safe_[kHugeBox], 0);
  // These worlds do catch a rewrite that changes draws or results.
  for (const auto key : {kPredicateOrder, kWastedSort, kLimitNotNearest, kLimitUnderSort})
    EXPECT_GT(unsafe_that_differ_[key], 20) << static_cast<int>(key);
}

TEST_F(SafeRewritesTest, EveryEntityIsSelectedOrHasAReasonAndTheCountsAddUp) {
  for (int count = 0; count < 1000; ++count) {
    const std::optional<internal::v1::Plan> plan = PlanIfValid(AnySelector(), DefaultRules());
    if (!plan) continue;
    SCOPED_TRACE(plan->text());
    SelectorWorld world(*plan, draws_());
    const Source source{.executor = world.entities.front()};
    const PlanRun run =
        PlanRun::Make(*plan, world.world, source, world.simulation.unmodelled).value();
    std::vector<EntityHandle> all = world.entities;
    for (const EntityHandle entity : world.entities) {
      for (const EntityHandle part : world.world.entities.parts(entity)) all.push_back(part);
    }
    for (const EntityHandle entity : all) {
      const v1::ExplainResponse::Verdict verdict = VerdictOn(entity, run);
      ASSERT_EQ(verdict.selected(), std::ranges::count(run.matches(), entity) == 1);
      ASSERT_EQ(verdict.reasons().empty(), verdict.selected());
      for (const auto& reason : verdict.reasons()) ASSERT_NE(reason.found(), "");
    }
    internal::v1::QueryResponse::Analysis analysis;
    run.Count(analysis);
    EXPECT_EQ(analysis.matched(), world.Run(SelectAsTheGameDoes, plan->text(), source).size());
    EXPECT_EQ(analysis.game_visited(), world.work.visited);
    EXPECT_EQ(analysis.matched(), std::min<uint64_t>(analysis.passed(), run.bound().limit));
  }
}

}  // namespace
}  // namespace tickscope::world
