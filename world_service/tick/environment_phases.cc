#include <algorithm>

#include <fmt/format.h>

#include "common/java/numbers.h"
#include "common/java/trigonometry.h"
#include "world_service/commands/flow/server_functions.h"
#include "world_service/state/sun.h"
#include "world_service/tick/phases.h"

namespace tickscope::world::phases {
namespace {

template <typename Value>
[[gnu::cold, gnu::noinline]] void RecordWeather(Level level, std::string_view subject,
                                                Value value) {
  level.events().Record(EventKind::kWeatherChange, [&](Event& event) {
    event.dimension = level.id();
    event.subject = subject;
    event.after = fmt::format("{}", value);
  });
}

struct WeatherCycle {
  std::string_view flag_name;
  std::string_view timer_name;
  bool Weather::* flag;
  int32_t Weather::* timer;
  WeatherSpan length;
  WeatherSpan wait;
};
constexpr WeatherCycle kThunderCycle{"thundering",           "thunder_time", &Weather::thundering,
                                     &Weather::thunder_time, kThunderLength, kUntilThunder};
constexpr WeatherCycle kRainCycle{"raining",           "rain_time", &Weather::raining,
                                  &Weather::rain_time, kRainLength, kUntilRain};

void AdvanceCycle(Level level, const WeatherCycle& cycle, bool held_clear) {
  bool& flag = level.world().weather.*cycle.flag;
  int32_t& timer = level.world().weather.*cycle.timer;
  const bool was_set = flag;
  if (held_clear) {
    // The 1 makes rain and thunder begin together, on the tick after the clear spell.
    timer = flag ? 0 : 1;
    flag = false;
  } else if (timer > 0) {
    if (--timer == 0) flag = !flag;
  } else {
    timer = (flag ? cycle.length : cycle.wait).Draw(level.dimension().random);
    RecordWeather(level, cycle.timer_name, timer);
  }
  if (flag != was_set) RecordWeather(level, cycle.flag_name, flag);
}

float Towards(float weather_level, bool flag) {
  return std::clamp(weather_level + (flag ? 0.01F : -0.01F), 0.0F, 1.0F);
}

[[gnu::noinline]] void RecordLevels(Level level, const WeatherLevels& before,
                                    const WeatherLevels& after) {
  const auto reached_end = [](float from, float to) { return from != to && (to == 0 || to == 1); };
  const bool thunder_turned = before.IsThundering() != after.IsThundering();
  const bool rain_turned = before.IsRaining() != after.IsRaining();
  if (thunder_turned || reached_end(before.thunder, after.thunder))
    RecordWeather(level, "thunder_level", after.thunder);
  if (rain_turned || reached_end(before.rain, after.rain))
    RecordWeather(level, "rain_level", after.rain);
  if (thunder_turned) RecordWeather(level, "is_thundering", after.IsThundering());
  if (rain_turned) RecordWeather(level, "is_raining", after.IsRaining());
}

}  // namespace

void MoveBorder(Level level) {
  Border& border = level.dimension().border;
  if (border.remaining_ticks <= 0) return;
  const double before = border.size;
  --border.remaining_ticks;
  const double progress = static_cast<double>(border.total_ticks - border.remaining_ticks) /
                          static_cast<double>(border.total_ticks);
  border.size = border.start_size + progress * (border.target_size - border.start_size);
  if (border.remaining_ticks == 0) border.Resize(border.target_size, 0);
  level.events().Record(EventKind::kBorderChange, [&](Event& event) {
    event.dimension = level.id();
    event.before = java::ToString(before);
    event.after = java::ToString(border.size);
  });
}

void AdvanceWeather(Level level) {
  if (!level.dimension().HasWeather()) return;
  Weather& weather = level.world().weather;
  // Other dimensions only read the overworld's timers.
  if (level.id() == kOverworld && level.world().rule(GameRuleNamed("advance_weather")) != 0) {
    const bool held_clear = weather.clear_time > 0;
    if (held_clear) --weather.clear_time;
    AdvanceCycle(level, kThunderCycle, held_clear);
    AdvanceCycle(level, kRainCycle, held_clear);
  }
  WeatherLevels& levels = level.dimension().weather;
  const WeatherLevels before = levels;
  levels = {Towards(levels.rain, weather.raining), Towards(levels.thunder, weather.thundering)};
  if (levels.rain == before.rain && levels.thunder == before.thunder) return;
  RecordLevels(level, before, levels);
  // A storm brings lightning, which has to be reported.
  if (levels.IsThundering() && !before.IsThundering()) level.simulation().survey_due = true;
}

void UpdateSkyDarkness(Level level) {
  Dimension& dimension = level.dimension();
  if (!dimension.HasWeather()) {
    dimension.sky_darkness = dimension.type.has_ceiling ? 11 : 0;
    return;
  }
  const double sunlight =
      0.5 + 2 * std::clamp<double>(java::Cos(SunAngle(level.world().day_time)), -0.25, 0.25);
  const double through_rain = 1 - dimension.weather.rain * 5 / 16.0;
  const double through_thunder = 1 - dimension.weather.thunder * dimension.weather.rain * 5 / 16.0;
  dimension.sky_darkness =
      static_cast<int32_t>(11 * (1 - sunlight * through_rain * through_thunder));
}

// The dimensions share their clocks, which the overworld advances.
void AdvanceTime(Level level) {
  if (level.id() != kOverworld) return;
  World& world = level.world();
  ++world.game_time;
  RunScheduledFunctions(level.simulation());
  if (world.rule(GameRuleNamed("advance_time")) == 0) return;
  if (!world.rules.world_clocks) {
    ++world.day_time;
    return;
  }
  for (auto& [id, clock] : world.clocks) {
    if (clock.paused) continue;
    clock.remainder += clock.rate;
    const float whole = std::floor(clock.remainder);
    clock.remainder -= whole;
    world.ClockTotal(id) += static_cast<int64_t>(whole);
  }
}

}  // namespace tickscope::world::phases
