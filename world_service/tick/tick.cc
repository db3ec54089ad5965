#include "world_service/tick/tick.h"

#include <array>

#include "world_service/commands/flow/server_functions.h"
#include "world_service/entities/players/players.h"
#include "world_service/state/entity_lifecycle.h"
#include "world_service/state/profiler.h"
#include "world_service/tick/phases.h"
#include "world_service/tick/tick_timer.h"

namespace tickscope::world {
namespace {

constexpr int32_t kTicksUntilIdle = 300;

enum class When : uint8_t { kAlways, kUnlessIdle, kSurveying, kSurveyingUnlessIdle };

struct DimensionStep {
  Phase phase;
  When when;
  void (*run)(Level level);
};

// A dimension with no ticket goes idle. Scheduled ticks and block events run on regardless.
void CountIdleTicks(Level level) {
  Dimension& dimension = level.dimension();
  if (!dimension.tickets.followed || !dimension.tickets.applied().empty()) dimension.idle_ticks = 0;
  if (dimension.idle_ticks < kTicksUntilIdle) ++dimension.idle_ticks;
}

// One dimension's tick, in the game's order. Work aimed at a phase that has passed waits a tick.
constexpr std::array kDimensionSteps = {
    DimensionStep{Phase::kWorldBorder, When::kAlways, phases::MoveBorder},
    DimensionStep{Phase::kWeather, When::kAlways, phases::AdvanceWeather},
    DimensionStep{Phase::kSleeping, When::kAlways, SleepThroughNight},
    DimensionStep{Phase::kSkyDarkness, When::kAlways, phases::UpdateSkyDarkness},
    DimensionStep{Phase::kTime, When::kAlways, phases::AdvanceTime},
    DimensionStep{Phase::kBlockTicks, When::kAlways, phases::RunBlockTicks},
    DimensionStep{Phase::kFluidTicks, When::kAlways, phases::RunFluidTicks},
    // Raids come here. Only a save can hold one, and ReportFunctions names it.
    DimensionStep{Phase::kChunks, When::kAlways, phases::FollowTickets},
    DimensionStep{Phase::kChunks, When::kSurveying, phases::ReportChunkWork},
    DimensionStep{Phase::kChunks, When::kAlways, phases::StrikeLightning},
    DimensionStep{Phase::kChunks, When::kAlways, phases::RunRandomTicks},
    DimensionStep{Phase::kBlockEvents, When::kAlways, phases::RunBlockEvents},
    DimensionStep{Phase::kBlockEvents, When::kAlways, CountIdleTicks},
    DimensionStep{Phase::kDragonFight, When::kSurveyingUnlessIdle, phases::ReportDragonFight},

    DimensionStep{Phase::kEntities, When::kUnlessIdle, phases::TickEntities},
    DimensionStep{Phase::kBlockEntities, When::kSurveyingUnlessIdle, phases::ReportBlockEntities},
    DimensionStep{Phase::kBlockEntities, When::kUnlessIdle, phases::TickBlockEntities},
    DimensionStep{Phase::kEntityManagement, When::kAlways, phases::LoadAndUnloadEntities},
};

// `kMayProfile` spares a tick that nobody profiles a test in each of its many steps.
template <bool kMayProfile = true>
void EnterPhase(Simulation& simulation, Phase phase) {
  simulation.events.phase = phase;
  TickTimer::Enter(phase);
  if (kMayProfile && simulation.profiler() != nullptr) simulation.profiler()->EnterPhase(phase);
}

template <bool kProfiles>
void TickDimension(Level level, bool surveying) {
  for (const DimensionStep& step : kDimensionSteps) {
    const bool idle = level.dimension().idle_ticks >= kTicksUntilIdle;
    if (idle && (step.when == When::kUnlessIdle || step.when == When::kSurveyingUnlessIdle))
      continue;
    if (!surveying && (step.when == When::kSurveying || step.when == When::kSurveyingUnlessIdle))
      continue;
    EnterPhase<kProfiles>(level.simulation(), step.phase);
    if constexpr (kProfiles) level.simulation().profiling->EnterDimension(level.dimension().id);
    step.run(level);
  }
}

}  // namespace

// The server's other steps change nothing in a world: pausing when empty, latencies, the status
// for server lists, autosave and timing.
void RunTick(Simulation& simulation) {
  World& world = simulation.world;
  EventLog& events = simulation.events;
  const TickTimer timer(world);
  const CauseScope no_cause(events, 0);
  const bool surveying = std::exchange(simulation.survey_due, false);
  events.game_time = world.game_time + 1;

  const ProfileScope profile(simulation, [](Profiler& profiler) { ++profiler.ticks; });

  EnterPhase(simulation, Phase::kFunctions);
  if (surveying) phases::ReportFunctions(simulation);
  RunTickFunctions(simulation);
  for (size_t dimension = 0; dimension < world.dimensions.size(); ++dimension) {
    try {
      const Level level(simulation, dimension);
      simulation.profiler() != nullptr ? TickDimension<true>(level, surveying)
                                       : TickDimension<false>(level, surveying);
    } catch (...) {
      simulation.culprit_dimension = world.dimensions[dimension].id;
      throw;
    }
  }
  EnterPhase(simulation, Phase::kConnections);
  TickConnections(simulation);

  events.phase = Phase::kInput;
  if (world.pace.sprint_left > 0) --world.pace.sprint_left;
  simulation.tick_start.Clear();
  SweepEntities(simulation);
}

void LoadTicketedChunks(Simulation& simulation) {
  for (size_t dimension = 0; dimension < simulation.world.dimensions.size(); ++dimension) {
    const Level level(simulation, dimension);
    phases::UpdateSkyDarkness(level);
    phases::FollowTickets(level);
    phases::LoadAndUnloadEntities(level);
  }
  SweepEntities(simulation);
}

}  // namespace tickscope::world
