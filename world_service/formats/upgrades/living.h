#pragma once

// The steps of entities.cc that concern living entities and players. Each leaves others alone.

#include "common/nbt/tag.h"

namespace tickscope::world::upgrades {

// `HandDropChances` and `ArmorDropChances`.
void GatherDropChances(nbt::Compound& entity);
// `HandItems`, `ArmorItems`, body armour and saddles.
void GatherEquipment(nbt::Compound& entity);
// A player's armour and off hand, which had slots of the inventory.
void GatherWornSlots(nbt::Compound& entity);
// A player's `SpawnX` and the keys that go with it.
void GatherRespawn(nbt::Compound& entity);
// Its `angle` becomes a yaw and a pitch.
void CompleteRespawn(nbt::Compound& entity);

}  // namespace tickscope::world::upgrades
