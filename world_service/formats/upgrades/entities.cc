// The upgrades of entities and players.

#include <algorithm>

#include <fmt/format.h>

#include "world_service/formats/upgrades/living.h"
#include "world_service/formats/upgrades/steps.h"
#include "world_service/state/parts/living.h"

namespace tickscope::world {
namespace upgrades {
namespace {

bool IsOneOf(const Compound& entity, std::initializer_list<std::string_view> types) {
  return std::ranges::count(types, PathOfId(entity)) != 0;
}

void RenameKeysOf(std::string_view type, Compound& entity, Renames renames) {
  if (PathOfId(entity) == type) RenameKeys(entity, renames);
}

void NameCatVariant(Compound& entity) {
  constexpr std::string_view kVariants[] = {
      "tabby",   "black",   "red",   "siamese", "british_shorthair", "calico",
      "persian", "ragdoll", "white", "jellie",  "all_black"};
  if (const auto type = entity.Take("CatType"))
    entity.Set("variant", WithNamespace(kVariants[std::clamp(type->AsInt().value_or(0), 0, 10)]));
}

void NameEntityEffects(Compound& entity) {
  UpgradeEffects(entity, "ActiveEffects", "active_effects");
  UpgradeEffects(entity, "CustomPotionEffects", "custom_potion_effects");
  if (PathOfId(entity) == "area_effect_cloud") UpgradeEffects(entity, "Effects", "effects");
}

void GiveArrowItem(Compound& entity) {
  RenameKeysOf("trident", entity, {{"Trident", "item"}});
  if (!IsOneOf(entity, {"arrow", "spectral_arrow"}) || entity.Contains("item")) return;
  const bool is_tipped = WithoutDefaultNamespace(entity.GetString("Potion", "empty")) != "empty";
  entity.Set("item", Compound{{"id", is_tipped ? "minecraft:tipped_arrow" : entity.GetString("id")},
                              {"Count", 1}});
}

// The item's own upgrade then makes a component of it.
void MovePotionToItem(Compound& entity) {
  if (PathOfId(entity) != "arrow") return;
  Compound item = entity.GetCompound("item");
  Compound tag = item.GetCompound("tag");
  if (WithoutDefaultNamespace(entity.GetString("Potion")) == "empty") entity.Erase("Potion");
  for (const auto& [from, to] : Renames{{"Color", "CustomPotionColor"},
                                        {"Potion", "Potion"},
                                        {"custom_potion_effects", "custom_potion_effects"}}) {
    if (MoveKey(entity, from, tag, to)) item.Set("id", "minecraft:tipped_arrow");
  }
  item.Set("tag", std::move(tag));
  entity.Set("item", std::move(item));
}

// The saddle and the armour had the first two.
void RenumberChestSlots(Compound& entity) {
  if (!IsOneOf(entity, {"donkey", "llama", "mule", "trader_llama"})) return;
  ForEachCompound(entity, "Items", [](Compound& stack) {
    stack.Set("Slot", static_cast<int8_t>(stack.GetInt("Slot", 2) - 2));
  });
}

// A horse wore a copy of its armour on its chest.
void DropCopyOfHorseArmour(Compound& entity) {
  constexpr size_t kChest = 2;
  if (PathOfId(entity) != "horse" || !entity.Contains("ArmorItem")) return;
  for (const auto& [key, usual] : {std::pair<const char*, nbt::Tag>{"ArmorItems", Compound()},
                                   {"ArmorDropChances", kUsualDropChance}}) {
    if (auto* slots = entity.Get<nbt::List>(key); slots != nullptr && slots->size() > kChest)
      (*slots)[kChest] = usual;
  }
}

void PackEntityPositions(Compound& entity) {
  PackPositions(entity, {{"BeamTarget", "beam_target"},
                         {"FlowerPos", "flower_pos"},
                         {"HivePos", "hive_pos"},
                         {"Leash", "leash"},
                         {"PatrolTarget", "patrol_target"},
                         {"WanderTarget", "wander_target"}});
}

void GatherCloudPotion(Compound& entity) {
  if (PathOfId(entity) != "area_effect_cloud") return;
  Compound contents;
  if (WithoutDefaultNamespace(entity.GetString("Potion")) == "empty") entity.Erase("Potion");
  MoveKey(entity, "Potion", contents, "potion");
  MoveKey(entity, "Color", contents, "custom_color");
  MoveKey(entity, "effects", contents, "custom_effects");
  if (!contents.empty()) entity.Set("potion_contents", std::move(contents));
  // It was written as in a command. Of its options, only a block is kept.
  const std::string particle(entity.GetString("Particle"));
  if (particle.empty()) return;
  const size_t space = particle.find(' ');
  Compound options{{"type", WithNamespace(particle.substr(0, space))}};
  if (space != std::string::npos && particle.find("block") < space)
    options.Set("block_state", particle.substr(space + 1));
  entity.Set("Particle", std::move(options));
}

// An offer's second price was air if it had none.
void DropEmptyPrices(Compound& entity) {
  auto* offers = entity.Get<Compound>("Offers");
  if (offers == nullptr) return;
  ForEachCompound(*offers, "Recipes", [](Compound& offer) {
    if (PathOfId(offer.GetCompound("buyB")) == "air") offer.Erase("buyB");
  });
}

void RenameAttributeKeys(Compound& entity) {
  RenameKeys(entity, {{"Attributes", "attributes"}});
  ForEachCompound(entity, "attributes", [](Compound& attribute) {
    RenameKeys(attribute, {{"Base", "base"}, {"Modifiers", "modifiers"}, {"Name", "id"}});
    ForEachCompound(attribute, "modifiers", [](Compound& modifier) {
      modifier = {{"id", ModifierId(modifier.GetString("Name"), modifier.Find("UUID"))},
                  {"amount", modifier.GetDouble("Amount")},
                  {"operation", OperationNumbered(modifier.GetInt("Operation"))}};
    });
  });
}

void DropAttributePrefixes(Compound& entity) {
  ForEachCompound(entity, "attributes",
                  [](Compound& attribute) { DropAttributePrefix(attribute, "id"); });
}

void ShortenFollowRange(Compound& entity) {
  if (!IsOneOf(entity, {"allay", "bee", "llama", "villager"})) return;
  ForEachCompound(entity, "attributes", [](Compound& attribute) {
    if (PathOfId(attribute) == "follow_range" && attribute.GetDouble("base") == 48)
      attribute.Set("base", 16.0);
  });
}

void SplitBoat(Compound& entity) {
  constexpr std::string_view kWoods[] = {"spruce", "birch",    "jungle",   "acacia",
                                         "cherry", "dark_oak", "mangrove", "bamboo"};
  const bool has_chest = PathOfId(entity) == "chest_boat";
  if (!has_chest && PathOfId(entity) != "boat") return;
  std::string_view wood = entity.GetString("Type");
  if (std::ranges::count(kWoods, wood) == 0) wood = "oak";
  entity.Set("id", fmt::format("minecraft:{}_{}{}", wood, has_chest ? "chest_" : "",
                               wood == "bamboo" ? "raft" : "boat"));
  entity.Erase("Type");
}

void SplitPotion(Compound& entity) {
  const bool lingers = PathOfId(entity.GetCompound("Item")) == "lingering_potion";
  RenameId(entity, "potion", lingers ? "lingering_potion" : "splash_potion");
}

void EntityTextFromJson(Compound& entity) {
  TextFromJson(entity, "CustomName");
  TextFromJson(entity, "LastOutput");
  if (PathOfId(entity) == "text_display") TextFromJson(entity, "text");
}

void ScaleCloudPotion(Compound& entity) {
  if (PathOfId(entity) == "area_effect_cloud") entity.Set("potion_duration_scale", 0.25F);
}

void WidenFallDistance(Compound& entity) {
  if (const auto distance = entity.Take("FallDistance")) {
    entity.Set("fall_distance", distance->AsDouble().value_or(0));
  }
}

void JoinPositions(Compound& entity) {
  JoinPosition(entity, "Tile", "block_pos");
  JoinPosition(entity, "Sleeping", "sleeping_pos");
  JoinPosition(entity, "HomePos", "home_pos");
  if (PathOfId(entity) == "phantom") JoinPosition(entity, "A", "anchor_pos");
  if (PathOfId(entity) == "vex") JoinPosition(entity, "Bound", "bound_pos");
  RenameKeysOf("phantom", entity, {{"Size", "size"}});
  RenameKeysOf("turtle", entity, {{"HasEgg", "has_egg"}});
  RenameKeysOf("vex", entity, {{"LifeTicks", "life_ticks"}});
}

constexpr Step<Compound> kEntitySteps[] = {
    {2831, WrapSpawnData},
    {kVersion1_19, NameCatVariant},
    {kVersion1_19,
     [](Compound& entity) {
       RenameKeysOf("painting", entity, {{"Facing", "facing"}, {"Motive", "variant"}});
     }},
    {3568, NameEntityEffects},
    {3683, [](Compound& entity) { RenameKeysOf("tnt", entity, {{"Fuse", "fuse"}}); }},
    {3685, GiveArrowItem},
    {3808, DropCopyOfHorseArmour},
    {3809, RenumberChestSlots},
    {3813, PackEntityPositions},
    {3818, MovePotionToItem},
    {3818, GatherCloudPotion},
    {3818, DropEmptyPrices},
    {3945, RenameAttributeKeys},
    {4055, DropAttributePrefixes},
    {kVersion1_21_2, SplitBoat},
    {4173, [](Compound& entity) { RenameKeysOf("tnt_minecart", entity, {{"TNTFuse", "fuse"}}); }},
    {4187, ShortenFollowRange},
    {kVersion1_21_4, [](Compound& entity) { RenameId(entity, "creaking_transient", "creaking"); }},
    {kTextBecameNbt, EntityTextFromJson},
    {4293, GatherDropChances},
    {4296, ScaleCloudPotion},
    {4301, GatherEquipment},
    {4303, WidenFallDistance},
    {4312, GatherWornSlots},
    {4314, JoinPositions},
    {4314, GatherRespawn},
    {kVersion1_21_5, SplitPotion},
    {4420,
     [](Compound& entity) {
       RenameKeysOf("area_effect_cloud", entity, {{"Particle", "custom_particle"}});
     }},
    {kVersion1_21_9, CompleteRespawn},
    {kVersion1_21_11, [](Compound& entity) { RenameKeys(entity, {{"AngryAt", "angry_at"}}); }},
};

}  // namespace
}  // namespace upgrades

void UpgradeEntity(nbt::Compound& entity, int data_version) {
  if (data_version >= kVersion1_21_11) return;
  upgrades::ApplySteps(upgrades::kEntitySteps, entity, data_version);
  upgrades::UpgradeHeld(entity, data_version);
}

}  // namespace tickscope::world
