#include "world_service/loot/tables/functions.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "world_service/items/components.h"
#include "world_service/loot/predicates/conditions.h"
#include "world_service/loot/predicates/item_tests.h"
#include "world_service/loot/predicates/reference.h"
#include "world_service/recipes/find_recipe.h"

namespace tickscope::world::loot {
namespace functions {
namespace {

ItemFunction InTurn(std::vector<ItemFunction> steps) {
  if (steps.size() == 1) return std::move(steps.front());
  return [steps = std::move(steps)](LootContext& context, ItemStack& stack) {
    for (const ItemFunction& step : steps) step(context, stack);
  };
}

ItemFunction Discard(Value /*value*/) {
  return [](LootContext& /*context*/, ItemStack& stack) { stack = {}; };
}

// The map stays blank, as it does in the game where there is nothing to find.
ItemFunction ExplorationMap(Value /*value*/) {
  return [](LootContext& context, ItemStack& stack) {
    if (stack.id() == "minecraft:map")
      context.unmodelled().Note(Unmodelled::Kind::kMechanic, "the loot function exploration_map");
  };
}

ItemFunction Filtered(Value value) {
  WarnOfOldKeys(value, {"modifier"}, "on_pass");
  return
      [test = ReadStackTest(value["item_filter"]),
       on_pass = value.Maybe("on_pass", ReadItemFunction),
       on_fail = value.Maybe("on_fail", ReadItemFunction)](LootContext& context, ItemStack& stack) {
        const bool passes =
            stack.empty() ? test({}, context.unmodelled()) : test(stack, context.unmodelled());
        if (const std::optional<ItemFunction>& branch = passes ? on_pass : on_fail)
          (*branch)(context, stack);
      };
}

ItemFunction FurnaceSmelt(Value /*value*/) {
  return [](LootContext& context, ItemStack& stack) {
    if (stack.empty()) return;
    if (const std::optional<Product> cooked = FindCooked(context.level, Cooking::kSmelting, stack))
      stack = {cooked->stack.item, stack.count, cooked->stack.details};
  };
}

ItemFunction Named(Value blamed, const std::string& id) {
  return [other = Reference(blamed, id, blamed.reading().data.modifiers, "item_modifier")](
             LootContext& context, ItemStack& stack) {
    other.Follow(context, [&](const ItemFunction& function) { function(context, stack); });
  };
}

ItemFunction OfReference(Value value) {
  RefuseIfIdsRefer(value);
  return Named(value["name"], value["name"].Id());
}

std::vector<ItemFunction> Steps(Value value) {
  return EachOfSet(value, "item_modifier", ReadItemFunction, Named);
}

ItemFunction SetItem(Value value) {
  return [item = ReadItem(value["item"])](LootContext& /*context*/, ItemStack& stack) {
    Tidy(stack);
    if (stack.empty()) return;
    if (item.item == kUnknownItem) {
      stack.item = kUnknownItem;
      stack.details.Set("id", item.id());
    } else {
      Transmute(stack, item.item);
    }
  };
}

constexpr Reader<ItemFunction> kOwnKinds[] = {
    {"discard", Discard},
    {"exploration_map", ExplorationMap},
    {"filtered", Filtered},
    {"furnace_smelt", FurnaceSmelt},
    {"reference", OfReference},
    {"sequence", [](Value it) { return InTurn(Steps(it["functions"])); }},
    {"set_item", SetItem},
};

FunctionKinds AllKinds() {
  static const std::vector<Reader<ItemFunction>> kAll = [] {
    std::vector<Reader<ItemFunction>> all;
    for (const FunctionKinds kinds :
         {FunctionKinds(kOwnKinds), ComponentFunctions(), ContentFunctions(), CopyFunctions(),
          CountFunctions(), EnchantFunctions(), ListFunctions(), RandomFunctions()})
      all.insert(all.end(), kinds.begin(), kinds.end());
    return all;
  }();
  return kAll;
}

}  // namespace
}  // namespace functions

ItemFunction ReadItemFunction(Value value) {
  if (value.IsList()) return functions::InTurn(value.Each(ReadItemFunction));
  if (value.rules().typed_loot && value.IsString()) return functions::Named(value, value.Id());
  const std::string_view key = KeyOfKind(value, "function");
  ItemFunction function =
      ReadKind<ItemFunction>(value, key, functions::AllKinds(), "loot_function_type");
  if (!value.rules().typed_loot && value[key].Id() == "minecraft:sequence") {
    if (const std::optional<Value> ignored = value.Find("conditions"))
      ignored->Warn("the game ignores the conditions of a sequence");
    return function;
  }
  LootCondition condition = ReadConditionsOf(value);
  if (!condition) return function;
  return [condition = std::move(condition), function = std::move(function)](LootContext& context,
                                                                            ItemStack& stack) {
    if (condition(context)) function(context, stack);
  };
}

ItemFunction ReadFunctionsOf(Value object) {
  const std::optional<Value> member = FindRenamed(object, "functions", "modifier");
  if (!member) return nullptr;
  std::vector<ItemFunction> all = functions::Steps(*member);
  return all.empty() ? nullptr : functions::InTurn(std::move(all));
}

void Modify(LootContext& context, const ItemFunction& function, ItemStack& stack) {
  function(context, stack);
  Tidy(stack);
  if (!stack.empty()) stack.count = std::min(stack.count, stack.Limit());
}

}  // namespace tickscope::world::loot
