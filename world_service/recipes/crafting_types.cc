#include "world_service/recipes/crafting_types.h"

#include <algorithm>
#include <bit>
#include <bitset>
#include <utility>

#include <fmt/format.h>

#include "common/items/components.h"
#include "common/text/unicode.h"
#include "world_service/items/components.h"

namespace tickscope::world::recipes {
namespace {

using loot::IdSet;
using loot::Value;

constexpr size_t kSide = 3;

// One for each character.
std::vector<std::string> SymbolsOf(std::string_view text) {
  std::vector<std::string> symbols;
  for (const char byte : text) {
    if (symbols.empty() || (byte & 0xC0) != 0x80) symbols.emplace_back();
    symbols.back() += byte;
  }
  return symbols;
}

using Pattern = std::vector<std::vector<std::string>>;

// Without its blank outer rows and columns.
Pattern ReadPattern(Value value) {
  Pattern rows = value.Each([](Value row) { return SymbolsOf(row.String()); });
  if (rows.empty() || rows.size() > kSide) value.Fail("it must have 1 to 3 rows");
  for (const auto& row : rows) {
    if (row.size() > kSide) value.Fail("a row must have at most 3 symbols");
    if (row.size() != rows.front().size()) value.Fail("its rows must be of one width");
  }
  const auto is_blank = [](const auto& row) {
    return std::ranges::count(row, " ") == std::ssize(row);
  };
  while (!rows.empty() && is_blank(rows.back())) rows.pop_back();
  if (rows.empty()) value.Fail("it must have an ingredient");
  while (is_blank(rows.front())) rows.erase(rows.begin());
  while (std::ranges::all_of(rows, [](const auto& row) { return row.back() == " "; })) {
    for (auto& row : rows) row.pop_back();
  }
  while (std::ranges::all_of(rows, [](const auto& row) { return row.front() == " "; })) {
    for (auto& row : rows) row.erase(row.begin());
  }
  return rows;
}

struct Shape {
  bool Fits(const CraftingInput& input, bool mirrored, UnmodelledLog& unmodelled) const {
    if (input.width != width || input.slots.size() != cells.size()) return false;
    for (size_t slot = 0; slot < cells.size(); ++slot) {
      const size_t column = slot % width;
      const std::optional<IdSet>& cell = cells[mirrored ? slot - 2 * column + width - 1 : slot];
      const ItemStack& stack = *input.slots[slot];
      if (stack.empty() == cell.has_value() || (cell && !cell->HasItem(stack, unmodelled)))
        return false;
    }
    return true;
  }

  size_t width = 0;
  std::vector<std::optional<IdSet>> cells;
};

// An item may suit several ingredients, so this tries every way of sharing them out.
bool CanShareOut(const std::vector<IdSet>& ingredients, const CraftingInput& input,
                 UnmodelledLog& unmodelled) {
  if (input.filled.size() != ingredients.size()) return false;
  const uint32_t all = (1U << ingredients.size()) - 1;
  std::bitset<1U << (kSide * kSide)> reached = 1;
  for (uint32_t served = 0; served < all; ++served) {
    if (!reached[served]) continue;
    const ItemStack& next = *input.filled[std::popcount(served)];
    for (size_t index = 0; index < ingredients.size(); ++index) {
      if (ingredients[index].HasItem(next, unmodelled)) reached.set(served | 1U << index);
    }
  }
  return reached[all];
}

}  // namespace

IdSet ReadIngredient(Value value) {
  const std::vector<Value> choices = value.IsList() ? value.Elements() : std::vector{value};
  if (choices.empty()) value.Fail("it must not be empty");
  for (const Value choice : choices) {
    if (choice.IsObject())
      choice.Fail(R"(since 1.21.2 an ingredient is written as "stone" or "#planks")");
    if (!choice.String().starts_with('#')) loot::ReadItem(choice);
  }
  return {value, "item"};
}

ItemStack ReadResult(Value value) {
  if (value.IsString()) {
    if (value.rules().bare_recipe_results) return loot::ReadItem(value);
    value.Fail(R"(it must be an object, such as {"id":"stone"}.)" +
               value.NoteOnNewer(&Rules::bare_recipe_results));
  }
  if (!value.Find("id") && value.Find("item")) value.Fail(R"(since 1.20.5 "item" is "id")");
  // This names the nearest item, or the version of an unknown one.
  loot::ReadItem(value["id"]);
  const nbt::Tag settled =
      value.Settled([&](nbt::Tag& tag) { return SettleStackUnder(value.rules(), tag); });
  ItemStack stack = ReadItemStack(*settled.As<nbt::Compound>());
  if (const auto count = value.Find("count")) count->Int(1, stack.Limit());
  return stack;
}

PackRecipes::Craft ReadShaped(Value recipe) {
  const Value key = recipe["key"];
  std::map<std::string, IdSet> ingredients;
  std::set<std::string> unused;
  for (const auto& [symbol, ingredient] : key.Members()) {
    if (symbol == " " || SymbolsOf(symbol).size() != 1)
      key.Fail(fmt::format("{} must be one character, and not a space", Quoted(symbol)));
    ingredients.emplace(symbol, ReadIngredient(ingredient));
    unused.emplace(symbol);
  }
  const Pattern rows = ReadPattern(recipe["pattern"]);
  Shape shape{rows.front().size()};
  for (const auto& row : rows) {
    for (const std::string& symbol : row) {
      std::optional<IdSet>& cell = shape.cells.emplace_back();
      if (symbol == " ") continue;
      if (!ingredients.contains(symbol))
        recipe["pattern"].Fail(fmt::format("{} is not in the key", Quoted(symbol)));
      cell = ingredients.at(symbol);
      unused.erase(symbol);
    }
  }
  if (!unused.empty()) key.Fail(fmt::format("{} is not in the pattern", Quoted(*unused.begin())));
  return [shape = std::move(shape), result = ReadResult(recipe["result"])](
             const CraftingInput& input, UnmodelledLog& unmodelled) {
    return shape.Fits(input, false, unmodelled) || shape.Fits(input, true, unmodelled)
               ? std::optional(result)
               : std::nullopt;
  };
}

PackRecipes::Craft ReadShapeless(Value recipe) {
  std::vector<IdSet> ingredients = recipe["ingredients"].Each(ReadIngredient);
  if (ingredients.empty() || ingredients.size() > kSide * kSide)
    recipe["ingredients"].Fail("it must have 1 to 9 entries");
  return [ingredients = std::move(ingredients), result = ReadResult(recipe["result"])](
             const CraftingInput& input, UnmodelledLog& unmodelled) {
    return CanShareOut(ingredients, input, unmodelled) ? std::optional(result) : std::nullopt;
  };
}

PackRecipes::Craft ReadTransmute(Value recipe) {
  const Value result = recipe["result"];
  return [source = ReadIngredient(recipe["input"]), material = ReadIngredient(recipe["material"]),
          model = result.IsString() ? loot::ReadItem(result) : ReadResult(result)](
             const CraftingInput& input, UnmodelledLog& unmodelled) -> std::optional<ItemStack> {
    if (input.filled.size() != 2) return std::nullopt;
    const size_t at = source.Has(input.filled[0]->item, unmodelled) ? 0 : 1;
    const ItemStack& original = *input.filled[at];
    if (!source.Has(original.item, unmodelled) ||
        !material.Has(input.filled[1 - at]->item, unmodelled))
      return std::nullopt;
    ItemStack made = original;
    if (model.item == kUnknownItem) {
      unmodelled.Note(Unmodelled::Kind::kData, fmt::format("item {}", model.id()));
      return std::nullopt;
    }
    Transmute(made, model.item);
    PatchStack(made, model.details.GetCompound("components"));
    made.count = model.count;
    if (made.count == 1 && made.StacksWith(original)) return std::nullopt;
    return made;
  };
}

}  // namespace tickscope::world::recipes
