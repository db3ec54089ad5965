#pragma once

#include <string>

#include "tickscope/internal/v1/plan.pb.h"
#include "world_service/query/search.h"

namespace tickscope::world {

// What an entity has where a test that it fails looks, in words: "its team is 'red'". The test is
// that of entry `entry` of `filter`.
std::string FoundBy(const Search& search, const internal::v1::Filter& filter, int entry,
                    const Filter& test, EntityHandle entity);

}  // namespace tickscope::world
