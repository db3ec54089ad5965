#pragma once

#include "common/nbt/tag.h"
#include "common/registry/rules.h"
#include "world_service/state/unmodelled.h"

namespace tickscope::world {

// Reports the blocks and attributes in an entity's NBT that these rules have and our tables lack.
void NoteNewerContents(const Rules& rules, const nbt::Compound& entity, UnmodelledLog& unmodelled);

}  // namespace tickscope::world
