#include "world_service/query/vector_scan.h"

#include <array>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "world_service/query/vector_scan.cc"
#include <hwy/foreach_target.h>
// This must follow that one.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tickscope::world::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
// At most 8 lanes, so that a mask fits one byte.
using Doubles = hn::CappedTag<double, 8>;
using Words = hn::CappedTag<uint64_t, 8>;

template <typename Lanes>
HWY_INLINE uint64_t BitsOf(Lanes lanes, hn::Mask<Lanes> mask) {
  std::array<uint8_t, 8> bytes{};
  hn::StoreMaskBits(lanes, mask, bytes.data());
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

HWY_INLINE void KeepBits(RowSet::Page& rows, size_t word, uint64_t bits) {
  rows.words[word] &= bits;
  rows.used &= ~(static_cast<uint64_t>(rows.words[word] == 0) << word);
}

void ScanDistance(const EntityTable& table, Row first, const Vec3& from, double min_squared,
                  double max_squared, uint64_t words, RowSet::Page& rows) {
  const Doubles d;
  const Vec3 origin = from;
  const double* x = &table.x[first];
  const double* y = &table.y[first];
  const double* z = &table.z[first];
  for (; words != 0; words &= words - 1) {
    const size_t word = std::countr_zero(words);
    uint64_t bits = 0;
#pragma GCC unroll 8
    for (size_t lane = 0; lane < 64; lane += hn::Lanes(d)) {
      const size_t row = word * 64 + lane;
      // In the game's order and with no fused multiply-add, or the last bit would differ.
      const auto sum =
          hn::Add(hn::Add(OffsetSquared(x + row, origin.x), OffsetSquared(y + row, origin.y)),
                  OffsetSquared(z + row, origin.z));
      bits |= BitsOf(d, hn::And(hn::Ge(sum, hn::Set(d, min_squared)),
                                hn::Le(sum, hn::Set(d, max_squared))))
              << lane;
    }
    KeepBits(rows, word, bits);
  }
}

void ScanBox(const EntityTable& table, Row first, const Aabb& box, uint64_t words,
             RowSet::Page& rows) {
  for (; words != 0; words &= words - 1) {
    const size_t word = std::countr_zero(words);
    uint64_t bits = 0;
    for (size_t lane = 0; lane < 64; lane += hn::Lanes(Doubles())) {
      const size_t row = first + word * 64 + lane;
      const auto x = OverlapsOnAxis(&table.x[row], &table.half_x[row], &table.half_x[row],
                                    box.min.x, box.max.x);
      const auto y =
          OverlapsOnAxis(&table.y[row], &table.down[row], &table.up[row], box.min.y, box.max.y);
      const auto z = OverlapsOnAxis(&table.z[row], &table.half_z[row], &table.half_z[row],
                                    box.min.z, box.max.z);
      bits |= BitsOf(Doubles(), hn::And(hn::And(x, y), z)) << lane;
    }
    KeepBits(rows, word, bits);
  }
}

void Intersect(std::span<const RowSet* const> required, std::span<const RowSet* const> excluded,
               Row page, RowSet::Page& rows) {
  const Words d;
  uint64_t used = ~uint64_t{0};
  for (const RowSet* set : required) used &= set->PageAt(page).used;
  rows.used = used;
  if (used == 0) return;
  const size_t end = std::bit_width(used);
  uint64_t* out = rows.words.data();
  const uint64_t* in = required.front()->PageAt(page).words.data();
  for (const RowSet* set : excluded) {
    const uint64_t* words = set->PageAt(page).words.data();
    for (size_t word = 0; word < end; word += hn::Lanes(d))
      hn::StoreU(hn::AndNot(hn::LoadU(d, words + word), hn::LoadU(d, in + word)), d, out + word);
    in = out;
  }
  uint64_t empty = 0;
  // A lone set meets itself, which copies it.
  for (const RowSet* set : required.subspan(required.size() > 1 ? 1 : 0)) {
    const uint64_t* words = set->PageAt(page).words.data();
    for (size_t word = 0; word < end; word += hn::Lanes(d)) {
      const auto both = hn::And(hn::LoadU(d, words + word), hn::LoadU(d, in + word));
      hn::StoreU(both, d, out + word);
      empty |= BitsOf(d, hn::Eq(both, hn::Zero(d))) << word;
    }
    in = out;
  }
  rows.used = used & ~empty;
}

// Writing several rows whether or not the word has that many leaves few branches to guess.
template <int kAtOnce>
HWY_INLINE size_t TakeBy(RowSet::Page& rows, Row first, size_t wanted, Row* out) {
  size_t count = 0;
  uint64_t used = rows.used;
  for (; used != 0 && count < wanted; used &= used - 1) {
    const int word = std::countr_zero(used);
    uint64_t bits = rows.words[word];
    Row* next = out + count;
    count += std::popcount(bits);
    do {
#pragma GCC unroll 12
      for (int taken = 0; taken < kAtOnce; ++taken) {
        *next++ = first + word * 64 + std::countr_zero(bits);
        bits &= bits - 1;
      }
    } while (bits != 0);
  }
  rows.used = used;
  return count;
}

size_t Take(RowSet::Page& rows, Row first, size_t wanted, bool is_sparse, Row* out) {
  return is_sparse ? TakeBy<3>(rows, first, wanted, out) : TakeBy<12>(rows, first, wanted, out);
}

}  // namespace tickscope::world::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tickscope::world {

HWY_EXPORT(ScanDistance);
HWY_EXPORT(ScanBox);
HWY_EXPORT(Intersect);
HWY_EXPORT(Take);

void IntersectPage(std::span<const RowSet* const> required, std::span<const RowSet* const> excluded,
                   Row page, RowSet::Page& rows) {
  HWY_DYNAMIC_DISPATCH(Intersect)(required, excluded, page, rows);
}

void KeepRowsWithinDistance(const EntityTable& table, Row first, const Vec3& origin,
                            double min_squared, double max_squared, uint64_t words,
                            RowSet::Page& rows) {
  HWY_DYNAMIC_DISPATCH(ScanDistance)(table, first, origin, min_squared, max_squared, words, rows);
}

void KeepRowsMeetingBox(const EntityTable& table, Row first, const Aabb& box, uint64_t words,
                        RowSet::Page& rows) {
  HWY_DYNAMIC_DISPATCH(ScanBox)(table, first, box, words, rows);
}

size_t TakeRows(RowSet::Page& rows, Row first, size_t wanted, bool is_sparse, Row* out) {
  return HWY_DYNAMIC_DISPATCH(Take)(rows, first, wanted, is_sparse, out);
}

}  // namespace tickscope::world
#endif
