#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "world_service/items/components.h"
#include "world_service/items/item_wear.h"
#include "world_service/loot/predicates/enchantments.h"
#include "world_service/loot/predicates/numbers.h"
#include "world_service/loot/tables/functions.h"

namespace tickscope::world::loot {
namespace enchanting {
namespace {

bool IsBook(const ItemStack& stack) { return !stack.empty() && stack.id() == "minecraft:book"; }

// The member `options`, or else every enchantment.
class Options {
 public:
  explicit Options(Value function)
      : data_(&function.reading().data),
        ids_(function.Maybe("options", [](Value ids) { return IdSet(ids, "enchantment"); })) {}

  std::vector<const Enchantment*> List(UnmodelledLog& unmodelled) const {
    std::vector<const Enchantment*> list;
    if (!ids_) {
      for (const Enchantment& one : data_->enchantments) list.push_back(&one);
      return list;
    }
    for (const std::string& id : ids_->Members(unmodelled)) {
      if (const Enchantment* one = data_->FindEnchantment(id)) list.push_back(one);
    }
    return list;
  }

 private:
  const LootData* data_;
  std::optional<IdSet> ids_;
};

ItemFunction EnchantRandomly(Value value) {
  return [options = Options(value), must_fit = value.BoolOr("only_compatible", true)](
             LootContext& context, ItemStack& stack) {
    std::vector<const Enchantment*> list = options.List(context.unmodelled());
    if (must_fit && !IsBook(stack)) {
      std::erase_if(list, [&](const Enchantment* one) {
        return stack.empty() || !one->supported_items.Has(stack.item, context.unmodelled());
      });
    }
    if (list.empty()) return;
    const Enchantment& chosen = *context.dice.Pick(list);
    const int32_t level = context.dice.Between(1, chosen.max_level);
    if (IsBook(stack)) stack = {ItemNamed("enchanted_book"), 1, {}};
    Enchant(stack, chosen.id, level);
  };
}

struct Offer {
  const Enchantment* enchantment;
  int32_t level;
};

int32_t VariedPower(Dice dice, int32_t power, int32_t enchantability) {
  int64_t raised = int64_t{power} + 1;
  for (int draw = 0; draw < 2; ++draw) raised += dice.Below(enchantability / 4 + 1);
  const float first = dice.Share();
  const float spread = (first + dice.Share() - 1) * 0.15F;
  const auto real = static_cast<float>(raised);
  return std::max(Rounded(real + real * spread), 1);
}

// The highest level of each that an enchanting table of this power could give.
std::vector<Offer> OffersFor(const ItemStack& stack, const Options& options, int32_t power,
                             UnmodelledLog& unmodelled) {
  std::vector<Offer> offers;
  for (const Enchantment* one : options.List(unmodelled)) {
    if (!IsBook(stack) && !(one->supported_items.Has(stack.item, unmodelled) &&
                            one->primary_items.Has(stack.item, unmodelled)))
      continue;
    for (int32_t level = one->max_level; level >= 1; --level) {
      const auto at = [level](EnchantmentCost cost) {
        return cost.base + cost.per_level * (level - 1);
      };
      if (power < at(one->min_cost) || power > at(one->max_cost)) continue;
      offers.push_back({one, level});
      break;
    }
  }
  return offers;
}

Offer ByWeight(Dice dice, const std::vector<Offer>& offers) {
  int32_t total = 0;
  for (const Offer& offer : offers) total += offer.enchantment->weight;
  int32_t left = dice.Below(total);
  return *std::ranges::find_if(
      offers, [&](const Offer& offer) { return (left -= offer.enchantment->weight) < 0; });
}

std::vector<Offer> ChooseEnchantments(LootContext& context, const ItemStack& stack,
                                      const Options& options, int32_t levels) {
  const int32_t enchantability = CompoundComponent(stack, "minecraft:enchantable").GetInt("value");
  if (stack.empty() || enchantability == 0) return {};
  int32_t power = VariedPower(context.dice, levels, enchantability);
  std::vector<Offer> offers = OffersFor(stack, options, power, context.unmodelled());
  if (offers.empty()) return {};
  std::vector<Offer> chosen = {ByWeight(context.dice, offers)};
  for (; context.dice.Below(50) <= power; power /= 2) {
    std::erase_if(offers, [&](const Offer& offer) {
      return !AreCompatible(*chosen.back().enchantment, *offer.enchantment, context.unmodelled());
    });
    if (offers.empty()) break;
    chosen.push_back(ByWeight(context.dice, offers));
  }
  return chosen;
}

ItemFunction EnchantWithLevels(Value value) {
  return [options = Options(value), levels = ReadInt(value["levels"])](LootContext& context,
                                                                       ItemStack& stack) {
    const std::vector<Offer> chosen = ChooseEnchantments(context, stack, options, levels(context));
    if (IsBook(stack)) stack = {ItemNamed("enchanted_book"), 1, {}};
    for (const Offer& offer : chosen) Enchant(stack, offer.enchantment->id, offer.level);
  };
}

ItemFunction SetEnchantments(Value value) {
  std::vector<std::pair<std::string, Provider<int32_t>>> wanted;
  if (const std::optional<Value> listed = value.Find("enchantments")) {
    for (const auto& [id, level] : listed->Members())
      wanted.emplace_back(ReadEntry(*listed, id, "enchantment"), ReadInt(level));
  }
  return [wanted = std::move(wanted), adds = value.BoolOr("add", false)](LootContext& context,
                                                                         ItemStack& stack) {
    if (IsBook(stack)) Transmute(stack, ItemNamed("enchanted_book"));
    const std::string_view key = EnchantmentsKey(stack);
    if (stack.empty() || LacksComponent(stack, key)) return;
    nbt::Compound levels = CompoundComponent(stack, key);
    for (const auto& [id, number] : wanted) {
      const int64_t level = int64_t{adds ? levels.GetInt(id) : 0} + number(context);
      levels.Erase(id);
      if (level > 0) levels.Set(id, static_cast<int32_t>(std::min<int64_t>(level, 255)));
    }
    PutComponent(stack, key, std::move(levels));
  };
}

constexpr Reader<ItemFunction> kKinds[] = {
    {"enchant_randomly", EnchantRandomly},
    {"enchant_with_levels", EnchantWithLevels},
    {"set_enchantments", SetEnchantments},
};

}  // namespace
}  // namespace enchanting

FunctionKinds EnchantFunctions() { return enchanting::kKinds; }

}  // namespace tickscope::world::loot
