#include "world_service/state/row_set.h"

#include <algorithm>

namespace tickscope::world {

const RowSet::Page RowSet::kEmptyPage{};

RowSet::RowSet(std::span<const uint64_t> words)
    : places_(words.size() / 64), pages_(places_.size()) {
  for (size_t index = 0; index < pages_.size(); ++index) {
    places_[index] = index + 1;
    Page& page = pages_[index];
    std::ranges::copy(words.subspan(index * 64, 64), page.words.begin());
    uint64_t used = 0;
    for (size_t word = 0; word < 64; ++word) {
      used |= static_cast<uint64_t>(page.words[word] != 0) << word;
      size_ += std::popcount(page.words[word]);
    }
    page.used = used;
  }
}

void RowSet::Set(Row row, bool member) {
  if (Contains(row) == member) return;
  const size_t index = row / kPageRows;
  if (index >= places_.size()) places_.resize(index + 1);
  if (places_[index] == 0) {
    pages_.emplace_back();
    places_[index] = pages_.size();
  }
  Page& page = pages_[places_[index] - 1];
  const uint32_t word = row / 64 % 64;
  page.words[word] ^= uint64_t{1} << (row % 64);
  page.used &= ~(uint64_t{1} << word);
  if (page.words[word] != 0) page.used |= uint64_t{1} << word;
  size_ = member ? size_ + 1 : size_ - 1;
}

}  // namespace tickscope::world
