#include "world_service/sweep/origins.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "common/java/random.h"
#include "world_service/state/dimension.h"

namespace tickscope::world {
namespace {

// Not std::shuffle, whose result depends on the library.
std::array<int32_t, 16> ShuffledNibbles(JavaRandom& random) {
  std::array<int32_t, 16> nibbles{};
  std::iota(nibbles.begin(), nibbles.end(), 0);
  for (int32_t last = 15; last > 0; --last)
    std::swap(nibbles[last], nibbles[random.NextInt(last + 1)]);
  return nibbles;
}

}  // namespace

// The order of dust follows from bits 0 to 3 and 16 to 19 of the hash x + 31 y + 961 z, and that of
// entities from the borders of sections. So each 16 origins have every value of both parts of the
// hash and every offset within a chunk, and 256 have every pair of the two parts.
std::vector<BlockPos> ChooseOrigins(BlockPos first, int32_t height, size_t count, int64_t seed) {
  constexpr int32_t kReachInChunks = 2000;
  const DimensionType world = DimensionType::Named("overworld");
  const int32_t highest_y = world.min_y + world.height - height;
  const int32_t low_y = std::min(first.y, highest_y - 15);
  const bool y_varies = low_y >= world.min_y && first.y <= highest_y;

  JavaRandom random(seed);
  const std::array low_bits = ShuffledNibbles(random);
  const std::array high_bits = ShuffledNibbles(random);
  std::array<int32_t, 16> x_offsets{};
  std::array<int32_t, 16> z_offsets{};
  std::vector<BlockPos> origins = {first};
  for (size_t index = 0; origins.size() < count; ++index) {
    const size_t turn = index % 16;
    if (turn == 0) {
      x_offsets = ShuffledNibbles(random);
      z_offsets = ShuffledNibbles(random);
    }
    // In the low bits, the hash is x - y + z.
    BlockPos within{x_offsets[turn], first.y, z_offsets[turn]};
    if (y_varies) {
      within.y = low_y + ((within.x + within.z - low_bits[turn] - low_y) & 15);
    } else {
      within.z = (low_bits[turn] - within.x + within.y) & 15;
    }
    BlockPos origin;
    do {
      origin = within.Offset(16 * random.NextBetween(-kReachInChunks, kReachInChunks), 0, 0);
      origin.z += 16 * random.NextBetween(-kReachInChunks, kReachInChunks);
    } while (((origin.x + int64_t{31} * origin.y + 961 * origin.z) >> 16 & 15) !=
             high_bits[(turn + index / 16) % 16]);
    origins.push_back(origin);
  }
  return origins;
}

}  // namespace tickscope::world
