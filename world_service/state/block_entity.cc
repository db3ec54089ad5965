#include "world_service/state/block_entity.h"

#include <algorithm>
#include <array>
#include <type_traits>
#include <utility>

#include "common/registry/block_property.h"
#include "common/text/id.h"
#include "world_service/state/saved_block_state.h"

namespace tickscope::world {
namespace block_entity_keys {
namespace {

struct Layout {
  std::string_view id;
  size_t slots = 0;
  decltype(BlockEntity::data) data;
  // "Items" is a list of stacks with their slots; any other key holds the only stack.
  std::string_view items_key = "Items";
};

const Layout& LayoutOf(std::string_view id) {
  static const std::array kLayouts = {
      Layout{"barrel", 27, LidData{}},
      Layout{"blast_furnace", 3, FurnaceData{}},
      Layout{"brewing_stand", 5, BrewingData{}},
      Layout{"calibrated_sculk_sensor", 0, SculkSensorData{}},
      Layout{"chest", 27, LidData{}},
      Layout{"chiseled_bookshelf", 6, BookshelfData{}},
      Layout{"comparator", 0, ComparatorData{}},
      Layout{"crafter", 9, CrafterData{}},
      Layout{"decorated_pot", 1, {}, "item"},
      Layout{"dispenser", 9, {}},
      Layout{"dropper", 9, {}},
      Layout{"end_gateway", 0, GatewayData{}},
      Layout{"ender_chest", 0, LidData{}},
      Layout{"furnace", 3, FurnaceData{}},
      Layout{"hopper", 5, HopperData{}},
      Layout{"jukebox", 1, JukeboxData{}, "RecordItem"},
      Layout{"lectern", 1, LecternData{}, "Book"},
      Layout{"mob_spawner", 0, SpawnerData{}},
      Layout{"piston", 0, MovingBlock{}},
      Layout{"sculk_sensor", 0, SculkSensorData{}},
      Layout{"shelf", 3, {}},
      Layout{"shulker_box", 27, LidData{}},
      Layout{"smoker", 3, FurnaceData{}},
      Layout{"trapped_chest", 27, LidData{}},
  };
  static const Layout kPlain;
  const auto* found = std::ranges::find(kLayouts, WithoutDefaultNamespace(id), &Layout::id);
  return found != kLayouts.end() ? *found : kPlain;
}

void CompleteCommandBlock(nbt::Compound& saved) {
  saved.Set("Command", std::string(saved.GetString("Command")));
  saved.Set("SuccessCount", saved.GetInt("SuccessCount"));
  for (const std::string_view key : {"auto", "conditionMet", "powered"})
    saved.Set(key, saved.GetBool(key));
  for (const std::string_view key : {"TrackOutput", "UpdateLastExecution"})
    saved.Set(key, saved.GetBool(key, true));
  if (!saved.GetBool("TrackOutput")) saved.Erase("LastOutput");
  if (!saved.GetBool("UpdateLastExecution")) saved.Erase("LastExecution");
  if (!saved.Contains("components")) saved.Set("components", nbt::Compound());
}

// The tables of keys, for reading and saving alike: key(name, field, default). The default is of
// the type that the game saves.
void Keys(auto& /*data without keys*/, auto& /*key*/) {}
void Keys(ComparatorData& data, auto& key) { key("OutputSignal", data.output, 0); }
void Keys(HopperData& data, auto& key) { key("TransferCooldown", data.cooldown, -1); }
void Keys(GatewayData& data, auto& key) { key("Age", data.age, int64_t{0}); }
void Keys(SpawnerData& data, auto& key) { key("Delay", data.delay, int16_t{20}); }
void Keys(LecternData& data, auto& key) { key("Page", data.page, 0); }
void Keys(BookshelfData& data, auto& key) { key("last_interacted_slot", data.last_slot, -1); }
void Keys(SculkSensorData& data, auto& key) {
  key("last_vibration_frequency", data.last_frequency, 0);
}
void Keys(JukeboxData& data, auto& key) {
  key("ticks_since_song_started", data.ticks_played, int64_t{-1});
}
void Keys(MovingBlock& data, auto& key) {
  key("progress", data.last_progress, 0.0F);
  key("extending", data.extending, int8_t{0});
  key("source", data.source, int8_t{0});
}
// Shorts or ints, by the rules, which only commands know. Here one is an int if it has to be.
void Keys(FurnaceData& data, auto& key) {
  key("lit_time_remaining", data.burn_left, 0);
  key("lit_total_time", data.burn_total, 0);
  key("cooking_time_spent", data.progress, 0);
  key("cooking_total_time", data.total, 0);
}
void Keys(BrewingData& data, auto& key) {
  key("BrewTime", data.time_left, int16_t{0});
  key("Fuel", data.fuel, int8_t{0});
}
void Keys(CrafterData& data, auto& key) {
  key("crafting_ticks_remaining", data.crafting_left, 0);
  key("triggered", data.triggered, 0);
}

void ReadItems(const Layout& layout, nbt::Compound& saved, std::vector<ItemStack>& items) {
  items.assign(layout.slots, {});
  if (items.empty()) return;
  if (layout.items_key != "Items") {
    items.front() = ReadItemStack(saved.GetCompound(layout.items_key));
  }
  for (const nbt::Tag& tag : saved.GetList(layout.items_key)) {
    const auto* stack = tag.As<nbt::Compound>();
    if (stack == nullptr) continue;
    const size_t slot = stack->GetInt("Slot") & 255;
    if (slot < items.size()) items[slot] = ReadItemStack(*stack);
  }
  saved.Erase(layout.items_key);
}

void SaveItems(const Layout& layout, const std::vector<ItemStack>& items, nbt::Compound& saved) {
  if (items.empty()) return;
  if (layout.items_key != "Items") {
    if (!items.front().empty()) saved.Set(layout.items_key, SaveItemStack(items.front()));
    return;
  }
  nbt::List list;
  for (size_t slot = 0; slot < items.size(); ++slot) {
    if (items[slot].empty()) continue;
    nbt::Compound stack = SaveItemStack(items[slot]);
    stack.Set("Slot", static_cast<int8_t>(slot));
    list.emplace_back(std::move(stack));
  }
  const bool leaves_out_none = layout.id == "shulker_box" || saved.Contains("LootTable");
  if (!list.empty() || !leaves_out_none) saved.Set("Items", std::move(list));
}

// A block that the game lacks stays among the other keys.
void ReadMovingBlock(nbt::Compound& saved, MovingBlock& moving) {
  moving.progress = moving.last_progress;
  moving.facing = static_cast<Direction>(static_cast<uint32_t>(saved.GetInt("facing")) % 6);
  saved.Erase("facing");
  const nbt::Tag* state = saved.Find("blockState");
  const std::optional<BlockState> carried =
      state != nullptr
          ? ReadSavedState(LongState(*state, RulesThatChanged(&Rules::short_block_states)))
          : std::nullopt;
  moving.carried = carried.value_or(kAir);
  if (carried) saved.Erase("blockState");
}

void SaveMovingBlock(const MovingBlock& moving, nbt::Compound& saved) {
  saved.Set("facing", static_cast<int8_t>(moving.facing));
  if (moving.carried == kAir && saved.Contains("blockState")) return;
  saved.Set("blockState", SaveState(moving.carried));
}

// Only an empty slot can be disabled.
uint32_t ReadDisabledSlots(nbt::Compound& saved, const std::vector<ItemStack>& items) {
  uint32_t disabled = 0;
  if (const auto* slots = saved.Get<nbt::IntArray>("disabled_slots")) {
    for (const int32_t slot : *slots) {
      if (slot >= 0 && slot < std::ssize(items) && items[slot].empty()) disabled |= 1U << slot;
    }
  }
  saved.Erase("disabled_slots");
  return disabled;
}

nbt::IntArray SaveDisabledSlots(uint32_t disabled) {
  nbt::IntArray slots;
  for (int32_t slot = 0; disabled >> slot != 0; ++slot) {
    if (((disabled >> slot) & 1) != 0) slots.push_back(slot);
  }
  return slots;
}

}  // namespace
}  // namespace block_entity_keys

BlockEntity ReadBlockEntity(std::string_view id, nbt::Compound saved) {
  BlockEntity entity{.id = std::string(id), .data = block_entity_keys::LayoutOf(id).data};
  ReloadBlockEntity(entity, std::move(saved));
  return entity;
}

void ReloadBlockEntity(BlockEntity& entity, nbt::Compound saved) {
  namespace keys = block_entity_keys;
  for (const std::string_view key : {"id", "x", "y", "z"}) saved.Erase(key);
  keys::ReadItems(keys::LayoutOf(entity.id), saved, entity.items);
  auto read = [&]<typename Field, typename Saved>(std::string_view key, Field& field, Saved usual) {
    if constexpr (std::is_floating_point_v<Saved>) {
      field = static_cast<Field>(saved.GetDouble(key, usual));
    } else {
      // NOLINTNEXTLINE(bugprone-signed-char-misuse): an NBT byte is a signed number.
      field = static_cast<Field>(static_cast<Saved>(saved.GetLong(key, usual)));
    }
    saved.Erase(key);
  };
  std::visit([&](auto& data) { keys::Keys(data, read); }, entity.data);

  if (auto* moving = std::get_if<MovingBlock>(&entity.data)) keys::ReadMovingBlock(saved, *moving);
  if (auto* crafter = std::get_if<CrafterData>(&entity.data))
    crafter->disabled_slots = keys::ReadDisabledSlots(saved, entity.items);
  if (auto* brewing = std::get_if<BrewingData>(&entity.data); brewing && brewing->time_left > 0)
    brewing->ingredient = entity.items[3].item;
  if (auto* jukebox = std::get_if<JukeboxData>(&entity.data); jukebox && entity.items[0].empty())
    jukebox->ticks_played = -1;
  if (entity.id == "minecraft:command_block") keys::CompleteCommandBlock(saved);
  entity.other_keys = std::move(saved);
}

nbt::Compound SaveBlockEntity(const BlockEntity& entity, BlockPos pos) {
  namespace keys = block_entity_keys;
  nbt::Compound saved = entity.other_keys;
  keys::SaveItems(keys::LayoutOf(entity.id), entity.items, saved);
  auto save = [&]<typename Saved>(std::string_view key, auto field, Saved /*usual*/) {
    saved.Set(key, static_cast<Saved>(field));
  };
  std::visit([&](auto copy) { keys::Keys(copy, save); }, entity.data);

  if (const auto* moving = std::get_if<MovingBlock>(&entity.data))
    keys::SaveMovingBlock(*moving, saved);
  for (const std::string_view key : kFurnaceTimers) {
    if (!std::holds_alternative<FurnaceData>(entity.data)) break;
    if (std::in_range<int16_t>(saved.GetInt(key)))
      saved.Set(key, static_cast<int16_t>(saved.GetInt(key)));
  }
  if (const auto* crafter = std::get_if<CrafterData>(&entity.data))
    saved.Set("disabled_slots", keys::SaveDisabledSlots(crafter->disabled_slots));
  if (std::holds_alternative<LecternData>(entity.data) && entity.items[0].empty())
    saved.Erase("Page");
  if (saved.GetLong("ticks_since_song_started") < 0) saved.Erase("ticks_since_song_started");
  nbt::Merge({{"id", entity.id}, {"x", pos.x}, {"y", pos.y}, {"z", pos.z}}, saved);
  return saved;
}

}  // namespace tickscope::world
