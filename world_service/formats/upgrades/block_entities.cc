// The upgrades of block entities. Schematics and items often leave out the id, so steps go by keys.

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "common/items/components.h"
#include "common/text/unicode.h"
#include "world_service/formats/upgrades/steps.h"

namespace tickscope::world {
namespace upgrades {
namespace {

constexpr std::pair<std::string_view, std::string_view> kBannerPatterns[] = {
    {"b", "base"},
    {"bl", "square_bottom_left"},
    {"bo", "border"},
    {"br", "square_bottom_right"},
    {"bri", "bricks"},
    {"bs", "stripe_bottom"},
    {"bt", "triangle_bottom"},
    {"bts", "triangles_bottom"},
    {"cbo", "curly_border"},
    {"cr", "cross"},
    {"cre", "creeper"},
    {"cs", "stripe_center"},
    {"dls", "stripe_downleft"},
    {"drs", "stripe_downright"},
    {"flo", "flower"},
    {"glb", "globe"},
    {"gra", "gradient"},
    {"gru", "gradient_up"},
    {"hh", "half_horizontal"},
    {"hhb", "half_horizontal_bottom"},
    {"ld", "diagonal_left"},
    {"ls", "stripe_left"},
    {"lud", "diagonal_up_left"},
    {"mc", "circle"},
    {"moj", "mojang"},
    {"mr", "rhombus"},
    {"ms", "stripe_middle"},
    {"pig", "piglin"},
    {"rd", "diagonal_up_right"},
    {"rs", "stripe_right"},
    {"rud", "diagonal_right"},
    {"sc", "straight_cross"},
    {"sku", "skull"},
    {"ss", "small_stripes"},
    {"tl", "square_top_left"},
    {"tr", "square_top_right"},
    {"ts", "stripe_top"},
    {"tt", "triangle_top"},
    {"tts", "triangles_top"},
    {"vh", "half_vertical"},
    {"vhr", "half_vertical_right"}};

void GiveSignTwoSides(Compound& sign) {
  // That of an item may have only some of its lines.
  constexpr std::array kLines = {"Text1", "Text2", "Text3", "Text4"};
  if (std::ranges::none_of(kLines, [&](const char* key) { return sign.Contains(key); })) return;
  constexpr const char* kBlank = R"("")";
  const Compound blank{
      {"color", "black"}, {"has_glowing_text", false}, {"messages", nbt::List(4, kBlank)}};
  Compound front = blank;
  for (int line = 1; line <= 4; ++line) {
    (*front.Get<nbt::List>("messages"))[line - 1] =
        sign.Take(fmt::format("Text{}", line)).value_or(kBlank);
    sign.Erase(fmt::format("FilteredText{}", line));
  }
  MoveKey(sign, "Color", front, "color");
  MoveKey(sign, "GlowingText", front, "has_glowing_text");
  sign.Set("front_text", std::move(front));
  sign.Set("back_text", blank);
  sign.Set("is_waxed", false);
}

void NameBeaconEffects(Compound& beacon) {
  for (const auto& [from, to] :
       Renames{{"Primary", "primary_effect"}, {"Secondary", "secondary_effect"}}) {
    if (const std::string_view id = EffectNumbered(beacon.GetInt(from)); !id.empty())
      beacon.Set(to, id);
    beacon.Erase(from);
  }
}

void UpgradeSkull(Compound& skull) {
  if (const auto owner = skull.Take("SkullOwner")) skull.Set("profile", ProfileOf(*owner));
}

void CountSongTicks(Compound& jukebox) {
  const int64_t ticks = jukebox.GetLong("TickCount") - jukebox.GetLong("RecordStartTick");
  // The count went on after a song had ended.
  if (ticks > 0 && jukebox.GetBool("IsPlaying", true))
    jukebox.Set("ticks_since_song_started", ticks);
  for (const char* key : {"IsPlaying", "RecordStartTick", "TickCount"}) jukebox.Erase(key);
}

void RenameFurnaceKeys(Compound& furnace) {
  if (const nbt::Tag* left = furnace.Find("BurnTime")) furnace.Set("lit_total_time", *left);
  RenameKeys(furnace, {{"BurnTime", "lit_time_remaining"},
                       {"CookTime", "cooking_time_spent"},
                       {"CookTimeTotal", "cooking_total_time"}});
}

void BlockTextFromJson(Compound& data) {
  for (const char* key : {"CustomName", "LastOutput", "custom_name"}) TextFromJson(data, key);
  for (const char* side : {"front_text", "back_text"}) {
    auto* text = data.Get<Compound>(side);
    if (text == nullptr) continue;
    LinesFromJson(*text, "messages");
    LinesFromJson(*text, "filtered_messages");
  }
  auto* lock = data.Get<Compound>("lock");
  if (auto* wanted = lock != nullptr ? lock->Get<Compound>("components") : nullptr)
    TextFromJson(*wanted, "minecraft:custom_name");
}

constexpr Step<Compound> kBlockEntitySteps[] = {
    {2831, WrapSpawnData},
    {3439, GiveSignTwoSides},
    {3568, NameBeaconEffects},
    {3813,
     [](Compound& data) {
       PackPositions(data, {{"ExitPortal", "exit_portal"}, {"FlowerPos", "flower_pos"}});
     }},
    {3818, UpgradeBannerPatterns},
    {3818, UpgradeBees},
    {3818, UpgradeSkull},
    {3945, CountSongTicks},
    {4068, [](Compound& data) { LockByName(data, "Lock", "lock"); }},
    {4181, RenameFurnaceKeys},
    {kTextBecameNbt, BlockTextFromJson},
};

}  // namespace

void WrapSpawnData(Compound& spawner) {
  if (auto entity = spawner.Take("SpawnData"))
    spawner.Set("SpawnData", Compound{{"entity", *std::move(entity)}});
  ForEachCompound(spawner, "SpawnPotentials", [](Compound& entry) {
    entry = {{"data", Compound{{"entity", entry.GetCompound("Entity")}}},
             {"weight", entry.GetInt("Weight", 1)}};
  });
}

nbt::Tag ProfileOf(const nbt::Tag& skull_owner) {
  const auto* stored = skull_owner.As<Compound>();
  if (stored == nullptr) return Compound{{"name", skull_owner}};
  Compound owner = *stored;
  Compound profile;
  MoveKey(owner, "Id", profile, "id");
  MoveKey(owner, "Name", profile, "name");
  nbt::List properties;
  Compound by_name = owner.GetCompound("Properties");
  for (const nbt::Entry& entry : owner.GetCompound("Properties")) {
    ForEachCompound(by_name, entry.key, [&](Compound& property) {
      RenameKeys(property, {{"Signature", "signature"}, {"Value", "value"}});
      property.Set("name", entry.key);
      properties.emplace_back(std::move(property));
    });
  }
  if (!properties.empty()) profile.Set("properties", std::move(properties));
  return profile;
}

void UpgradeBannerPatterns(Compound& block_entity) {
  ForEachCompound(block_entity, "Patterns", [](Compound& layer) {
    const std::string_view code = layer.GetString("Pattern");
    const auto* row = std::ranges::find(kBannerPatterns, code,
                                        &std::pair<std::string_view, std::string_view>::first);
    layer = {{"color", kDyeNames[layer.GetInt("Color") & 15]},
             {"pattern", WithNamespace(row != std::end(kBannerPatterns) ? row->second : code)}};
  });
  RenameKeys(block_entity, {{"Patterns", "patterns"}});
}

void UpgradeBees(Compound& block_entity) {
  ForEachCompound(block_entity, "Bees", [](Compound& bee) {
    RenameKeys(bee, {{"EntityData", "entity_data"},
                     {"MinOccupationTicks", "min_ticks_in_hive"},
                     {"TicksInHive", "ticks_in_hive"}});
  });
  RenameKeys(block_entity, {{"Bees", "bees"}});
}

void LockByName(Compound& holder, std::string_view from, std::string_view to) {
  if (holder.Get<std::string>(from) == nullptr) return;
  const std::string name(holder.GetString(from));
  holder.Erase(from);
  if (name.empty()) return;
  const std::string json = nlohmann::json(ToValidUtf8(name)).dump();
  holder.Set(to, Compound{{"components", Compound{{"minecraft:custom_name", json}}}});
}

}  // namespace upgrades

void UpgradeBlockEntity(nbt::Compound& block_entity, int data_version) {
  if (data_version >= kVersion1_21_11) return;
  // A mod's may use the same keys for other things.
  if (upgrades::PathOfId(block_entity).find(':') == std::string_view::npos)
    upgrades::ApplySteps(upgrades::kBlockEntitySteps, block_entity, data_version);
  upgrades::UpgradeHeld(block_entity, data_version);
}

}  // namespace tickscope::world
