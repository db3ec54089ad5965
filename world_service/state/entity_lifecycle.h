#pragma once

// Entities and players entering, crossing and leaving the world, with their passengers, scores
// and events.

#include <string_view>

#include <absl/status/statusor.h>

#include "world_service/state/level.h"

namespace tickscope::world {

// Adds the entity that `nbt` describes, by its `id`, and then its passengers, depth first. One
// with no UUID is given one. A passenger that cannot be added is left out, as in the game.
// In a chunk that is not loaded it is stored at once, and the handle is that of a removed entity.
// ALREADY_EXISTS for a UUID in use; INVALID_ARGUMENT with no id, for a player, or for a position
// that is not finite.
absl::StatusOr<EntityHandle> AddEntity(Level level, const nbt::Compound& nbt,
                                       KeyOrigin origin = KeyOrigin::kTyped);

// The same, whether or not the chunk is loaded.
absl::StatusOr<EntityHandle> EnterWithPassengers(Level level, const nbt::Compound& nbt,
                                                 KeyOrigin origin);

// Removes it for good, with its scores and its place in a team. Its passengers stay.
// Not for players.
void DestroyEntity(Simulation& simulation, EntityHandle entity);

// Puts it and its passengers into their chunk's storage, keeping their scores. Does nothing to
// an entity that rides, or that carries a player.
void StoreEntity(Simulation& simulation, EntityHandle entity);

// In a chunk that is not loaded, the game hides an entity from all but `@s`, which can still change
// it, kill it or bring it back. This hides or shows it and its passengers, as its chunk requires.
// It does nothing to an entity that rides, or that carries a player.
void HideIfUnloaded(World& world, EntityHandle entity);

// Stores what is hidden, and frees what was removed. For between commands and between ticks.
void SweepEntities(Simulation& simulation);

// Dismounts it and moves it, to any dimension. Its passengers follow. If it arrives in a chunk
// that is not loaded it is hidden. The position must be finite.
void TeleportEntity(Simulation& simulation, EntityHandle entity, DimensionId dimension,
                    const Vec3& position);

// Reads changed NBT over an entity, as `data` does. It keeps its UUID, its passengers and all that
// is not saved. A position that is not finite is not taken. References to its parts stay good.
void ReloadEntity(Simulation& simulation, EntityHandle entity, const nbt::Compound& nbt);

// After it has moved, or the tickets have changed: only in some chunks does it tick, or stay
// loaded.
void FollowChunk(World& world, EntityHandle entity);

Uuid NewUuid(World& world);

// The two steps that entities and players share: in, with tags and scores, and out, keeping them.
// The draft needs a UUID that is not in use.
EntityHandle EnterEntity(Level level, EntityDraft draft);
void WithdrawEntity(Simulation& simulation, EntityHandle entity);

// A sentence with no full stop.
std::string EntityLimitInWords(size_t limit);

}  // namespace tickscope::world
