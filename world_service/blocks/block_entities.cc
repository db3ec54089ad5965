#include "world_service/blocks/block_entities.h"

#include <algorithm>
#include <vector>

namespace tickscope::world {

void EnsureBlockEntity(const Block& block) {
  const std::string_view type = BlockEntityType(block.id());
  if (type.empty()) return;
  Dimension& dimension = block.level.dimension();
  if (block.level.GetBlockEntity(block.pos) == nullptr) {
    // A chain block is always active, until NBT says otherwise.
    const bool is_chain = BlockName(block.id()) == "minecraft:chain_command_block";
    dimension.chunks.SetBlockEntity(
        block.pos,
        ReadBlockEntity(type, is_chain ? nbt::Compound{{"auto", true}} : nbt::Compound()));
  }
  // An edit makes this change the cause of what it goes on to do, or a hopper does with it.
  if (block.level.events().FollowsCauses()) block.level.EditBlockEntity(block.pos);
  if (block.behaviour().on_block_entity_tick == nullptr) return;
  dimension.tickers.Add(block.pos);
  if (block.level.Data<SculkSensorData>(block.pos) != nullptr)
    dimension.tickers.listeners.insert(block.pos);
}

// Within a chunk the game's order is that of a hash map. Ours is by x, then y, then z.
void RegisterLoadedBlockEntities(Level level) {
  Dimension& dimension = level.dimension();
  const auto ticks = [&](BlockState state) {
    return BehaviourOf(level, BlockOf(state)).on_block_entity_tick != nullptr;
  };
  dimension.tickers.OpenChunks([&](ChunkPos chunk_pos) {
    std::vector<BlockPos> found;
    if (!dimension.chunks.Has(chunk_pos) ||
        std::ranges::none_of(dimension.chunks.ActivityOf(chunk_pos).block_entities, ticks)) {
      return found;
    }
    const Chunk& chunk = dimension.chunks.Get(chunk_pos);
    for (const auto& [pos, entity] : chunk.block_entities) {
      if (!ticks(chunk.Get(pos))) continue;
      found.push_back(pos);
      if (std::holds_alternative<SculkSensorData>(entity.data))
        dimension.tickers.listeners.insert(pos);
    }
    return found;
  });
}

}  // namespace tickscope::world
