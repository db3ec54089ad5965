// The update queue and the block-event phase, driven by blocks that these tests make up.

#include <gmock/gmock.h>

#include "world_service/blocks/behaviour_table.h"
#include "world_service/blocks/updates.h"
#include "world_service/blocks/write_block.h"
#include "world_service/tick/tick.h"

namespace tickscope::world {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class UpdateOrderTest : public testing::Test {
 protected:
  UpdateOrderTest() { table_.Add("air", {}); }

  // Gives stone that behaviour, and lays it from x = 0.
  void LayStone(int32_t count, const BlockBehaviour& behaviour) {
    table_.Add("minecraft:stone", behaviour);
    for (int32_t x = 0; x < count; ++x)
      WriteBlock(level_, {x, 0, 0}, stone_, write::kNoShapeUpdates);
  }

  // The x of each event of that kind from now on.
  void Follow(EventKind kind) {
    simulation_.events.wanted = simulation_.events.followed = BitOf(kind);
    simulation_.events.sink = [&](std::span<const Event> events) {
      for (const Event& event : events) seen_.push_back(event.position->x);
    };
  }
  std::vector<int32_t> Seen() {
    simulation_.events.Flush();
    return seen_;
  }

  BlockState stone_ = DefaultState(BlockNamed("stone"));
  BehaviourTable table_;
  World world_;
  Simulation simulation_{world_, {.blocks = table_.data()}};
  Level level_{simulation_, kOverworld};
  std::vector<int32_t> seen_;
};

TEST_F(UpdateOrderTest, HeldRequestsRunDepthFirstInTheOrderTheyWereMade) {
  LayStone(4, {.on_neighbour_update = [](const Block& block, BlockId) {
             if (block.pos.x == 0) return;
             UpdateNeighbour(block.level, {block.pos.x * 2, 0, 0}, block.state);
             UpdateNeighbour(block.level, {block.pos.x * 2 + 1, 0, 0}, block.state);
           }});
  Follow(EventKind::kNeighbourUpdate);
  UpdateNeighbour(level_, {1, 0, 0}, stone_);
  EXPECT_THAT(Seen(), ElementsAre(1, 2, 4, 5, 3, 6, 7));
}

TEST_F(UpdateOrderTest, AnEndlessChainOfUpdatesStopsAtTheLimit) {
  LayStone(1, {.on_neighbour_update = [](const Block& block, BlockId) {
             UpdateNeighbour(block.level, block.pos, block.state);
           }});
  simulation_.events.followed =
      BitOf(EventKind::kNeighbourUpdate) | BitOf(EventKind::kUpdateRequested);
  const EventId before = world_.last_event;
  UpdateNeighbour(level_, {0, 0, 0}, stone_);
  // Each accepted request is asked for and delivered, and one more is only asked for.
  EXPECT_EQ(world_.last_event - before, 2 * kMaxChainedUpdates + 1);
  EXPECT_EQ(simulation_.updates.requests, 0);
}

TEST_F(UpdateOrderTest, BlockEventsChainWithinOneTick) {
  LayStone(3, {.on_event = [](const Block& block, int32_t, int32_t) {
             return block.level.QueueBlockEvent(block.pos.Beside(Direction::kEast), block.id(), 0,
                                                0);
           }});
  Follow(EventKind::kBlockEventRun);
  level_.QueueBlockEvent({0, 0, 0}, BlockOf(stone_), 0, 0);
  RunTick(simulation_);
  EXPECT_THAT(Seen(), ElementsAre(0, 1, 2, 3));
  EXPECT_TRUE(level_.dimension().block_events.waiting().empty());
}

TEST_F(UpdateOrderTest, AnEndlessChainOfBlockEventsEndsTheTickAndNamesThePlace) {
  LayStone(8, {.on_event = [](const Block& block, int32_t, int32_t) {
             return block.level.QueueBlockEvent(block.pos, block.id(), 0, 0);
           }});
  level_.QueueBlockEvent({7, 0, 0}, BlockOf(stone_), 0, 0);
  RunTick(simulation_);
  EXPECT_THAT(std::string(simulation_.fault.message()),
              HasSubstr("at 7 0 0 in minecraft:overworld"));
}

TEST_F(UpdateOrderTest, SavedTicksCountFromWhenTheirChunkStartsAndRunBeforeNewerOnes) {
  LayStone(3, {});
  world_.game_time = 100;
  level_.ScheduleTick({0, 0, 0}, BlockOf(stone_), 2);
  level_.dimension().block_ticks.stored[{0, 0}] = {{{2, 0, 0}, "minecraft:stone", 2},
                                                   {{1, 0, 0}, "minecraft:stone", 2}};
  EXPECT_FALSE(level_.ScheduleTick({2, 0, 0}, BlockOf(stone_), 1));
  LoadTicketedChunks(simulation_);
  Follow(EventKind::kTickRun);
  RunTick(simulation_);
  EXPECT_THAT(Seen(), ElementsAre());
  RunTick(simulation_);
  EXPECT_THAT(Seen(), ElementsAre(2, 1, 0));
}

}  // namespace
}  // namespace tickscope::world
