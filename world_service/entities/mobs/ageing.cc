#include "world_service/entities/mobs/ageing.h"

#include <algorithm>
#include <initializer_list>
#include <vector>

#include "world_service/entities/living/hitbox.h"
#include "world_service/items/inventory.h"
#include "world_service/state/entity_traits.h"
#include "world_service/state/parts/animals.h"
#include "world_service/state/parts/living.h"

namespace tickscope::world {
namespace {

constexpr int32_t kTicksPerSecond = 20;
constexpr int32_t kLoveTicks = 600;

// By EntityType.
std::vector<std::vector<ItemId>> ListFoods() {
  std::vector<std::vector<ItemId>> foods(kEntityTypeCount);
  const auto add = [&foods](EntityType type, std::initializer_list<std::string_view> items) {
    for (const std::string_view item : items)
      foods[static_cast<size_t>(type)].push_back(ItemNamed(item));
  };
  add(EntityTypeNamed("armadillo"), {"spider_eye"});
  add(EntityTypeNamed("chicken"), {"beetroot_seeds", "melon_seeds", "pitcher_pod", "pumpkin_seeds",
                                   "torchflower_seeds", "wheat_seeds"});
  add(EntityTypeNamed("cow"), {"wheat"});
  add(EntityTypeNamed("fox"), {"glow_berries", "sweet_berries"});
  add(EntityTypeNamed("frog"), {"slime_ball"});
  add(EntityTypeNamed("goat"), {"wheat"});
  add(EntityTypeNamed("hoglin"), {"crimson_fungus"});
  add(EntityTypeNamed("mooshroom"), {"wheat"});
  add(EntityTypeNamed("pig"), {"beetroot", "carrot", "potato"});
  add(EntityTypeNamed("rabbit"), {"carrot", "dandelion", "golden_carrot"});
  add(EntityTypeNamed("sheep"), {"wheat"});
  add(EntityTypeNamed("sniffer"), {"torchflower_seeds"});
  add(EntityTypeNamed("strider"), {"warped_fungus"});
  add(EntityTypeNamed("turtle"), {"seagrass"});
  return foods;
}

bool IsAgeLocked(Actor mob) {
  return mob.world().rules.age_locks && mob.Get<Ageable>().age < 0 &&
         mob->other_keys.GetBool("AgeLocked");
}

}  // namespace

void SetAge(Actor mob, int32_t age) {
  mob.Get<Ageable>().age = age;
  if (std::exchange(mob.Get<Living>().baby, age < 0) != (age < 0)) Resize(mob);
}

void GrowBy(Actor mob, int32_t seconds) {
  const auto& ageable = mob.Get<Ageable>();
  const int32_t age = std::min(ageable.age + seconds * kTicksPerSecond, 0);
  SetAge(mob, age == 0 ? ageable.forced_age : age);
}

void TickAgeAndLove(Actor mob) {
  const auto* ageable = mob.Find<Ageable>();
  if (ageable == nullptr) return;
  if (ageable->age != 0 && mob.IsAlive() && !IsAgeLocked(mob))
    SetAge(mob, ageable->age + (ageable->age < 0 ? 1 : -1));
  if (auto* animal = mob.Find<Animal>()) {
    if (ageable->age != 0) animal->love_ticks = 0;
    if (animal->love_ticks > 0) --animal->love_ticks;
  }
}

bool IsFoodOf(EntityType type, ItemId item) {
  static const std::vector<std::vector<ItemId>> kFoods = ListFoods();
  return IsKnownType(type) && std::ranges::count(kFoods[static_cast<size_t>(type)], item) > 0;
}

bool Feed(Actor animal, Actor player, ItemStack& held) {
  if (!IsFoodOf(animal.type(), held.item)) return false;
  auto& ageable = animal.Get<Ageable>();
  if (IsAgeLocked(animal)) return false;
  if (ageable.age < 0) {
    const int64_t seconds_left = -int64_t{ageable.age} / kTicksPerSecond;
    const auto seconds = static_cast<int32_t>(static_cast<float>(seconds_left) * 0.1F);
    ageable.forced_age =
        static_cast<int32_t>(int64_t{ageable.forced_age} + seconds * kTicksPerSecond);
    GrowBy(animal, seconds);
  } else if (ageable.age == 0 && !IsInLove(animal)) {
    animal.Get<Animal>() = {.love_ticks = kLoveTicks, .love_cause = player.uuid()};
  } else {
    return false;
  }
  UseUpOne(player, held);
  return true;
}

bool IsInLove(Actor mob) {
  const auto* animal = mob.Find<Animal>();
  return animal != nullptr && animal->love_ticks > 0;
}

}  // namespace tickscope::world
