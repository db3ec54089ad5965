#include <algorithm>

#include <fmt/format.h>

#include "world_service/storage/errors.h"
#include "world_service/storage/field_writer.h"
#include "world_service/storage/snapshot.h"

namespace tickscope::world {
namespace stored {
namespace {

template <typename Handles>
std::vector<Uuid> UuidsOf(const EntityStore& entities, const Handles& handles) {
  std::vector<Uuid> uuids;
  uuids.reserve(handles.size());
  for (const EntityHandle entity : handles) uuids.push_back(entities.uuid(entity));
  return uuids;
}

EntityFrame FrameOf(const World& world, EntityHandle entity) {
  const EntityStore& entities = world.entities;
  EntityFrame frame{entities.uuid(entity), entities.type(entity), entities.position(entity),
                    entities.rotation(entity), entities.shape(entity)};
  for (const Symbol tag : entities.tags(entity)) frame.tags.push_back(world.symbols.Name(tag));
  frame.passengers = UuidsOf(entities, entities.passengers(entity));
  if (entities.whole(entity)) frame.whole = entities.uuid(entities.whole(entity));
  if (!entities.IsPacked(entity) && entities.entity(entity).parts.Find<Mind>() != nullptr) {
    frame.goals = GoalRowNames(frame.type, /*targeting=*/false);
    frame.targeting = GoalRowNames(frame.type, /*targeting=*/true);
  }
  return frame;
}

EntityOrders OrdersOf(const EntityStore& entities, const EntityTable& table) {
  // Markers are on the game's tick list too, and their place counts once they carry something.
  std::vector<EntityHandle> ticking;
  table.listed.ForEach([&](Row row) {
    if (entities.tick_order(table.handles[row]) != 0) ticking.push_back(table.handles[row]);
  });
  std::ranges::sort(ticking, {}, [&](EntityHandle entity) { return entities.tick_order(entity); });
  EntityOrders orders{UuidsOf(entities, ticking)};
  for (const auto& [key, section] : table.sections.sections()) {
    for (const Row row : section.rows()) {
      if (row != kNoRow) orders.sections.push_back(entities.uuid(table.handles[row]));
    }
  }
  return orders;
}

}  // namespace

void FieldWriter::Put(const ChunkStore& chunks) {
  const auto put_chunk = [](FieldWriter& parent, const Chunk& chunk) {
    return parent.Child([&](FieldWriter& blob) { blob.Put(chunk); });
  };
  Chunks stored{put_chunk(*this, chunks.ground())};
  if (const auto* held = StoredChunks::In(draft_.store(), chunks.source())) {
    stored.saved = children_.emplace_back(held->manifest());
  } else if (const ChunkSource* source = chunks.source()) {
    stored.saved = Child([&](FieldWriter& blob) {
      Manifest manifest{source->Digest(), source->Positions()};
      for (const ChunkPos pos : manifest.positions) {
        const std::optional<Chunk> chunk = source->Read(pos);
        if (!chunk) {
          throw WriteFailure(
              fmt::format("the chunk {} {} changed while the save was being read", pos.x, pos.z));
        }
        manifest.blobs.push_back(put_chunk(blob, *chunk));
      }
      blob.Put(manifest);
    });
  }
  for (const ChunkPos pos : chunks.WrittenPositions())
    stored.written[pos] = put_chunk(*this, chunks.Get(pos));
  Put(stored);
}

void FieldWriter::Put(const EntityStore& entities) {
  out_.List(2 * world_.dimensions.size() + 1);
  for (size_t dimension = 0; dimension < world_.dimensions.size(); ++dimension) {
    const EntityTable& table = entities.table(dimension);
    std::vector<EntityHandle> all;
    table.listed.ForEach([&](Row row) {
      all.push_back(table.handles[row]);
      std::ranges::copy(entities.parts(table.handles[row]), std::back_inserter(all));
    });
    out_.List(2 * all.size());
    for (const EntityHandle entity : all) {
      Put(FrameOf(world_, entity));
      entities.VisitEntity(entity, [&](const Entity& data) { Put(data); });
    }
    Put(OrdersOf(entities, table));
  }
  Put(UuidsOf(entities, entities.players()));
}

void FieldWriter::Put(const Scoreboard& scoreboard) {
  const SymbolTable& symbols = world_.symbols;
  Scores stored;
  for (const Symbol objective : scoreboard.Objectives(symbols))
    stored.objectives[symbols.Name(objective)] = *scoreboard.FindObjective(objective);
  for (const Symbol team : scoreboard.Teams(symbols))
    stored.teams[symbols.Name(team)] = *scoreboard.FindTeam(team);
  for (const auto& [slot, objective] : scoreboard.display_slots())
    stored.display_slots[slot] = symbols.Name(objective);
  for (const HolderId id : scoreboard.Holders()) {
    ScoreHolder& holder = stored.holders.emplace_back(ScoreHolder{scoreboard.NameOf(id)});
    if (scoreboard.TeamOf(id) != Symbol::kNone) holder.team = symbols.Name(scoreboard.TeamOf(id));
    for (const Score& score : scoreboard.ScoresOf(id)) {
      holder.scores.push_back(
          {symbols.Name(score.objective), score.value, score.locked, score.appearance});
    }
  }
  Put(stored);
}

void FieldWriter::Put(const PackStack& stack) {
  const auto put_pack = [&](const std::shared_ptr<const packs::Pack>& pack) {
    return Child([&](FieldWriter& blob) { blob.Put(PackView(*pack)); });
  };
  Packs stored{.permission = stack.permission, .refusals = stack.refusals};
  std::ranges::transform(stack.enabled, std::back_inserter(stored.enabled), put_pack);
  std::ranges::transform(stack.disabled, std::back_inserter(stored.disabled), put_pack);
  if (stack.saved_structures) stored.saved_structures = put_pack(stack.saved_structures);
  Put(stored);
}

}  // namespace stored

BlobId WriteSnapshot(const World& world, DataStore::Draft& draft) {
  std::map<std::string, int32_t> game_rules;
  for (size_t rule = 0; rule < kGameRuleCount; ++rule)
    game_rules[std::string(kGameRuleNames[rule])] = world.game_rules[rule];
  stored::FieldWriter writer(world, draft);
  writer.Put(std::string(world.rules.name));
  writer.Put(stored::Foundations(world, game_rules));
  writer.Put(world.packs ? &world.packs->stack : nullptr);
  writer.Put(stored::Contents(world));
  BlobId snapshot = writer.Finish();
  draft.Flush();
  return snapshot;
}

}  // namespace tickscope::world
