#pragma once

#include <array>
#include <cstddef>

#include "common/geometry/block_pos.h"

namespace tickscope::world {

// Remembers a value for some recent positions. Each has one place, by the low bits of its
// coordinates, so no two of a cube of that side push each other out.
template <typename Value, int kBitsOfSide>
class RecentLookups {
 public:
  RecentLookups() { Forget({}); }

  // Null if it is not remembered.
  const Value* Find(BlockPos key) const {
    const Entry& entry = entries_[PlaceOf(key)];
    return ((entry.key.x ^ key.x) | (entry.key.y ^ key.y) | (entry.key.z ^ key.z)) == 0
               ? &entry.value
               : nullptr;
  }
  void Put(BlockPos key, Value value) {
    is_empty_ = false;
    entries_[PlaceOf(key)] = {key, value};
  }
  void Clear() {
    if (!is_empty_) *this = {};
  }

 private:
  struct Entry {
    BlockPos key;
    Value value{};
  };

  // An empty place holds a key that belongs elsewhere.
  void Forget(BlockPos key) { entries_[PlaceOf(key)].key.x = ~key.x; }

  static size_t PlaceOf(BlockPos key) {
    constexpr int32_t kMask = (1 << kBitsOfSide) - 1;
    return (key.x & kMask) | (key.z & kMask) << kBitsOfSide | (key.y & kMask) << (2 * kBitsOfSide);
  }

  std::array<Entry, size_t{1} << (3 * kBitsOfSide)> entries_;
  bool is_empty_ = true;
};

}  // namespace tickscope::world
