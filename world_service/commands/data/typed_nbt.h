#pragma once

// The game reads each value of an entity or a block through its type, and so saves it in one form,
// however a command wrote it. What it cannot read, it drops without an error.

#include "common/nbt/tag.h"
#include "common/registry/rules.h"

namespace tickscope::world {

// The keys of an entity or a block that hold items.
nbt::Compound StacksIn(const nbt::Compound& data);

// A stack that was `held` before the command stays as it is, since a save may have brought it from
// another version. Passengers are left alone.
void SettleHeldStacks(const Rules& rules, nbt::Compound& data, const nbt::Compound& held);
void SettleEntityNbt(const Rules& rules, nbt::Compound& data, const nbt::Compound& held);

}  // namespace tickscope::world
