// Forks, rewinds and snapshots all reach the state of a straight run.

#include <csignal>

#include <gmock/gmock.h>

#include "tests/integration/durability/service.h"

namespace tickscope::test::rewinding {
namespace {

using testing::HasSubstr;

absl::StatusOr<v1::RewindWorldResponse> RewindTo(const Service& service, int64_t game_time,
                                                 bool before_inputs = false) {
  v1::RewindWorldRequest request;
  request.set_game_time(game_time);
  request.set_before_inputs(before_inputs);
  return service.client().RewindWorld(request);
}

class Rewinding : public testing::TestWithParam<Service::Keeping> {};

INSTANTIATE_TEST_SUITE_P(Both, Rewinding,
                         testing::Values(Service::Keeping::kInMemory, Service::Keeping::kOnDisk),
                         [](const auto& info) { return info.index == 0 ? "InMemory" : "OnDisk"; });

TEST_P(Rewinding, AnyTickAndRunningOnFromItAreAsInTheStraightRun) {
  // Many checkpoints, so that some are thinned out.
  const Service service(GetParam(), {"--checkpoint-interval", "0"});
  service.CreateBusy();
  const auto advance = [&](int64_t from) {
    if (from % 25 == 10) service.Run({"summon creeper 14 64 14"});
    service.Run({"tick step 1"});
  };
  std::vector<std::string> hashes{service.Hash()};
  for (int64_t time = 0; time < 100; ++time) {
    advance(time);
    hashes.push_back(service.Hash());
  }
  for (const int64_t target : {99, 85, 60, 35, 1}) {
    const uint64_t revision = service.Get().revision();
    EXPECT_GT(Ok(RewindTo(service, target, /*before_inputs=*/true)).revision(), revision);
    EXPECT_EQ(service.Hash(), hashes[target]) << target;
    for (int64_t time = target; time < 100; ++time) advance(time);
    EXPECT_EQ(service.Hash(), hashes[100]) << target;
  }
  Ok(RewindTo(service, 0));
  EXPECT_EQ(service.Hash(), hashes[0]);
}

TEST_P(Rewinding, KeepsTheInputsOfThatTickUnlessAskedAndSaysWhatItCannotReach) {
  const Service service(GetParam(), {"--history", "50", "--checkpoint-interval", "0"});
  service.Create();
  for (int step = 0; step < 10; ++step) service.Run({"tick step 20"});
  const v1::World bare = service.Get();
  service.Run({"setblock 0 0 0 stone"});
  const v1::World built = service.Get();
  service.Run({"tick step 5"});
  const uint64_t forgotten = service.Get().revision();

  Ok(RewindTo(service, 200));
  EXPECT_EQ(service.Hash(), built.state_hash());
  v1::RewindWorldRequest by_revision;
  by_revision.set_revision(forgotten);
  EXPECT_TRUE(absl::IsOutOfRange(service.client().RewindWorld(by_revision).status()));
  by_revision.set_revision(bare.revision());
  Ok(service.client().RewindWorld(by_revision));
  EXPECT_EQ(service.Hash(), bare.state_hash());

  EXPECT_THAT(RewindTo(service, 201).status().ToString(), HasSubstr("still to come"));
  EXPECT_THAT(RewindTo(service, 20).status().ToString(), HasSubstr("goes back only to"));
  EXPECT_EQ(service.Command({"world", "rewind", "155"}).out,
            "Restored the world 'default' at game time 155.\n");
  service.Create("150");
  EXPECT_THAT(service.Command({"world", "rewind", "150"}).err, HasSubstr("give both"));
}

TEST_P(Rewinding, AnUnfinishedRequestCannotGoOnOnceItIsPartlyUndone) {
  const Service service(GetParam(), {"--max-entities", "1"});
  service.Create();
  service.Run({"tick step 10"});
  const auto attempt = [&] {
    return service.TryToRun({"summon marker", "summon marker"}, "id").status();
  };
  EXPECT_TRUE(absl::IsResourceExhausted(attempt()));
  EXPECT_TRUE(absl::IsResourceExhausted(attempt()));
  Ok(RewindTo(service, 5));
  EXPECT_THAT(attempt().ToString(), HasSubstr("A rewind has undone"));
}

TEST_P(Rewinding, ARunOfTestsIsKeptWhole) {
  const Service service(GetParam());
  service.CreateBusy();
  service.Run({"tick step 3"});
  const std::string before = service.Hash();
  Ok(service.client().RunTests({}, [](const v1::RunTestsResponse&) {}));
  const v1::World after = service.Get();
  service.Run({"tick step 3"});
  Ok(RewindTo(service, after.game_time()));
  EXPECT_EQ(service.Hash(), after.state_hash());
  EXPECT_THAT(RewindTo(service, 5).status().ToString(), HasSubstr("run of tests"));
  Ok(RewindTo(service, 3));
  EXPECT_EQ(service.Hash(), before);
}

TEST(Snapshots, AWorldRestoredOrForkedAtEachTickKeepsInStepWithOneThatIsNot) {
  const Service service(Service::Keeping::kOnDisk,
                        {"--checkpoint-interval", "0", "--history", "0"});
  for (const char* world : {"default", "straight", "fork0"}) service.CreateBusy(world);
  for (int tick = 0; tick < 150; ++tick) {
    v1::ForkWorldRequest fork;
    fork.set_world("fork" + std::to_string(tick));
    fork.set_name("fork" + std::to_string(tick + 1));
    Ok(service.client().ForkWorld(fork));
    v1::DeleteWorldRequest removal;
    removal.set_world(fork.world());
    Ok(service.client().DeleteWorld(removal));
    Ok(service.client().RewindWorld({}));
    for (const std::string& world : {std::string("default"), std::string("straight"), fork.name()})
      service.Run({"tick step 1"}, world);
    ASSERT_EQ(service.Hash(), service.Hash("straight")) << tick;
    ASSERT_EQ(service.Hash(fork.name()), service.Hash("straight")) << tick;
  }
}

TEST(Snapshots, EveryRecordingHoldsThoughItIsRestoredAfterEachTick) {
  SKIP_WITHOUT_SHARED();
  const Service service(Service::Keeping::kOnDisk,
                        {"--checkpoint-interval", "0", "--history", "0"});
  const Ended ended = RunToEnd({Ours(
      "tickscope-conformance", {"captures", SharedPath("contraptions/captures"), "--restoring",
                                "--world-address", service.process().address()})});
  EXPECT_THAT(SplitLines(ended.out).back(), HasSubstr("85 passed, 0 failed")) << ended;
}

TEST(Console, RewindsAPrivateWorld) {
  const Ended ended = Tickscope({"console"},
                                "tick step 10\nsetblock 0 0 0 stone\ntick step 10\nrewind -11\n"
                                "execute if block 0 0 0 air\ntime query gametime\nrewind 99\n");
  EXPECT_THAT(ended.out, testing::EndsWith("Rewound to game time 9\nTest passed\nThe time is 9\n"));
  EXPECT_THAT(ended.err, HasSubstr("still to come"));
}

}  // namespace
}  // namespace tickscope::test::rewinding
