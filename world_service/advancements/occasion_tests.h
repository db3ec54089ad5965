#pragma once

// The members of a criterion's `conditions`. Each tests a member of Occasion, as seen from the
// player.

#include "world_service/loot/predicates/value.h"
#include "world_service/state/advancement_rules.h"

namespace tickscope::world::advancements {

// These take an entity predicate, or a list of conditions with the entity as `this`.
OccasionTest OfPlayer(loot::Value value);
OccasionTest OfEntity(loot::Value value);
OccasionTest OfEntityAt(loot::Value value, size_t index);
OccasionTest OfAnyEntity(loot::Value value);
// A list of those, each for another of the entities.
OccasionTest OfEachEntity(loot::Value value);
OccasionTest OfEntityTypeCount(loot::Value value);
OccasionTest OfEffects(loot::Value value);

OccasionTest OfItem(loot::Value value);
// A list, each for another of the items.
OccasionTest OfEachItem(loot::Value value);
OccasionTest OfInventory(loot::Value value);
OccasionTest OfSlotCounts(loot::Value value);
OccasionTest OfDurabilityLeft(loot::Value value);
OccasionTest OfDurabilityChange(loot::Value value);

OccasionTest OfBlock(loot::Value value);
OccasionTest OfBlockState(loot::Value value);
// A list of conditions at the block, with the item as the tool.
OccasionTest OfLocation(loot::Value value);
OccasionTest OfStartPosition(loot::Value value);
OccasionTest OfDistance(loot::Value value);
OccasionTest OfPresentDimension(loot::Value value);

OccasionTest OfDamage(loot::Value value);
OccasionTest OfDamageSource(loot::Value value);
OccasionTest OfNumber(loot::Value value);
OccasionTest OfId(loot::Value value);
// Under the rules of typed loot, it may be a list or a tag.
OccasionTest OfIdAmong(loot::Value value, std::string_view registry);

}  // namespace tickscope::world::advancements
