#include "world_service/host/hosted_world.h"

#include <gmock/gmock.h>

#include "selector_service/commands/compiler_library.h"
#include "world_service/blocks/behaviour_table.h"
#include "world_service/tick/game_hooks.h"

namespace tickscope::world {
namespace {

using Step = Exchange<v1::StepRequest, v1::StepResponse>;

int64_t GameTimeOf(const HostedWorld& hosted) {
  return hosted.Read([](const World&, Stamp stamp) { return stamp.game_time; });
}

// No machine of real blocks is known to do this, so stone is made to.
TEST(HostedWorldTest, AStepThatCannotSettleEndsWithAnErrorAndTheWorldGoesOn) {
  BehaviourTable table;
  table.Add("air", {});
  table.Add("minecraft:stone", {.on_event = [](const Block& block, int32_t, int32_t) {
              return block.level.QueueBlockEvent(block.pos, block.id(), 0, 0);
            }});
  World world;
  world.dimensions[kOverworld].chunks.Edit({0, 0}).Set({1, 2, 3},
                                                       DefaultState(BlockNamed("stone")));
  world.dimensions[kOverworld].block_events.Add({{1, 2, 3}, BlockNamed("stone")});
  HostedWorld hosted("w", std::move(world), {.blocks = table.data()});

  v1::StepRequest step;
  step.set_ticks(5);
  v1::StepResponse stepped;
  const absl::Status status = hosted.Apply(Step{step, stepped}, {});
  EXPECT_EQ(status.code(), absl::StatusCode::kResourceExhausted);
  EXPECT_THAT(std::string(status.message()), testing::HasSubstr("at 1 2 3"));
  EXPECT_EQ(GameTimeOf(hosted), 1);

  v1::SetBlocksRequest clear;
  v1::Block& air = *clear.add_blocks();
  air.set_state("air");
  ToWire(BlockPos{1, 2, 3}, *air.mutable_position());
  v1::SetBlocksResponse cleared;
  ASSERT_TRUE(
      hosted.Apply(Exchange<v1::SetBlocksRequest, v1::SetBlocksResponse>{clear, cleared}, {}).ok());
  EXPECT_TRUE(hosted.Apply(Step{step, stepped}, {}).ok());
  EXPECT_EQ(GameTimeOf(hosted), 6);
}

TEST(HostedWorldTest, AWatcherSeesWhichBlockEventsTheGameWouldSendToClients) {
  World world;
  Dimension& overworld = world.dimensions[kOverworld];
  overworld.chunks.Edit({0, 0}).Set({0, 0, 0}, DefaultState(BlockNamed("note_block")));
  overworld.chunks.Edit({0, 0}).Set({5, 0, 0}, DefaultState(BlockNamed("piston")));
  overworld.block_events.Add({{0, 0, 0}, BlockNamed("note_block")});
  overworld.block_events.Add({{5, 0, 0}, BlockNamed("piston")});
  overworld.block_events.Add({{9, 0, 0}, BlockNamed("bell")});
  HostedWorld hosted("w", std::move(world), GameHooks());
  v1::Observe observe;
  observe.add_kinds(v1::Event::BLOCK_EVENT_RUN);
  const auto watcher = std::make_shared<Watcher>(observe);
  hosted.Watch(watcher);

  v1::StepResponse stepped;
  ASSERT_TRUE(hosted.Apply(Step{v1::StepRequest(), stepped}, {}).ok());
  const v1::WatchEventsResponse news = watcher->Next({}).value();
  std::vector<v1::Event::Outcome> outcomes;
  for (const v1::Event& event : news.events()) outcomes.push_back(event.outcome());
  EXPECT_THAT(outcomes,
              testing::ElementsAre(v1::Event::HANDLED, v1::Event::REFUSED, v1::Event::SKIPPED));
}

TEST(HostedWorldTest, AWatcherThatFallsBehindIsToldExactlyWhatItMissed) {
  const World world;
  Watcher watcher({});
  const std::vector<Event> events(100,
                                  {.kind = EventKind::kChat, .subject = std::string(100'000, 'x')});
  watcher.Publish(world, events, {});
  uint64_t received = 0;
  uint64_t missed = 0;
  while (const auto news = watcher.Next({})) {
    EXPECT_TRUE(missed == 0 || news->events().empty());
    received += news->events_size();
    missed += news->missed();
  }
  EXPECT_GT(missed, 0);
  EXPECT_EQ(received + missed, events.size());
}

TEST(HostedWorldTest, ASummaryDoesNotWaitForACallerThatHasStoppedReading) {
  HostedWorld hosted("w", World(), GameHooks());
  internal::v1::ExecuteRequest request;
  request.mutable_observe();
  auto& fill = *request.add_commands();
  *fill.mutable_program() = selector::CompileCommand("fill 0 0 0 31 31 31 stone");
  for (const auto kind : {v1::Event::UPDATE_REQUESTED, v1::Event::SHAPE_UPDATE})
    request.mutable_observe()->add_kinds(kind);
  std::vector<std::string> names;
  // The first part is sent from inside the command, with the state still locked.
  const Caller caller{.send = [&](v1::RunResponse&) { names.push_back(hosted.Summary().name()); }};
  v1::RunResponse reply;
  ASSERT_TRUE(
      hosted.Apply(Exchange<internal::v1::ExecuteRequest, v1::RunResponse>{request, reply}, caller)
          .ok());
  EXPECT_GT(names.size(), 64);
  EXPECT_THAT(names, testing::Each("w"));
}

TEST(HostedWorldTest, ARetryKeepsItsExecutorAndALostOneFailsWhatIsLeft) {
  const selector::CompilerLibrary<Compiler> compiler;
  HostedWorld hosted("w", World(), GameHooks(&compiler));
  std::vector<bool> successes;
  const Caller caller{.send = [&](v1::RunResponse& part) {
    for (const v1::CommandResult& result : part.results()) successes.push_back(result.success());
  }};
  internal::v1::ExecuteRequest request;
  const auto add = [&](const std::string& text) {
    auto& command = *request.add_commands();
    command.set_text(text);
    *command.mutable_program() = selector::CompileCommand(text);
  };
  const auto run = [&] {
    successes.clear();
    v1::RunResponse reply;
    return hosted
        .Apply(Exchange<internal::v1::ExecuteRequest, v1::RunResponse>{request, reply}, caller)
        .code();
  };
  add("summon marker 0 0 0 {Tags:[a]}");
  ASSERT_EQ(run(), absl::StatusCode::kOk);

  // An empty program stops the request part of the way, as a cancel would. A retry gets as far
  // only if it does not look for the tag again.
  request.Clear();
  request.set_request_id("again");
  *request.mutable_source()->mutable_executor() =
      selector::CompileSelector("@n[tag=a]", v1::SINGLE);
  add("tag @s remove a");
  request.add_commands();
  EXPECT_EQ(run(), absl::StatusCode::kInvalidArgument);
  EXPECT_EQ(run(), absl::StatusCode::kInvalidArgument);
  EXPECT_THAT(successes, testing::ElementsAre(true));

  request.Clear();
  *request.mutable_source()->mutable_executor() = selector::CompileSelector("@n", v1::SINGLE);
  add("kill @s");
  add("say who");
  EXPECT_EQ(run(), absl::StatusCode::kOk);
  EXPECT_THAT(successes, testing::ElementsAre(true, false));
}

}  // namespace
}  // namespace tickscope::world
