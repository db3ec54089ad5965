#pragma once

// The number providers of typed loot, which are each of integers or of floats.

#include <cstdint>

#include "world_service/loot/predicates/context.h"
#include "world_service/loot/predicates/value.h"

namespace tickscope::world::loot {

Provider<int32_t> ReadTypedInt(Value value);
Provider<float> ReadTypedFloat(Value value);

}  // namespace tickscope::world::loot
