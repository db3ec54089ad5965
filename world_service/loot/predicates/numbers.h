#pragma once

// Number providers.

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <type_traits>

#include "common/java/numbers.h"
#include "world_service/loot/predicates/context.h"
#include "world_service/loot/predicates/value.h"

namespace tickscope::world::loot {

Provider<int32_t> ReadInt(Value value);
Provider<float> ReadFloat(Value value);

template <typename Number>
Provider<Number> ReadProvider(Value value) {
  if constexpr (std::is_integral_v<Number>) {
    return ReadInt(value);
  } else {
    return ReadFloat(value);
  }
}

// Bounds, each of which may be a provider, or the one value that is in range.
template <typename Number>
struct NumberRange {
  explicit NumberRange(Value value) {
    if (value.rules().typed_loot ? !value.IsObject() || value.Find("type") : value.IsNumber()) {
      exact = ReadProvider<Number>(value);
      return;
    }
    min = value.Maybe("min", ReadProvider<Number>).value_or(nullptr);
    max = value.Maybe("max", ReadProvider<Number>).value_or(nullptr);
  }

  bool Contains(LootContext& context, Number number) const {
    if (exact) return number == exact(context);
    return (!min || number >= min(context)) && (!max || number <= max(context));
  }
  Number Clamp(LootContext& context, Number number) const {
    if (exact) return exact(context);
    if (min) number = std::max(number, min(context));
    return max ? std::min(number, max(context)) : number;
  }

  Provider<Number> exact;
  Provider<Number> min;
  Provider<Number> max;
};
using IntRange = NumberRange<int32_t>;

// What the two generations of providers share.

// Null if the `target` has no such `score`.
std::function<const Score*(const LootContext&)> ReadScoreSource(Value value);
// Nothing unless the `path` finds one number in the `storage`.
std::function<std::optional<nbt::Tag>(const LootContext&)> ReadStorageSource(Value value);
template <typename Number>
Number StoredAs(const nbt::Tag& number) {
  if constexpr (std::is_integral_v<Number>) {
    return number.type() >= nbt::Type::kFloat ? java::Cast<int32_t>(*number.AsDouble())
                                              : *number.AsInt();
  } else {
    return static_cast<float>(*number.AsDouble());
  }
}
float DrawBetween(LootContext& context, float low, float high);
inline int32_t DrawBetween(LootContext& context, int32_t low, int32_t high) {
  return context.dice.Between(low, high);
}
// These give 0.
float OfEnvironmentAttribute(LootContext& context);
void ReadEnchantmentLevel(Value value);

// A number that depends on the level of an enchantment.
using ByLevel = std::function<float(int32_t level)>;
ByLevel ReadByLevel(Value value);

// Which entity of the context a file means, such as by "this" or "attacker".
using Role = Actor LootContext::*;
Role ReadRole(Value value);

// Halves go up, as in Java.
inline int32_t Rounded(float number) { return FloorToInt(static_cast<double>(number) + 0.5); }

// What a storage holds at a path.
std::vector<nbt::Tag> StoredAt(const World& world, const std::string& storage,
                               const nbt::Path& path);

}  // namespace tickscope::world::loot
