#pragma once

// Loot conditions, which a predicate is made of.

#include "world_service/loot/predicates/context.h"
#include "world_service/loot/predicates/value.h"

namespace tickscope::world::loot {

// One condition. Under older rules it may be a list that must all hold, and under newer ones an id.
LootCondition ReadCondition(Value value);
// The member `conditions` or `condition`, which may be left out. Null if there are none.
LootCondition ReadConditionsOf(Value object);

}  // namespace tickscope::world::loot
