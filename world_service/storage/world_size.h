#pragma once

#include <cstdint>

#include "world_service/state/world.h"

namespace tickscope::world {

// About the bytes of memory that its state takes, less its packs and the chunks of its save that
// were only read. It costs a pass over the world.
int64_t BytesOf(const World& world);

}  // namespace tickscope::world
