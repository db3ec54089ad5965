#pragma once

#include "world_service/state/hooks.h"

namespace tickscope::test {

// As the world service fills them, with the selector service's grammar.
world::Hooks AllHooks();

}  // namespace tickscope::test
