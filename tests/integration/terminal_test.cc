#include <csignal>
#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/integration/process.h"
#include "tests/support/pair/pair_test.h"

namespace tickscope::test {
namespace {

using Terminal = PairTest;

TEST_F(Terminal, ALongStepDrawsABarAndCtrlCErasesItAndStopsTheWorld) {
  Process step({.words = Ours("tickscope",
                              {"step", "2000000000", "--world-address", endpoints().world_address}),
                .error_is_terminal = true});
  step.AwaitErr(" of 2,000,000,000");
  step.Signal(SIGINT);
  const Ended ended = step.Wait();
  EXPECT_EQ(ended.status, -SIGINT);
  EXPECT_THAT(ended.err, testing::StartsWith("\rStepping ["));
  EXPECT_THAT(ended.err, testing::EndsWith("\r\033[Ktickscope: Cancelled.\r\n"));
  EXPECT_LT(Step({}).game_time(), 2'000'000'000);
}

TEST_F(Terminal, CtrlCDeletesATemporaryWorld) {
  Process step({Ours("tickscope", {"step", "2000000000", "--open", SourcePath("examples/village"),
                                   "--world-address", endpoints().world_address})});
  step.AwaitErr("Opened");
  EXPECT_EQ(Ok(client().ListWorlds({})).worlds_size(), 2);
  step.Signal(SIGINT);
  EXPECT_THAT(step.Wait().err, testing::Not(testing::HasSubstr("\033")));
  EXPECT_EQ(Ok(client().ListWorlds({})).worlds_size(), 1);
}

TEST(TerminalColour, IsLeftOutUnderNoColor) {
  Launch wrong = {.words = Ours("tickscope", {"select", "@x"}), .error_is_terminal = true};
  EXPECT_THAT(RunToEnd(wrong).err, testing::StartsWith("\033[1;31mtickscope: \033[0m"));
  wrong.variables = {"NO_COLOR=1"};
  EXPECT_THAT(RunToEnd(wrong).err, testing::StartsWith("tickscope: A "));
}

TEST(TerminalWarnings, AreWrappedAndSayWhatIsNotModelled) {
  const Ended ended =
      RunToEnd({.words = {"sh", "-c", R"(stty cols 40 <&2; "$0" run -)", ProgramPath("tickscope")},
                .variables = {"NO_COLOR=1"},
                .error_is_terminal = true},
               "dummy Alex spawn\ntick step\n");
  EXPECT_THAT(ended.err,
              testing::AllOf(testing::HasSubstr("fidelity.md"), testing::HasSubstr("spawn_mobs")));
  // Each ends with a carriage return.
  EXPECT_THAT(SplitLines(ended.err), testing::Each(testing::SizeIs(testing::Le(41))));
}

}  // namespace
}  // namespace tickscope::test
