// Worlds that run by themselves, are watched, or overrun.

#include <csignal>
#include <future>

#include <gmock/gmock.h>

#include "tests/integration/durability/service.h"
#include "tests/support/packs/pack_writer.h"

namespace tickscope::test::running {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// For tick 3.
void BookAnEndlessLoop(const Service& service, const std::string& world = "") {
  v1::LoadPacksRequest load;
  load.set_world(world);
  load.add_packs()->set_path(WriteFolder(
      service.folder() / "p",
      WithMeta({{"data/a/function/loop.mcfunction", "execute as @e run function a:loop"}})));
  Ok(service.client().LoadPacks(load));
  service.Run({"gamerule max_command_sequence_length 2147483647", "summon marker",
               "schedule function a:loop 3"},
              world);
}

TEST(Running, AStuckWorldIsListedDeletedAndShelvedWithNoWatchdog) {
  Service service(Service::Keeping::kOnDisk, {"--watchdog", "0"});
  for (const char* world : {"default", "other"}) {
    service.Create(world);
    BookAnEndlessLoop(service, world);
    service.Run({"tick unfreeze"}, world);
  }
  ASSERT_TRUE(Eventually([&] {
    const v1::ListWorldsResponse list = Ok(service.client().ListWorlds({}));
    return list.worlds(0).game_time() == 3 && list.worlds(1).game_time() == 3;
  }));
  EXPECT_EQ(service.Command({"world", "delete", "other"}).status, 0);
  EXPECT_EQ(service.End(SIGTERM).status, 0);

  // Once it has stopped, it stays frozen.
  service.flags = {"--watchdog", "1"};
  service.Start();
  ASSERT_TRUE(Eventually([&] {
    return service.Command({"world", "info"}).out.find("watchdog") != std::string::npos;
  }));
  EXPECT_EQ(service.End(SIGTERM).status, 0);
  service.Start();
  EXPECT_THAT(service.Command({"step", "0"}).out, HasSubstr("game time 2,"));
}

TEST(Running, WithNoHistoryAStoppedWorldCannotBeForked) {
  const Service service(Service::Keeping::kInMemory, {"--watchdog", "1", "--history", "0"});
  service.Create();
  BookAnEndlessLoop(service);
  EXPECT_THAT(service.Command({"step", "9"}).err, HasSubstr("half a change"));
  EXPECT_THAT(service.Command({"world", "fork", "copy"}).err, HasSubstr("half a change"));
}

TEST(Running, AWorldRunsSprintsAndGoesOnAfterARestart) {
  Service service(Service::Keeping::kOnDisk);
  service.CreateBusy();
  v1::SetPaceRequest pace;
  pace.set_sprint_ticks(40);
  Ok(service.client().SetPace(pace));
  ASSERT_TRUE(Eventually([&] { return service.Get().pace().sprint_left() == 0; }));
  EXPECT_EQ(service.Get().game_time(), 40);

  service.Run({"tick rate 500", "tick unfreeze"});
  EXPECT_THAT(service.Command({"step", "1"}).err, HasSubstr("freeze it"));
  ASSERT_TRUE(Eventually([&] { return service.Get().game_time() > 60; }));
  const int64_t seen = service.Get().game_time();
  EXPECT_EQ(service.End(SIGTERM).status, 0);
  service.Start();
  ASSERT_TRUE(Eventually([&] { return service.client().GetWorld({}).ok(); }));
  const int64_t resumed = service.Get().game_time();
  EXPECT_GE(resumed, seen);
  ASSERT_TRUE(Eventually([&] { return service.Get().game_time() > resumed; }));

  service.Run({"tick freeze"});
  const v1::World frozen = service.Get();
  EXPECT_EQ(frozen.pace().rate(), 500);
  service.CreateBusy("stepped");
  service.Run({"tick step " + std::to_string(frozen.game_time())}, "stepped");
  EXPECT_EQ(service.Hash("stepped"), frozen.state_hash());
  pace.set_rate(0);
  EXPECT_TRUE(absl::IsInvalidArgument(service.client().SetPace(pace).status()));
}

TEST(Running, TheWatchdogStopsOneWorldAndNoOther) {
  const Service service(Service::Keeping::kOnDisk, {"--watchdog", "2"});
  service.Create();
  service.Create("other");
  BookAnEndlessLoop(service);

  auto stuck = std::async([&] { return service.TryToRun({"tick step 9"}).status(); });
  service.Run({"tick step 9"}, "other");
  EXPECT_TRUE(absl::IsAborted(stuck.get()));
  const v1::World stopped = service.Get();
  EXPECT_EQ(stopped.game_time(), 2);
  EXPECT_THAT(
      FileText(stopped.crash().file()),
      testing::AllOf(HasSubstr("Cause: The watchdog ended it after 2 s\nTick: 3\nPhase: time\n"
                               "Dimension: minecraft:overworld\nSeed: 0\n"),
                     HasSubstr("loop.mcfunction:1")));
  EXPECT_THAT(service.Command({"step", "1"}).err, HasSubstr("tickscope world rewind default"));
  EXPECT_THAT(service.Command({"world", "info"}).out, HasSubstr("watchdog"));
  EXPECT_EQ(service.Command({"world", "rewind"}).status, 0);
  service.Run({"schedule clear a:loop", "tick step 9"});
}

TEST(Running, AWatchedSelectionTellsWhoEntersAndLeavesInEachTick) {
  const Service service(Service::Keeping::kInMemory);
  service.Create();
  service.Run(
      {"summon marker 0 50 0 {CustomName:post,UUID:[I;0,0,0,1]}",
       "summon falling_block 0 60 0 {CustomName:sand,UUID:[I;0,0,0,2],BlockState:{Name:sand}}"});
  v1::WatchSelectionRequest request;
  request.set_selector("@e[x=0,y=50,z=0,distance=..2]");
  std::vector<std::string> news;
  std::promise<void> started;
  auto watch = std::async([&] {
    return service.client().WatchSelection(request, [&](const v1::WatchSelectionResponse& change) {
      if (news.empty()) started.set_value();
      const std::string when = std::to_string(change.game_time());
      for (const v1::Entity& entity : change.entered()) news.push_back(when + " +" + entity.name());
      for (const std::string& uuid : change.left()) news.push_back(when + " -" + uuid.back());
    });
  });
  started.get_future().wait();
  service.Run({"tick step 40", "kill @e[type=marker]"});
  Ok(service.client().DeleteWorld({}));
  EXPECT_TRUE(absl::IsNotFound(watch.get()));
  // It falls 8.12 blocks in 21 ticks and 11.96 in 26, and 0.7 to the side of the centre.
  EXPECT_THAT(news, ElementsAre("0 +post", "22 +sand", "26 -2", "40 -1"));

  request.set_selector("@e[");
  EXPECT_TRUE(
      absl::IsInvalidArgument(service.client().WatchSelection(request, [](const auto&) {})));
}

}  // namespace
}  // namespace tickscope::test::running
