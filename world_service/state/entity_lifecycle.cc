#include "world_service/state/entity_lifecycle.h"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "common/registry/changed_names.h"
#include "common/text/id.h"
#include "common/text/unicode.h"
#include "world_service/state/entity_behaviour.h"
#include "world_service/state/entity_nbt.h"
#include "world_service/state/entity_traits.h"
#include "world_service/state/newer_gaps.h"
#include "world_service/state/parts/fixtures.h"
#include "world_service/state/parts/mind.h"
#include "world_service/state/triggers.h"

namespace tickscope::world {
namespace {

void AddDragonParts(World& world, EntityHandle dragon) {
  // Width and height of the head, neck, body, three pieces of tail and two wings.
  constexpr std::array<std::pair<float, float>, 8> kSizes = {
      {{1, 1}, {3, 3}, {5, 3}, {2, 2}, {2, 2}, {2, 2}, {4, 2}, {4, 2}}};
  for (const auto& [width, height] : kSizes) {
    world.entities.AddPart(dragon, NewUuid(world), {width / 2, width / 2, 0, height});
  }
}

bool IsInLoadedChunk(const World& world, EntityHandle entity) {
  return world.dimensions[world.entities.dimension(entity)].IsLoaded(
      BlockAt(world.entities.position(entity)));
}

// It and its passengers; none if it cannot leave the world with its chunk.
std::vector<EntityHandle> StackThatUnloads(const EntityStore& entities, EntityHandle entity) {
  if (entities.IsRemoved(entity) || entities.vehicle(entity) || entities.whole(entity)) return {};
  std::vector<EntityHandle> all = entities.WithPassengers(entity);
  if (std::ranges::any_of(all,
                          [&](EntityHandle rider) { return entities.player(rider) != nullptr; }))
    all.clear();
  return all;
}

void Show(World& world, EntityHandle entity) {
  if (!world.entities.IsHidden(entity)) return;
  world.entities.SetHidden(entity, false);
  // Its UUID may have been given a score meanwhile.
  if (world.entities.holder(entity) == HolderId::kNone)
    world.scoreboard.Attach(world.entities, entity);
  FollowChunk(world, entity);
}

EventId RecordEntityEvent(Level level, EventKind kind, EntityHandle entity) {
  const EntityStore& entities = level.world().entities;
  return level.Record(kind, BlockAt(entities.position(entity)), [&](Event& event) {
    event.subject = entities.uuid(entity).ToString();
    (kind == EventKind::kEntityAdded ? event.after : event.before) =
        entities.TypeId(entities.type(entity));
  });
}

}  // namespace

Uuid NewUuid(World& world) {
  // Version 4, variant 1. A save that was made with the same seed may hold the first ones.
  while (true) {
    const auto high = static_cast<uint64_t>(world.uuid_random.NextLong());
    const auto low = static_cast<uint64_t>(world.uuid_random.NextLong());
    const Uuid uuid{(high & ~uint64_t{0xF000}) | 0x4000, (low >> 2) | (uint64_t{1} << 63)};
    if (!world.entities.IsInUse(uuid)) return uuid;
  }
}

void FollowChunk(World& world, EntityHandle entity) {
  Dimension& dimension = world.dimensions[world.entities.dimension(entity)];
  const int level =
      dimension.tickets.LevelOf(ChunkPos::Of(BlockAt(world.entities.position(entity))));
  world.entities.SetTicking(
      entity, level <= kEntityTickingLevel || world.entities.type(entity) == kPlayerType);
  if (level > kLoadedLevel) dimension.entities_out_of_step = true;
}

namespace {

// `Team` is read, and never saved.
void JoinNamedTeam(World& world, EntityHandle entity) {
  if (world.entities.living(entity) == nullptr && !world.rules.team_on_any_entity) return;
  const std::optional<nbt::Tag> name = world.entities.entity(entity).other_keys.Take("Team");
  if (!name || name->As<std::string>() == nullptr) return;
  const Symbol team = world.symbols.Intern(SymbolKind::kTeam, *name->As<std::string>());
  if (world.scoreboard.FindTeam(team) != nullptr)
    world.scoreboard.SetTeam(world.entities, world.scoreboard.Intern(world.entities, entity), team);
}

}  // namespace

void ReloadEntity(Simulation& simulation, EntityHandle entity, const nbt::Compound& nbt) {
  World& world = simulation.world;
  EntityStore& entities = world.entities;
  EntityDraft draft{.type = entities.type(entity), .entity = std::move(entities.entity(entity))};
  ReadEntityInto(world.rules, nbt, KeyOrigin::kTyped, draft);
  NoteNewerContents(world.rules, nbt, simulation.unmodelled);
  entities.SetEntity(entity, std::move(draft.entity));
  entities.SetShape(entity, draft.shape);
  JoinNamedTeam(world, entity);
  Actor(simulation, entity).PlaceAt(draft.position, draft.rotation);
  while (!entities.tags(entity).empty()) entities.RemoveTag(entity, entities.tags(entity).back());
  for (const std::string& tag : draft.tags)
    entities.AddTag(entity, world.symbols.Intern(SymbolKind::kTag, tag));
  HideIfUnloaded(world, entity);
}

std::string EntityLimitInWords(size_t limit) {
  return fmt::format("A world holds {} entities at most (--max-entities)", limit);
}

EntityHandle EnterEntity(Level level, EntityDraft draft) {
  World& world = level.world();
  if (const size_t most = level.simulation().max_entities; world.entities.size() >= most)
    throw LimitReached{EntityLimitInWords(most)};
  const std::vector<std::string> tags = std::move(draft.tags);
  const EntityHandle entity = world.entities.Add(level.id(), std::move(draft));
  for (const std::string& tag : tags)
    world.entities.AddTag(entity, world.symbols.Intern(SymbolKind::kTag, tag));
  world.scoreboard.Attach(world.entities, entity);
  JoinNamedTeam(world, entity);
  FollowChunk(world, entity);
  world.entities.entity(entity).cause = RecordEntityEvent(level, EventKind::kEntityAdded, entity);
  return entity;
}

void WithdrawEntity(Simulation& simulation, EntityHandle entity) {
  World& world = simulation.world;
  RecordEntityEvent(Level(simulation, world.entities.dimension(entity)), EventKind::kEntityRemoved,
                    entity);
  world.scoreboard.Detach(world.entities, entity);
  world.entities.Remove(entity);
}

// Recursion is bounded by the depth of NBT.
absl::StatusOr<EntityHandle> EnterWithPassengers(Level level, const nbt::Compound& nbt,
                                                 KeyOrigin origin) {
  EntityStore& entities = level.world().entities;
  const std::string_view id = nbt.GetString("id");
  const std::optional<EntityType> type =
      !id.empty() && ParseId(id) ? entities.InternType(id) : std::nullopt;
  // Only a save can bring a type that the game lacks.
  if (!type || type == kPlayerType ||
      (origin == KeyOrigin::kTyped && !IsKnownType(*type) &&
       !IsNewerName("entity_type", id, level.world().rules))) {
    return absl::InvalidArgumentError(fmt::format("An entity cannot have the id {}.", Quoted(id)));
  }
  EntityDraft draft = ReadEntity(level.world(), *type, nbt, origin);
  if (!draft.position.IsFinite()) {
    return absl::InvalidArgumentError(
        fmt::format("The position of a {} is not a number.", Quoted(id)));
  }
  if (!draft.uuid) draft.uuid = NewUuid(level.world());
  if (entities.IsInUse(*draft.uuid)) {
    return absl::AlreadyExistsError(fmt::format("The UUID {} is in use.", draft.uuid->ToString()));
  }
  if (!IsKnownType(*type))
    level.unmodelled().Note(Unmodelled::Kind::kEntity, entities.TypeId(*type));
  NoteNewerContents(level.world().rules, nbt, level.unmodelled());

  const EntityHandle entity = EnterEntity(level, std::move(draft));
  if (type == EntityTypeNamed("ender_dragon")) AddDragonParts(level.world(), entity);
  if (type == EntityTypeNamed("marker")) return entity;
  for (const nbt::Tag& tag : nbt.GetList("Passengers")) {
    const auto* saved = tag.As<nbt::Compound>();
    if (saved == nullptr) continue;
    const absl::StatusOr<EntityHandle> passenger = EnterWithPassengers(level, *saved, origin);
    if (!passenger.ok()) continue;
    entities.Mount(*passenger, entity);
    // The game's next tick would seat it. Until then it is at least in its vehicle's chunk.
    if (!saved->Contains("Pos")) {
      for (const EntityHandle rider : entities.WithPassengers(*passenger)) {
        Actor(level.simulation(), rider)
            .PlaceAt(entities.position(entity), entities.rotation(rider));
      }
    }
  }
  return entity;
}

absl::StatusOr<EntityHandle> AddEntity(Level level, const nbt::Compound& nbt, KeyOrigin origin) {
  absl::StatusOr<EntityHandle> entity = EnterWithPassengers(level, nbt, origin);
  if (entity.ok() && !IsInLoadedChunk(level.world(), *entity))
    StoreEntity(level.simulation(), *entity);
  return entity;
}

void DestroyEntity(Simulation& simulation, EntityHandle entity) {
  World& world = simulation.world;
  if (world.entities.IsRemoved(entity) || world.entities.whole(entity)) return;
  if (const Actor actor(simulation, entity);
      simulation.hooks.entities != nullptr && actor.behaviour().on_destroyed != nullptr) {
    actor.behaviour().on_destroyed(actor);
  }
  world.scoreboard.Forget(world.entities, entity);
  WithdrawEntity(simulation, entity);
}

void StoreEntity(Simulation& simulation, EntityHandle entity) {
  World& world = simulation.world;
  const EntityStore& entities = world.entities;
  const std::vector<EntityHandle> all = StackThatUnloads(entities, entity);
  if (all.empty()) return;
  const ChunkPos chunk = ChunkPos::Of(BlockAt(entities.position(entity)));
  world.dimensions[entities.dimension(entity)].stored_entities[chunk].push_back(
      {SavedEntity(world, entity), entities.entity(entity).has_all_keys});
  for (const EntityHandle rider : all) WithdrawEntity(simulation, rider);
}

void HideIfUnloaded(World& world, EntityHandle entity) {
  if (!IsInLoadedChunk(world, entity)) {
    for (const EntityHandle rider : StackThatUnloads(world.entities, entity))
      world.entities.SetHidden(rider, true);
  } else if (world.entities.IsHidden(entity) && !world.entities.vehicle(entity)) {
    for (const EntityHandle rider : world.entities.WithPassengers(entity)) Show(world, rider);
  }
}

void SweepEntities(Simulation& simulation) {
  World& world = simulation.world;
  for (const EntityHandle entity : world.entities.once_hidden()) {
    if (world.entities.IsHidden(entity) && !IsInLoadedChunk(world, entity))
      StoreEntity(simulation, entity);
  }
  // Since they were hidden, these have joined a stack that stays.
  for (const EntityHandle entity : world.entities.once_hidden()) Show(world, entity);
  world.Sweep();
}

void TeleportEntity(Simulation& simulation, EntityHandle entity, DimensionId dimension,
                    const Vec3& position) {
  EntityStore& entities = simulation.world.entities;
  entities.Dismount(entity);
  const Vec3 start = entities.position(entity);
  const DimensionId left = entities.dimension(entity);
  std::vector<std::pair<Actor, Vec3>> players;
  for (const EntityHandle rider : entities.WithPassengers(entity)) {
    Show(simulation.world, rider);
    Actor(simulation, rider).TakeCause();
    if (left != dimension && entities.type(rider) == kPlayerType)
      players.emplace_back(Actor(simulation, rider), entities.position(rider));
    Vec3 arrival = rider == entity ? position : position + (entities.position(rider) - start);
    if (IsItemFrame(entities.type(rider)))
      arrival = PlaceOfFrame(entities.entity(rider), BlockAt(arrival));
    if (auto* mind = entities.entity(rider).parts.Find<Mind>()) {
      // The game makes a mob anew in another dimension, so only what is saved arrives there.
      if (entities.dimension(rider) != dimension) *mind = {};
      if (rider == entity) mind->navigation.path = {};
    }
    if (entities.dimension(rider) == dimension) {
      entities.SetPosition(rider, arrival);
    } else {
      entities.ChangeDimension(rider, dimension, arrival);
    }
    FollowChunk(simulation.world, rider);
    // A jump sweeps through no blocks.
    entities.entity(rider).previous_position = arrival;
    entities.entity(rider).contact.moves.clear();
  }
  HideIfUnloaded(simulation.world, entity);
  for (const auto& [player, from] : players) NoticeNewDimension(player, left, from);
}

}  // namespace tickscope::world
