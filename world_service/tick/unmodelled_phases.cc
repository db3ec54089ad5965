#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>

#include "common/text/id.h"
#include "world_service/state/parts/player.h"
#include "world_service/state/profiler.h"
#include "world_service/tick/phases.h"

namespace tickscope::world::phases {
namespace {

using Kind = Unmodelled::Kind;

// Each dimension is reported by itself, so a count is that of the dimension with the most.
void ReportPhase(Level level, std::string_view name, uint64_t count = 1) {
  level.unmodelled().NotePresent(Kind::kPhase, name, count);
}

// Where every chunk counts as loaded, only those that hold something tick.
std::vector<ChunkPos> ChunksUpToLevel(const Dimension& dimension, int highest_level) {
  if (!dimension.tickets.followed) return dimension.chunks.Positions();
  std::vector<ChunkPos> chunks = dimension.tickets.loaded();
  std::erase_if(chunks,
                [&](ChunkPos chunk) { return dimension.tickets.LevelOf(chunk) > highest_level; });
  return chunks;
}

// The game ticks its block entity, and we do not.
bool HasUnmodelledTicker(BlockState state) {
  constexpr auto kTicking = std::to_array<std::string_view>(
      {"beacon", "beehive", "campfire", "conduit", "creaking_heart", "sculk_catalyst",
       "sculk_shrieker", "trial_spawner", "vault"});
  return !IsKnown(state) || std::ranges::binary_search(
                                kTicking, WithoutDefaultNamespace(BlockEntityType(BlockOf(state))));
}

void ForEachUnmodelledTicker(const Dimension& dimension,
                             absl::FunctionRef<void(ChunkPos, BlockState)> visit) {
  for (const ChunkPos chunk : ChunksUpToLevel(dimension, kBlockTickingLevel)) {
    for (const BlockState state : dimension.chunks.ActivityOf(chunk).block_entities) {
      if (HasUnmodelledTicker(state)) visit(chunk, state);
    }
  }
}

}  // namespace

void ReportFunctions(Simulation& simulation) {
  for (const Unmodelled& gap : simulation.world.unmodelled_in_ticks)
    simulation.unmodelled.NotePresent(gap.kind, gap.name);
}

void ReportChunkWork(Level level) {
  const World& world = level.world();
  const Dimension& dimension = level.dimension();

  const bool has_player =
      std::ranges::any_of(world.entities.table(level.id()).players, [&](EntityHandle player) {
        return world.entities.player(player)->game_mode != GameMode::kSpectator;
      });
  if (has_player && world.rule(GameRuleNamed("spawn_mobs")) != 0)
    ReportPhase(level, "natural spawning");

  if (world.rules.resized_bees_and_rabbits) {
    const EntityTable& table = world.entities.table(level.id());
    level.unmodelled().NotePresent(Kind::kData, "the new sizes of bees and rabbits",
                                   table.RowsOf(EntityTypeNamed("bee")).size() +
                                       table.RowsOf(EntityTypeNamed("rabbit")).size());
  }

  if (dimension.tickets.followed && dimension.chunks.ground().stands_in) {
    for (const ChunkPos chunk : dimension.tickets.loaded()) {
      if (!dimension.chunks.Has(chunk)) level.ChunkAt(chunk);
    }
  }
}

void ReportDragonFight(Level level) {
  if (level.id() == kEnd && !level.world().entities.table(kEnd).players.empty())
    ReportPhase(level, "dragon fight");
}

void CountUnmodelledTickers(Level level) {
  ForEachUnmodelledTicker(level.dimension(), [&](ChunkPos chunk, BlockState state) {
    ProfileBlock(level.simulation(), {chunk.x * 16, 0, chunk.z * 16}, state,
                 &Work::block_entity_ticks);
  });
}

void ReportBlockEntities(Level level) {
  std::map<std::string_view, uint64_t> counts;
  ForEachUnmodelledTicker(level.dimension(), [&](ChunkPos, BlockState state) {
    ++counts[level.world().foreign_states->IdOf(state)];
  });
  for (const auto& [id, count] : counts)
    level.unmodelled().NotePresent(Kind::kBlockEntity, id, count);
}

}  // namespace tickscope::world::phases
