#pragma once

#include "world_service/blocks/pasting/paste_schematic.h"
#include "world_service/sweep/turn_nbt.h"

namespace tickscope::world {

// Does once what every variant needs: upgrades its data, puts its low corner at 0,0,0, and gives
// its entities positions that count from there. Only TurnedSchematic takes the result.
void PrepareForTurning(Schematic& schematic, Pasting pasting, Hooks hooks, const NbtTurner& notes);

// To paste at the frame's origin. Its lists keep their order.
Schematic TurnedSchematic(const Schematic& prepared, const NbtTurner& turner);

}  // namespace tickscope::world
