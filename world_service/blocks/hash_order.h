#pragma once

#include <array>
#include <cstdint>

#include "common/geometry/block_pos.h"

namespace tickscope::world {

// Puts up to 12 items into the order of a Java hash table keyed by their positions. The game walks
// such tables for dust and pistons, which is why the same build can act differently elsewhere.
template <typename Items, typename PositionOf>
void SortInHashOrder(Items& items, PositionOf position_of) {
  const auto bucket = [&](const auto& item) {
    const BlockPos pos = position_of(item);
    const uint32_t hash = static_cast<uint32_t>(pos.x) + 31 * static_cast<uint32_t>(pos.y) +
                          961 * static_cast<uint32_t>(pos.z);
    return (hash ^ (hash >> 16)) & 15;
  };
  // Each key has the item's place under its bucket, so the order is stable, as a bucket is.
  std::array<uint8_t, 12> keys{};
  for (size_t place = 0; place < items.size(); ++place)
    keys[place] = bucket(items[place]) << 4 | place;
  const Items unsorted = items;
  for (size_t place = 0; place < items.size(); ++place) {
    // Counting the smaller keys leaves no branch to guess.
    size_t rank = 0;
    for (size_t other = 0; other < items.size(); ++other) rank += keys[other] < keys[place] ? 1 : 0;
    items[rank] = unsorted[place];
  }
}

}  // namespace tickscope::world
