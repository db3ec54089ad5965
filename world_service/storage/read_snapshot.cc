#include <algorithm>

#include <fmt/format.h>

#include "common/text/unicode.h"
#include "world_service/packs/load_packs.h"
#include "world_service/state/statistics.h"
#include "world_service/storage/field_reader.h"
#include "world_service/storage/snapshot.h"

namespace tickscope::world {
namespace stored {
namespace {

Chunk ReadChunk(const DataStore& store, const BlobId& blob, ForeignStates& foreign) {
  Chunk chunk(0, 0);
  FieldReader(store, blob, foreign, nullptr).Get(chunk);
  return chunk;
}

// A build may have other rows of goals than the one that wrote the mob. A new goal starts at rest.
void FitGoals(const std::vector<std::string>& stored, const std::vector<std::string>& rows,
              GoalStates& states) {
  if (stored == rows || states.memories.empty()) return;
  GoalStates fitted{.memories = std::vector<GoalMemory>(rows.size())};
  for (size_t old = 0; old < std::min(stored.size(), states.memories.size()); ++old) {
    const size_t row = std::ranges::find(rows, stored[old]) - rows.begin();
    if (row == rows.size()) continue;
    fitted.memories[row] = states.memories[old];
    fitted.running |= ((states.running >> old) & 1) << row;
  }
  states = std::move(fitted);
}

}  // namespace

void FieldReader::Get(std::vector<Dimension>& dimensions) {
  for (size_t index = 0, count = in_.List(); index < count; ++index) {
    if (index == dimensions.size()) world().AddDimension("unread", dimensions.front().type);
    Get(dimensions[index]);
  }
}

void FieldReader::Get(ChunkStore& chunks) {
  const auto stored = Next<Chunks>();
  chunks = ChunkStore(
      ReadChunk(store_, stored.ground, foreign_),
      stored.saved ? std::make_shared<StoredChunks>(store_, *stored.saved, world().foreign_states)
                   : nullptr);
  for (const auto& [pos, blob] : stored.written)
    chunks.Edit(pos) = ReadChunk(store_, blob, foreign_);
}

void FieldReader::Get(EntityStore& entities) {
  in_.List(2 * world().dimensions.size() + 1);
  absl::flat_hash_map<Uuid, EntityHandle> by_uuid;
  const auto find = [&](const Uuid& uuid) {
    const auto found = by_uuid.find(uuid);
    if (found == by_uuid.end()) throw Unreadable("a snapshot lacks the entity " + uuid.ToString());
    return found->second;
  };
  const auto find_all = [&](const std::vector<Uuid>& uuids) {
    std::vector<EntityHandle> found(uuids.size());
    std::ranges::transform(uuids, found.begin(), find);
    return found;
  };

  // Those that refer to others, which are not there yet.
  std::vector<EntityFrame> unfinished;
  for (size_t dimension = 0; dimension < world().dimensions.size(); ++dimension) {
    for (size_t left = in_.List() / 2; left > 0; --left) {
      auto frame = Next<EntityFrame>();
      by_uuid[frame.uuid] =
          GetEntity(dimension, frame, frame.whole ? find(*frame.whole) : EntityHandle());
      if (!frame.passengers.empty() || !frame.goals.empty()) unfinished.push_back(std::move(frame));
    }
    const auto orders = Next<EntityOrders>();
    for (const Uuid& uuid : orders.ticking) entities.SetTicking(find(uuid), true);
    for (const Uuid& uuid : orders.sections) entities.PutLastInSection(find(uuid));
  }
  entities.SetPlayerOrder(find_all(Next<std::vector<Uuid>>()));

  // The first slot is taken, and no generation gets this high.
  constexpr EntityHandle kGone{0, UINT32_MAX};
  for (const auto& [handle, uuid] : std::exchange(handles_, {}))
    *handle = uuid ? find(*uuid) : kGone;
  for (const EntityFrame& frame : unfinished) {
    entities.SetPassengers(find(frame.uuid), find_all(frame.passengers));
    Mind* mind = entities.entity(find(frame.uuid)).parts.Find<Mind>();
    if (mind == nullptr) continue;
    FitGoals(frame.goals, GoalRowNames(frame.type, /*targeting=*/false), mind->goals);
    FitGoals(frame.targeting, GoalRowNames(frame.type, /*targeting=*/true), mind->targeting);
  }
}

EntityHandle FieldReader::GetEntity(DimensionId dimension, const EntityFrame& frame,
                                    EntityHandle whole) {
  EntityStore& entities = world().entities;
  auto data = Next<Entity>();
  const Vec3 previous_position = data.previous_position;
  const Rotation previous_rotation = data.previous_rotation;
  EntityHandle entity;
  if (whole) {
    entities.AddPart(whole, frame.uuid, frame.shape);
    entity = entities.parts(whole).back();
    entities.SetEntity(entity, std::move(data));
    entities.SetPosition(entity, frame.position);
  } else {
    entity = entities.Add(
        dimension,
        {frame.type, frame.uuid, frame.position, frame.rotation, frame.shape, {}, std::move(data)});
    // Loading the packs may have interned its name already.
    world().scoreboard.Attach(entities, entity);
  }
  entities.SetRotation(entity, frame.rotation);
  entities.entity(entity).previous_position = previous_position;
  entities.entity(entity).previous_rotation = previous_rotation;
  for (const std::string& tag : frame.tags)
    entities.AddTag(entity, world().symbols.Intern(SymbolKind::kTag, tag));
  return entity;
}

void FieldReader::Get(Scoreboard& scoreboard) {
  EntityStore& entities = world().entities;
  const auto objective_named = [&](std::string_view name) {
    return world().symbols.Intern(SymbolKind::kObjective, name);
  };
  auto stored = Next<Scores>();
  for (auto& [name, objective] : stored.objectives)
    scoreboard.AddObjective(objective_named(name), std::move(objective));
  for (auto& [name, team] : stored.teams)
    scoreboard.AddTeam(world().symbols.Intern(SymbolKind::kTeam, name), std::move(team));
  for (const auto& [slot, name] : stored.display_slots)
    scoreboard.display_slots()[slot] = objective_named(name);
  for (ScoreHolder& held : stored.holders) {
    const HolderId holder = scoreboard.Intern(entities, held.name);
    if (held.team)
      scoreboard.SetTeam(entities, holder, world().symbols.Intern(SymbolKind::kTeam, *held.team));
    for (HeldScore& score : held.scores) {
      const Symbol objective = objective_named(score.objective);
      scoreboard.ScoreFor(entities, holder, objective) = {objective, score.value, score.locked,
                                                          std::move(score.appearance)};
    }
  }
}

void FieldReader::Get(PackStack& stack) {
  const auto get_pack = [&](const BlobId& blob) -> std::shared_ptr<const packs::Pack> {
    auto pack = std::make_shared<packs::Pack>();
    FieldReader(store_, blob, foreign_, world_).Get(PackView(*pack));
    if (pack->meta_bytes.empty()) return pack;
    packs::Findings stored_already;
    const std::optional<packs::PackMeta> meta = packs::ReadPackMeta(
        {fmt::format("{}/{}", pack->name, packs::kMetaFile), pack->meta_bytes}, stored_already);
    if (!meta)
      throw Unreadable(fmt::format("this release refuses the pack {}", Quoted(pack->name)));
    pack->meta = *meta;
    return pack;
  };
  const auto stored = Next<Packs>();
  stack = {.permission = stored.permission, .refusals = stored.refusals};
  std::ranges::transform(stored.enabled, std::back_inserter(stack.enabled), get_pack);
  std::ranges::transform(stored.disabled, std::back_inserter(stack.disabled), get_pack);
  if (stored.saved_structures) stack.saved_structures = get_pack(*stored.saved_structures);
}

}  // namespace stored

StoredChunks::StoredChunks(const DataStore& store, BlobId manifest,
                           std::shared_ptr<ForeignStates> foreign)
    : store_(store), manifest_(std::move(manifest)), foreign_(std::move(foreign)) {
  auto listed = stored::FieldReader(store, manifest_, *foreign_, nullptr).Next<stored::Manifest>();
  digest_ = listed.digest;
  positions_ = std::move(listed.positions);
  blobs_ = std::move(listed.blobs);
}

std::optional<Chunk> StoredChunks::Read(ChunkPos pos) const {
  const auto found = std::ranges::lower_bound(positions_, pos);
  if (found == positions_.end() || *found != pos) return std::nullopt;
  try {
    return stored::ReadChunk(store_, blobs_.at(found - positions_.begin()), *foreign_);
  } catch (const Unreadable& error) {
    throw Unreadable(
        fmt::format("The stored chunk {} {} cannot be read, as {}", pos.x, pos.z, error.what()));
  }
}

World ReadSnapshot(const DataStore& store, const BlobId& snapshot, Hooks hooks) {
  World world;
  stored::FieldReader reader(store, snapshot, *world.foreign_states, &world);
  const auto version = reader.Next<std::string>();
  const Rules* rules = FindRules(version);
  if (rules == nullptr) throw Unreadable("this release knows no rules " + Quoted(version));
  world.rules = *rules;

  std::map<std::string, int32_t> game_rules;
  reader.Get(stored::Foundations(world, game_rules));
  for (const auto& [name, value] : game_rules) {
    const std::optional<GameRule> rule = FindGameRule(name);
    if (!rule) throw Unreadable("this release knows no game rule " + Quoted(name));
    world.game_rules[static_cast<size_t>(*rule)] = value;
  }

  // Before there are players, whom loading would change.
  if (auto stack = reader.Next<std::optional<PackStack>>()) {
    const AdvancementDefinitions advancements = world.advancements;
    Simulation simulation(world, hooks);
    ReloadPacks(simulation, *std::move(stack));
    world.advancements = advancements;
  }

  reader.Get(stored::Contents(world));
  // A world with no records has never followed any, and its hash tells.
  for (const Symbol objective : world.scoreboard.Objectives(world.symbols)) {
    if (world.player_records) FollowCriterion(world, objective);
  }
  return world;
}

}  // namespace tickscope::world
