#pragma once

#include <algorithm>
#include <utility>

#include <absl/container/inlined_vector.h>

#include "world_service/state/prefetch.h"
#include "world_service/state/section_index.h"

namespace tickscope::world {

// Sections, with both corners included.
using SectionRange = BlockBox;

// Where the game looks for entities that meet a box. It misses one outside these, however large.
inline SectionRange SectionsSearchedFor(const Aabb& box) {
  return {SectionKey::Of(box.min - Vec3{2, 4, 2}).Coordinates(),
          SectionKey::Of(box.max + Vec3{2, 0, 2}).Coordinates()};
}

// Looks up every section of a range that has at most kFewSections, and then visits them. The reads
// do not wait for one another, as those of a search through the keys do.
inline constexpr size_t kFewSections = 64;
template <typename Visit>
bool ForEachOfFewSections(const SectionIndex& index, const SectionRange& range, Visit visit) {
  // In key order z and y run from 0 upwards, and then through the negatives.
  const auto along = [](int32_t min, int32_t max, auto take) {
    for (int32_t at = std::max(min, 0); at <= max; ++at) take(static_cast<uint32_t>(at));
    for (int32_t at = min; at <= std::min(max, -1); ++at) take(static_cast<uint32_t>(at));
  };
  constexpr size_t kSectionsInCache = 1024;
  struct Found {
    SectionKey key;
    const SectionIndex::Section* section = nullptr;
  };
  absl::InlinedVector<Found, kFewSections> found;
  for (int32_t x = range.min.x; x <= range.max.x; ++x) {
    along(range.min.z, range.max.z, [&](uint32_t z) {
      along(range.min.y, range.max.y, [&](uint32_t y) {
        if (index.keys().size() > kSectionsInCache) index.Prefetch({x, z, y});
        found.push_back({{x, z, y}});
      });
    });
  }
  for (Found& one : found) {
    one.section = index.Find(one.key);
    if (one.section != nullptr) Prefetch(std::span(one.section->members));
  }
  return std::ranges::all_of(found, [&](const Found& one) {
    return one.section == nullptr || visit(one.key, *one.section);
  });
}

// Visits the sections within `range` in the order of the game's walk, until `visit` gives false.
// Unlike that walk, it jumps over the parts of each slab whose z is out of range.
// `visit` takes the key and the section. Gives false if it stopped.
template <typename Visit>
bool ForEachSection(const SectionIndex& index, const SectionRange& range, Visit visit) {
  const SectionIndex::Keys& keys = index.keys();
  if (keys.empty() || range.min.x > range.max.x || range.min.z > range.max.z ||
      range.min.y > range.max.y)
    return true;
  const double volume = (range.max.x - range.min.x + 1.0) * (range.max.y - range.min.y + 1.0) *
                        (range.max.z - range.min.z + 1.0);
  if (volume <= static_cast<double>(std::min(kFewSections, keys.size())))
    return ForEachOfFewSections(index, range, visit);

  const auto first_z =
      static_cast<uint32_t>(range.max.z >= 0 ? std::max(range.min.z, 0) : range.min.z);
  auto entry = keys.lower_bound({range.min.x, first_z, 0});
  while (entry != keys.end() && entry->x <= range.max.x) {
    const SectionKey key = *entry;
    const BlockPos at = key.Coordinates();
    if (at.z >= range.min.z && at.z <= range.max.z) {
      if (at.y >= range.min.y && at.y <= range.max.y && !visit(key, *index.Find(key))) return false;
      ++entry;
    } else if (key.z < static_cast<uint32_t>(range.min.z)) {
      entry = keys.lower_bound({key.x, static_cast<uint32_t>(range.min.z), 0});
    } else {
      entry = keys.lower_bound({key.x + 1, first_z, 0});
    }
  }
  return true;
}

}  // namespace tickscope::world
