#include "client/cli/world_report.h"

#include <cstdint>
#include <string>

#include <fmt/format.h>

#include "client/terminal/display_text.h"
#include "common/text/id.h"

namespace tickscope::client {
namespace {

std::string WeatherInWords(const v1::World::Weather& weather) {
  if (!weather.raining()) return "clear";
  return weather.thundering() ? "thunder" : "rain";
}

std::string BorderInWords(const v1::World::Border& border) {
  std::string words =
      fmt::format("{:.1f} around {}, {}", border.size(), border.center_x(), border.center_z());
  if (border.remaining_ticks() <= 0) return words;
  return fmt::format("{}; {:.1f} in {}", words, border.target_size(),
                     Counted(border.remaining_ticks(), "tick", "ticks"));
}

std::string PaceInWords(const v1::Pace& pace) {
  if (pace.frozen() && pace.sprint_left() == 0) return "frozen";
  return fmt::format(
      "{}; {:.2f} ms a tick{}",
      pace.sprint_left() > 0
          ? "sprinting for " + Counted(pace.sprint_left(), "more tick", "more ticks")
          : fmt::format("{} ticks a second", pace.rate()),
      pace.tick_milliseconds(),
      pace.abandoned_ticks() > 0 ? "; " + Grouped(pace.abandoned_ticks()) + " given up" : "");
}

}  // namespace

void PrintWorldEvent(std::string_view verb, const v1::World& world, Invocation& invocation) {
  invocation.console.Print(invocation.json
                               ? ToJson(world)
                               : fmt::format("{} the world '{}' at game time {}.", verb,
                                             Harmless(world.name()), world.game_time()));
}

void PrintWorldList(const v1::ListWorldsResponse& list, Invocation& invocation) {
  if (invocation.json) {
    for (const v1::World& world : list.worlds()) invocation.PrintJson(world);
    return;
  }
  constexpr Table::Align kRight = Table::Align::kRight;
  Table table = invocation.NewTable(
      {{"NAME"}, {"GAME TIME", kRight}, {"ENTITIES", kRight}, {"PLAYERS", kRight}, {"RULES"}});
  for (const v1::World& world : list.worlds()) {
    uint64_t entities = 0;
    uint64_t players = 0;
    for (const v1::World::Dimension& dimension : world.dimensions()) {
      entities += dimension.entities();
      players += dimension.players();
    }
    table.Add({world.name(), std::to_string(world.game_time()), Grouped(entities), Grouped(players),
               world.rules()});
  }
  table.Flush();
  for (const v1::World& world : list.worlds()) {
    if (world.has_crash())
      invocation.Warn(fmt::format("The world '{0}' has stopped; see 'tickscope world info {0}'.",
                                  world.name()));
  }
  if (list.worlds().empty()) invocation.console.Tell("There are no worlds.");
}

void PrintWorldDetails(const v1::World& world, Invocation& invocation) {
  if (invocation.json) {
    invocation.PrintJson(world);
    return;
  }
  Table facts = invocation.NewTable({{}, {}});
  facts.Add({"name", world.name()});
  facts.Add({"rules", world.rules()});
  facts.Add({"game time", std::to_string(world.game_time())});
  facts.Add({"day time", std::to_string(world.day_time())});
  for (const v1::World::Clock& clock : world.clocks()) {
    facts.Add({"clock", fmt::format("{} at {}, rate {}{}", clock.id(), clock.total_ticks(),
                                    clock.rate(), clock.paused() ? ", paused" : "")});
  }
  facts.Add({"revision", std::to_string(world.revision())});
  facts.Add({"pace", PaceInWords(world.pace())});
  facts.Add({"history", fmt::format("back to game time {}", world.earliest_game_time())});
  if (world.has_crash()) {
    const v1::CrashReport& crash = world.crash();
    facts.Add({"stopped", fmt::format("in tick {} ({}): {}", crash.game_time(), crash.phase(),
                                      crash.cause())});
    for (const std::string& culprit : crash.culprits()) facts.Add({"at work", culprit});
    if (!crash.file().empty()) facts.Add({"report", crash.file()});
  }
  facts.Add({"seed", std::to_string(world.seed())});
  facts.Add({"spawn",
             fmt::format("{}, {}, {}", world.spawn().x(), world.spawn().y(), world.spawn().z())});
  facts.Add({"weather", WeatherInWords(world.weather())});
  facts.Flush();
  invocation.console.Print("");

  constexpr Table::Align kRight = Table::Align::kRight;
  Table dimensions = invocation.NewTable({{"DIMENSION"},
                                          {"ENTITIES", kRight},
                                          {"PLAYERS", kRight},
                                          {"FORCED CHUNKS", kRight},
                                          {"BORDER"}});
  for (const v1::World::Dimension& dimension : world.dimensions()) {
    dimensions.Add({std::string(WithoutDefaultNamespace(dimension.id())),
                    Grouped(dimension.entities()), Grouped(dimension.players()),
                    Grouped(dimension.forced_chunks_size()), BorderInWords(dimension.border())});
  }
  dimensions.Flush();
  invocation.ReportUnmodelled(world.pace().unmodelled());
}

}  // namespace tickscope::client
