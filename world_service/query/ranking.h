#pragma once

#include <algorithm>
#include <cmath>
#include <tuple>
#include <vector>

#include <absl/container/inlined_vector.h>

#include "world_service/state/handles.h"
#include "world_service/state/section_index.h"

namespace tickscope::world {

// A match that an index found out of the game's order, with all that puts it back in its place.
struct Hit {
  // The squared distance, negated for `furthest`; 0 with no such sort.
  double rank = 0;
  // Where the game's search would have met it: its section and its arrival there or, in entity
  // lists, its dimension (as x) and its row. The game's sort is stable, so these break ties.
  SectionKey group;
  uint32_t place = 0;
  EntityHandle entity;

  bool operator<(const Hit& other) const {
    return std::tie(rank, group, place) < std::tie(other.rank, other.group, other.place);
  }
};

// The best `limit` of the hits added to it.
class Ranking {
 public:
  explicit Ranking(size_t limit) : limit_(limit) {}

  // No hit of a higher rank can be among the best. Infinite until `limit` hits are known.
  double bound() const { return bound_; }

  void Add(const Hit& hit) {
    hits_.push_back(hit);
    if (hits_.size() == limit_ || hits_.size() / 2 >= limit_) Trim();
  }

  // Makes the bound exact.
  void Trim() {
    if (hits_.size() < limit_) return;
    std::nth_element(hits_.begin(), hits_.begin() + static_cast<ptrdiff_t>(limit_ - 1),
                     hits_.end());
    hits_.resize(limit_);
    bound_ = hits_.back().rank;
  }

  // Best first.
  void AppendTo(std::vector<EntityHandle>& matches) {
    Trim();
    std::sort(hits_.begin(), hits_.end());
    for (const Hit& hit : hits_) matches.push_back(hit.entity);
  }

 private:
  size_t limit_;
  double bound_ = HUGE_VAL;
  absl::InlinedVector<Hit, 4> hits_;
};

}  // namespace tickscope::world
