#include "world_service/commands/data/block_nbt.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>
#include <vector>

#include "common/items/components.h"
#include "common/items/forms.h"
#include "common/text/id.h"
#include "world_service/commands/data/typed_nbt.h"
#include "world_service/state/saved_block_state.h"

namespace tickscope::world {
namespace block_nbt {
namespace {

using Keys = std::vector<std::string_view>;

struct Format {
  Keys keys;
  // Those that the game always saves, and that are stored only once they are set.
  nbt::Compound defaults;

  bool Has(std::string_view key) const {
    constexpr auto kOfAll = std::to_array<std::string_view>({"id", "keepPacked", "x", "y", "z"});
    return std::ranges::count(keys, key) > 0 || std::ranges::count(kOfAll, key) > 0 ||
           defaults.Contains(key);
  }
};

nbt::Compound BlankSide() {
  return {{"color", "black"}, {"has_glowing_text", false}, {"messages", nbt::List(4, "")}};
}

Keys ContainerKeys(Keys others) {
  others.insert(others.end(), {"CustomName", "Items", "lock"});
  return others;
}

using Formats = std::map<std::string_view, Format>;

Formats ListFormats() {
  Formats all = {{"banner", {{"CustomName", "patterns"}}},
                 {"brewing_stand", {ContainerKeys({"BrewTime", "Fuel"})}},
                 {"chiseled_bookshelf", {{"Items", "last_interacted_slot"}}},
                 {"command_block",
                  {{"Command", "CustomName", "LastExecution", "LastOutput", "SuccessCount",
                    "TrackOutput", "UpdateLastExecution", "auto", "conditionMet", "powered"}}},
                 {"comparator", {Keys{"OutputSignal"}}},
                 {"crafter",
                  {ContainerKeys({"LootTable", "LootTableSeed", "crafting_ticks_remaining",
                                  "disabled_slots", "triggered"})}},
                 {"decorated_pot", {{"LootTable", "LootTableSeed", "item", "sherds"}}},
                 {"hopper", {ContainerKeys({"LootTable", "LootTableSeed", "TransferCooldown"})}},
                 {"jukebox", {Keys{"RecordItem", "ticks_since_song_started"}}},
                 {"lectern", {Keys{"Book", "Page"}}},
                 {"skull", {{"custom_name", "note_block_sound", "profile"}}}};
  for (const char* type :
       {"barrel", "chest", "dispenser", "dropper", "shulker_box", "trapped_chest"})
    all[type] = {ContainerKeys({"LootTable", "LootTableSeed"})};
  for (const char* type : {"blast_furnace", "furnace", "smoker"}) {
    all[type] = {ContainerKeys({kFurnaceTimers.begin(), kFurnaceTimers.end()}),
                 {{"RecipesUsed", nbt::Compound()}}};
  }
  for (const char* type : {"hanging_sign", "sign"})
    all[type].defaults = {
        {"back_text", BlankSide()}, {"front_text", BlankSide()}, {"is_waxed", false}};
  for (auto& [type, format] : all) format.defaults.Set("components", nbt::Compound());
  return all;
}

// Null if not all of its keys are known.
const Format* FormatOfType(std::string_view type) {
  static const Formats kAll = ListFormats();
  const auto found = kAll.find(WithoutDefaultNamespace(type));
  return found != kAll.end() ? &found->second : nullptr;
}

// Without four good lines, the whole side is blank.
forms::Fault SignSide(nbt::Tag& value) {
  nbt::Compound side = BlankSide();
  auto* written = value.As<nbt::Compound>();
  nbt::Tag* lines = written != nullptr ? written->Find("messages") : nullptr;
  if (lines != nullptr && !forms::ListOf(forms::Text)(*lines) &&
      lines->As<nbt::List>()->size() >= 4) {
    lines->As<nbt::List>()->resize(4);
    side.Set("messages", std::move(*lines));
    side.Set("has_glowing_text", written->GetBool("has_glowing_text"));
    if (std::ranges::count(kDyeNames, written->GetString("color")) > 0)
      side.Set("color", written->GetString("color"));
  }
  value = std::move(side);
  return std::nullopt;
}

void FitTimers(const Rules& rules, nbt::Compound& data) {
  for (const std::string_view key : kFurnaceTimers) {
    nbt::Tag* timer = data.Find(key);
    if (timer == nullptr || !timer->IsNumber()) continue;
    const int32_t ticks = *timer->AsInt();
    *timer = rules.int_furnace_timers ? nbt::Tag(ticks) : nbt::Tag(static_cast<int16_t>(ticks));
  }
}

forms::Fault SettleValue(const Rules& rules, std::string_view key, nbt::Tag& value) {
  if (key == "CustomName" || key == "custom_name") return forms::Text(value);
  if (key == "LootTable" || key == "note_block_sound") return forms::Id(value);
  if (key == "LootTableSeed") return forms::Long(value);
  if (key == "back_text" || key == "front_text") return SignSide(value);
  if (key == "components") return SettleComponentsUnder(rules, value);
  if (key == "is_waxed") return forms::Flag(value);
  if (key == "patterns") return SettleComponent("banner_patterns", value);
  if (key == "profile") return SettleComponent("profile", value);
  if (key == "sherds") return SettleComponentUnder(rules, "pot_decorations", value);
  return std::nullopt;
}

}  // namespace
}  // namespace block_nbt

bool HasBlockNbt(Level level, BlockPos pos) {
  const BlockEntity* entity = level.GetBlockEntity(pos);
  return entity != nullptr &&
         (level.world().rules.bed_block_entities || entity->id != "minecraft:bed");
}

std::optional<nbt::Compound> CompleteBlockNbt(Level level, BlockPos pos) {
  if (!HasBlockNbt(level, pos)) return std::nullopt;
  std::optional<nbt::Compound> data = level.BlockEntityNbt(pos);
  const Rules& rules = level.world().rules;
  block_nbt::FitTimers(rules, *data);
  if (nbt::Tag* moved = data->Find("blockState"); moved != nullptr && rules.short_block_states)
    *moved = ShortState(*moved, rules);
  const block_nbt::Format* format = block_nbt::FormatOfType(data->GetString("id"));
  // A key that is not known marks the data of another version.
  if (format == nullptr ||
      !std::ranges::all_of(*data, [&](const nbt::Entry& entry) { return format->Has(entry.key); }))
    return data;
  for (const auto& [key, usual] : format->defaults) {
    if (!data->Contains(key)) data->Set(key, usual);
  }
  return data;
}

void SettleBlockNbt(const Rules& rules, std::string_view type, nbt::Compound& data,
                    const nbt::Compound& held) {
  SettleHeldStacks(rules, data, held);
  block_nbt::FitTimers(rules, data);
  const block_nbt::Format* format = block_nbt::FormatOfType(type);
  if (format == nullptr) return;
  nbt::Compound settled;
  for (auto& [key, value] : data) {
    const nbt::Tag* before = held.Find(key);
    if (before == nullptr && !format->Has(key) &&
        !(key == "allow_op_features" && rules.signs_need_op_features))
      continue;
    if ((before == nullptr || *before != value) && block_nbt::SettleValue(rules, key, value))
      continue;
    // So that equal blocks are stored alike, whether or not a command has touched them.
    const nbt::Tag* usual = format->defaults.Find(key);
    if (before != nullptr || usual == nullptr || *usual != value)
      settled.Set(key, std::move(value));
  }
  data = std::move(settled);
}

}  // namespace tickscope::world
