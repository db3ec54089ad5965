#pragma once

// Entities to and from their saved form, by the formats of their parts.

#include <optional>
#include <string_view>

#include "common/nbt/tag.h"
#include "world_service/state/world.h"

namespace tickscope::world {

// Reads all but `id` and `Passengers`. A key of the wrong type takes its default, as in the game.
// The draft has its id, its generator and its hitbox.
EntityDraft ReadEntity(World& world, EntityType type, const nbt::Compound& nbt, KeyOrigin origin);
// An entity with every default, to change and then give to EnterEntity.
EntityDraft NewDraft(World& world, EntityType type, const Vec3& position);
// Reads over what the draft holds. What is not saved, such as its age, stays.
void ReadEntityInto(const Rules& rules, const nbt::Compound& given, KeyOrigin origin,
                    EntityDraft& draft);

// What `data get entity` shows: no `id`, and for a player also `SelectedItem`.
nbt::Compound EntityNbt(const World& world, EntityHandle entity);
// One key of that, without building the rest. Nothing if it is absent.
std::optional<nbt::Tag> EntityKey(const World& world, EntityHandle entity, std::string_view key);
// What a chunk stores for it, or a player's file. Block states have the form of 1.21.11.
nbt::Compound SavedEntity(const World& world, EntityHandle entity);

// Whether the game might have that key on the entity, although we do not.
bool MayLackKey(const World& world, EntityHandle entity, std::string_view key);
// How that is reported, as data.
inline constexpr std::string_view kDefaultEntityKeys = "default NBT keys of entities";

// The test of `nbt=`. It reads only the keys that the pattern names.
bool MatchesNbt(const World& world, EntityHandle entity, const nbt::Compound& pattern,
                UnmodelledLog& unmodelled);

}  // namespace tickscope::world
