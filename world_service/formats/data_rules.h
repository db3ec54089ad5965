#pragma once

// The rules that a save or a schematic calls for.

#include <cstdint>
#include <string_view>

#include "world_service/formats/save_notes.h"
#include "world_service/state/world.h"

namespace tickscope::world {

// An empty world under the rules that are `asked` for, or if that is null, those of the data.
World WorldForData(int64_t seed, int data_version, const Rules* asked);

// Notes data from a game that is newer than the rules. `what` is "save" or "schematic".
void NoteNewerVersion(std::string_view what, int data_version, const Rules& rules,
                      SaveNotes& notes);

}  // namespace tickscope::world
