// Every kind of thread that touches a world, at once. scripts/sanitize runs it under TSan.

#include <thread>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "selector_service/commands/compiler_library.h"
#include "tests/support/paths.h"
#include "world_service/host/selection_watcher.h"
#include "world_service/host/world_registry.h"
#include "world_service/state/state_hash.h"
#include "world_service/tick/game_hooks.h"

namespace tickscope::world::threads {
namespace {

absl::Status RunIn(HostedWorld& hosted, const std::vector<std::string>& commands) {
  internal::v1::ExecuteRequest request;
  for (const std::string& text : commands) {
    auto& command = *request.add_commands();
    command.set_text(text);
    *command.mutable_program() = selector::CompileCommand(text);
  }
  v1::RunResponse reply;
  return hosted.Apply(Exchange<internal::v1::ExecuteRequest, v1::RunResponse>{request, reply}, {});
}

class Threads : public testing::TestWithParam<bool> {};

INSTANTIATE_TEST_SUITE_P(Both, Threads, testing::Bool(),
                         [](const auto& info) { return info.param ? "OnDisk" : "InMemory"; });

TEST_P(Threads, InputsReadsForksAndTheLoopLeaveAHistoryThatReplays) {
  constexpr int kRounds = 30;
  const test::TempFolder folder;
  std::optional<DataStore> store;
  if (GetParam()) store.emplace(folder.path());
  const selector::CompilerLibrary<Compiler> compiler;
  // So little memory that the watchdog has every world weighed.
  WorldRegistry worlds(GameHooks(&compiler), test::SourcePath("examples"),
                       {.checkpoint_interval = std::chrono::milliseconds(5),
                        .max_world_bytes = 4 << 20,
                        .store = store ? &*store : nullptr});
  if (store) worlds.Recover(false);
  v1::OpenWorldRequest open;
  open.set_path("village");
  open.set_load(v1::OpenWorldRequest::ALL);
  v1::OpenWorldResponse opened;
  ASSERT_TRUE(worlds.Open("w", open, [](uint64_t, uint64_t) { return true; }, opened).ok());
  const std::shared_ptr<HostedWorld> hosted = *worlds.Find("w");
  ASSERT_TRUE(RunIn(*hosted, {"tick rate 1000", "tick unfreeze"}).ok());

  std::vector<std::jthread> threads;
  const auto repeat = [&](const auto& work) {
    threads.emplace_back([work] {
      for (int round = 0; round < kRounds; ++round) work(round);
    });
  };
  for (const std::string name : {"w.a", "w.b"}) {
    repeat([&](int round) {
      EXPECT_TRUE(RunIn(*hosted, {"summon marker 1 80 1 {Tags:[added]}",
                                  fmt::format("setblock {} 70 2 sand", round % 9)})
                      .ok());
    });
    repeat([&, name](int /*round*/) {
      v1::ForkWorldRequest fork;
      fork.set_name(name);
      v1::ForkWorldResponse forked;
      ASSERT_TRUE(worlds.Fork("w", fork, forked).ok());
      EXPECT_TRUE(RunIn(**worlds.Find(name),
                        {"fill 0 70 0 3 70 3 water", "data merge storage a:s {n:1}", "tick step 3"})
                      .ok());
      v1::RewindWorldResponse rewound;
      EXPECT_TRUE((*worlds.Find(name))->Rewind({}, rewound, {}).ok());
      v1::DeleteWorldResponse deleted;
      EXPECT_TRUE(worlds.Delete(name, {}, deleted).ok());
    });
  }
  repeat([&](int /*round*/) {
    EXPECT_GE(worlds.List().worlds_size(), 1);
    EXPECT_FALSE(hosted->SummaryWithHash().has_crash());
  });
  repeat([&](int /*round*/) {
    const auto events = std::make_shared<Watcher>(v1::Observe());
    hosted->Watch(events);
    internal::v1::QueryRequest::Query query;
    *query.mutable_plan() = selector::CompileSelector("@e", v1::ANY);
    const auto selection = std::make_shared<SelectionWatcher>(query);
    ASSERT_TRUE(hosted->Watch(selection).ok());
    EXPECT_TRUE(selection->Next({}));
    events->Next(std::chrono::milliseconds(5));
  });
  threads.clear();

  ASSERT_TRUE(RunIn(*hosted, {"tick freeze"}).ok());
  const std::string hash = hosted->SummaryWithHash().state_hash();
  v1::RewindWorldResponse replayed;
  ASSERT_TRUE(hosted->Rewind({}, replayed, {}).ok());
  EXPECT_EQ(hosted->SummaryWithHash().state_hash(), hash);
  EXPECT_TRUE(worlds.Shelve());
}

}  // namespace
}  // namespace tickscope::world::threads
