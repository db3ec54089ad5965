#pragma once

#include <functional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <absl/status/status.h>

#include "world_service/state/event_log.h"
#include "world_service/state/hooks.h"
#include "world_service/state/tick_start_blocks.h"
#include "world_service/state/unmodelled.h"
#include "world_service/state/update_queue.h"
#include "world_service/state/world.h"

namespace tickscope::world {

class Profiler;
class Run;
struct TestBench;

// A world while one input is applied to it, with all that lasts only that long.
struct Simulation {
  explicit Simulation(World& world, Hooks hooks = {})
      : world(world), hooks(hooks), events(world.last_event) {
    events.game_time = world.game_time;
  }

  // Null unless someone wants a profile.
  Profiler* profiler() const { return kTracing ? profiling : nullptr; }

  World& world;
  Hooks hooks;
  EventLog events;
  UnmodelledLog unmodelled;
  UpdateQueue updates;
  TickStartBlocks tick_start;
  // The chunks met so far that the save lacks.
  std::set<std::pair<DimensionId, ChunkPos>> missing_chunks;
  // Whether the next tick looks over all that is loaded, to report what it leaves out. Doing that
  // in every tick would make a tick cost as much as the world is large.
  bool survey_due = true;
  // Set when a tick had to be cut short. The step ends after that tick.
  absl::Status fault;
  // While a piston moves an entity, the way that it pushes.
  std::optional<Direction> piston_push;
  // The name of the player who is using a block; empty for the stand-in that the console has.
  std::string user;
  // The run of commands in progress, which a function that they trigger joins.
  Run* run = nullptr;
  // Set while a pack's tests run.
  TestBench* bench = nullptr;
  Profiler* profiling = nullptr;
  // Adding one more throws LimitReached.
  size_t max_entities = SIZE_MAX;
  // Filled in as an error unwinds: what was at work, innermost first, and in which dimension.
  std::vector<std::string> culprits;
  std::string culprit_dimension;
};

// Runs `work`. If it throws, `describe` names it for the crash report.
template <typename Work, typename Describe>
void Blaming(Simulation& simulation, Work work, Describe describe) {
  try {
    work();
  } catch (...) {
    simulation.culprits.push_back(describe());
    throw;
  }
}

}  // namespace tickscope::world
