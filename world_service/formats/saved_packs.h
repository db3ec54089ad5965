#pragma once

#include <set>

#include "world_service/formats/level_data.h"
#include "world_service/state/pack_data.h"

namespace tickscope::world {

struct SavedPacks {
  PackStack stack;
  // Whether a pack is enabled whose files we do not have.
  bool any_lost = false;
  // Those, and the experiments.
  std::set<Unmodelled> unmodelled_in_ticks;
};

// Reads the `datapacks` folder in the order that level.dat gives, and puts the packs' dimensions
// among those of `level`.
SavedPacks ReadSavedPacks(const SaveLayout& layout, LevelData& level, const Rules* asked,
                          SaveNotes& notes);

}  // namespace tickscope::world
