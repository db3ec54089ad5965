#pragma once

#include <memory>
#include <span>

#include "common/packs/pack.h"

namespace tickscope::packs {

// The newest rules that all the packs declare, or else the default.
const Rules& RulesOfPacks(std::span<const std::shared_ptr<const Pack>> stack);

}  // namespace tickscope::packs
