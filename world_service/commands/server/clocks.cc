#include <algorithm>
#include <limits>
#include <string>
#include <utility>

#include "world_service/commands/pack_ids.h"
#include "world_service/commands/server/handlers.h"
#include "world_service/commands/server/timelines.h"

namespace tickscope::world {
namespace clock_command {
namespace {

// It is given the id of a clock that exists.
using Action = std::function<Outcome(Context&, const std::string& clock)>;

int64_t AsResult(int64_t ticks) { return ticks % std::numeric_limits<int32_t>::max(); }

Outcome SetTotal(Context& context, const std::string& clock, int64_t total) {
  context.world().ClockTotal(clock) = total;
  context.world().clocks.at(clock).remainder = 0;
  return context.Succeed(AsResult(total), "Set {} to {} tick(s)", clock, total);
}

Outcome QueryTotal(Context& context, const std::string& clock) {
  const int64_t total = context.world().ClockTotal(clock);
  return context.Succeed(AsResult(total), "Clock {} is at {} tick(s)", clock, total);
}

Action QueryTimeline(const Arguments& arguments) {
  const std::string& id = arguments.Text("timeline");
  std::map<std::string, Timeline> timelines = TimelinesOf(arguments.world());
  if (!timelines.contains(id)) RequirePackEntry(arguments.world(), "timeline", id);
  return [id, timeline = timelines[id], counts = arguments.HasWord("repetition")](
             Context& context, const std::string& clock) {
    if (timeline.clock != clock)
      return context.Fail("Timeline {} is not valid for clock {}", id, clock);
    const int64_t total = context.world().ClockTotal(clock);
    if (counts) {
      const int64_t repetitions = timeline.period > 0 ? total / timeline.period : 0;
      return context.Succeed(AsResult(repetitions), "Timeline {} has passed {} repetition(s)", id,
                             repetitions);
    }
    const int64_t ticks = timeline.period > 0 ? total % timeline.period : total;
    return context.Succeed(AsResult(ticks), "Timeline {} is at {} tick(s)", id, ticks);
  };
}

// Forward, and by a whole period if it is there already.
Action MoveToMarker(const Arguments& arguments) {
  const std::string& id = arguments.Text("timemarker");
  // The ticks and the period, by clock.
  std::map<std::string, std::pair<int32_t, int32_t>> markers;
  for (const auto& [name, timeline] : TimelinesOf(arguments.world())) {
    if (timeline.markers.contains(id))
      markers[timeline.clock] = {timeline.markers.at(id), timeline.period};
  }
  return [id, markers = std::move(markers)](Context& context, const std::string& clock) {
    const auto found = markers.find(clock);
    if (found == markers.end())
      return context.Fail("Time marker {} does not exist for clock {}", id, clock);
    const auto [ticks, period] = found->second;
    if (period == 0) return SetTotal(context, clock, ticks);
    const int64_t total = context.world().ClockTotal(clock);
    const int64_t ahead = ticks - total % period;
    return SetTotal(context, clock, total + (ahead > 0 ? ahead : ahead + period));
  };
}

Action SetOrAdd(const Arguments& arguments) {
  return [ticks = arguments.Integer("time"), adds = arguments.HasWord("add")](
             Context& context, const std::string& clock) {
    const int64_t total = context.world().ClockTotal(clock);
    if (!adds && total == ticks && context.world().rules.idle_commands_fail)
      return context.Fail("Clock {} is already at {} tick(s)", clock, total);
    return SetTotal(context, clock, adds ? std::max<int64_t>(total + ticks, 0) : ticks);
  };
}

Action BindAction(const Arguments& arguments) {
  if (arguments.Has("timeline")) return QueryTimeline(arguments);
  if (arguments.HasWord("query")) return QueryTotal;
  if (arguments.Has("timemarker")) return MoveToMarker(arguments);
  if (arguments.Has("time")) return SetOrAdd(arguments);
  if (arguments.Has("rate")) {
    const auto rate = static_cast<float>(arguments.Real("rate"));
    if (!(rate > 0 && rate <= Clock::kHighestRate))
      throw MalformedProgram("its rate is out of range");
    return [rate](Context& context, const std::string& clock) {
      context.world().clocks.at(clock).rate = rate;
      return context.Succeed(1, "Clock {} will now advance at {}x normal rate", clock, rate);
    };
  }
  return [paused = arguments.HasWord("pause")](Context& context, const std::string& clock) {
    context.world().clocks.at(clock).paused = paused;
    return context.Succeed(1, "{} clock {}", paused ? "Paused" : "Resumed", clock);
  };
}

}  // namespace
}  // namespace clock_command

Command BindClockCommand(const Arguments& arguments) {
  const std::string named = arguments.Has("clock") ? arguments.Text("clock") : "";
  if (!named.empty() && !arguments.world().clocks.contains(named))
    RequirePackEntry(arguments.world(), "world_clock", named);
  return [named, act = clock_command::BindAction(arguments)](Context& context) {
    const Dimension& dimension = context.level().dimension();
    const std::string& clock = named.empty() ? dimension.type.clock : named;
    if (!context.world().clocks.contains(clock))
      return context.Fail("There is no default clock in dimension {}", dimension.id);
    return act(context, clock);
  };
}

}  // namespace tickscope::world
