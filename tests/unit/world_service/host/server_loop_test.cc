#include "world_service/host/server_loop.h"

#include <functional>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

namespace tickscope::world::loop {
namespace {

using std::chrono::milliseconds;
using testing::ElementsAre;
using testing::Pair;

// Time passes only in sleep, and in ticks by their `cost`.
class FakeHost : public LoopHost {
 public:
  Time Now() override { return Time(milliseconds(now)); }
  void SleepUntil(Time time) override {
    now = std::chrono::ceil<milliseconds>(time.time_since_epoch()).count();
  }
  Pace pace() override { return starts.size() < ticks ? current : Pace(); }
  void Tick() override {
    starts.push_back(now);
    now += cost(starts.size());
    if (current.sprint_left > 0) --current.sprint_left;
  }
  void Abandon(milliseconds lag, int64_t abandoned) override {
    warnings.emplace_back(lag.count(), abandoned);
  }

  Pace current{.frozen = false};
  size_t ticks = 5;
  // Of the nth tick, from 1.
  std::function<int64_t(size_t)> cost = [](size_t) { return 10; };
  int64_t now = 0;
  std::vector<int64_t> starts;
  std::vector<std::pair<int64_t, int64_t>> warnings;
};

TEST(ServerLoop, KeepsItsRateWhateverATickCosts) {
  FakeHost host;
  RunServerLoop(host);
  EXPECT_THAT(host.starts, ElementsAre(0, 50, 100, 150, 200));

  FakeHost slow;
  slow.current.rate = 2;
  RunServerLoop(slow);
  EXPECT_THAT(slow.starts, ElementsAre(0, 500, 1000, 1500, 2000));
}

TEST(ServerLoop, CatchesUpASmallLagWithNoSleep) {
  FakeHost host;
  host.ticks = 7;
  host.cost = [](size_t tick) { return tick == 1 ? 200 : 10; };
  RunServerLoop(host);
  EXPECT_THAT(host.starts, ElementsAre(0, 200, 210, 220, 230, 250, 300));
  EXPECT_THAT(host.warnings, testing::IsEmpty());
}

TEST(ServerLoop, GivesUpALagOfOverTwoSeconds) {
  FakeHost edge;
  edge.cost = [](size_t tick) { return tick == 1 ? 2050 : 0; };
  RunServerLoop(edge);
  EXPECT_THAT(edge.warnings, testing::IsEmpty());

  FakeHost host;
  host.cost = [](size_t tick) { return tick == 1 ? 2060 : 0; };
  RunServerLoop(host);
  EXPECT_THAT(host.warnings, ElementsAre(Pair(2010, 40)));
  EXPECT_THAT(host.starts, ElementsAre(0, 2060, 2100, 2150, 2200));
}

TEST(ServerLoop, WarnsOnceInFifteenSecondsOfDeadlines) {
  FakeHost host;
  host.ticks = 400;
  host.cost = [](size_t) { return 100; };
  RunServerLoop(host);
  // The second comes 300 ticks after the first, with all the lag of those.
  EXPECT_THAT(host.warnings, ElementsAre(Pair(2050, 41), Pair(15000, 300)));
}

TEST(ServerLoop, SprintsWithNoWaitAndThenIsAsItWas) {
  FakeHost frozen;
  frozen.current = {.sprint_left = 3};
  RunServerLoop(frozen);
  EXPECT_THAT(frozen.starts, ElementsAre(0, 10, 20));

  FakeHost running;
  running.current.sprint_left = 2;
  running.cost = [](size_t tick) { return tick == 2 ? 9000 : 10; };
  RunServerLoop(running);
  EXPECT_THAT(running.starts, ElementsAre(0, 10, 9010, 9060, 9110));
  EXPECT_THAT(running.warnings, testing::IsEmpty());
}

}  // namespace
}  // namespace tickscope::world::loop
