#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "world_service/blocks/behaviour.h"

namespace tickscope::world {

// Some of a block's six sides, as places in an order of visiting them.
class Sides {
 public:
  // A byte for each place.
  explicit Sides(uint64_t bytes) : bytes_(bytes) {}

  bool empty() const { return bytes_ == 0; }
  Sides From(size_t place) const { return Sides(bytes_ >> (8 * place) << (8 * place)); }
  size_t TakeFirst() {
    const size_t place = std::countr_zero(bytes_) / 8;
    bytes_ &= bytes_ - 1;
    return place;
  }

 private:
  uint64_t bytes_;
};

// The traits of the six blocks around one, a byte for each.
struct TraitsAround {
  Sides Having(uint8_t trait) const { return Sides(Bits(trait)); }
  uint64_t Bits(uint8_t trait) const {
    return (bytes >> std::countr_zero(trait)) & 0x01'01'01'01'01'01;
  }

  uint64_t bytes = 0;
};

// Reads the blocks within 8 of a centre, by their offsets from it. They lie in the eight sections
// around one corner, which are looked up once. No block may be written while it is in use.
class Vicinity {
 public:
  [[gnu::always_inline]] Vicinity(Level level, BlockPos centre)
      : level_(level),
        centre_(centre),
        traits_(level.simulation().hooks.blocks->traits.data()),
        x_(&kSteps[0][Place(centre.x)]),
        z_(&kSteps[1][Place(centre.z)]),
        y_(&kSteps[2][Place(centre.y)]) {
    const ChunkStore::Octet* recent = level.dimension().chunks.RecentOctet(Corner());
    sections_ = recent != nullptr ? *recent : ChunkStore::Octet{};
  }

  [[gnu::always_inline]] BlockState StateAt(BlockPos offset) const {
    const uint32_t index = x_[offset.x] + z_[offset.z] + y_[offset.y];
    const BlockSection* section = sections_[index >> 12];
    return section != nullptr ? (*section)[index & 4095] : LookUp(offset, index >> 12);
  }
  [[gnu::always_inline]] Block At(BlockPos offset) const {
    return {level_, centre_.Offset(offset.x, offset.y, offset.z), StateAt(offset)};
  }
  bool Has(BlockState state, uint8_t trait) const {
    return (traits_[static_cast<size_t>(state)] & trait) != 0;
  }

  template <const std::array<Direction, 6>& kOrder>
  [[gnu::always_inline]] TraitsAround Around(BlockPos offset = {}) const {
    TraitsAround traits;
#pragma GCC unroll 6
    for (size_t place = 0; place < kOrder.size(); ++place) {
      const BlockState state = StateAt(offset.Beside(kOrder[place]));
      traits.bytes |= uint64_t{traits_[static_cast<size_t>(state)]} << (8 * place);
    }
    return traits;
  }

 private:
  // For x, z and y: what each of the 32 places adds to the cell, and above that to the section.
  static constexpr auto kSteps = [] {
    std::array<std::array<uint32_t, 32>, 3> steps{};
    for (uint32_t axis = 0; axis < 3; ++axis) {
      for (uint32_t place = 0; place < 32; ++place)
        steps[axis][place] = (place & 15) << (4 * axis) | (place >> 4) << (12 + axis);
    }
    return steps;
  }();

  static size_t Place(int32_t coordinate) { return ((coordinate & 15) ^ 8) + 8; }
  BlockPos Corner() const {
    const auto nearest = [](int64_t at) { return static_cast<int32_t>((at + 8) >> 4); };
    return {nearest(centre_.x), nearest(centre_.y), nearest(centre_.z)};
  }

  // A section is fetched only once it is read, as that may report a chunk that the save lacks.
  [[gnu::cold, gnu::noinline]] BlockState LookUp(BlockPos offset, size_t section) const {
    const BlockPos pos = centre_.Offset(offset.x, offset.y, offset.z);
    const BlockState state = level_.GetBlock(pos);
    const ChunkStore& chunks = level_.dimension().chunks;
    sections_[section] = chunks.RecentSection(pos);
    chunks.RememberOctet(Corner(), sections_);
    return state;
  }

  Level level_;
  BlockPos centre_;
  const uint8_t* traits_;
  const uint32_t* x_;
  const uint32_t* z_;
  const uint32_t* y_;
  mutable ChunkStore::Octet sections_;
};

// The offset of a neighbour.
constexpr BlockPos OffsetTo(Direction side) { return BlockPos().Beside(side); }

}  // namespace tickscope::world
