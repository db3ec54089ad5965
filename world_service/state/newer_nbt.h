#pragma once

// Entities are held with the keys of 1.21.11. These give and take them as newer rules have them.

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "common/nbt/tag.h"
#include "world_service/state/world.h"

namespace tickscope::world {

inline constexpr auto kKeysOfStates = std::to_array<std::string_view>(
    {"BlockState", "DisplayState", "block_state", "carriedBlockState", "inBlockState"});

// Whether the type has that key under these rules, although it has not in 1.21.11.
bool IsNewerKey(const Rules& rules, EntityType type, std::string_view key);
// With its block states in our form. Nothing if they are already.
std::optional<nbt::Compound> WithOurStates(const Rules& rules, const nbt::Compound& nbt);

// The keys whose values InFormOfRules may change.
std::span<const std::string_view> ReshapedKeys(const Rules& rules);
// Nothing stands for a key that is absent.
std::optional<nbt::Tag> InFormOfRules(const World& world, EntityHandle entity, std::string_view key,
                                      std::optional<nbt::Tag> ours);

}  // namespace tickscope::world
