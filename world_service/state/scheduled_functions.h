#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "common/geometry/fields.h"
#include "world_service/state/handles.h"

namespace tickscope::world {

// What `schedule` has booked. A name is a function's id, or `#` and a tag's.
struct ScheduledFunctions {
  // By game time, each in the order of booking.
  std::map<int64_t, std::vector<std::string>> due;
  // By name, the event that last booked it.
  std::map<std::string, EventId, std::less<>> causes;
  TICKSCOPE_FIELDS(due)

  // A second booking of one name for one time is ignored.
  void Add(int64_t time, std::string_view name, EventId cause = 0) {
    causes.insert_or_assign(std::string(name), cause);
    std::vector<std::string>& names = due[time];
    if (std::ranges::find(names, name) == names.end()) names.emplace_back(name);
  }

  // Gives how many there were.
  size_t Remove(std::string_view name) {
    size_t removed = 0;
    for (auto entry = due.begin(); entry != due.end();) {
      removed += std::erase(entry->second, name);
      entry = entry->second.empty() ? due.erase(entry) : std::next(entry);
    }
    return removed;
  }
};

}  // namespace tickscope::world
