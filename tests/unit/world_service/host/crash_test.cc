#include <fstream>
#include <sstream>

#include <gmock/gmock.h>

#include "tests/support/paths.h"
#include "world_service/blocks/behaviour_table.h"
#include "world_service/host/hosted_world.h"
#include "world_service/state/state_hash.h"

namespace tickscope::world::crash {
namespace {

using testing::HasSubstr;

absl::Status StepBy(HostedWorld& hosted, uint64_t ticks) {
  v1::StepRequest step;
  step.set_ticks(ticks);
  v1::StepResponse stepped;
  return hosted.Apply(Exchange<v1::StepRequest, v1::StepResponse>{step, stepped}, {});
}

TEST(Crash, AnErrorInATickStopsTheWorldAtItsLastGoodState) {
  // It spoils the world first.
  BehaviourTable table;
  table.Add("air", {});
  table.Add("minecraft:stone", {.on_tick = [](const Block& block) {
              block.level.world().day_time = -1;
              throw std::logic_error("A test's fault");
            }});
  const Hooks hooks{.blocks = table.data()};
  World world(77);
  Dimension& nether = world.dimensions[kNether];
  nether.chunks.Edit({0, 0}).Set({1, 2, 3}, DefaultState(BlockNamed("stone")));
  nether.block_ticks.scheduler.Schedule({{1, 2, 3}, TickTypeOf(BlockNamed("stone")), 4});

  HostedWorld straight("straight", world, hooks);
  ASSERT_TRUE(StepBy(straight, 3).ok());
  const test::TempFolder folder;
  HostedWorld hosted("w", world, hooks, {.crash_folder = folder.path()});
  const absl::Status status = StepBy(hosted, 10);
  EXPECT_EQ(status.code(), absl::StatusCode::kAborted);
  EXPECT_THAT(std::string(status.message()), HasSubstr("A test's fault"));

  const v1::World stopped = hosted.SummaryWithHash();
  EXPECT_EQ(stopped.state_hash(), straight.SummaryWithHash().state_hash());
  std::ostringstream report;
  report << std::ifstream(stopped.crash().file()).rdbuf();
  EXPECT_EQ(
      report.str(),
      "World: w\nCause: A test's fault\nTick: 4\nPhase: block_ticks\n"
      "Dimension: minecraft:the_nether\nSeed: 77\nAt work: the block minecraft:stone at 1 2 3\n");

  v1::SetBlocksRequest mend;
  mend.set_dimension("the_nether");
  mend.add_blocks()->set_state("air");
  ToWire(BlockPos{1, 2, 3}, *mend.mutable_blocks(0)->mutable_position());
  v1::SetBlocksResponse mended;
  const Exchange<v1::SetBlocksRequest, v1::SetBlocksResponse> mending{mend, mended};
  EXPECT_EQ(hosted.Apply(mending, {}).code(), absl::StatusCode::kFailedPrecondition);

  v1::RewindWorldResponse restored;
  ASSERT_TRUE(hosted.Rewind({}, restored, {}).ok());
  EXPECT_EQ(restored.game_time(), 3);
  EXPECT_FALSE(hosted.Summary().has_crash());
  EXPECT_TRUE(hosted.Apply(mending, {}).ok());
  EXPECT_TRUE(StepBy(hosted, 10).ok());
}

}  // namespace
}  // namespace tickscope::world::crash
