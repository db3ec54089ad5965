#include "world_service/host/world_factory.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "common/packs/wire/pack_wire.h"
#include "common/text/unicode.h"
#include "world_service/blocks/block_entities.h"
#include "world_service/blocks/pasting/paste_schematic.h"
#include "world_service/formats/data_rules.h"
#include "world_service/formats/open_save.h"
#include "world_service/formats/schematics/describe_schematic.h"
#include "world_service/formats/schematics/open_schematic.h"
#include "world_service/packs/load_packs.h"
#include "world_service/state/player_list.h"
#include "world_service/tick/game_hooks.h"
#include "world_service/tick/tick.h"

namespace tickscope::world {
namespace {

absl::StatusOr<std::vector<Uuid>> ChoosePlayers(const OpenedSave& save,
                                                const v1::OpenWorldRequest& request) {
  std::vector<Uuid> chosen;
  for (const std::string& name : request.online_players()) {
    const StoredPlayer* player = FindStoredPlayer(save.world, name);
    if (player == nullptr) {
      return absl::NotFoundError(fmt::format(
          "The save has no player {}; one whose name is not known goes by UUID.", Quoted(name)));
    }
    chosen.push_back(player->uuid);
  }
  const bool by_default =
      request.online() == v1::OpenWorldRequest::ONLINE_UNSPECIFIED && chosen.empty();
  if (save.owner && (by_default || request.online() == v1::OpenWorldRequest::OWNER))
    chosen.push_back(*save.owner);
  if (request.online() == v1::OpenWorldRequest::EVERYONE) {
    if (save.owner) chosen.push_back(*save.owner);
    for (const auto& [uuid, player] : save.world.stored_players) chosen.push_back(uuid);
  }
  return chosen;
}

absl::Status ForceChunks(const google::protobuf::RepeatedPtrField<v1::ChunkPosition>& chunks,
                         World& world) {
  for (const v1::ChunkPosition& chunk : chunks) {
    constexpr int64_t kLastChunk = 1'875'000;
    if (std::abs(int64_t{chunk.x()}) > kLastChunk || std::abs(int64_t{chunk.z()}) > kLastChunk) {
      return absl::InvalidArgumentError(
          fmt::format("The chunk {} {} is outside the world.", chunk.x(), chunk.z()));
    }
    world.dimensions[kOverworld].tickets.forced.insert({chunk.x(), chunk.z()});
  }
  return absl::OkStatus();
}

bool HasLoadedChunks(const Dimension& dimension) {
  return !dimension.tickets.followed || !dimension.tickets.loaded().empty();
}

absl::StatusOr<World> MakeWorldFromSave(
    const v1::OpenWorldRequest& request, const CallRoot& root, Hooks hooks,
    const std::function<bool(uint64_t done, uint64_t total)>& progress,
    v1::OpenWorldResponse& reply) {
  TICKSCOPE_TRY(rules, RulesNamed(request.rules()));
  SaveOptions options{.path = request.path(),
                      .import_root = root.folder,
                      .keep_alive = root.keep_alive,
                      .rules = rules,
                      .skip_block_counts = request.skip_block_counts(),
                      .skip_terrain = request.skip_terrain(),
                      .progress = progress};
  if (request.has_seed()) options.seed = request.seed();
  for (const auto& [text, name] : request.player_names()) {
    TICKSCOPE_TRY(uuid, UuidNamed(text));
    options.player_names[uuid] = name;
  }
  TICKSCOPE_TRY(save, OpenSave(options));
  if (request.has_origin() || request.placement() != v1::OpenWorldRequest::PLACEMENT_UNSPECIFIED) {
    return CannotOpen(request.path(), absl::InvalidArgumentError(
                                          "it is a save, so it takes no origin and no placement"));
  }
  TICKSCOPE_TRY(players, ChoosePlayers(save, request));

  World& world = save.world;
  if (absl::Status forced = ForceChunks(request.forced_chunks(), world); !forced.ok())
    return forced;
  for (Dimension& dimension : world.dimensions)
    dimension.tickets.followed = request.load() != v1::OpenWorldRequest::ALL;
  Simulation simulation(world, hooks);
  simulation.unmodelled = std::move(save.unmodelled);
  if (const PackStack& stack = save.packs; stack.enabled.size() > 1 || !stack.disabled.empty() ||
                                           stack.saved_structures || !stack.refusals.empty()) {
    LoadPacks(simulation, std::move(save.packs));
    packs::ToWire(world.packs->findings, *reply.mutable_pack_report());
  }
  // As on a server: what is loaded without them is there before the players, and the rest after.
  LoadTicketedChunks(simulation);
  for (const Uuid& uuid : players) {
    const auto stored = world.stored_players.find(uuid);
    if (stored == world.stored_players.end()) continue;
    const absl::StatusOr<EntityHandle> joined = JoinPlayer(simulation, stored->second);
    if (!joined.ok())
      save.report.add_warnings(fmt::format(
          "The player {} stays offline, as another has that name or UUID.", uuid.ToString()));
  }
  LoadTicketedChunks(simulation);

  if (std::ranges::none_of(world.dimensions, HasLoadedChunks)) {
    save.report.add_warnings(fmt::format(
        "No chunk is loaded, as no player is online and no chunk is forced; give {}--load all.",
        world.stored_players.empty() ? "" : "--online all or "));
  }

  uint64_t listed = 0;
  for (size_t id = 0; id < world.dimensions.size(); ++id)
    listed += world.entities.table(id).listed.size();
  reply.set_online_players(world.entities.players().size());
  reply.set_loaded_entities(listed - reply.online_players());
  *reply.mutable_report() = std::move(save.report);
  ToWire(simulation.unmodelled, *reply.mutable_unmodelled());
  return std::move(world);
}

absl::StatusOr<World> MakeWorldFromSchematic(const v1::OpenWorldRequest& request,
                                             Schematic& schematic, v1::OpenWorldResponse& reply) {
  TICKSCOPE_TRY(rules, RulesNamed(request.rules()));
  TICKSCOPE_TRY(pasting, PastingFor(request.placement()));
  if (!request.online_players().empty()) {
    return absl::NotFoundError(
        fmt::format("A schematic has no player {}.", Quoted(request.online_players(0))));
  }
  if (!request.player_names().empty()) {
    return CannotOpen(request.path(), absl::InvalidArgumentError(
                                          "it is a schematic, so it has no players to name"));
  }
  World world = WorldForData(request.seed(), schematic.data_version, rules);
  if (absl::Status forced = ForceChunks(request.forced_chunks(), world); !forced.ok())
    return forced;
  for (Dimension& dimension : world.dimensions) {
    dimension.tickets.followed = request.load() == v1::OpenWorldRequest::LOAD_UNSPECIFIED
                                     ? !request.forced_chunks().empty()
                                     : request.load() == v1::OpenWorldRequest::TICKETS;
  }
  Simulation simulation(world, GameHooks());
  const Level level(simulation, kOverworld);
  // The chunks load while they are empty, so block entities tick in the order of their placing.
  LoadTicketedChunks(simulation);
  RegisterLoadedBlockEntities(level);
  const BlockPos origin = FromWire(request.origin());
  if (absl::Status pasted = PasteSchematic(level, schematic, origin, pasting); !pasted.ok()) {
    return CannotOpen(request.path(), pasted);
  }

  NoteNewerVersion("schematic", schematic.data_version, world.rules, schematic.notes);
  for (const auto& [what, count] : schematic.notes.unmodelled.counts()) {
    simulation.unmodelled.Note(what.kind, what.name, count);
  }
  reply.set_loaded_entities(world.entities.table(kOverworld).listed.size());
  *reply.mutable_schematic() = DescribeSchematic(schematic, origin);
  ToWire(simulation.unmodelled, *reply.mutable_unmodelled());
  return world;
}

}  // namespace

absl::StatusOr<const Rules*> RulesNamed(std::string_view name) {
  const Rules* rules = FindRules(name);
  if (rules == nullptr && !name.empty()) return absl::InvalidArgumentError(NoSuchRules(name));
  return rules;
}

absl::StatusOr<Pasting> PastingFor(v1::OpenWorldRequest::Placement placement) {
  switch (placement) {
    case v1::OpenWorldRequest::PLACEMENT_UNSPECIFIED:
    case v1::OpenWorldRequest::AS_IT_STOOD:
      return Pasting::kAsItStood;
    case v1::OpenWorldRequest::QUIET:
      return Pasting::kQuiet;
    case v1::OpenWorldRequest::NORMAL:
      return Pasting::kNormal;
    default:
      return absl::InvalidArgumentError(
          fmt::format("There is no placement {}.", static_cast<int>(placement)));
  }
}

absl::StatusOr<std::optional<Schematic>> SchematicAt(const std::string& path,
                                                     const std::filesystem::path& import_root) {
  if (import_root.empty())
    return absl::PermissionDeniedError(
        "This world service opens no paths; start it with --import-root.");
  absl::StatusOr<std::optional<Schematic>> schematic = OpenSchematic(path, import_root);
  if (!schematic.ok()) return CannotOpen(path, schematic.status());
  return schematic;
}

absl::StatusOr<World> MakeBlankWorld(const v1::CreateWorldRequest& request) {
  TICKSCOPE_TRY(rules, RulesNamed(request.rules()));
  World world = WorldForData(request.seed(), 0, rules);
  Dimension& overworld = world.dimensions[kOverworld];
  std::vector<BlockState> layers;
  for (const v1::CreateWorldRequest::Layer& layer : request.layers()) {
    TICKSCOPE_TRY(block, BlockStateNamed(layer.state()));
    const int64_t height = layer.has_height() ? layer.height() : 1;
    if (height < 0 || std::ssize(layers) + height > overworld.type.height) {
      return absl::InvalidArgumentError(fmt::format(
          "The layers must be from 0 to {} blocks high in all.", overworld.type.height));
    }
    layers.insert(layers.end(), height, block.state);
  }
  overworld.chunks = ChunkStore(
      FlatChunk(overworld.type.min_y, overworld.type.height, layers, "minecraft:plains"));
  world.spawn.y = layers.empty() ? 0 : overworld.type.min_y + static_cast<int32_t>(layers.size());
  if (absl::Status forced = ForceChunks(request.forced_chunks(), world); !forced.ok())
    return forced;
  for (Dimension& dimension : world.dimensions)
    dimension.tickets.followed = request.follow_tickets();
  Simulation simulation(world, GameHooks());
  LoadTicketedChunks(simulation);
  return world;
}

absl::StatusOr<World> MakeWorldFromPath(
    const v1::OpenWorldRequest& request, const CallRoot& root, Hooks hooks,
    const std::function<bool(uint64_t done, uint64_t total)>& progress,
    v1::OpenWorldResponse& reply) {
  TICKSCOPE_TRY(schematic, SchematicAt(request.path(), root.folder));
  if (schematic) return MakeWorldFromSchematic(request, *schematic, reply);
  return MakeWorldFromSave(request, root, hooks, progress, reply);
}

}  // namespace tickscope::world
