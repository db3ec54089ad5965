#pragma once

// The inner loops of a scan, built for each instruction set and picked at run time.

#include <cstdint>
#include <span>

#include "world_service/state/entity_table.h"

namespace tickscope::world {

// One page of the rows that are in all of `required`, of which there is at least one, and in none
// of `excluded`. Words that are not `used` hold anything.
void IntersectPage(std::span<const RowSet* const> required, std::span<const RowSet* const> excluded,
                   Row page, RowSet::Page& rows);

// These two clear the bits of the rows that fail, in the words that `words` has a bit for. All 64
// rows of those must exist. The answer is exactly what the scalar test gives.
void KeepRowsWithinDistance(const EntityTable& table, Row first, const Vec3& origin,
                            double min_squared, double max_squared, uint64_t words,
                            RowSet::Page& rows);
void KeepRowsMeetingBox(const EntityTable& table, Row first, const Aabb& box, uint64_t words,
                        RowSet::Page& rows);

// Takes whole words off a page until it has listed `wanted` rows, and gives how many it listed.
// `out` must have room for kRowsOverrun more. `is_sparse` says that few words have over three.
inline constexpr size_t kRowsOverrun = 64 + 12;
size_t TakeRows(RowSet::Page& rows, Row first, size_t wanted, bool is_sparse, Row* out);

}  // namespace tickscope::world
