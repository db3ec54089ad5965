#pragma once

#include <stdexcept>

namespace tickscope::world {

// What is stored cannot be read. The text is a clause that says why.
struct Unreadable : std::runtime_error {
  using runtime_error::runtime_error;
};

// A write has failed, and has left the store as it was. The text is a clause that says why.
struct WriteFailure : std::runtime_error {
  using runtime_error::runtime_error;
};

}  // namespace tickscope::world
