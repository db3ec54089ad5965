#pragma once

#include "world_service/commands/arguments.h"
#include "world_service/commands/condition.h"

namespace tickscope::world {

Condition BindItemsCondition(const Arguments& arguments);
Condition BindSlotsCondition(const Arguments& arguments);
Condition BindPredicateCondition(const Arguments& arguments);

}  // namespace tickscope::world
