#pragma once

#include <optional>

#include "world_service/query/search.h"

namespace tickscope::world {

// For a least distance that few entities are beyond: the rows of the sections that reach so far.
// Nothing if finding and testing those would cost more than testing `candidates` rows.
std::optional<RowSet> OutlyingRows(const Search& search, const EntityTable& table,
                                   double candidates);

}  // namespace tickscope::world
