// The upgrades of item stacks and of their components.

#include <fmt/format.h>

#include "common/items/components.h"
#include "common/items/default_components.h"
#include "common/nbt/component.h"
#include "world_service/formats/upgrades/steps.h"

namespace tickscope::world::upgrades {
namespace {

void RenameSherd(Compound& stack) {
  constexpr std::string_view kOld = "pottery_shard_";
  const std::string_view name = PathOfId(stack);
  if (!name.starts_with(kOld)) return;
  stack.Set("id", fmt::format("minecraft:{}_pottery_sherd", name.substr(kOld.size())));
}

void NameItemEffects(Compound& stack) {
  auto* tag = stack.Get<Compound>("tag");
  if (tag == nullptr) return;
  UpgradeEffects(*tag, "CustomPotionEffects", "custom_potion_effects");
  if (PathOfId(stack) != "suspicious_stew") return;
  ForEachCompound(*tag, "Effects", [](Compound& effect) {
    effect = {{"id", EffectNumbered(effect.GetInt("EffectId"))},
              {"duration", effect.GetInt("EffectDuration", 160)}};
  });
  RenameKeys(*tag, {{"Effects", "effects"}});
}

constexpr Step<Compound> kStackSteps[] = {
    {kVersion1_17, [](Compound& stack) { RenameId(stack, "grass_path", "dirt_path"); }},
    {kVersion1_20, RenameSherd},
    {3568, NameItemEffects},
    {kVersion1_20_3, [](Compound& stack) { RenameId(stack, "grass", "short_grass"); }},
    {kVersion1_20_5, [](Compound& stack) { RenameId(stack, "scute", "turtle_scute"); }},
    {3818, SplitItemTag},
    {kVersion1_21_9, [](Compound& stack) { RenameId(stack, "chain", "iron_chain"); }},
};

// Before 1.21.5 the list could also stand alone.
template <typename Visit>
void ForEachModifier(Compound& components, Visit visit) {
  constexpr std::string_view kName = "minecraft:attribute_modifiers";
  ForEachCompound(components, kName, visit);
  if (auto* whole = components.Get<Compound>(kName)) ForEachCompound(*whole, "modifiers", visit);
}

void NameItemModifiers(Compound& components) {
  ForEachModifier(components, [](Compound& modifier) {
    modifier.Set("id", ModifierId(modifier.GetString("name"), modifier.Find("uuid")));
    modifier.Erase("name");
    modifier.Erase("uuid");
  });
}

void DropItemAttributePrefixes(Compound& components) {
  ForEachModifier(components, [](Compound& modifier) { DropAttributePrefix(modifier, "type"); });
}

void SplitFood(Compound& components) {
  if (!components.Contains("minecraft:food")) return;
  Compound food = components.GetCompound("minecraft:food");
  ForEachCompound(food, "effects", [](Compound& entry) {
    entry.Set("type", "minecraft:apply_effects");
    entry.Set("effects", nbt::List{entry.Take("effect").value_or(nbt::Tag())});
  });
  Compound consumable;
  MoveKey(food, "eat_seconds", consumable, "consume_seconds");
  MoveKey(food, "effects", consumable, "on_consume_effects");
  MoveKey(food, "using_converts_to", components, "minecraft:use_remainder");
  components.Set("minecraft:consumable", std::move(consumable));
  components.Set("minecraft:food", std::move(food));
}

void WidenFireResistance(Compound& components) {
  if (components.Erase("minecraft:fire_resistant"))
    components.Set("minecraft:damage_resistant", Compound{{"types", "#minecraft:is_fire"}});
  RenameKeys(components, {{"!minecraft:fire_resistant", "!minecraft:damage_resistant"}});
}

void ListModelData(Compound& components) {
  nbt::Tag* data = components.Find("minecraft:custom_model_data");
  if (data != nullptr && data->IsNumber())
    *data = Compound{{"floats", nbt::List{static_cast<float>(*data->AsDouble())}}};
}

void RenameEquipmentModel(Compound& components) {
  if (auto* equippable = components.Get<Compound>("minecraft:equippable"))
    RenameKeys(*equippable, {{"model", "asset_id"}});
}

void ItemTextFromJson(Compound& components) {
  TextFromJson(components, "minecraft:custom_name");
  TextFromJson(components, "minecraft:item_name");
  LinesFromJson(components, "minecraft:lore");
  if (auto* lock = components.Get<Compound>("minecraft:lock")) {
    if (auto* wanted = lock->Get<Compound>("components")) ItemTextFromJson(*wanted);
  }
  auto* book = components.Get<Compound>("minecraft:written_book_content");
  if (book == nullptr) return;
  ForEachCompound(*book, "pages", [](Compound& page) {
    // A page that is no JSON was shown as it is.
    for (auto& [key, text] : page) {
      const auto* json = text.As<std::string>();
      if (json == nullptr || json->empty() ||
          std::string_view("{[\"").find(json->front()) == json->npos)
        continue;
      text = nbt::ComponentFromJson(*json).value_or(text);
    }
  });
}

void GatherTooltip(Compound& components) {
  nbt::List hidden;
  for (const auto& [name, bare_key] : Renames{{"attribute_modifiers", "modifiers"},
                                              {"can_break", "predicates"},
                                              {"can_place_on", "predicates"},
                                              {"dyed_color", "rgb"},
                                              {"enchantments", "levels"},
                                              {"jukebox_playable", "song"},
                                              {"stored_enchantments", "levels"},
                                              {"trim", ""},
                                              {"unbreakable", ""}}) {
    const std::string id = WithNamespace(name);
    auto* fields = components.Get<Compound>(id);
    if (fields == nullptr) continue;
    if (!fields->GetBool("show_in_tooltip", true)) hidden.emplace_back(id);
    fields->Erase("show_in_tooltip");
    if (auto bare = fields->Take(bare_key)) components.Set(id, *std::move(bare));
  }
  if (components.Erase("minecraft:hide_additional_tooltip")) {
    for (const std::string_view name :
         {"banner_patterns", "bees", "block_entity_data", "block_state", "bundle_contents",
          "charged_projectiles", "container", "container_loot", "firework_explosion", "fireworks",
          "instrument", "map_id", "pot_decorations", "potion_contents", "written_book_content"}) {
      if (components.Contains(WithNamespace(name))) hidden.emplace_back(WithNamespace(name));
    }
  }
  Compound display;
  if (!hidden.empty()) display.Set("hidden_components", std::move(hidden));
  if (components.Erase("minecraft:hide_tooltip")) display.Set("hide_tooltip", true);
  if (!display.empty()) components.Set("minecraft:tooltip_display", std::move(display));
}

constexpr Step<Compound> kComponentSteps[] = {
    {3945, NameItemModifiers},
    {4055, DropItemAttributePrefixes},
    {4059, SplitFood},
    {4064, WidenFireResistance},
    {4068,
     [](Compound& components) { LockByName(components, "minecraft:lock", "minecraft:lock"); }},
    {4175, ListModelData},
    {4175, RenameEquipmentModel},
    {kTextBecameNbt, ItemTextFromJson},
    {4307, GatherTooltip},
};

}  // namespace

void UpgradeStack(Compound& stack, int data_version) {
  ApplySteps(kStackSteps, stack, data_version);
  UpgradeHeld(stack, data_version);
  // A stack holds only what differs from its item's defaults.
  const std::optional<ItemId> item = FindItem(stack.GetString("id"));
  if (auto* components = stack.Get<Compound>("components"); item && components != nullptr) {
    Compound own;
    for (auto& [name, value] : *components) {
      if (!IsItemComponent(name) || DefaultComponent(*item, name) != value)
        own.Set(name, std::move(value));
    }
    *components = std::move(own);
  }
  if (stack.GetCompound("components").empty()) stack.Erase("components");
}

void UpgradeComponents(Compound& components, int data_version) {
  ApplySteps(kComponentSteps, components, data_version);
  UpgradeHeld(components, data_version);
  // In the form that the game saves, equal values are equal NBT. One with a fault stays as it is.
  for (auto& [name, value] : components) {
    nbt::Tag settled = value;
    if (IsItemComponent(name) && !SettleComponent(name, settled)) value = std::move(settled);
  }
}

}  // namespace tickscope::world::upgrades
