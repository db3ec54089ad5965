#pragma once

#include <cstdint>

#include <absl/status/status.h>

#include "world_service/formats/schematics/schematic.h"
#include "world_service/state/level.h"

namespace tickscope::world {

enum class Pasting : uint8_t { kAsItStood, kQuiet, kNormal };

// Puts the schematic into empty space, upgraded, with its low corner at `origin`. Its block
// entities are upgraded in place, and what has to be left out is added to its notes. The error is a
// clause.
absl::Status PasteSchematic(Level level, Schematic& schematic, BlockPos origin, Pasting pasting);

}  // namespace tickscope::world
