#include <utility>

#include "world_service/commands/server/handlers.h"

namespace tickscope::world {
namespace {

int32_t TicksToRun(const Arguments& arguments) {
  const int32_t ticks = arguments.IntegerOr("time", 1);
  if (ticks < 1) throw MalformedProgram("it runs no ticks");
  return ticks;
}

}  // namespace

Command BindTickFreeze(const Arguments& arguments) {
  return [frozen = arguments.HasWord("freeze")](Context& context) {
    Pace& pace = context.world().pace;
    pace.frozen = frozen;
    if (frozen) pace.sprint_left = 0;
    return context.Succeed(frozen ? 1 : 0, "The game is {}",
                           frozen ? "frozen" : "running normally");
  };
}

Command BindTickRate(const Arguments& arguments) {
  const auto rate = static_cast<float>(arguments.Real("rate"));
  if (!(rate >= Pace::kLowestRate && rate <= Pace::kHighestRate))
    throw MalformedProgram("its rate is out of range");
  return [rate](Context& context) {
    context.world().pace.rate = rate;
    return context.Succeed(static_cast<int32_t>(rate),
                           "Set the target tick rate to {:.1f} per second", rate);
  };
}

// The game goes on to tell how long its ticks take by the wall clock, which GetWorld does here.
Command BindTickQuery(const Arguments& /*arguments*/) {
  return [](Context& context) {
    const Pace& pace = context.world().pace;
    context.Tell("The game is {}", pace.sprint_left > 0 ? "sprinting"
                                   : pace.frozen        ? "frozen"
                                                        : "running normally");
    return context.Succeed(static_cast<int32_t>(pace.rate), "Target tick rate: {:.1f} per second.",
                           pace.rate);
  };
}

Command BindTickSprint(const Arguments& arguments) {
  if (arguments.HasWord("stop")) {
    return [](Context& context) {
      return std::exchange(context.world().pace.sprint_left, 0) > 0
                 ? context.Succeed(1, "Interrupted the current tick sprint")
                 : context.Fail("No tick sprint in progress");
    };
  }
  return [ticks = TicksToRun(arguments)](Context& context) {
    // On a frozen world it is a step, so that a file of commands gives the same each time.
    Pace& pace = context.world().pace;
    (pace.runs() ? pace.sprint_left : context.ticks_to_run) = ticks;
    return context.Succeed(1, "The game is sprinting");
  };
}

Command BindTickStep(const Arguments& arguments) {
  // A step ends before the next command starts, so there is never one to stop.
  if (arguments.HasWord("stop"))
    return [](Context& context) { return context.Fail("No tick step in progress"); };
  return [ticks = TicksToRun(arguments)](Context& context) {
    if (context.world().pace.runs())
      return context.Fail("Unable to step the game - the game must be frozen first");
    context.ticks_to_run = ticks;
    return context.Succeed(1, "Stepping {} tick(s)", ticks);
  };
}

}  // namespace tickscope::world
