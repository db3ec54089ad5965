#pragma once

#include <cstdint>
#include <span>

#include <absl/container/inlined_vector.h>
#include <absl/functional/function_ref.h>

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
  [[gnu::always_inline]] void Prefetch(Row row) const {
    for (const auto* column : {&table_.x, &table_.y, &table_.z})
      __builtin_prefetch(&(*column)[row]);
    __builtin_prefetch(&table_.handles[row]);
    if (!search_.plan.box) return;
    for (const auto* column : {&table_.half_x, &table_.half_z, &table_.down, &table_.up})
      __builtin_prefetch(&(*column)[row]);
  }
  bool has_rest() const { return !rest_.empty(); }
  // Asks for the memory that testing the rest will read.
  void PrefetchRest(std::span<const Row> rows) const;
  bool PassesRest(Row row) const {
    for (const Filter* filter : rest_) {
      if (!search_.Passes(*filter, table_, row)) return false;
    }
    return true;
  }

  // `rows` must last as long as this is used, and hold all matches.
  void Narrow(const RowSet& rows) { required_.insert(required_.begin(), &rows); }

  // Visits the rows that are in the sets and the geometry, in rising order and in batches, until
  // `visit` gives false. The first batch is of about `first_batch` candidates.
  void Scan(size_t first_batch, absl::FunctionRef<bool(std::span<const Row>)> visit) const;

 private:
  void Classify(const Filter& filter);
  void Require(const RowSet& rows, bool member) {
    (member ? required_ : excluded_).push_back(&rows);
  }
  // Tests whole words of a page at once. False if that leaves some rows untested.
  bool KeepInGeometry(Row first, RowSet::Page& rows) const;
  // Moves those that pass to the front, and gives how many they are.
  size_t KeepInGeometry(std::span<Row> rows) const;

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
