// What is there only for speed and memory must change no result.

#include <map>
#include <random>

#include <gtest/gtest.h>

#include "common/nbt/snbt.h"
#include "world_service/state/entity_lifecycle.h"
#include "world_service/state/state_hash.h"

namespace tickscope::world::shortcuts {
namespace {

TEST(PackedMarkers, OnlyPlainOnesArePackedAndNoneChanges) {
  World world;
  Simulation simulation(world);
  const auto add = [&](const std::string& snbt) {
    return *AddEntity({simulation, kOverworld}, *nbt::ParseSnbtCompound(snbt));
  };
  const EntityHandle plain = add("{id:marker,Pos:[1d,2d,3d],Rotation:[4f,5f],Tags:[a]}");
  const std::array others = {add("{id:marker,data:{a:1}}"), add("{id:marker,CustomName:a}"),
                             add("{id:marker,Motion:[0d,1d,0d]}"), add("{id:pig}")};
  World unpacked = world;
  world.Sweep();
  EXPECT_TRUE(world.entities.IsPacked(plain));
  for (const EntityHandle other : others) EXPECT_FALSE(world.entities.IsPacked(other));
  EXPECT_EQ(StateHash(world), StateHash(unpacked));
  EXPECT_TRUE(world.entities.IsPacked(plain));

  for (World* either : {&world, &unpacked}) either->entities.SetPosition(plain, {9, 9, 9});
  EXPECT_EQ(StateHash(world), StateHash(unpacked));
}

TEST(RecentBlocks, ReadsFollowEveryWriteInAWorldAndItsForks) {
  struct Copy {
    World world;
    std::map<BlockPos, int> numbers;
  };
  std::mt19937 random(1);
  std::vector<Copy> copies(3);
  // These are far enough apart to share their places in the caches.
  const auto draw = [&] { return static_cast<int32_t>(random() % 3 * 64) - 64; };
  for (int step = 0; step < 5000; ++step) {
    Copy& copy = copies[random() % copies.size()];
    if (random() % 20 == 0) copy = Copy(copies[random() % copies.size()]);
    Simulation simulation(copy.world);
    const Level level(simulation, kOverworld);
    const BlockPos pos{draw(), draw(), draw()};
    int& number = copy.numbers[pos];
    const auto* data = level.Data<ComparatorData>(pos);
    ASSERT_EQ(level.GetBlock(pos), static_cast<BlockState>(number)) << step;
    ASSERT_EQ(data != nullptr ? data->output : 0, number) << step;

    if (random() % 2 == 0) continue;
    number = static_cast<int>(random() % 4);
    level.dimension().chunks.SetBlock(pos, static_cast<BlockState>(number));
    if (number == 0) {
      level.RemoveBlockEntity(pos);
    } else if (auto* edited = level.EditData<ComparatorData>(pos)) {
      edited->output = number;
    } else {
      level.dimension().chunks.SetBlockEntity(pos, BlockEntity{.data = ComparatorData{number}});
    }
  }
}

}  // namespace
}  // namespace tickscope::world::shortcuts
