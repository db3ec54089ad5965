#include "world_service/loot/predicates/typed_numbers.h"

#include <algorithm>
#include <cmath>
#include <type_traits>
#include <utility>
#include <vector>

#include "common/text/id.h"
#include "world_service/loot/predicates/conditions.h"
#include "world_service/loot/predicates/numbers.h"
#include "world_service/loot/predicates/reference.h"

namespace tickscope::world::loot {
namespace typed_numbers {
namespace {

// Integers are worked on in 64 bits, so that an overflow shows.
template <typename Number>
using Wide = std::conditional_t<std::is_integral_v<Number>, int64_t, float>;

int32_t Narrowed(LootContext& context, int64_t number) {
  if (std::in_range<int32_t>(number)) return static_cast<int32_t>(number);
  context.Fault("integer overflow");
  return 0;
}

float Narrowed(LootContext& /*context*/, float number) { return number; }

void Doubt(const LootContext& context, std::string_view what) {
  context.unmodelled().NotePresent(Unmodelled::Kind::kMechanic, what);
}

template <typename Number>
constexpr std::string_view kFolder =
    std::is_integral_v<Number> ? "context_int_provider" : "context_float_provider";

template <typename Number>
Provider<Number> Constant(Number number) {
  return [number](LootContext& /*context*/) { return number; };
}

template <typename Number>
Provider<Number> Literal(Value value) {
  if constexpr (std::is_integral_v<Number>) {
    return Constant(value.Int());
  } else {
    return Constant(value.Float());
  }
}

template <typename Number>
Provider<Number> Named(Value blamed, const std::string& id) {
  const LootData& data = blamed.reading().data;
  const auto& files = std::get<const LootData::Files<NamedProvider<Number>>&>(
      std::tie(data.int_providers, data.float_providers));
  // It may not have been read yet.
  blamed.reading().draws = true;
  return [other = Reference(blamed, id, files, kFolder<Number>)](LootContext& context) {
    Number number = 0;
    other.Follow(context, [&](const Provider<Number>& provider) { number = provider(context); });
    return number;
  };
}

template <typename Number>
Provider<Number> OrZero(Value object, std::string_view key) {
  return object.Maybe(key, ReadProvider<Number>).value_or(Constant<Number>(0));
}

template <typename Number>
std::vector<Provider<Number>> Inputs(Value value) {
  std::vector<Provider<Number>> inputs =
      EachOfSet(value["inputs"], kFolder<Number>, ReadProvider<Number>, Named<Number>);
  if (inputs.empty()) value["inputs"].Fail("it must not be empty");
  return inputs;
}

// `apply` takes the context and the wide forms of the operands.
template <typename Number, typename Input = Number, typename Apply>
Provider<Number> Unary(Value value, Apply apply) {
  return [input = ReadProvider<Input>(value["input"]), apply](LootContext& context) {
    return Narrowed(context, apply(context, Wide<Input>{input(context)}));
  };
}

template <typename Number, typename Apply>
Provider<Number> Binary(Value value, Apply apply, std::string_view first = "left",
                        std::string_view second = "right") {
  return [left = ReadProvider<Number>(value[first]), right = ReadProvider<Number>(value[second]),
          apply](LootContext& context) {
    const Wide<Number> one = left(context);
    return Narrowed(context, apply(context, one, Wide<Number>{right(context)}));
  };
}

template <typename Number, typename Combine>
Provider<Number> Folded(Value value, Combine combine) {
  return [inputs = Inputs<Number>(value), combine](LootContext& context) {
    Number result = inputs.front()(context);
    for (const Provider<Number>& input : std::span(inputs).subspan(1))
      result = Narrowed(context, combine(Wide<Number>{result}, Wide<Number>{input(context)}));
    return result;
  };
}

template <typename Number>
Provider<Number> Average(Value value) {
  return [inputs = Inputs<Number>(value)](LootContext& context) {
    Wide<Number> sum = 0;
    for (const Provider<Number>& input : inputs) sum += input(context);
    return Narrowed(context, sum / static_cast<Wide<Number>>(inputs.size()));
  };
}

template <typename Number, typename Divide>
Provider<Number> Dividing(Value value, Divide divide) {
  return Binary<Number>(value,
                        [divide](LootContext& context, auto left, auto right) -> Wide<Number> {
                          if (right != 0) return divide(context, left, right);
                          context.Fault("division by 0");
                          return 0;
                        });
}

template <typename Number>
Provider<Number> Conditional(Value value) {
  return
      [holds = ReadCondition(value["condition"]), on_true = ReadProvider<Number>(value["on_true"]),
       on_false = OrZero<Number>(value, "on_false")](LootContext& context) {
        return holds(context) ? on_true(context) : on_false(context);
      };
}

template <typename Number>
Provider<Number> Dispatcher(Value value) {
  const auto read_case = [](Value one) {
    return std::pair(ReadCondition(one["condition"]), ReadProvider<Number>(one["value"]));
  };
  return [cases = value["cases"].Each(read_case),
          otherwise = OrZero<Number>(value, "default")](LootContext& context) {
    for (const auto& [holds, number] : cases) {
      if (holds(context)) return number(context);
    }
    return otherwise(context);
  };
}

template <typename Number>
Provider<Number> WeightedList(Value value) {
  value.reading().draws = true;
  int64_t total = 0;
  auto by_sum = value["distribution"].Each([&total](Value one) {
    return std::pair(total += one["weight"].Int(0), ReadProvider<Number>(one["data"]));
  });
  if (total < 1 || total > INT32_MAX)
    value["distribution"].Fail("its weights must add up to an integer above 0");
  return [by_sum = std::move(by_sum), total](LootContext& context) {
    const int64_t drawn = context.dice.Below(static_cast<int32_t>(total));
    return std::ranges::find_if(by_sum, [drawn](const auto& one) { return drawn < one.first; })
        ->second(context);
  };
}

template <typename Number>
Provider<Number> Uniform(Value value) {
  value.reading().draws = true;
  return [min = ReadProvider<Number>(value["min"]),
          max = ReadProvider<Number>(value["max"])](LootContext& context) {
    const Number low = min(context);
    return DrawBetween(context, low, max(context));
  };
}

template <typename Number>
Provider<Number> OfStorage(Value value) {
  return [find = ReadStorageSource(value),
          fallback = OrZero<Number>(value, "fallback")](LootContext& context) {
    const std::optional<nbt::Tag> number = find(context);
    return number ? StoredAs<Number>(*number) : fallback(context);
  };
}

template <typename Number>
constexpr Reader<Provider<Number>> kOfEither[] = {
    {"abs",
     [](Value it) {
       return Unary<Number>(it, [](LootContext&, auto input) { return std::abs(input); });
     }},
    {"add", [](Value it) { return Folded<Number>(it, std::plus()); }},
    {"avg", Average<Number>},
    {"conditional", Conditional<Number>},
    {"constant", [](Value it) { return Literal<Number>(it["value"]); }},
    {"div",
     [](Value it) {
       return Dividing<Number>(it,
                               [](LootContext&, auto left, auto right) { return left / right; });
     }},
    {"environment_attribute",
     [](Value /*it*/) -> Provider<Number> { return OfEnvironmentAttribute; }},
    {"max",
     [](Value it) {
       return Folded<Number>(it, [](auto one, auto other) { return std::max(one, other); });
     }},
    {"min",
     [](Value it) {
       return Folded<Number>(it, [](auto one, auto other) { return std::min(one, other); });
     }},
    {"mul", [](Value it) { return Folded<Number>(it, std::multiplies()); }},
    {"negate",
     [](Value it) { return Unary<Number>(it, [](LootContext&, auto input) { return -input; }); }},
    {"number_dispatcher", Dispatcher<Number>},
    {"storage", OfStorage<Number>},
    {"sub",
     [](Value it) {
       return Binary<Number>(it, [](LootContext&, auto left, auto right) { return left - right; });
     }},
    {"uniform", Uniform<Number>},
    {"weighted_list", WeightedList<Number>},
};

int64_t FloorMod(LootContext& /*context*/, int64_t left, int64_t right) {
  return (left % right + right) % right;
}

int64_t Power(LootContext& context, int64_t base, int64_t exponent) {
  if (exponent < 0) context.Fault("a negative exponent");
  if (base == 0 && exponent == 0) Doubt(context, "0 to the power of 0");
  // 0, 1 and -1 repeat, and any other has overflowed by then.
  constexpr int64_t kMostFactors = 32;
  int64_t power = 1;
  for (int64_t left = std::min(exponent, kMostFactors + exponent % 2); left > 0; --left)
    power = Narrowed(context, power * base);
  return power;
}

int64_t Truncated(LootContext& context, float input) {
  if (input != std::trunc(input) && input < 0)
    Doubt(context, "how from_float rounds a negative number");
  return std::abs(input) < 0x1p40F ? static_cast<int64_t>(input) : INT64_MAX;
}

Provider<int32_t> Binomial(Value value) {
  value.reading().draws = true;
  return [tries = ReadInt(value["n"]), chance = ReadFloat(value["p"])](LootContext& context) {
    const int32_t count = tries(context);
    return context.Successes(count, chance(context));
  };
}

Provider<int32_t> OfScore(Value value) {
  if (const std::optional<Value> scale = value.Find("scale"))
    scale->Warn(fmt::format("since {} the game ignores this key: use mul",
                            RulesThatChanged(&Rules::typed_loot).name));
  return [find = ReadScoreSource(value),
          fallback = OrZero<int32_t>(value, "fallback")](LootContext& context) {
    const Score* score = find(context);
    return score != nullptr ? score->value : fallback(context);
  };
}

constexpr Reader<Provider<int32_t>> kOfIntegers[] = {
    {"binomial", Binomial},
    {"floor_div",
     [](Value it) {
       return Dividing<int32_t>(it, [](LootContext& context, int64_t left, int64_t right) {
         return (left - FloorMod(context, left, right)) / right;
       });
     }},
    {"floor_mod", [](Value it) { return Dividing<int32_t>(it, FloorMod); }},
    {"from_float", [](Value it) { return Unary<int32_t, float>(it, Truncated); }},
    {"mod",
     [](Value it) {
       return Dividing<int32_t>(
           it, [](LootContext&, int64_t left, int64_t right) { return left % right; });
     }},
    {"pow", [](Value it) { return Binary<int32_t>(it, Power, "base", "exponent"); }},
    {"score", OfScore},
};

// `doubt` is reported, unless it is empty.
Provider<float> Applied(Value value, double (*function)(double), std::string_view doubt = "") {
  return Unary<float>(value, [function, doubt](LootContext& context, float input) {
    if (!doubt.empty()) Doubt(context, doubt);
    return static_cast<float>(function(input));
  });
}

float RoundedFloat(LootContext& context, float input) {
  if (input < 0 && input - std::floor(input) == 0.5F)
    Doubt(context, "how round takes a negative half");
  return static_cast<float>(std::floor(double{input} + 0.5));
}

float Remainder(LootContext& context, float left, float right) {
  if ((left < 0) != (right < 0)) Doubt(context, "the sign of mod on floats");
  return std::fmod(left, right);
}

Provider<float> Length(Value value) {
  return [inputs = Inputs<float>(value)](LootContext& context) {
    float squares = 0;
    for (const Provider<float>& input : inputs) {
      const float part = input(context);
      squares += part * part;
    }
    return std::sqrt(squares);
  };
}

constexpr std::string_view kOfSines = "the last digits of sin and cos";
constexpr Reader<Provider<float>> kOfFloats[] = {
    {"ceil", [](Value it) { return Applied(it, std::ceil); }},
    {"cos", [](Value it) { return Applied(it, std::cos, kOfSines); }},
    {"enchantment_level",
     [](Value it) {
       ReadEnchantmentLevel(it);
       return Constant(0.0F);
     }},
    {"floor", [](Value it) { return Applied(it, std::floor); }},
    {"from_int",
     [](Value it) {
       return Unary<float, int32_t>(
           it, [](LootContext&, int64_t input) { return static_cast<float>(input); });
     }},
    {"length", Length},
    {"mod", [](Value it) { return Dividing<float>(it, Remainder); }},
    {"pow",
     [](Value it) {
       return Binary<float>(
           it,
           [](LootContext&, float base, float exponent) {
             return static_cast<float>(std::pow(double{base}, exponent));
           },
           "base", "exponent");
     }},
    {"round", [](Value it) { return Unary<float>(it, RoundedFloat); }},
    {"sin", [](Value it) { return Applied(it, std::sin, kOfSines); }},
    {"sqrt", [](Value it) { return Applied(it, std::sqrt); }},
    {"truncate", [](Value it) { return Applied(it, std::trunc); }},
};

template <typename Number, typename Own, typename Other>
Provider<Number> Read(Value value, const Own& own, const Other& other) {
  if (value.IsNumber()) return Literal<Number>(value);
  if (value.IsString()) return Named<Number>(value, value.Id());
  const std::string_view since = RulesThatChanged(&Rules::typed_loot).name;
  if (!value.Find("type"))
    value.Fail(fmt::format(R"(since {} it needs a "type", such as "uniform")", since));
  const std::string id = value["type"].Id();
  const auto is_named = [&id](const auto& kind) {
    return kind.name == WithoutDefaultNamespace(id);
  };
  if (std::ranges::none_of(own, is_named) && std::ranges::any_of(other, is_named)) {
    value["type"].Fail(fmt::format("since {} that gives only {}", since,
                                   std::is_integral_v<Number> ? "floats: put it in a from_float"
                                                              : "integers: put it in a from_int"));
  }
  static const auto kAll = [&own] {
    std::vector<Reader<Provider<Number>>> all(std::begin(own), std::end(own));
    all.insert(all.end(), std::begin(kOfEither<Number>), std::end(kOfEither<Number>));
    return all;
  }();
  return ReadKind<Provider<Number>>(value, "type", kAll, "loot_number_provider_type");
}

}  // namespace
}  // namespace typed_numbers

Provider<int32_t> ReadTypedInt(Value value) {
  return typed_numbers::Read<int32_t>(value, typed_numbers::kOfIntegers, typed_numbers::kOfFloats);
}

Provider<float> ReadTypedFloat(Value value) {
  return typed_numbers::Read<float>(value, typed_numbers::kOfFloats, typed_numbers::kOfIntegers);
}

}  // namespace tickscope::world::loot
