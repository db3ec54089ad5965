#include "world_service/blocks/behaviour.h"
#include "world_service/blocks/growth/precipitation.h"
#include "world_service/state/profiler.h"
#include "world_service/tick/phases.h"

namespace tickscope::world::phases {
namespace {

void TickRandomly(const Block& block) {
  const ProfileScope profile =
      ProfileBlock(block.level.simulation(), block.pos, block.state, &Work::random_ticks);
  const auto on_random_tick = block.behaviour().on_random_tick;
  if (on_random_tick == nullptr) {
    block.level.unmodelled().Note(Unmodelled::Kind::kMechanic,
                                  "random ticks of " + std::string(BlockName(block.id())));
    return;
  }
  on_random_tick(block);
  // Lava is ticked as a block and again as a fluid.
  if (FluidOf(block.state) == Fluid::kLava) on_random_tick(block);
}

void TickChunk(Level level, ChunkPos pos, int32_t speed) {
  Dimension& dimension = level.dimension();
  for (int32_t round = 0; round < speed; ++round) {
    if (dimension.random.NextInt(48) != 0) continue;
    const BlockPos column = NextRandomPosition(dimension, pos, 0);
    growth::Precipitate(level, column.x, column.z);
  }
  const Chunk* chunk = &level.ChunkAt(pos);
  for (int32_t section = 0; section * 16 < dimension.type.height; ++section) {
    // A section with nothing to tick uses no positions.
    if (chunk->randomly_ticking[section] == 0) continue;
    for (int32_t round = 0; round < speed; ++round) {
      const BlockPos picked = NextRandomPosition(dimension, pos, chunk->min_y + section * 16);
      const BlockState state = chunk->Get(picked);
      if (!TicksRandomly(state)) continue;
      WorkOnBlock(level, picked, [&] { TickRandomly({level, picked, state}); });
      // A write may have replaced the chunk with a copy.
      chunk = &level.ChunkAt(pos);
    }
  }
  level.events().FlushIfFull();
}

}  // namespace

BlockPos NextRandomPosition(Dimension& dimension, ChunkPos chunk, int32_t bottom) {
  const uint32_t value = static_cast<uint32_t>(dimension.position_random) * 3 + 1013904223;
  dimension.position_random = static_cast<int32_t>(value);
  const auto nibble = [&](int shift) { return static_cast<int32_t>((value >> shift) & 15); };
  return {chunk.x * 16 + nibble(2), bottom + nibble(18), chunk.z * 16 + nibble(10)};
}

// The game's order of chunks is that of a hash table. Ours is by x, then z.
void RunRandomTicks(Level level) {
  const int32_t speed = level.world().rule(GameRuleNamed("random_tick_speed"));
  if (speed <= 0) return;
  // The game has no limit: it would hang until its watchdog fired.
  constexpr int32_t kMaxSpeed = 65536;
  if (speed > kMaxSpeed) {
    level.simulation().fault = absl::ResourceExhaustedError(
        "The rule random_tick_speed is above the limit of " + std::to_string(kMaxSpeed) + ".");
    return;
  }
  const Dimension& dimension = level.dimension();
  // Where every chunk counts as loaded, only those that hold something tick.
  const std::vector<ChunkPos>& chunks =
      dimension.tickets.followed ? dimension.tickets.loaded() : dimension.chunks.Positions();
  for (size_t index = 0; index < chunks.size(); ++index) {
    const ChunkPos chunk = chunks[index];
    if (dimension.tickets.TicksEntities(chunk)) TickChunk(level, chunk, speed);
    // Growth into a new chunk may have moved this one along.
    while (chunks[index] != chunk) ++index;
  }
}

}  // namespace tickscope::world::phases
