#include <absl/container/flat_hash_set.h>
#include <fmt/format.h>

#include "common/nbt/snbt.h"
#include "common/text/unicode.h"
#include "world_service/commands/entities/ride.h"
#include "world_service/entities/players/inputs.h"
#include "world_service/entities/riding.h"
#include "world_service/host/input.h"
#include "world_service/host/turn.h"
#include "world_service/state/entity_lifecycle.h"
#include "world_service/state/entity_nbt.h"
#include "world_service/state/player_list.h"

namespace tickscope::world {
namespace {

// Refuses all that AddEntity would refuse or leave out. `claimed` gathers the request's UUIDs.
absl::Status CheckNewEntity(const World& world, const nbt::Compound& nbt,
                            absl::flat_hash_set<Uuid>& claimed) {
  const std::optional<EntityType> type = FindEntityType(nbt.GetString("id"));
  if (!type)
    return absl::InvalidArgumentError(fmt::format(
        "An entity needs the `id` of an entity type, not {}.", Quoted(nbt.GetString("id"))));
  if (type == kPlayerType) return absl::InvalidArgumentError("A player is added with JoinPlayer.");
  const auto* ints = nbt.Get<nbt::IntArray>("UUID");
  const std::optional<Uuid> uuid = ints != nullptr ? Uuid::FromInts(*ints) : std::nullopt;
  if (uuid && (world.entities.Find(*uuid) || !claimed.insert(*uuid).second)) {
    return absl::AlreadyExistsError(fmt::format("The UUID {} is in use.", uuid->ToString()));
  }
  for (const nbt::Tag& tag : nbt.GetList("Passengers")) {
    const auto* passenger = tag.As<nbt::Compound>();
    if (passenger == nullptr) return absl::InvalidArgumentError("A passenger must be a compound.");
    if (absl::Status status = CheckNewEntity(world, *passenger, claimed); !status.ok())
      return status;
  }
  return absl::OkStatus();
}

absl::StatusOr<EntityHandle> LoadedEntity(const World& world, std::string_view text) {
  TICKSCOPE_TRY(uuid, UuidNamed(text));
  const EntityHandle entity = world.entities.Find(uuid);
  if (!entity)
    return absl::NotFoundError(fmt::format("No loaded entity has the UUID {}.", uuid.ToString()));
  return entity;
}

// An empty handle if the request names none.
absl::StatusOr<EntityHandle> NewVehicle(const World& world, EntityHandle rider,
                                        const v1::UpdateEntityRequest& request) {
  if (request.vehicle().empty()) return EntityHandle{};
  TICKSCOPE_TRY(vehicle, LoadedEntity(world, request.vehicle()));
  if (const std::optional<std::string> why = WhyNotMount(world, rider, vehicle))
    return absl::FailedPreconditionError(*why + ".");
  return vehicle;
}

}  // namespace

absl::Status Perform(Turn& turn, const v1::UpdateEntityRequest& request,
                     v1::UpdateEntityResponse& reply) {
  const World& world = turn.world();
  TICKSCOPE_TRY(handle, LoadedEntity(world, request.uuid()));
  if (world.entities.player(handle) != nullptr)
    return absl::InvalidArgumentError("A player is changed with UpdatePlayer.");
  TICKSCOPE_TRY(changes, nbt::ParseSnbtCompound(request.has_nbt() ? request.nbt() : "{}"));
  TICKSCOPE_TRY(vehicle, NewVehicle(world, handle, request));

  turn.BeginChange("UpdateEntity");
  const Actor entity(turn.simulation(), handle);
  if (!changes.empty()) {
    nbt::Compound data = EntityNbt(world, handle);
    nbt::Merge(changes, data);
    ReloadEntity(turn.simulation(), handle, data);
  }
  if (request.has_motion())
    entity->motion = {request.motion().x(), request.motion().y(), request.motion().z()};
  if (request.has_vehicle() && !entity.IsRemoved() && entity.vehicle().handle() != vehicle) {
    if (entity.vehicle()) StopRiding(entity);
    if (vehicle) StartRiding(entity, entity.Other(vehicle), /*forced=*/true);
  }
  ToWire(turn.simulation().unmodelled, *reply.mutable_unmodelled());
  return absl::OkStatus();
}

absl::Status Perform(Turn& turn, const v1::AddEntitiesRequest& request,
                     v1::AddEntitiesResponse& reply) {
  World& world = turn.world();
  TICKSCOPE_TRY(dimension, DimensionNamed(world, request.dimension()));
  std::vector<nbt::Compound> entities;
  absl::flat_hash_set<Uuid> claimed;
  for (const std::string& text : request.entities()) {
    TICKSCOPE_TRY(entity, nbt::ParseSnbtCompound(text));
    if (absl::Status status = CheckNewEntity(world, entity, claimed); !status.ok()) return status;
    entities.push_back(std::move(entity));
  }

  turn.BeginChange("AddEntities");
  const Level level(turn.simulation(), dimension);
  for (const nbt::Compound& entity : entities) {
    TICKSCOPE_TRY(added, AddEntity(level, entity));
    reply.add_uuids(world.entities.uuid(added).ToString());
    level.events().FlushIfFull();
  }
  ToWire(level.unmodelled(), *reply.mutable_unmodelled());
  return absl::OkStatus();
}

absl::Status Perform(Turn& turn, const v1::RemoveEntitiesRequest& request,
                     v1::RemoveEntitiesResponse& reply) {
  std::vector<Uuid> uuids;
  for (const std::string& text : request.uuids()) {
    TICKSCOPE_TRY(uuid, UuidNamed(text));
    uuids.push_back(uuid);
  }

  turn.BeginChange("RemoveEntities");
  const EntityStore& entities = turn.world().entities;
  for (const Uuid& uuid : uuids) {
    const Actor entity(turn.simulation(), entities.Find(uuid));
    if (!entity) continue;
    if (entity.IsPlayer()) {
      player_input::Leave(entity);
    } else {
      entity.Discard();
    }
    reply.set_removed(reply.removed() + 1);
  }
  return absl::OkStatus();
}

absl::Status Perform(Turn& turn, const v1::SetScoresRequest& request,
                     v1::SetScoresResponse& /*reply*/) {
  for (const v1::Score& score : request.scores()) {
    if (score.holder().empty() || score.objective().empty())
      return absl::InvalidArgumentError("A score needs a holder and an objective.");
  }

  turn.BeginChange("SetScores");
  World& world = turn.world();
  Scoreboard& scoreboard = world.scoreboard;
  for (const v1::Score& score : request.scores()) {
    const Symbol objective = world.symbols.Intern(SymbolKind::kObjective, score.objective());
    if (!score.has_value()) {
      scoreboard.ResetScore(world.entities, scoreboard.FindHolder(world.entities, score.holder()),
                            objective);
      continue;
    }
    scoreboard.AddObjective(objective, {.display_name = score.objective()});
    scoreboard
        .ScoreFor(world.entities, scoreboard.Intern(world.entities, score.holder()), objective)
        .value = score.value();
  }
  return absl::OkStatus();
}

}  // namespace tickscope::world
