#include "world_service/state/newer_nbt.h"

#include <algorithm>

#include "world_service/state/entity_traits.h"
#include "world_service/state/part_format.h"
#include "world_service/state/saved_block_state.h"

namespace tickscope::world {

bool IsNewerKey(const Rules& rules, EntityType type, std::string_view key) {
  if (!IsKnownType(type)) return false;
  if (key == "AgeLocked") return rules.age_locks && FormatOf(type).places.contains("ForcedAge");
  if (key == "sound_variant") {
    constexpr std::array kVoiced = {EntityTypeNamed("cat"), EntityTypeNamed("chicken"),
                                    EntityTypeNamed("cow"), EntityTypeNamed("pig")};
    return rules.age_locks && std::ranges::count(kVoiced, type) > 0;
  }
  return (key == "Team" && rules.team_on_any_entity) ||
         (key == "invulnerable_time" && rules.saves_invulnerable_time);
}

std::optional<nbt::Compound> WithOurStates(const Rules& rules, const nbt::Compound& nbt) {
  std::optional<nbt::Compound> ours;
  if (!rules.short_block_states) return ours;
  for (const std::string_view key : kKeysOfStates) {
    const nbt::Tag* state = nbt.Find(key);
    if (state == nullptr) continue;
    if (!ours) ours = nbt;
    ours->Set(key, LongState(*state, rules));
  }
  return ours;
}

std::span<const std::string_view> ReshapedKeys(const Rules& rules) {
  // In the order in which they came.
  static constexpr auto kKeys = [] {
    std::array<std::string_view, 2 + kKeysOfStates.size()> keys = {"AgeLocked", "HurtByTimestamp"};
    std::ranges::copy(kKeysOfStates, keys.begin() + 2);
    return keys;
  }();
  return std::span(kKeys).first(rules.short_block_states      ? kKeys.size()
                                : !rules.saves_hurt_timestamp ? 2
                                : rules.age_locks             ? 1
                                                              : 0);
}

std::optional<nbt::Tag> InFormOfRules(const World& world, EntityHandle entity, std::string_view key,
                                      std::optional<nbt::Tag> ours) {
  if (key == "HurtByTimestamp") return std::nullopt;
  if (key != "AgeLocked")
    return ours ? std::optional(ShortState(*ours, world.rules)) : std::nullopt;
  if (!IsNewerKey(world.rules, world.entities.type(entity), key)) return ours;
  return nbt::Tag(ours && ours->AsInt().value_or(0) != 0);
}

}  // namespace tickscope::world
