#pragma once

// The phases that tick.cc lists, by the file that defines them.

#include <fmt/format.h>

#include "world_service/state/level.h"

namespace tickscope::world::phases {

// Runs one unit of a block's work, which a crash report then names.
template <typename Work>
void WorkOnBlock(Level level, BlockPos pos, Work work) {
  Blaming(
      level.simulation(),
      [&] {
        work();
        level.events().FlushIfFull();
      },
      [&] {
        return fmt::format("the block {} at {} {} {}",
                           level.world().foreign_states->IdOf(level.GetBlock(pos)), pos.x, pos.y,
                           pos.z);
      });
}

// environment_phases.cc
void MoveBorder(Level level);
void AdvanceWeather(Level level);
void UpdateSkyDarkness(Level level);
void AdvanceTime(Level level);

// block_phases.cc
void RunBlockTicks(Level level);
void RunFluidTicks(Level level);
void RunBlockEvents(Level level);
void TickBlockEntities(Level level);

// loading_phases.cc
void FollowTickets(Level level);
void LoadAndUnloadEntities(Level level);

// random_tick_phase.cc
void RunRandomTicks(Level level);
// From the dimension's generator of positions, which is apart from its generator of chances.
BlockPos NextRandomPosition(Dimension& dimension, ChunkPos chunk, int32_t bottom);

// lightning_phase.cc
void StrikeLightning(Level level);

// entity_phase.cc
void TickEntities(Level level);

// unmodelled_phases.cc: these simulate nothing, and report what the game would have done.
void ReportFunctions(Simulation& simulation);
void ReportChunkWork(Level level);
void ReportDragonFight(Level level);
void ReportBlockEntities(Level level);
// For a profile, in which those must not look free.
void CountUnmodelledTickers(Level level);

}  // namespace tickscope::world::phases
