#include "world_service/blocks/block_entities.h"

#include <algorithm>
#include <vector>

namespace tickscope::world {
namespace {

// Null for a block that has none.
const BlockEntity* BlankEntityOf(BlockId block) {
  static const auto kByBlock = [] {
    std::vector<Boxed<BlockEntity>> blanks(kBlockCount + 1);
    for (size_t index = 0; index < kBlockCount; ++index) {
      const std::string_view type = BlockEntityType(static_cast<BlockId>(index));
      if (type.empty()) continue;
      // A chain block is always active, until NBT says otherwise.
      const bool is_chain =
          BlockName(static_cast<BlockId>(index)) == "minecraft:chain_command_block";
      blanks[index] = Boxed<BlockEntity>(
          ReadBlockEntity(type, is_chain ? nbt::Compound{{"auto", true}} : nbt::Compound()));
    }
    return blanks;
  }();
  return kByBlock[static_cast<size_t>(block)].get();
}

}  // namespace

void EnsureBlockEntity(const Block& block) {
  const BlockEntity* blank = BlankEntityOf(block.id());
  if (blank == nullptr) return;
  Dimension& dimension = block.level.dimension();
  if (block.level.GetBlockEntity(block.pos) == nullptr)
    dimension.chunks.SetBlockEntity(block.pos, *blank);
  // An edit makes this change the cause of what it goes on to do, or a hopper does with it.
  if (block.level.events().FollowsCauses()) block.level.EditBlockEntity(block.pos);
  if (block.behaviour().on_block_entity_tick == nullptr) return;
  dimension.tickers.Add(block.pos);
  if (std::holds_alternative<SculkSensorData>(blank->data))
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
    for (const auto& [pos, entity] : chunk.block_entities.Sorted()) {
      if (!ticks(chunk.Get(pos))) continue;
      found.push_back(pos);
      if (std::holds_alternative<SculkSensorData>(entity.data))
        dimension.tickers.listeners.insert(pos);
    }
    return found;
  });
}

}  // namespace tickscope::world
