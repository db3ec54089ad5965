#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace tickscope::world {

// An entity's place in its dimension's columns.
using Row = uint32_t;
inline constexpr Row kNoRow = UINT32_MAX;

// Calls `visit` with the number of each set bit, lowest first.
template <typename Visit>
void ForEachBit(uint64_t bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(static_cast<uint32_t>(std::countr_zero(bits)));
}

// A posting set: a bitmap of rows, in pages that exist only where it has had members, so that
// thousands of rare tags cost little.
class RowSet {
 public:
  static constexpr Row kPageRows = 4096;

  struct Page {
    // Bit i is set if words[i] is not 0.
    uint64_t used = 0;
    std::array<uint64_t, 64> words{};
  };

  RowSet() = default;
  // From a plain bitmap, with 64 words for each page.
  explicit RowSet(std::span<const uint64_t> words);

  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }

  bool Contains(Row row) const {
    return ((PageAt(row / kPageRows).words[row / 64 % 64] >> (row % 64)) & 1) != 0;
  }
  void Set(Row row, bool member);

  const Page& PageAt(size_t index) const {
    return index < places_.size() && places_[index] != 0 ? pages_[places_[index] - 1] : kEmptyPage;
  }

  // In rising order.
  template <typename Visit>
  void ForEach(Visit visit) const {
    for (Row index = 0; index < places_.size(); ++index) {
      const Page& page = PageAt(index);
      ForEachBit(page.used, [&](uint32_t word) {
        ForEachBit(page.words[word],
                   [&](uint32_t bit) { visit(index * kPageRows + word * 64 + bit); });
      });
    }
  }

 private:
  static const Page kEmptyPage;

  // For each run of kPageRows rows: its index in pages_ plus 1, or 0.
  std::vector<uint32_t> places_;
  std::vector<Page> pages_;
  size_t size_ = 0;
};

}  // namespace tickscope::world
