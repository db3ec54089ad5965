#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>

#include "common/packs/pack.h"

namespace tickscope::selector {

struct PackCheck {
  // By file and line.
  packs::Findings findings;
  uint64_t functions = 0;
  uint64_t tests = 0;
};

// Checks a stack of packs, lowest first. Unlike a load it goes on after a function's first error,
// and leaves out what only follows from another. It ends early if `is_cancelled` gives true.
PackCheck CheckPacks(std::span<const std::shared_ptr<const packs::Pack>> stack, const Rules& rules,
                     const std::function<bool()>& is_cancelled);

}  // namespace tickscope::selector
