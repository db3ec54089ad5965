#include "world_service/recipes/recipe_table.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "common/packs/pack.h"
#include "common/text/id.h"
#include "world_service/loot/predicates/loot_data.h"
#include "world_service/recipes/crafting_types.h"
#include "world_service/state/pack_data.h"

namespace tickscope::world {
namespace recipes {
namespace {

// By Cooking.
constexpr auto kCookingTypes =
    std::to_array<std::string_view>({"smelting", "blasting", "smoking", "campfire_cooking"});
constexpr auto kBookTypes = std::to_array<std::string_view>(
    {"crafting_shaped", "crafting_shapeless", "crafting_transmute", "smelting", "blasting",
     "smoking", "campfire_cooking", "stonecutting", "smithing_transform", "smithing_trim"});
// The game has their rules built in.
constexpr auto kSpecialTypes = std::to_array<std::string_view>(
    {"crafting_decorated_pot", "crafting_dye", "crafting_imbue", "crafting_special_armordye",
     "crafting_special_bannerduplicate", "crafting_special_bookcloning",
     "crafting_special_firework_rocket", "crafting_special_firework_star",
     "crafting_special_firework_star_fade", "crafting_special_mapcloning",
     "crafting_special_mapextending", "crafting_special_repairitem",
     "crafting_special_shielddecoration", "crafting_special_tippedarrow"});

int32_t ReadCookingTicks(loot::Value recipe, Cooking cooking) {
  if (!recipe.rules().brewing_recipes)
    return recipe.IntOr("cookingtime", cooking == Cooking::kSmelting ? 200 : 100);
  if (!recipe.Find("cookingtime"))
    recipe.Fail(fmt::format(R"(since {} it needs "cookingtime", which is usually 200)",
                            RulesThatChanged(&Rules::brewing_recipes).name));
  // These two are twice as fast.
  const int32_t ticks = recipe["cookingtime"].Int();
  return cooking == Cooking::kBlasting || cooking == Cooking::kSmoking ? ticks - ticks / 2 : ticks;
}

PackRecipes::Cooked ReadCooking(const std::string& id, loot::Value recipe, Cooking cooking,
                                PackRecipes& table) {
  recipe.Maybe("experience", &loot::Value::Double);
  const loot::Value result = recipe["result"];
  PackRecipes::Cooked cooked{id, ReadIngredient(recipe["ingredient"]), ReadResult(result),
                             ReadCookingTicks(recipe, cooking)};
  if (std::exchange(cooked.result.count, 1) == 1) return cooked;
  if (recipe.rules().bare_recipe_results) {
    table.unmodelled.insert("cooking recipes that give several items");
  } else {
    result["count"].Warn("the game ignores it, and cooks one item at a time");
  }
  return cooked;
}

// Only screens that we lack use these.
void CheckSmithing(loot::Value recipe, bool trims) {
  ReadIngredient(recipe["base"]);
  for (const char* key : {"template", "addition"}) {
    if (trims || recipe.Find(key)) ReadIngredient(recipe[key]);
  }
  if (trims) {
    if (!recipe["pattern"].IsObject()) recipe["pattern"].Id();
  } else if (recipe["result"].IsString()) {
    loot::ReadItem(recipe["result"]);
  } else {
    ReadResult(recipe["result"]);
  }
}

void ReadRecipe(const std::string& id, loot::Value recipe, bool from_game, PackRecipes& table) {
  const std::string type(WithoutDefaultNamespace(recipe["type"].Id()));
  recipe["type"].FailIfOfOtherRules("recipe_serializer", "type", type);
  const bool is_special = std::ranges::count(kSpecialTypes, type) > 0 || type == "brewing";
  const bool is_reshaped =
      recipe.rules().reshaped_special_recipes && (is_special || recipe.Find("material_count"));
  if (is_reshaped && !from_game)
    table.unmodelled.insert(fmt::format("the packs' {} recipes", type));
  if (const auto* found = std::ranges::find(kCookingTypes, type); found != kCookingTypes.end()) {
    const auto index = found - kCookingTypes.begin();
    table.cooking[index].push_back(ReadCooking(id, recipe, static_cast<Cooking>(index), table));
  } else if (type == "crafting_shaped") {
    table.crafting.push_back({id, ReadShaped(recipe)});
  } else if (type == "crafting_shapeless") {
    table.crafting.push_back({id, ReadShapeless(recipe)});
  } else if (type == "crafting_transmute") {
    table.crafting.push_back({id, ReadTransmute(recipe)});
  } else if (type == "stonecutting") {
    ReadIngredient(recipe["ingredient"]);
    ReadResult(recipe["result"]);
  } else if (type == "smithing_transform" || type == "smithing_trim") {
    CheckSmithing(recipe, type == "smithing_trim");
  } else if (type == "brewing") {
    for (const char* key : {"input", "reagent"}) ReadIngredient(recipe[key]["item"]);
    ReadResult(recipe["output"]);
  } else if (!is_special) {
    recipe["type"].FailUnknown("type", type, kBookTypes);
  }
  table.ids.emplace(id, !is_special);
}

void RetireBuiltInCooking(const packs::Resources& resources, PackRecipes& table) {
  const auto& files = resources.Of("recipe");
  if (files.empty() && !resources.has_filters()) return;
  for (size_t cooking = 0; cooking < kCookingTypes.size(); ++cooking) {
    for (size_t item = 0; item < kItemCount; ++item) {
      const CookingRecipe* recipe =
          FindCookingRecipe(static_cast<Cooking>(cooking), static_cast<ItemId>(item));
      if (recipe != nullptr &&
          (files.contains(recipe->id) || resources.HidesGameFile("recipe", recipe->id)))
        table.retired_cooking.insert(recipe->id);
    }
  }
}

}  // namespace
}  // namespace recipes

bool IsTriedBefore(std::string_view id, std::string_view other) {
  const auto key = [](std::string_view whole) {
    const size_t colon = whole.find(':');
    return std::pair(whole.substr(colon + 1), whole.substr(0, colon));
  };
  return key(id) < key(other);
}

std::shared_ptr<const PackRecipes> LoadRecipes(World& world, Hooks hooks,
                                               packs::Findings& findings) {
  const packs::Resources& resources = *world.packs->resources;
  auto table = std::make_shared<PackRecipes>();
  loot::ReadFiles(world, hooks, *LootDataOf(world), resources, "recipe", findings,
                  [&](const std::string& id, loot::Value root) {
                    recipes::ReadRecipe(id, root, resources.Of("recipe").at(id).from_game, *table);
                  });
  std::ranges::sort(table->crafting, IsTriedBefore, &PackRecipes::Crafting::id);
  for (auto& list : table->cooking)
    std::ranges::sort(list, IsTriedBefore, &PackRecipes::Cooked::id);
  table->uses_built_in = !resources.has_game_data() &&
                         std::ranges::any_of(world.packs->stack.enabled, &packs::Pack::is_game);
  if (table->uses_built_in) recipes::RetireBuiltInCooking(resources, *table);
  return table;
}

const PackRecipes* RecipesOf(const World& world) {
  return world.packs ? world.packs->recipes.get() : nullptr;
}

}  // namespace tickscope::world
