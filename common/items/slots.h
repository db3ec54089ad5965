#pragma once

// The names of slots, and the numbers that the game gives them.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/registry/rules.h"

namespace tickscope {

// Those of a name such as "hotbar.3" or "armor.*". None if there is no such name.
std::vector<int32_t> SlotsNamed(std::string_view name);
// The same, but none for a name of another version.
std::vector<int32_t> SlotsNamed(std::string_view name, const Rules& rules);
// Those with a wildcard too.
const std::vector<std::string>& SlotNames(const Rules& rules = DefaultRules());

}  // namespace tickscope
