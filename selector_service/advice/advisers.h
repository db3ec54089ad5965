#pragma once

// One function for each key of advice.

#include <optional>

#include "selector_service/advice/advice.h"
#include "selector_service/advice/written_selector.h"

namespace tickscope::selector {

using Adviser = std::optional<Advice>(const WrittenSelector& selector, const SelectorUse& use);

// In never_matches.cc.
Adviser NeverMatches;
// In surprises.cc.
Adviser ExactDistance, BoxSize, LimitNotNearest, OtherDimensions;
// In costs.cc.
Adviser HugeBox, NoBox, NbtCost, WastedSort, LimitUnderSort;
// In filter_order.cc.
Adviser FilterOrder, PredicateOrder, TypeLast;

}  // namespace tickscope::selector
