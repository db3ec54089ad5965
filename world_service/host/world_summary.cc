#include "world_service/host/world_summary.h"

namespace tickscope::world {
namespace {

void SummariseDimension(const Dimension& dimension, const EntityTable& table,
                        v1::World::Dimension& out) {
  out.set_id(dimension.id);
  out.set_entities(table.listed.size() - table.players.size());
  out.set_players(table.players.size());
  out.set_rain_level(dimension.weather.rain);
  out.set_thunder_level(dimension.weather.thunder);
  out.set_sky_darkness(dimension.sky_darkness);
  v1::World::Border& border = *out.mutable_border();
  border.set_center_x(dimension.border.center_x);
  border.set_center_z(dimension.border.center_z);
  border.set_size(dimension.border.size);
  border.set_target_size(dimension.border.target_size);
  border.set_remaining_ticks(dimension.border.remaining_ticks);
  for (const ChunkPos chunk : dimension.tickets.forced) {
    v1::ChunkPosition& forced = *out.add_forced_chunks();
    forced.set_x(chunk.x);
    forced.set_z(chunk.z);
  }
}

}  // namespace

v1::World SummariseWorld(const std::string& name, const World& world, Stamp stamp) {
  v1::World out;
  out.set_name(name);
  stamp.PutOn(out);
  out.set_rules(std::string(world.rules.name));
  out.set_rules_source(static_cast<v1::RulesSource>(world.rules_source));
  for (const auto& [id, clock] : world.clocks) {
    if (!world.rules.world_clocks) break;
    v1::World::Clock& row = *out.add_clocks();
    row.set_id(id);
    row.set_total_ticks(world.ClockTotal(id));
    row.set_rate(clock.rate);
    row.set_paused(clock.paused);
  }
  ToWire(world.pace, *out.mutable_pace());
  out.set_earliest_game_time(world.game_time);
  out.set_seed(world.seed);
  out.set_day_time(world.day_time);
  ToWire(world.spawn, *out.mutable_spawn());
  v1::World::Weather& weather = *out.mutable_weather();
  weather.set_raining(world.weather.raining);
  weather.set_thundering(world.weather.thundering);
  weather.set_clear_time(world.weather.clear_time);
  weather.set_rain_time(world.weather.rain_time);
  weather.set_thunder_time(world.weather.thunder_time);
  for (size_t id = 0; id < world.dimensions.size(); ++id) {
    SummariseDimension(world.dimensions[id], world.entities.table(id), *out.add_dimensions());
  }
  return out;
}

}  // namespace tickscope::world
