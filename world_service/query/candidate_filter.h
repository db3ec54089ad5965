#pragma once

#include <cstdint>

#include <absl/container/inlined_vector.h>

#include "world_service/query/search.h"

namespace tickscope::world {

// A plan's filters, regrouped by how one table answers them: posting sets, geometry, and the rest.
// No filter has a side effect, so their order changes only the cost.
class CandidateFilter {
 public:
  CandidateFilter(const Search& search, const EntityTable& table);

  // The size of the smallest set that a match must be in.
  size_t most_matches() const { return required_.front()->size(); }
  // How many rows are in all the sets, if the sets are independent.
  double ExpectedInSets() const;

  // If not, every listed row is in them.
  bool narrows_by_sets() const { return narrows_by_sets_; }
  bool InSets(Row row) const {
    for (const RowSet* rows : required_) {
      if (!rows->Contains(row)) return false;
    }
    for (const RowSet* rows : excluded_) {
      if (rows->Contains(row)) return false;
    }
    return true;
  }
  bool InGeometry(Row row) const {
    return (!distance_ || distance_->Contains(search_.DistanceSquared(table_, row))) &&
           (!search_.plan.box || search_.MeetsBox(table_, row));
  }
  void Prefetch(Row row) const {
    for (const auto* column : {&table_.x, &table_.y, &table_.z})
      __builtin_prefetch(&(*column)[row]);
    __builtin_prefetch(&table_.handles[row]);
    if (!search_.plan.box) return;
    for (const auto* column : {&table_.half_x, &table_.half_z, &table_.down, &table_.up})
      __builtin_prefetch(&(*column)[row]);
  }
  bool PassesRest(Row row) const {
    for (const Filter* filter : rest_) {
      if (!search_.Passes(*filter, table_, row)) return false;
    }
    return true;
  }

  // Visits the rows that are in the sets and the geometry, in rising order, until `visit` gives
  // false.
  template <typename Visit>
  void Scan(Visit visit) const {
    for (Row page = 0; page * RowSet::kPageRows < table_.row_count(); ++page) {
      RowSet::Page rows;
      Intersect(page, rows);
      const bool was_measured = KeepInDistance(page, rows);
      for (uint64_t used = rows.used; used != 0; used &= used - 1) {
        const int word = std::countr_zero(used);
        const Row first = page * RowSet::kPageRows + word * 64;
        uint64_t bits = rows.words[word];
        if (has_geometry_ && !was_measured) bits = KeepInGeometry(first, bits);
        for (; bits != 0; bits &= bits - 1) {
          if (!visit(first + std::countr_zero(bits))) return;
        }
      }
    }
  }

 private:
  void Classify(const Filter& filter);
  void Require(const RowSet& rows, bool member) {
    (member ? required_ : excluded_).push_back(&rows);
  }
  void Intersect(Row page, RowSet::Page& rows) const;
  // For a page that is nearly all candidates of a search with no box. False if it is not one.
  bool KeepInDistance(Row page, RowSet::Page& rows) const;
  uint64_t KeepInGeometry(Row first, uint64_t bits) const;

  const Search& search_;
  const EntityTable& table_;
  const std::optional<filter::Range<double>>& distance_;
  bool has_geometry_;
  bool narrows_by_sets_ = true;
  // Smallest first; never empty.
  absl::InlinedVector<const RowSet*, 6> required_;
  absl::InlinedVector<const RowSet*, 6> excluded_;
  // Cheapest first.
  absl::InlinedVector<const Filter*, 4> rest_;
};

}  // namespace tickscope::world
