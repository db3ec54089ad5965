#pragma once

#include <cstdint>
#include <vector>

#include "world_service/loot/predicates/context.h"
#include "world_service/loot/predicates/value.h"

namespace tickscope::world::loot {

SlotSource ReadSlotSource(Value value);
// Those slots that the context's holder has.
SlotSource SlotsOfHolder(std::vector<int32_t> numbers);

}  // namespace tickscope::world::loot
