#pragma once

// The recipes of a world's packs, the game's own data among them.

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "common/packs/finding.h"
#include "common/packs/resources.h"
#include "common/registry/recipes.h"
#include "world_service/loot/predicates/id_set.h"
#include "world_service/state/item_stack.h"

namespace tickscope::world {

// The slots of a crafting grid, without its empty outer rows and columns.
struct CraftingInput {
  size_t width = 0;
  std::vector<const ItemStack*> slots;
  std::vector<const ItemStack*> filled;
};

struct PackRecipes {
  // Nothing if the input does not fit.
  using Craft = std::function<std::optional<ItemStack>(const CraftingInput&, UnmodelledLog&)>;
  struct Crafting {
    std::string id;
    Craft craft;
  };
  struct Cooked {
    std::string id;
    loot::IdSet ingredient;
    ItemStack result;
    int32_t ticks = 0;
  };

  // Each in the order in which the game tries them. The second is by Cooking.
  std::vector<Crafting> crafting;
  std::array<std::vector<Cooked>, 4> cooking;
  // Of every type, each with whether a recipe book can hold it.
  std::map<std::string, bool> ids;
  // What of the packs' recipes is read but not followed.
  std::set<std::string> unmodelled;
  // Our own tables stand in for the game's files: its pack is on, and its data was not given.
  bool uses_built_in = false;
  // The built-in cooking recipes that a pack replaces or hides.
  std::set<std::string_view> retired_cooking;
};

// By path, and then by namespace.
bool IsTriedBefore(std::string_view id, std::string_view other);

// The world's packs need their tags and loot data already.
std::shared_ptr<const PackRecipes> LoadRecipes(World& world, Hooks hooks,
                                               packs::Findings& findings);
// Null until packs are loaded.
const PackRecipes* RecipesOf(const World& world);

}  // namespace tickscope::world
