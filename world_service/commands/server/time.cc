#include <limits>

#include "world_service/commands/server/handlers.h"

namespace tickscope::world {
namespace {

constexpr int64_t kTicksPerDay = 24000;

Command BindTimeQuery(const Arguments& arguments) {
  return [of_game = arguments.HasWord("gametime"),
          of_days = arguments.HasWord("day")](Context& context) {
    const World& world = context.world();
    const int64_t time = of_game   ? world.game_time
                         : of_days ? world.day_time / kTicksPerDay
                                   : world.day_time % kTicksPerDay;
    const int64_t result = time % std::numeric_limits<int32_t>::max();
    return context.Succeed(result, "The time is {}", result);
  };
}

int32_t TimeGiven(const Arguments& arguments) {
  if (arguments.HasWord("day")) return 1000;
  if (arguments.HasWord("noon")) return 6000;
  if (arguments.HasWord("night")) return 13000;
  return arguments.HasWord("midnight") ? 18000 : arguments.Integer("time");
}

}  // namespace

Command BindTime(const Arguments& arguments) {
  if (arguments.world().rules.world_clocks && !arguments.HasWord("gametime"))
    return BindClockCommand(arguments);
  if (arguments.HasWord("query")) return BindTimeQuery(arguments);
  return [time = TimeGiven(arguments), adds = arguments.HasWord("add")](Context& context) {
    int64_t& day_time = context.world().day_time;
    day_time = adds ? day_time + time : time;
    const int64_t time_of_day = day_time % kTicksPerDay;
    return context.Succeed(time_of_day, "Set the time to {}", adds ? time_of_day : time);
  };
}

}  // namespace tickscope::world
