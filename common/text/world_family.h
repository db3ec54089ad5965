#pragma once

#include <string_view>

namespace tickscope {

// The part of a world's name that picks its shard: `arena` for `arena` and for `arena.trial`. It is
// short enough to leave room in a name for a fork's own part. deploy/haproxy.cfg does the same.
inline std::string_view WorldFamily(std::string_view name) {
  return name.substr(0, name.find('.')).substr(0, 32);
}

}  // namespace tickscope
