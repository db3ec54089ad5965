#pragma once

// Vectorised tests of 64 rows at once, from `first`. All 64 must exist. Bit i of the answer is
// for row first + i, and is exactly what the scalar test gives.

#include <cstdint>
#include <span>

#include "world_service/state/entity_table.h"

namespace tickscope::world {

// For up to 64 such words in a row, in which it clears the bits of those that fail. Gives a bit
// for each word that is not then 0.
uint64_t KeepRowsWithinDistance(const EntityTable& table, Row first, const Vec3& origin,
                                double min_squared, double max_squared, std::span<uint64_t> words);

uint64_t RowsMeetingBox(const EntityTable& table, Row first, const Aabb& box);

}  // namespace tickscope::world
