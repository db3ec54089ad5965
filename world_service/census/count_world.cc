#include <map>
#include <memory>
#include <utility>

#include <fmt/format.h>

#include "world_service/census/census_source.h"

namespace tickscope::world {
namespace {

// By chunk: the rows of its loaded entities.
using ChunkRows = std::map<ChunkPos, std::vector<Row>>;

ChunkRows ChunksWithAnything(const World& world, DimensionId id) {
  const Dimension& dimension = world.dimensions[id];
  ChunkRows chunks;
  const EntityTable& table = world.entities.table(id);
  table.listed.ForEach([&](Row row) {
    if (table.types[row] != kPlayerType)
      chunks[ChunkPos::Of(BlockAt(table.PositionOf(row)))].push_back(row);
  });
  for (const ChunkPos pos : dimension.chunks.Positions()) chunks.try_emplace(pos);
  for (const auto& [pos, entities] : dimension.stored_entities) chunks.try_emplace(pos);
  for (const TickQueues* queues : {&dimension.block_ticks, &dimension.fluid_ticks}) {
    for (const ChunkPos pos : queues->scheduler.Chunks()) chunks.try_emplace(pos);
    for (const auto& [pos, ticks] : queues->stored) chunks.try_emplace(pos);
  }
  return chunks;
}

void CountBlockEntities(const Dimension& dimension, ChunkPos pos, ChunkTally& tally,
                        CensusShare& share) {
  // Peek keeps nothing, so threads may share the store.
  const std::shared_ptr<const Chunk> chunk = dimension.chunks.Peek(pos);
  if (chunk.get() == &dimension.chunks.ground()) {
    share.totals.set_unreadable_records(share.totals.unreadable_records() + 1);
    share.notes.Skip(kUnreadableChunks,
                     fmt::format("Chunk {},{} of {}", pos.x, pos.z, dimension.id),
                     "its file has changed since the save was opened");
    return;
  }
  share.totals.set_chunks(share.totals.chunks() + 1);
  share.totals.set_block_entities(share.totals.block_entities() + chunk->block_entities.size());
  for (const auto& [block, entity] : chunk->block_entities.Sorted()) {
    if (HasTickerInGame(chunk->Get(block))) tally.AddTicker(entity.id, block);
    tally.AddTickerIfOfMod(entity.id, block, share.notes);
  }
}

void CountWorldChunk(const World& world, DimensionId id, ChunkPos pos, const std::vector<Row>& rows,
                     CensusShare& share) {
  const Dimension& dimension = world.dimensions[id];
  const EntityTable& table = world.entities.table(id);
  ChunkTally tally(pos);
  for (const Row row : rows)
    tally.AddEntity(world.entities.TypeId(table.types[row]), table.PositionOf(row));
  if (const auto stored = dimension.stored_entities.find(pos);
      stored != dimension.stored_entities.end()) {
    for (const StoredEntity& entity : stored->second) tally.AddSavedEntity(entity.nbt);
  }
  if (dimension.chunks.Has(pos)) CountBlockEntities(dimension, pos, tally, share);
  for (const TickQueues* queues : {&dimension.block_ticks, &dimension.fluid_ticks}) {
    for (const ScheduledTick& tick : queues->scheduler.InChunk(pos))
      tally.AddTick(world.TickTypeId(tick.type), tick.pos);
    if (const auto stored = queues->stored.find(pos); stored != queues->stored.end()) {
      for (const StoredTick& tick : stored->second) tally.AddTick(tick.type, tick.pos);
    }
  }
  share.Take(tally);
}

}  // namespace

CensusSource WorldToCount(const World& world, bool only_loaded) {
  CensusSource source{.game_time = world.game_time};
  for (size_t id = 0; id < world.dimensions.size(); ++id) {
    source.dimensions.push_back(world.dimensions[id].id);
    ChunkRows chunks = ChunksWithAnything(world, id);
    std::erase_if(chunks, [&](const auto& chunk) {
      return only_loaded && !world.dimensions[id].tickets.IsLoaded(chunk.first);
    });
    while (!chunks.empty()) {
      ChunkRows part;
      while (!chunks.empty() && part.size() < kChunksInCensusTask)
        part.insert(chunks.extract(chunks.begin()));
      source.tasks.push_back({id, [&world, id, part = std::move(part)](CensusShare& share) {
                                for (const auto& [pos, rows] : part)
                                  CountWorldChunk(world, id, pos, rows, share);
                              }});
    }
  }
  return source;
}

}  // namespace tickscope::world
