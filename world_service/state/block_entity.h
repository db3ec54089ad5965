#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "common/geometry/block_pos.h"
#include "common/nbt/tag.h"
#include "common/registry/blocks.h"
#include "world_service/state/handles.h"
#include "world_service/state/item_stack.h"

namespace tickscope::world {

struct MovingBlock {
  BlockState carried = kAir;
  Direction facing = Direction::kDown;
  bool extending = false;
  // It is the piston's own head or base.
  bool source = false;
  float progress = 0;
  float last_progress = 0;
  int64_t last_ticked = 0;
  EventId cause = 0;
  TICKSCOPE_FIELDS(carried, facing, extending, source, progress, last_progress, last_ticked)
};

struct ComparatorData {
  int32_t output = 0;
  TICKSCOPE_FIELDS(output)
};

struct HopperData {
  int32_t cooldown = -1;
  int64_t last_ticked = 0;
  TICKSCOPE_FIELDS(cooldown, last_ticked)
};

inline constexpr auto kFurnaceTimers = std::to_array<std::string_view>(
    {"cooking_time_spent", "cooking_total_time", "lit_time_remaining", "lit_total_time"});

struct FurnaceData {
  int32_t burn_left = 0;
  int32_t burn_total = 0;
  int32_t progress = 0;
  int32_t total = 0;
  TICKSCOPE_FIELDS(burn_left, burn_total, progress, total)
};

struct BrewingData {
  int32_t time_left = 0;
  int32_t fuel = 0;
  // What the present batch was started with.
  ItemId ingredient = kAirItem;
  TICKSCOPE_FIELDS(time_left, fuel, ingredient)
};

struct CrafterData {
  int32_t crafting_left = 0;
  int32_t triggered = 0;
  // One bit for each slot.
  uint32_t disabled_slots = 0;
  TICKSCOPE_FIELDS(crafting_left, triggered, disabled_slots)
};

// Chests, barrels and shulker boxes. None of it is saved.
struct LidData {
  enum class Motion : uint8_t { kShut, kOpening, kOpen, kClosing };

  int32_t viewers = 0;
  // Only a shulker box's lid moves on the server.
  Motion motion = Motion::kShut;
  float progress = 0;
  TICKSCOPE_FIELDS(viewers, motion, progress)
};

struct GatewayData {
  int64_t age = 0;
  int32_t cooldown = 0;
  TICKSCOPE_FIELDS(age, cooldown)
};

struct SpawnerData {
  int32_t delay = 20;
  TICKSCOPE_FIELDS(delay)
};

struct JukeboxData {
  // Negative while it is silent.
  int64_t ticks_played = -1;
  TICKSCOPE_FIELDS(ticks_played)
};

struct LecternData {
  int32_t page = 0;
  TICKSCOPE_FIELDS(page)
};

struct BookshelfData {
  int32_t last_slot = -1;
  TICKSCOPE_FIELDS(last_slot)
};

struct Vibration {
  BlockPos from;
  int32_t frequency = 0;
  float distance = 0;
  int64_t game_time = 0;
  EventId cause = 0;
  TICKSCOPE_FIELDS(from, frequency, distance, game_time)
};

struct SculkSensorData {
  int32_t last_frequency = 0;
  // The best of one tick's vibrations, and the one that is on its way.
  std::optional<Vibration> candidate;
  std::optional<Vibration> travelling;
  int32_t travel_left = 0;
  TICKSCOPE_FIELDS(last_frequency, candidate, travelling, travel_left)
};

struct BlockEntity {
  // With its namespace.
  std::string id;
  // One for each slot; none if it holds no items that are simulated.
  std::vector<ItemStack> items;
  std::variant<std::monostate, MovingBlock, ComparatorData, HopperData, FurnaceData, BrewingData,
               CrafterData, LidData, GatewayData, SpawnerData, JukeboxData, LecternData,
               BookshelfData, SculkSensorData>
      data;
  // The saved keys that are not simulated, kept as they came.
  nbt::Compound other_keys;
  // The event that last changed it or its block: the cause of what its own tick does.
  EventId cause = 0;
  TICKSCOPE_FIELDS(id, items, data, other_keys)
};

// `id` is as BlockEntityType gives it. The `id`, `x`, `y` and `z` of `saved` are ignored, and a key
// that it lacks takes its default.
BlockEntity ReadBlockEntity(std::string_view id, nbt::Compound saved = {});
// With `id`, `x`, `y` and `z`.
nbt::Compound SaveBlockEntity(const BlockEntity& entity, BlockPos pos);
// Loads new data into one that exists. What is never saved, such as its viewers, stays.
void ReloadBlockEntity(BlockEntity& entity, nbt::Compound saved);

}  // namespace tickscope::world
