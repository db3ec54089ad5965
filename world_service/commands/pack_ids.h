#pragma once

#include <string>
#include <string_view>

#include "world_service/state/world.h"

namespace tickscope::world {

// For binding an id that is not built in, of a registry such as "worldgen/biome". Throws the game's
// refusal unless the world's packs define it.
void RequirePackEntry(const World& world, std::string_view registry, const std::string& id);
// Throws a refusal, which is reported, for an id that the world's rules have and our tables lack.
void RefuseIfNewer(const World& world, std::string_view registry, std::string_view id);

}  // namespace tickscope::world
