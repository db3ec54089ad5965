#pragma once

#include <cstdint>

#include "common/geometry/fields.h"

namespace tickscope {

// The 48-bit generator that java.util.Random specifies.
class JavaRandom {
 public:
  JavaRandom() : JavaRandom(0) {}
  explicit JavaRandom(int64_t seed) : state_((static_cast<uint64_t>(seed) ^ kMultiplier) & kMask) {}

  int32_t NextInt() { return NextBits(32); }
  // From 0 to `bound` - 1; `bound` must be positive.
  int32_t NextInt(int32_t bound);
  int64_t NextLong();
  bool NextBool() { return NextBits(1) != 0; }
  float NextFloat() { return static_cast<float>(NextBits(24)) * 0x1p-24F; }
  double NextDouble();
  // Both ends are included.
  int32_t NextBetween(int32_t low, int32_t high) { return low + NextInt(high - low + 1); }
  // Within `spread` of `mode`, and likelier the nearer to it.
  double NextTriangle(double mode, double spread) {
    const double first = NextDouble();
    return mode + spread * (first - NextDouble());
  }

  bool operator==(const JavaRandom&) const = default;

 private:
  static constexpr uint64_t kMultiplier = 0x5DEECE66D;
  static constexpr uint64_t kMask = (uint64_t{1} << 48) - 1;

  int32_t NextBits(int bits) {
    state_ = (state_ * kMultiplier + 11) & kMask;
    return static_cast<int32_t>(state_ >> (48 - bits));
  }

  uint64_t state_;

 public:
  TICKSCOPE_FIELDS(state_)
};

}  // namespace tickscope
