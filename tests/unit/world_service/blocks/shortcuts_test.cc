// The quick ways to read and update blocks must change no result.

#include <memory>
#include <vector>

#include <gmock/gmock.h>

#include "world_service/blocks/redstone/dust_connections.h"
#include "world_service/blocks/vicinity.h"
#include "world_service/blocks/write_block.h"
#include "world_service/state/state_hash.h"
#include "world_service/tick/game_hooks.h"
#include "world_service/tick/tick.h"

namespace tickscope::world::block_shortcuts {
namespace {

// Within `reach` of a corner of eight sections.
BlockPos Near(JavaRandom& random, int32_t reach) {
  const auto along = [&] { return random.NextInt(2 * reach) - reach; };
  return {along(), along(), along()};
}

BlockState AnyPart(JavaRandom& random) {
  constexpr std::array kNames = {"redstone_wire", "redstone_wire",  "redstone_wire",  "stone",
                                 "stone",         "sticky_piston",  "redstone_block", "slime_block",
                                 "observer",      "redstone_torch", "repeater",       "glass"};
  const BlockId block = BlockNamed(kNames[random.NextInt(kNames.size())]);
  const int offset = random.NextInt(static_cast<int32_t>(StateCount(block)));
  return static_cast<BlockState>(static_cast<int>(FirstState(block)) + offset);
}

TEST(Vicinity, ReadsWhatTheLevelDoesInAWorldAndItsForks) {
  JavaRandom random(1);
  std::vector<World> worlds(3);
  for (int step = 0; step < 3000; ++step) {
    World& world = worlds[random.NextInt(3)];
    if (random.NextInt(20) == 0) world = World(worlds[random.NextInt(3)]);
    Simulation simulation(world, GameHooks());
    const Level level(simulation, kOverworld);
    // These share their places in the caches, and the lower reaches under the world.
    const BlockPos centre =
        Near(random, 10).Offset(64 * random.NextInt(2), -64 * random.NextInt(2), 0);
    const BlockPos offset = Near(random, 8);
    const BlockPos pos = centre.Offset(offset.x, offset.y, offset.z);
    ASSERT_EQ(Vicinity(level, centre).StateAt(offset), level.GetBlock(pos)) << step;
    if (level.dimension().HasHeight(pos.y)) level.dimension().chunks.SetBlock(pos, AnyPart(random));
    ASSERT_EQ(Vicinity(level, centre).StateAt(offset), level.GetBlock(pos)) << step;
  }
}

TEST(Dust, PointsWhereItWouldBeDrawn) {
  World world;
  Simulation simulation(world, GameHooks());
  const Level level(simulation, kOverworld);
  JavaRandom random(1);
  const BlockState dot = DefaultState(BlockNamed("redstone_wire"));
  for (int step = 0; step < 5000; ++step) {
    level.dimension().chunks.SetBlock(Near(random, 2),
                                      random.NextInt(3) == 0 ? AnyPart(random) : kAir);
    for (const BlockState state :
         {dot, dust::kStates.With(dot, Direction::kEast, dust::Connection::kSide)}) {
      const Block block{level, {}, state};
      for (const Direction side : kCompassOrder) {
        ASSERT_EQ(dust::WouldPointTo(block, side),
                  dust::PointsTo(dust::Connected(block, state == dot), side))
            << step;
      }
    }
  }
}

// The state, and every change that led to it.
std::vector<std::string> RunCircuit(int64_t seed, bool takes_shortcuts) {
  Hooks hooks = GameHooks();
  const auto table = std::make_unique<BlockTable>(*hooks.blocks);
  hooks.blocks = table.get();
  World world;
  Simulation simulation(world, hooks);
  std::vector<std::string> course;
  simulation.events.wanted = BitOf(EventKind::kBlockChange);
  simulation.events.sink = [&](std::span<const Event> events) {
    for (const Event& event : events) course.push_back(event.after);
  };
  if (!takes_shortcuts) {
    for (BlockBehaviour& row : table->rows) row.settles = false;
    simulation.events.followed =
        BitOf(EventKind::kNeighbourUpdate) | BitOf(EventKind::kShapeUpdate);
  }
  JavaRandom random(seed);
  for (int step = 0; step < 1500; ++step) {
    WriteBlock({simulation, kOverworld}, Near(random, 3), AnyPart(random), write::kDefault);
    if (step % 4 == 0) RunTick(simulation);
  }
  simulation.events.Flush();
  course.push_back(StateHash(world));
  return course;
}

TEST(Updates, ThoseThatAreSkippedWouldHaveDoneNothing) {
  for (const int64_t seed : {1, 2, 3, 4, 5, 6}) {
    const std::vector<std::string> plain = RunCircuit(seed, false);
    EXPECT_GT(plain.size(), 3000) << seed;
    EXPECT_TRUE(RunCircuit(seed, true) == plain) << seed;
  }
}

}  // namespace
}  // namespace tickscope::world::block_shortcuts
