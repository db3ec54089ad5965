// The functions that change how many items a stack has, or how worn it is. Counts wrap, as in Java.

#include <algorithm>
#include <cstdint>

#include "world_service/items/item_wear.h"
#include "world_service/loot/predicates/enchantments.h"
#include "world_service/loot/predicates/numbers.h"
#include "world_service/loot/tables/functions.h"

namespace tickscope::world::loot {
namespace counts {
namespace {

int64_t CountOf(const ItemStack& stack) { return std::max(stack.count, 0); }

ItemFunction SetCount(Value value) {
  return [count = ReadInt(value["count"]), adds = value.BoolOr("add", false)](LootContext& context,
                                                                              ItemStack& stack) {
    stack.count = static_cast<int32_t>((adds ? CountOf(stack) : 0) + count(context));
  };
}

ItemFunction LimitCount(Value value) {
  return [range = IntRange(value["limit"])](LootContext& context, ItemStack& stack) {
    stack.count = range.Clamp(context, static_cast<int32_t>(CountOf(stack)));
  };
}

ItemFunction ExplosionDecay(Value /*value*/) {
  return [](LootContext& context, ItemStack& stack) {
    if (context.explosion_radius)
      stack.count = context.Successes(stack.count, 1 / *context.explosion_radius);
  };
}

using Bonus = std::function<int64_t(LootContext&, int64_t count, int32_t level)>;

Bonus OreDrops(Value /*value*/) {
  return [](LootContext& context, int64_t count, int32_t level) {
    return level > 0 ? count * std::max(context.dice.Below(level + 2), 1) : count;
  };
}

Bonus UniformBonus(Value value) {
  return [factor = int64_t{value["parameters"]["bonusMultiplier"].Int()}](
             LootContext& context, int64_t count, int32_t level) {
    return count + context.dice.Below(
                       static_cast<int32_t>(std::clamp<int64_t>(factor * level + 1, 1, INT32_MAX)));
  };
}

Bonus BinomialBonus(Value value) {
  const Value parameters = value["parameters"];
  return [extra = std::min(parameters["extra"].Int(), INT32_MAX - 255),
          chance = parameters["probability"].Float()](LootContext& context, int64_t count,
                                                      int32_t level) {
    return count + context.Successes(level + extra, chance);
  };
}

ItemFunction ApplyBonus(Value value) {
  static constexpr Reader<Bonus> kFormulas[] = {{"binomial_with_bonus_count", BinomialBonus},
                                                {"ore_drops", OreDrops},
                                                {"uniform_bonus_count", UniformBonus}};
  return [id = ReadEntry(value["enchantment"], "enchantment"),
          bonus = ReadKind<Bonus>(value, "formula", kFormulas)](LootContext& context,
                                                                ItemStack& stack) {
    if (context.tool == nullptr) return;
    stack.count =
        static_cast<int32_t>(bonus(context, CountOf(stack), EnchantmentLevel(*context.tool, id)));
  };
}

ItemFunction EnchantedCountIncrease(Value value) {
  return [enchantment =
              value.reading().data.FindEnchantment(ReadEntry(value["enchantment"], "enchantment")),
          each = ReadFloat(value["count"]),
          limit = value.IntOr("limit", 0)](LootContext& context, ItemStack& stack) {
    const int32_t level = LevelOnEquipment(context.attacker, enchantment);
    if (level == 0) return;
    stack.count =
        static_cast<int32_t>(CountOf(stack) + Rounded(static_cast<float>(level) * each(context)));
    if (limit > 0) stack.count = std::min(stack.count, limit);
  };
}

// The number is the share of the durability that is left.
ItemFunction SetDamage(Value value) {
  return [share = ReadFloat(value["damage"]), adds = value.BoolOr("add", false)](
             LootContext& context, ItemStack& stack) {
    const auto most = static_cast<float>(MaxWear(stack));
    if (most == 0) return;
    const float before = adds ? 1 - static_cast<float>(WearOf(stack)) / most : 0;
    SetWear(stack, FloorToInt((1 - std::clamp(share(context) + before, 0.0F, 1.0F)) * most));
  };
}

constexpr Reader<ItemFunction> kKinds[] = {
    {"apply_bonus", ApplyBonus},
    {"enchanted_count_increase", EnchantedCountIncrease},
    {"explosion_decay", ExplosionDecay},
    {"limit_count", LimitCount},
    {"set_count", SetCount},
    {"set_damage", SetDamage},
};

}  // namespace
}  // namespace counts

FunctionKinds CountFunctions() { return counts::kKinds; }

}  // namespace tickscope::world::loot
