#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "common/java/random.h"
#include "world_service/state/block_event_queue.h"
#include "world_service/state/border.h"
#include "world_service/state/chunk_store.h"
#include "world_service/state/entity.h"
#include "world_service/state/tick_scheduler.h"
#include "world_service/state/ticker_list.h"
#include "world_service/state/tickets.h"
#include "world_service/state/weather.h"

namespace tickscope::world {

struct DimensionType {
  int32_t min_y = 0;
  int32_t height = 0;
  bool has_sky_light = false;
  bool has_ceiling = false;
  double coordinate_scale = 1;
  // The id of the clock that `time` means there, or empty.
  std::string clock;
  TICKSCOPE_FIELDS(min_y, height, has_sky_light, has_ceiling, coordinate_scale, clock)

  // One of the game's own, by id; that of the overworld if there is none.
  static DimensionType Named(std::string_view id);
};

// Block ticks or fluid ticks.
struct TickQueues {
  TickScheduler scheduler;
  // In saved order. They enter the scheduler when their chunk starts to tick.
  std::map<ChunkPos, std::vector<StoredTick>> stored;
  TICKSCOPE_FIELDS(scheduler, stored)
};

// A redstone torch went out. Too many of these at one place burn it out.
struct TorchOut {
  BlockPos pos;
  int64_t game_time = 0;
  TICKSCOPE_FIELDS(pos, game_time)
};

// Its loaded entities are in World::entities.
struct Dimension {
  // With its namespace.
  std::string id;
  DimensionType type;
  ChunkStore chunks;
  JavaRandom random;
  Tickets tickets;
  // In file order. They join the world when their chunk is loaded.
  std::map<ChunkPos, std::vector<StoredEntity>> stored_entities;
  // Whether chunks were loaded or unloaded since entities last joined and left.
  bool entities_out_of_step = true;
  TickQueues block_ticks;
  TickQueues fluid_ticks;
  // Shared by both schedulers.
  int64_t next_sub_order = 0;
  BlockEventQueue block_events;
  Border border;
  WeatherLevels weather;
  int32_t sky_darkness = 0;
  int32_t idle_ticks = 0;
  // The generator of the places where random ticks and snow fall.
  int32_t position_random = 0;
  // Oldest first.
  std::vector<TorchOut> torch_outs;
  TickerList tickers;
  // By the name of the viewer: the containers whose screen it has open, two for a double chest.
  std::map<std::string, std::vector<BlockPos>> open_screens;
  TICKSCOPE_FIELDS(id, type, chunks, random, tickets, stored_entities, entities_out_of_step,
                   block_ticks, fluid_ticks, next_sub_order, block_events, border, weather,
                   sky_darkness, idle_ticks, position_random, torch_outs, tickers, open_screens)

  bool HasHeight(int32_t y) const { return y >= type.min_y && y < type.min_y + type.height; }
  // Within the build height, and within 30,000,000 blocks of the origin.
  bool Contains(BlockPos pos) const {
    constexpr int32_t kEdge = 30'000'000;
    return HasHeight(pos.y) && pos.x >= -kEdge && pos.x < kEdge && pos.z >= -kEdge && pos.z < kEdge;
  }
  bool IsLoaded(BlockPos pos) const { return tickets.IsLoaded(ChunkPos::Of(pos)); }
  bool HasWeather() const {
    return type.has_sky_light && !type.has_ceiling && id != "minecraft:the_end";
  }
};

}  // namespace tickscope::world
