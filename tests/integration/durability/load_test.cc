// Many clients at once, and readers that stall.

#include <atomic>
#include <cstdlib>
#include <fstream>
#include <future>
#include <random>
#include <thread>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/integration/durability/service.h"

namespace tickscope::test::load {
namespace {

int64_t ResidentMebibytes(pid_t pid) {
  int64_t mapped = 0;
  int64_t resident = 0;
  std::ifstream(fmt::format("/proc/{}/statm", pid)) >> mapped >> resident;
  return resident * sysconf(_SC_PAGESIZE) >> 20;
}

// Takes the first message of a watch, and leaves.
template <typename Watch>
absl::Status Glance(Watch watch) {
  std::stop_source leave;
  const absl::Status status =
      watch([&](const auto&) { leave.request_stop(); }, client::CallOptions{leave.get_token()});
  return absl::IsCancelled(status) ? absl::OkStatus() : status;
}

absl::Status MakeOneCall(const Service& service, const std::string& world, std::mt19937& random) {
  const auto about = [&](auto request) {
    request.set_world(world);
    return request;
  };
  const auto ignore = [](const auto&) {};
  const client::Client& client = service.client();
  switch (random() % 8) {
    case 0:
      return client.Step(about(v1::StepRequest()), ignore);
    case 1:
    case 2:
      return service
          .TryToRun({"summon marker 0 80 0 {Tags:[brief]}", "kill @e[tag=brief]",
                     fmt::format("setblock {} 90 0 {}", random() % 16,
                                 random() % 2 == 0 ? "air" : "stone")},
                    std::to_string(random()) + std::to_string(random()), world)
          .status();
    case 3:
      return Glance([&](auto receive, const client::CallOptions& options) {
        return client.WatchEvents(about(v1::WatchEventsRequest()), receive, options);
      });
    case 4:
      return Glance([&](auto receive, const client::CallOptions& options) {
        v1::WatchSelectionRequest request = about(v1::WatchSelectionRequest());
        request.set_selector("@e[distance=..80]");
        return client.WatchSelection(request, receive, options);
      });
    default: {
      v1::SelectRequest request = about(v1::SelectRequest());
      request.set_selector("@e[type=!player,sort=nearest,limit=3]");
      return client.Select(request, ignore);
    }
  }
}

// With TICKSCOPE_SOAK_SECONDS it goes on for that long, and the memory that it prints should level.
TEST(Load, SixtyFourClientsOnEightWorldsMeetNoError) {
  const char* asked = std::getenv("TICKSCOPE_SOAK_SECONDS");
  const std::chrono::duration<double> length(asked != nullptr ? std::stod(asked) : 3);
  const Service service(Service::Keeping::kOnDisk, {"--history", "200"});
  for (int world = 0; world < 8; ++world) service.CreateBusy(std::to_string(world));

  std::atomic<uint64_t> calls = 0;
  std::vector<std::jthread> clients;
  clients.reserve(64);
  for (int number = 0; number < 64; ++number) {
    clients.emplace_back([&, number](const std::stop_token& stop) {
      std::mt19937 random(number);
      for (int made = 0; made < 10 || !stop.stop_requested(); ++made, ++calls) {
        const absl::Status status = MakeOneCall(service, std::to_string(number % 8), random);
        ASSERT_TRUE(status.ok()) << status;
      }
    });
  }
  for (int tenth = 1; tenth <= 10; ++tenth) {
    std::this_thread::sleep_for(length / 10);
    fmt::print("{:4.0f} s: {:8} calls, world {} MiB, selector {} MiB\n",
               length.count() * tenth / 10, calls.load(),
               ResidentMebibytes(service.process().pid()),
               ResidentMebibytes(service.selector().pid()));
  }
  clients.clear();
  for (int world = 0; world < 8; ++world)
    EXPECT_GT(service.Get(std::to_string(world)).game_time(), 0);
}

TEST(Load, ReadersThatStallHoldUpNobody) {
  const Service service(Service::Keeping::kInMemory);
  service.Create();
  service.Run({"summon marker"});
  for (int doubling = 0; doubling < 12; ++doubling)
    service.Run({"execute as @e run summon marker"});

  std::stop_source leave;
  std::promise<void> release;
  const std::shared_future<void> released = release.get_future();
  std::atomic<int> stalled = 0;
  const auto stall = [&](const auto&) {
    ++stalled;
    released.wait();
  };
  const client::Client& client = service.client();
  v1::WatchSelectionRequest watch;
  watch.set_selector("@e[tag=in]");
  v1::SelectRequest select;
  select.set_selector("@e");
  select.add_fields("nbt");
  const std::array readers = {
      std::async([&] { return client.WatchEvents({}, stall, {leave.get_token()}); }),
      std::async([&] { return client.WatchSelection(watch, stall, {leave.get_token()}); }),
      std::async([&] { return client.Select(select, stall, {leave.get_token()}); })};
  EXPECT_TRUE(Eventually([&] { return stalled == 3; }));

  // Far more news than their buffers and the network's hold.
  for (int round = 0; round < 50; ++round) {
    EXPECT_TRUE(service
                    .TryToRun({"tag @e add in", "fill 0 0 0 19 19 19 stone", "tick step 1",
                               "tag @e remove in", "fill 0 0 0 19 19 19 air"})
                    .ok());
  }
  leave.request_stop();
  release.set_value();
  EXPECT_EQ(service.Get().game_time(), 50);
}

}  // namespace
}  // namespace tickscope::test::load
