#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include <absl/status/statusor.h>

namespace tickscope::world {

// Which share of all worlds a service holds. It refuses the others, so a call that went astray can
// neither miss a world nor make a second one of its name.
struct Shard {
  // Reads "I/N".
  static absl::StatusOr<Shard> Parse(std::string_view text);

  uint32_t OwnerOf(std::string_view world) const;

  // These are FAILED_PRECONDITION, with the cure.
  absl::Status CheckOwns(std::string_view world) const;
  absl::Status CheckFork(std::string_view parent, std::string_view copy) const;
  absl::Status CheckList(std::optional<uint32_t> asked) const;

  uint32_t index = 0;
  uint32_t count = 1;
};

}  // namespace tickscope::world
