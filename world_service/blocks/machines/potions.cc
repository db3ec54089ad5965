#include "world_service/blocks/machines/potions.h"

#include <algorithm>
#include <array>
#include <string>

#include "common/text/id.h"

namespace tickscope::world {
namespace potions {
namespace {

struct Mix {
  std::string_view from;
  std::string_view ingredient;
  std::string_view to;
};

// These turn water mundane, too.
constexpr auto kCommonMixes = std::to_array<Mix>({
    {"awkward", "blaze_powder", "strength"},
    {"awkward", "breeze_rod", "wind_charged"},
    {"awkward", "cobweb", "weaving"},
    {"awkward", "ghast_tear", "regeneration"},
    {"awkward", "glistering_melon_slice", "healing"},
    {"awkward", "magma_cream", "fire_resistance"},
    {"awkward", "rabbit_foot", "leaping"},
    {"awkward", "slime_block", "oozing"},
    {"awkward", "spider_eye", "poison"},
    {"awkward", "stone", "infested"},
    {"awkward", "sugar", "swiftness"},
});

constexpr auto kOtherMixes = std::to_array<Mix>({
    {"water", "glowstone_dust", "thick"},
    {"water", "nether_wart", "awkward"},
    {"water", "redstone", "mundane"},
    {"awkward", "golden_carrot", "night_vision"},
    {"awkward", "phantom_membrane", "slow_falling"},
    {"awkward", "pufferfish", "water_breathing"},
    {"awkward", "turtle_helmet", "turtle_master"},
    {"water", "fermented_spider_eye", "weakness"},
    {"night_vision", "fermented_spider_eye", "invisibility"},
    {"long_night_vision", "fermented_spider_eye", "long_invisibility"},
    {"swiftness", "fermented_spider_eye", "slowness"},
    {"long_swiftness", "fermented_spider_eye", "long_slowness"},
    {"leaping", "fermented_spider_eye", "slowness"},
    {"long_leaping", "fermented_spider_eye", "long_slowness"},
    {"healing", "fermented_spider_eye", "harming"},
    {"strong_healing", "fermented_spider_eye", "strong_harming"},
    {"poison", "fermented_spider_eye", "harming"},
    {"long_poison", "fermented_spider_eye", "harming"},
    {"strong_poison", "fermented_spider_eye", "strong_harming"},
});

constexpr auto kBottleMixes = std::to_array<Mix>({
    {"potion", "gunpowder", "splash_potion"},
    {"splash_potion", "dragon_breath", "lingering_potion"},
});

constexpr auto kCanBeLong = std::to_array<std::string_view>(
    {"fire_resistance", "invisibility", "leaping", "night_vision", "poison", "regeneration",
     "slow_falling", "slowness", "strength", "swiftness", "turtle_master", "water_breathing",
     "weakness"});
constexpr auto kCanBeStrong =
    std::to_array<std::string_view>({"harming", "healing", "leaping", "poison", "regeneration",
                                     "slowness", "strength", "swiftness", "turtle_master"});

// Empty if there is none.
std::string_view Lookup(const auto& mixes, std::string_view from, std::string_view ingredient) {
  for (const Mix& mix : mixes) {
    if (mix.from == from && mix.ingredient == ingredient) return mix.to;
  }
  return "";
}

std::string Mixed(std::string_view potion, std::string_view ingredient) {
  if (ingredient == "redstone" && std::ranges::binary_search(kCanBeLong, potion))
    return "long_" + std::string(potion);
  if (ingredient == "glowstone_dust" && std::ranges::binary_search(kCanBeStrong, potion))
    return "strong_" + std::string(potion);
  if (potion == "water" && !Lookup(kCommonMixes, "awkward", ingredient).empty()) return "mundane";
  const std::string_view common = Lookup(kCommonMixes, potion, ingredient);
  return std::string(common.empty() ? Lookup(kOtherMixes, potion, ingredient) : common);
}

}  // namespace
}  // namespace potions

bool IsPotion(const ItemStack& stack) {
  return stack.item != kUnknownItem && stack.id().ends_with("potion");
}

std::string_view PotionIn(const ItemStack& stack) {
  return WithoutDefaultNamespace(stack.details.GetCompound("components")
                                     .GetCompound("minecraft:potion_contents")
                                     .GetString("potion"));
}

ItemStack PotionStack(ItemId bottle, std::string_view potion) {
  const nbt::Compound contents{{"potion", WithNamespace(potion)}};
  return {bottle, 1, {{"components", nbt::Compound{{"minecraft:potion_contents", contents}}}}};
}

bool IsBrewingIngredient(const ItemStack& stack) {
  const auto is_in = [name = WithoutDefaultNamespace(stack.id())](const auto& mixes) {
    return std::ranges::find(mixes, name, &potions::Mix::ingredient) != mixes.end();
  };
  return is_in(potions::kCommonMixes) || is_in(potions::kOtherMixes) ||
         is_in(potions::kBottleMixes);
}

std::optional<ItemStack> Brewed(const ItemStack& bottle, const ItemStack& ingredient) {
  if (ingredient.empty() || !IsPotion(bottle)) return std::nullopt;
  const std::string_view name = WithoutDefaultNamespace(ingredient.id());
  const std::string_view potion = PotionIn(bottle);
  const std::string_view next_bottle =
      potions::Lookup(potions::kBottleMixes, WithoutDefaultNamespace(bottle.id()), name);
  // A bottle that names no potion uses the ingredient up, and stays as it is.
  if (!next_bottle.empty())
    return potion.empty() ? bottle : PotionStack(ItemNamed(next_bottle), potion);
  const std::string mixed = potions::Mixed(potion, name);
  return mixed.empty() ? std::nullopt : std::optional(PotionStack(bottle.item, mixed));
}

}  // namespace tickscope::world
