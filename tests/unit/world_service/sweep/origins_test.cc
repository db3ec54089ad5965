#include "world_service/sweep/origins.h"

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

namespace tickscope::world {
namespace {

TEST(Origins, HaveEveryOrderOfTheHashAndStayInTheWorld) {
  for (const auto& [first_y, height] : {std::pair(0, 5), std::pair(315, 5), std::pair(-64, 384)}) {
    const std::vector<BlockPos> origins = ChooseOrigins({3, first_y, -9}, height, 257, 7);
    ASSERT_EQ(origins.size(), 257U);
    EXPECT_EQ(origins.front(), (BlockPos{3, first_y, -9}));
    std::set<uint32_t> orders;
    std::set<int32_t> first_offsets;
    for (size_t index = 1; index < origins.size(); ++index) {
      const BlockPos pos = origins[index];
      orders.insert(static_cast<uint32_t>(pos.x + 31 * pos.y + 961 * pos.z) & 0xF000F);
      if (index <= 16) first_offsets.insert(pos.x & 15);
      EXPECT_TRUE(pos.y >= -64 && pos.y + height <= 320) << pos.y;
    }
    EXPECT_EQ(orders.size(), 256U);
    EXPECT_EQ(first_offsets.size(), 16U);
  }
}

TEST(Origins, FollowFromTheSeed) {
  const std::vector<BlockPos> few = ChooseOrigins({}, 3, 5, 1);
  EXPECT_TRUE(std::equal(few.begin(), few.end(), ChooseOrigins({}, 3, 40, 1).begin()));
  EXPECT_NE(few, ChooseOrigins({}, 3, 5, 2));
}

}  // namespace
}  // namespace tickscope::world
