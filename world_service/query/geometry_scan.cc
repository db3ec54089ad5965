#include "world_service/query/geometry_scan.h"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "world_service/query/geometry_scan.cc"
#include <hwy/foreach_target.h>
// This must follow that one.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tickscope::world::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
// At most 8 lanes, so that a mask fits one byte.
using Doubles = hn::CappedTag<double, 8>;

HWY_INLINE uint64_t BitsOf(hn::Mask<Doubles> mask) {
  std::array<uint8_t, 8> bytes{};
  hn::StoreMaskBits(Doubles(), mask, bytes.data());
  return bytes[0];
}

HWY_INLINE hn::Vec<Doubles> OffsetSquared(const double* column, double origin) {
  const auto offset = hn::Sub(hn::LoadU(Doubles(), column), hn::Set(Doubles(), origin));
  return hn::Mul(offset, offset);
}

HWY_INLINE hn::Mask<Doubles> OverlapsOnAxis(const double* column, const float* below,
                                            const float* above, double min, double max) {
  const Doubles d;
  const hn::Rebind<float, Doubles> floats;
  const auto position = hn::LoadU(d, column);
  const auto low = hn::Sub(position, hn::PromoteTo(d, hn::LoadU(floats, below)));
  const auto high = hn::Add(position, hn::PromoteTo(d, hn::LoadU(floats, above)));
  return hn::And(hn::Lt(low, hn::Set(d, max)), hn::Gt(high, hn::Set(d, min)));
}

uint64_t ScanDistance(const EntityTable& table, Row first, const Vec3& from, double min_squared,
                      double max_squared, std::span<uint64_t> words) {
  const Doubles d;
  const Vec3 origin = from;
  const double* x = &table.x[first];
  const double* y = &table.y[first];
  const double* z = &table.z[first];
  uint64_t used = 0;
  for (size_t word = 0; word < words.size(); ++word) {
    uint64_t bits = 0;
#pragma GCC unroll 8
    for (size_t lane = 0; lane < 64; lane += hn::Lanes(d)) {
      const size_t row = word * 64 + lane;
      // In the game's order and with no fused multiply-add, or the last bit would differ.
      const auto sum =
          hn::Add(hn::Add(OffsetSquared(x + row, origin.x), OffsetSquared(y + row, origin.y)),
                  OffsetSquared(z + row, origin.z));
      bits |= BitsOf(hn::And(hn::Ge(sum, hn::Set(d, min_squared)),
                             hn::Le(sum, hn::Set(d, max_squared))))
              << lane;
    }
    words[word] &= bits;
    used |= static_cast<uint64_t>(words[word] != 0) << word;
  }
  return used;
}

uint64_t ScanBox(const EntityTable& table, Row first, const Aabb& box) {
  uint64_t bits = 0;
  for (size_t lane = 0; lane < 64; lane += hn::Lanes(Doubles())) {
    const size_t row = first + lane;
    const auto x =
        OverlapsOnAxis(&table.x[row], &table.half_x[row], &table.half_x[row], box.min.x, box.max.x);
    const auto y =
        OverlapsOnAxis(&table.y[row], &table.down[row], &table.up[row], box.min.y, box.max.y);
    const auto z =
        OverlapsOnAxis(&table.z[row], &table.half_z[row], &table.half_z[row], box.min.z, box.max.z);
    bits |= BitsOf(hn::And(hn::And(x, y), z)) << lane;
  }
  return bits;
}

}  // namespace tickscope::world::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tickscope::world {

HWY_EXPORT(ScanDistance);
HWY_EXPORT(ScanBox);

uint64_t KeepRowsWithinDistance(const EntityTable& table, Row first, const Vec3& origin,
                                double min_squared, double max_squared, std::span<uint64_t> words) {
  return HWY_DYNAMIC_DISPATCH(ScanDistance)(table, first, origin, min_squared, max_squared, words);
}

uint64_t RowsMeetingBox(const EntityTable& table, Row first, const Aabb& box) {
  return HWY_DYNAMIC_DISPATCH(ScanBox)(table, first, box);
}

}  // namespace tickscope::world
#endif
