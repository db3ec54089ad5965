#include "common/java/random.h"

#include <bit>
#include <cmath>
#include <limits>

namespace tickscope {

int32_t JavaRandom::NextInt(int32_t bound) {
  if (std::has_single_bit(static_cast<uint32_t>(bound))) {
    return static_cast<int32_t>((int64_t{bound} * NextBits(31)) >> 31);
  }
  while (true) {
    const int32_t draw = NextBits(31);
    const int32_t value = draw % bound;
    // The last, incomplete run of `bound` values would favour small results.
    if (int64_t{draw} - value + bound - 1 <= std::numeric_limits<int32_t>::max()) return value;
  }
}

int64_t JavaRandom::NextLong() {
  const auto high = static_cast<uint64_t>(NextInt()) << 32;
  return static_cast<int64_t>(high + static_cast<uint64_t>(NextInt()));
}

double JavaRandom::NextDouble() {
  const int64_t high = int64_t{NextBits(26)} << 27;
  return static_cast<double>(high + NextBits(27)) * 0x1p-53;
}

}  // namespace tickscope
