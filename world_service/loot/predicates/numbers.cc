#include "world_service/loot/predicates/numbers.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "common/java/numbers.h"
#include "common/text/id.h"
#include "world_service/loot/predicates/typed_numbers.h"
#include "world_service/state/command_data.h"

namespace tickscope::world::loot {
namespace providers {
namespace {

// Before typed loot, any provider gives both. Asked for an integer, some kinds draw differently,
// and do not just round.
struct Number {
  Provider<float> real;
  Provider<int32_t> whole;
};
Number ReadNumber(Value value);

template <typename Real>
Number Rounding(const Real& real) {
  return {real, [real](LootContext& context) { return Rounded(real(context)); }};
}

Number Constant(float value) {
  return Rounding([value](LootContext& /*context*/) { return value; });
}

Number Uniform(Value value) {
  value.reading().draws = true;
  Number min = ReadNumber(value["min"]);
  Number max = ReadNumber(value["max"]);
  return {[min = std::move(min.real), max = std::move(max.real)](LootContext& context) {
            const float low = min(context);
            return DrawBetween(context, low, max(context));
          },
          [min = std::move(min.whole), max = std::move(max.whole)](LootContext& context) {
            const int32_t low = min(context);
            return context.dice.Between(low, max(context));
          }};
}

Number Binomial(Value value) {
  value.reading().draws = true;
  // Shared, as a copy for each form would double with each level of nesting.
  const auto parts = std::make_shared<const std::array<Number, 2>>(
      std::array{ReadNumber(value["n"]), ReadNumber(value["p"])});
  const auto draw = [parts](LootContext& context) {
    const int32_t tries = (*parts)[0].whole(context);
    return context.Successes(tries, (*parts)[1].real(context));
  };
  return {[draw](LootContext& context) { return static_cast<float>(draw(context)); }, draw};
}

using FindHolder = std::function<HolderId(const LootContext&)>;

FindHolder HolderInRole(Value role) {
  return [role = ReadRole(role)](const LootContext& context) {
    const Actor entity = context.*role;
    return entity ? entity.store().holder(entity.handle()) : HolderId::kNone;
  };
}

FindHolder HolderNamed(Value target) {
  const std::string& name = target["name"].String();
  World& world = target.world();
  // The scoreboard forgets a UUID, so that is looked up each time.
  if (Uuid::Parse(name))
    return [name](const LootContext& context) {
      return context.world().scoreboard.FindHolder(context.world().entities, name);
    };
  return [holder = world.scoreboard.Intern(world.entities, name)](const LootContext& /*context*/) {
    return holder;
  };
}

constexpr Reader<FindHolder> kTargets[] = {
    {"context", [](Value target) { return HolderInRole(target["target"]); }},
    {"fixed", HolderNamed}};

Number OfScore(Value value) {
  WarnOfNewerKey(value, "fallback", &Rules::typed_loot);
  return Rounding([find = ReadScoreSource(value),
                   scale = value.Maybe("scale", &Value::Float).value_or(1)](LootContext& context) {
    const Score* score = find(context);
    return score != nullptr ? static_cast<float>(score->value) * scale : 0;
  });
}

Number OfStorage(Value value) {
  WarnOfNewerKey(value, "fallback", &Rules::typed_loot);
  const auto find = ReadStorageSource(value);
  return {[find](LootContext& context) { return StoredAs<float>(find(context).value_or(0)); },
          [find](LootContext& context) { return StoredAs<int32_t>(find(context).value_or(0)); }};
}

Number OfEnchantmentLevel(Value value) {
  ReadEnchantmentLevel(value);
  return Constant(0);
}

Number Sum(Value value) {
  const auto summands =
      std::make_shared<const std::vector<Provider<float>>>(value["summands"].Each(ReadFloat));
  const auto add = [summands](LootContext& context) {
    float sum = 0;
    for (const Provider<float>& summand : *summands) sum += summand(context);
    return sum;
  };
  return {add, [add](LootContext& context) {
            const float sum = add(context);
            if (sum != std::floor(sum))
              context.unmodelled().NotePresent(Unmodelled::Kind::kMechanic,
                                               "how a sum is rounded to an integer");
            return FloorToInt(sum);
          }};
}

constexpr Reader<Number> kKinds[] = {
    {"binomial", Binomial},
    {"constant", [](Value value) { return Constant(value["value"].Float()); }},
    {"enchantment_level", OfEnchantmentLevel},
    {"environment_attribute", [](Value /*value*/) { return Rounding(&OfEnvironmentAttribute); }},
    {"score", OfScore},
    {"storage", OfStorage},
    {"sum", Sum},
    {"uniform", Uniform},
};

Number ReadNumber(Value value) {
  if (value.IsNumber()) return Constant(value.Float());
  if (!value.IsObject()) {
    value.Fail("it must be a number or a number provider" +
               (value.IsString() ? ", not an id." + value.NoteOnNewer(&Rules::typed_loot) : ""));
  }
  return value.Find("type") ? ReadKind<Number>(value, "type", kKinds, "loot_number_provider_type")
                            : Uniform(value);
}

constexpr Reader<ByLevel> kByLevel[] = {
    {"clamped",
     [](Value value) -> ByLevel {
       return [inner = ReadByLevel(value["value"]), min = value["min"].Float(),
               max = value["max"].Float()](int32_t level) {
         return std::max(min, std::min(inner(level), max));
       };
     }},
    {"exponent",
     [](Value value) -> ByLevel {
       return
           [base = ReadByLevel(value["base"]), power = ReadByLevel(value["power"])](int32_t level) {
             return static_cast<float>(std::pow(double{base(level)}, power(level)));
           };
     }},
    {"fraction",
     [](Value value) -> ByLevel {
       return [above = ReadByLevel(value["numerator"]),
               below = ReadByLevel(value["denominator"])](int32_t level) {
         const float divisor = below(level);
         return divisor == 0 ? 0 : above(level) / divisor;
       };
     }},
    {"levels_squared",
     [](Value value) -> ByLevel {
       return [added = value["added"].Float()](int32_t level) {
         return static_cast<float>(level * level) + added;
       };
     }},
    {"linear",
     [](Value value) -> ByLevel {
       return [base = value["base"].Float(), step = value["per_level_above_first"].Float()](
                  int32_t level) { return base + step * static_cast<float>(level - 1); };
     }},
    {"lookup",
     [](Value value) -> ByLevel {
       return [values = value["values"].Each(&Value::Float),
               fallback = ReadByLevel(value["fallback"])](int32_t level) {
         return level >= 1 && level <= std::ssize(values) ? values[level - 1] : fallback(level);
       };
     }},
};

}  // namespace
}  // namespace providers

Provider<int32_t> ReadInt(Value value) {
  return value.rules().typed_loot ? ReadTypedInt(value) : providers::ReadNumber(value).whole;
}

Provider<float> ReadFloat(Value value) {
  return value.rules().typed_loot ? ReadTypedFloat(value) : providers::ReadNumber(value).real;
}

std::function<const Score*(const LootContext&)> ReadScoreSource(Value value) {
  const Value target = value["target"];
  return [holder = target.IsString()
                       ? providers::HolderInRole(target)
                       : ReadKind<providers::FindHolder>(target, "type", providers::kTargets),
          objective = value.world().symbols.Intern(
              SymbolKind::kObjective, value["score"].String())](const LootContext& context) {
    return context.world().scoreboard.FindScore(holder(context), objective);
  };
}

std::function<std::optional<nbt::Tag>(const LootContext&)> ReadStorageSource(Value value) {
  return
      [storage = value["storage"].Id(), path = value["path"].Path()](const LootContext& context) {
        std::vector<nbt::Tag> found = StoredAt(context.world(), storage, path);
        return found.size() == 1 && found[0].IsNumber() ? std::optional(std::move(found[0]))
                                                        : std::nullopt;
      };
}

float DrawBetween(LootContext& context, float low, float high) {
  return low >= high ? low : context.dice.Share() * (high - low) + low;
}

float OfEnvironmentAttribute(LootContext& context) {
  context.unmodelled().NotePresent(Unmodelled::Kind::kPredicate, "environment attributes");
  return 0;
}

// It has a level only within the effects of an enchantment.
void ReadEnchantmentLevel(Value value) {
  ReadByLevel(value["amount"]);
  value.Warn("no enchantment gives it a level here");
}

ByLevel ReadByLevel(Value value) {
  if (value.IsNumber()) return [constant = value.Float()](int32_t /*level*/) { return constant; };
  return ReadKind<ByLevel>(value, "type", providers::kByLevel);
}

Role ReadRole(Value value) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"this", "attacker", "direct_attacker", "attacking_player",
                                       "target_entity", "interacting_entity"});
  constexpr std::array kRoles = {&LootContext::self,
                                 &LootContext::attacker,
                                 &LootContext::direct_attacker,
                                 &LootContext::attacking_player,
                                 &LootContext::target,
                                 &LootContext::nobody};
  value.FailIfOfOtherRules("loot_role", "entity", value.String());
  return kRoles[value.OneOf(kNames)];
}

std::vector<nbt::Tag> StoredAt(const World& world, const std::string& storage,
                               const nbt::Path& path) {
  if (!world.command_data) return {};
  return nbt::Follow(path, world.command_data->storage.Get(storage)).values;
}

}  // namespace tickscope::world::loot
