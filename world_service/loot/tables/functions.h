#pragma once

// Loot functions, which an item modifier is made of.

#include <span>

#include "world_service/loot/predicates/context.h"
#include "world_service/loot/predicates/value.h"

namespace tickscope::world::loot {

// One function, a list that run in turn, or under newer rules an id.
ItemFunction ReadItemFunction(Value value);
// The member `functions` or `modifier`, which may be left out. Null if there are none.
ItemFunction ReadFunctionsOf(Value object);

// As `item modify` does it: the result is at most one full stack.
void Modify(LootContext& context, const ItemFunction& function, ItemStack& stack);

// One file each. Their rows leave `conditions` to ReadItemFunction.
using FunctionKinds = std::span<const Reader<ItemFunction>>;
FunctionKinds ComponentFunctions();
FunctionKinds ContentFunctions();
FunctionKinds CopyFunctions();
FunctionKinds CountFunctions();
FunctionKinds EnchantFunctions();
FunctionKinds ListFunctions();
FunctionKinds RandomFunctions();

}  // namespace tickscope::world::loot
