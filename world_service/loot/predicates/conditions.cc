#include "world_service/loot/predicates/conditions.h"

#include <algorithm>
#include <vector>

#include "world_service/items/item_wear.h"
#include "world_service/loot/predicates/enchantments.h"
#include "world_service/loot/predicates/entity_tests.h"
#include "world_service/loot/predicates/item_tests.h"
#include "world_service/loot/predicates/numbers.h"
#include "world_service/loot/predicates/place_tests.h"
#include "world_service/loot/predicates/reference.h"

namespace tickscope::world::loot {
namespace conditions {
namespace {

LootCondition Constant(bool holds) {
  return [holds](LootContext& /*context*/) { return holds; };
}

LootCondition NotModelled(const char* what) {
  return [what](LootContext& context) {
    context.unmodelled().NotePresent(Unmodelled::Kind::kPredicate, what);
    return false;
  };
}

LootCondition Named(Value blamed, const std::string& id) {
  return [other = Reference(blamed, id, blamed.reading().data.predicates, "predicate")](
             LootContext& context) {
    bool holds = false;
    other.Follow(context, [&](const LootCondition& test) { holds = test(context); });
    return holds;
  };
}

std::vector<LootCondition> Terms(Value value) {
  return EachOfSet(value["terms"], "predicate", ReadCondition, Named);
}

LootCondition AnyOf(Value value) {
  return [terms = Terms(value)](LootContext& context) {
    return std::ranges::any_of(terms, [&](const LootCondition& term) { return term(context); });
  };
}

LootCondition Inverted(Value value) {
  return [term = ReadCondition(value["term"])](LootContext& context) { return !term(context); };
}

LootCondition OnBlock(std::optional<IdSet> blocks, std::optional<StateTest> test) {
  return [blocks = std::move(blocks), test = std::move(test)](LootContext& context) {
    return context.block && (!blocks || blocks->HasBlock(context.level, *context.block)) &&
           (!test || (*test)(*context.block));
  };
}

LootCondition BlockStateProperty(Value value) {
  const std::optional<BlockId> block = FindBlock(ReadEntry(value["block"], "block"));
  return OnBlock(IdSet(value["block"], "block"),
                 value.Maybe("properties", [block](Value it) { return ReadStateTest(it, block); }));
}

LootCondition MatchBlock(Value value) {
  LootCondition test = OnBlock(value.Maybe("blocks", [](Value ids) { return IdSet(ids, "block"); }),
                               value.Maybe("state", [](Value it) { return ReadStateTest(it); }));
  if (!value.Find("nbt") && !value.Find("components") && !value.Find("predicates")) return test;
  return AllOf<LootContext&>({std::move(test), NotModelled("match_block on a block entity")});
}

LootCondition DamageSourceProperties(Value value) {
  return [test = value.Maybe("predicate", ReadDamageSourceTest)](LootContext& context) {
    return context.damage != nullptr && (!test || (*test)(context, *context.damage));
  };
}

LootCondition EnchantmentActiveCheck(Value value) {
  value["active"].Bool();
  value.Warn("it holds only within the effects of an enchantment");
  return Constant(false);
}

LootCondition EntityProperties(Value value) {
  const Role role = ReadRole(value["entity"]);
  const std::optional<Value> predicate = value.Find("predicate");
  if (!predicate) return Constant(true);
  return [role, test = ReadEntityTest(*predicate)](LootContext& context) {
    return test(context, context.*role);
  };
}

LootCondition EntityScores(Value value) {
  std::vector<std::pair<Symbol, IntRange>> ranges;
  for (const auto& [name, range] : value["scores"].Members())
    ranges.emplace_back(value.world().symbols.Intern(SymbolKind::kObjective, name), range);
  return [role = ReadRole(value["entity"]), ranges = std::move(ranges)](LootContext& context) {
    const Actor entity = context.*role;
    if (!entity) return false;
    const HolderId holder = entity.store().holder(entity.handle());
    return std::ranges::all_of(ranges, [&](const auto& range) {
      const Score* score = context.world().scoreboard.FindScore(holder, range.first);
      return score != nullptr && range.second.Contains(context, score->value);
    });
  };
}

LootCondition KilledByPlayer(Value /*value*/) {
  return [](LootContext& context) { return static_cast<bool>(context.attacking_player); };
}

LootCondition LocationCheck(Value value) {
  return [test = value.Maybe("predicate", ReadPlaceTest),
          offset = LowCorner({value.IntOr("offsetX", 0), value.IntOr("offsetY", 0),
                              value.IntOr("offsetZ", 0)})](LootContext& context) {
    return !test || (*test)(context.level, context.origin + offset);
  };
}

LootCondition MatchTool(Value value) {
  return [test = value.Maybe("predicate", ReadStackTest)](LootContext& context) {
    return context.tool != nullptr && (!test || (*test)(*context.tool, context.unmodelled()));
  };
}

// The chance is worked out before the draw, and may itself draw.
template <typename Chance>
LootCondition ByChance(Value value, Chance chance) {
  value.reading().draws = true;
  return [chance = std::move(chance)](LootContext& context) {
    const float needed = chance(context);
    return context.dice.Share() < needed;
  };
}

LootCondition RandomChanceWithEnchantedBonus(Value value) {
  return ByChance(value,
                  [enchantment = value.reading().data.FindEnchantment(
                       ReadEntry(value["enchantment"], "enchantment")),
                   plain = value["unenchanted_chance"].Float(),
                   enchanted = ReadByLevel(value["enchanted_chance"])](LootContext& context) {
                    const int32_t level = LevelOnEquipment(context.attacker, enchantment);
                    return level > 0 ? enchanted(level) : plain;
                  });
}

LootCondition TableBonus(Value value) {
  std::vector<float> chances = value["chances"].Each(&Value::Float);
  if (chances.empty()) value["chances"].Fail("it must not be empty");
  return ByChance(value, [id = ReadEntry(value["enchantment"], "enchantment"),
                          chances = std::move(chances)](LootContext& context) {
    const size_t level = context.tool != nullptr ? EnchantmentLevel(*context.tool, id) : 0;
    return chances[std::min(level, chances.size() - 1)];
  });
}

LootCondition OfReference(Value value) {
  RefuseIfIdsRefer(value);
  return Named(value["name"], value["name"].Id());
}

LootCondition SurvivesExplosion(Value /*value*/) {
  return [](LootContext& context) {
    return !context.explosion_radius || context.dice.Share() <= 1 / *context.explosion_radius;
  };
}

LootCondition TimeCheck(Value value) {
  WarnOfNewerKey(value, "clock", &Rules::world_clocks);
  std::string clock(kOverworldClock);
  if (value.rules().world_clocks) {
    if (!value.Find("clock"))
      value.Fail(fmt::format(R"(since {} it needs a "clock", such as "overworld")",
                             RulesThatChanged(&Rules::world_clocks).name));
    clock = value["clock"].Id();
    if (!value.world().clocks.contains(clock)) value["clock"].FailUnknown("clock", clock, {});
  }
  return [clock, period = value.IntOr("period", 0),
          range = IntRange(value["value"])](LootContext& context) {
    const int64_t time = context.world().ClockTotal(clock);
    return range.Contains(context, static_cast<int32_t>(period != 0 ? time % period : time));
  };
}

template <typename Number>
LootCondition ValueCheck(Value value, std::string_view key) {
  return [number = ReadProvider<Number>(value["value"]), range = NumberRange<Number>(value[key])](
             LootContext& context) { return range.Contains(context, number(context)); };
}

LootCondition WeatherCheck(Value value) {
  return [raining = value.Maybe("raining", &Value::Bool),
          thundering = value.Maybe("thundering", &Value::Bool)](LootContext& context) {
    const Dimension& dimension = context.level.dimension();
    return raining != !(dimension.HasWeather() && dimension.weather.IsRaining()) &&
           thundering != !(dimension.HasWeather() && dimension.weather.IsThundering());
  };
}

constexpr Reader<LootCondition> kKinds[] = {
    {"all_of", [](Value it) { return AllOf(Terms(it)); }},
    {"any_of", AnyOf},
    {"block_state_property", BlockStateProperty},
    {"damage_source_properties", DamageSourceProperties},
    {"enchantment_active_check", EnchantmentActiveCheck},
    {"entity_properties", EntityProperties},
    {"entity_scores", EntityScores},
    {"environment_attribute_check",
     [](Value /*it*/) { return NotModelled("environment attributes"); }},
    {"float_value_check", [](Value it) { return ValueCheck<float>(it, "test"); }},
    {"int_value_check", [](Value it) { return ValueCheck<int32_t>(it, "test"); }},
    {"inverted", Inverted},
    {"killed_by_player", KilledByPlayer},
    {"location_check", LocationCheck},
    {"match_block", MatchBlock},
    {"match_tool", MatchTool},
    {"random_chance", [](Value it) { return ByChance(it, ReadFloat(it["chance"])); }},
    {"random_chance_with_enchanted_bonus", RandomChanceWithEnchantedBonus},
    {"reference", OfReference},
    {"survives_explosion", SurvivesExplosion},
    {"table_bonus", TableBonus},
    {"time_check", TimeCheck},
    {"value_check", [](Value it) { return ValueCheck<int32_t>(it, "range"); }},
    {"weather_check", WeatherCheck},
};

}  // namespace
}  // namespace conditions

LootCondition ReadCondition(Value value) {
  const bool is_typed = value.rules().typed_loot;
  if (is_typed && value.IsString()) return conditions::Named(value, value.Id());
  if (is_typed && value.IsList())
    value.Fail(
        fmt::format(R"(since {} a list is no condition: write {{"type":"all_of","terms":[...]}})",
                    RulesThatChanged(&Rules::typed_loot).name));
  if (value.IsList()) return AllOf(value.Each(ReadCondition));
  return ReadKind<LootCondition>(value, KeyOfKind(value, "condition"), conditions::kKinds,
                                 "loot_condition_type");
}

LootCondition ReadConditionsOf(Value object) {
  const std::optional<Value> member = FindRenamed(object, "conditions", "condition");
  if (!member) return nullptr;
  if (object.rules().typed_loot) return ReadCondition(*member);
  std::vector<LootCondition> all = member->Each(ReadCondition);
  return all.empty() ? nullptr : AllOf(std::move(all));
}

}  // namespace tickscope::world::loot
