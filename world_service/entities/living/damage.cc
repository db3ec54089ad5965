#include "world_service/entities/living/damage.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "common/java/numbers.h"
#include "world_service/blocks/vibrations.h"
#include "world_service/entities/living/death.h"
#include "world_service/entities/living/defences.h"
#include "world_service/entities/living/health.h"
#include "world_service/entities/living/living_tick.h"
#include "world_service/entities/living/sleep.h"
#include "world_service/items/item_wear.h"
#include "world_service/physics/entity_actions.h"
#include "world_service/state/entity_traits.h"
#include "world_service/state/pack_tags.h"
#include "world_service/state/parts/player.h"
#include "world_service/state/parts/projectiles.h"
#include "world_service/state/statistics.h"
#include "world_service/state/triggers.h"
#include "world_service/state/vitals.h"

namespace tickscope::world {
namespace {

constexpr int32_t kInvulnerableTicks = 20;
constexpr int16_t kTicksInPain = 10;
constexpr int32_t kPlayerKillTicks = 100;
constexpr int32_t kHurtVibration = 7;

bool RefusesHit(Actor self, const DamageSource& source) {
  if (IsInvulnerableTo(self, source) || self.Get<Living>().health <= 0) return true;
  if (!source.Is(DamageTag::kIsFire)) return false;
  const bool underfoot =
      source.type == DamageTypeNamed("hot_floor") || source.type == DamageTypeNamed("campfire");
  return HasEffect(self, EffectNamed("fire_resistance")) ||
         (underfoot &&
          EnchantmentLevel(Equipped(self, EquipmentSlot::kFeet), "minecraft:frost_walker") > 0);
}

// These shrug off some hits, or answer them, by rules of their own.
void ReportOwnDefences(Actor self) {
  if (IsType<EntityTypeNamed("allay"), EntityTypeNamed("armadillo"), EntityTypeNamed("breeze"),
             EntityTypeNamed("creaking"), EntityTypeNamed("elder_guardian"),
             EntityTypeNamed("enderman"), EntityTypeNamed("ghast"), EntityTypeNamed("guardian"),
             EntityTypeNamed("shulker"), EntityTypeNamed("warden"), EntityTypeNamed("witch"),
             EntityTypeNamed("wither"), EntityTypeNamed("wolf")>(self.type())) {
    self.level().unmodelled().Note(Unmodelled::Kind::kMechanic,
                                   "the own defences of " + std::string(InfoOf(self.type()).id));
  }
}

// Before the invulnerability window compares it with the last.
float AdjustedAmount(Actor self, const DamageSource& source, float amount) {
  static const EntityTypeSet& kHurtByCold = *FindEntityTypeTag("freeze_hurts_extra_types");
  if (source.Is(DamageTag::kIsFreezing) && self.IsAmong(kHurtByCold)) amount *= 5;
  if (source.Is(DamageTag::kDamagesHelmet) && !Equipped(self, EquipmentSlot::kHead).empty()) {
    WearArmour(self, EquipmentSlot::kHead, source, amount);
    amount *= 0.75F;
  }
  return std::isfinite(amount) ? amount : std::numeric_limits<float>::max();
}

void LoseHealth(Actor self, const DamageSource& source, float amount) {
  auto& living = self.Get<Living>();
  amount = AfterDefences(self, source, amount);
  const float unabsorbed = std::max(amount - living.absorption, 0.0F);
  SetAbsorption(self, living.absorption - (amount - unabsorbed));
  CountDamage(self, Tally::kDamageAbsorbed, amount - unabsorbed);
  if (unabsorbed == 0) return;
  CountDamage(self, Tally::kDamageTaken, unabsorbed);
  if (auto* player = self.Find<Player>()) player->Exhaust(source.info().exhaustion);
  SetHealth(self, living.health - unabsorbed);
  Vibrate(self.level(), self.block_pos(), kHurtVibration);
}

void RememberCulprit(Actor self, const DamageSource& source) {
  static const EntityTypeSet& kCalmInWind = *FindEntityTypeTag("no_anger_from_wind_charge");
  const Actor culprit = source.cause;
  if (!culprit || !culprit.IsLiving()) return;
  CombatMemory& memory = self.Get<Living>().memory;
  if (!source.Is(DamageTag::kNoAnger) &&
      !(source.type == DamageTypeNamed("wind_charge") && self.IsAmong(kCalmInWind))) {
    memory.attacker = culprit.uuid();
    memory.attacked_at = self->age;
  }
  std::optional<Uuid> player;
  if (culprit.IsPlayer()) player = culprit.uuid();
  if (culprit.type() == EntityTypeNamed("wolf")) player = OwnerOf(culprit.type(), culprit.data());
  if (!player) return;
  memory.player = player;
  memory.player_ticks = kPlayerKillTicks;
}

// Rockets and potions push from where they burst, and other projectiles along their flight.
void KnockAwayFrom(Actor self, const DamageSource& source) {
  const Actor direct = source.direct;
  Vec3 towards;
  if (direct && direct.Find<Projectile>() != nullptr && direct.Find<Rocket>() == nullptr &&
      source.type != DamageTypeNamed("indirect_magic")) {
    towards = -direct->motion;
  } else if (source.position || direct) {
    towards = (source.position ? *source.position : direct.position()) - self.position();
  }
  Knockback(self, 0.4F, towards.x, towards.z);
}

// No type does, unless a pack says so.
bool BypassesCooldown(const World& world, const DamageSource& source) {
  if (!world.packs) return false;
  const auto tag = TagsOf(world).Find("damage_type", "minecraft:bypasses_cooldown");
  return tag != nullptr && tag->Contains(source.info().id);
}

void TellOfHit(Actor self, Occasion hit) {
  hit.entity = self;
  hit.trigger = Trigger::kEntityHurtPlayer;
  Fire(self, hit);
  hit.trigger = Trigger::kPlayerHurtEntity;
  Fire(hit.damage->cause, hit);
}

}  // namespace

void RecordHurt(Actor self, const DamageSource& source) {
  self->cause = self.level().Record(EventKind::kEntityHurt, self.block_pos(), [&](Event& event) {
    event.subject = self.uuid().ToString();
    event.before = source.info().id;
    event.after = java::ToString(self.Get<Living>().health);
  });
}

bool HurtLiving(Actor self, const DamageSource& source, float amount) {
  if (RefusesHit(self, source)) return false;
  if (!source.Is(DamageTag::kBypassesInvulnerability)) ReportOwnDefences(self);
  auto& living = self.Get<Living>();
  if (living.bed) WakeUp(self);
  living.idle_ticks = 0;
  amount = std::max(amount, 0.0F);
  const float unblocked = amount;
  const bool blocked = BlockWithShield(self, source, amount);
  amount = AdjustedAmount(self, source, blocked ? 0 : amount);

  const bool full =
      self->invulnerable_ticks <= kInvulnerableTicks / 2 || BypassesCooldown(self.world(), source);
  if (!full && amount <= living.memory.amount) return false;
  const float dealt = full ? amount : amount - living.memory.amount;
  living.memory.amount = amount;
  if (full) {
    self->invulnerable_ticks = kInvulnerableTicks;
    living.hurt_time = kTicksInPain;
  }
  LoseHealth(self, source, dealt);
  if (!blocked) RecordHurt(self, source);
  RememberCulprit(self, source);
  if (full && !source.Is(DamageTag::kNoKnockback)) KnockAwayFrom(self, source);
  if (living.health <= 0 && !UseTotem(self, source)) Die(self, source);
  if (!blocked) {
    living.memory.damage_type = source.type;
    living.memory.damaged_at = self.world().game_time;
  }
  TellOfHit(self, {.damage = &source, .dealt = unblocked, .taken = amount, .blocked = blocked});
  if (blocked) return false;
  if (HasEffect(self, EffectNamed("infested")))
    self.level().unmodelled().Note(Unmodelled::Kind::kMechanic, "effect minecraft:infested");
  if (const auto on_hurt = HooksOf(self).on_hurt) on_hurt(self, source, amount);
  return true;
}

// Recursion is bounded by the depth of riding.
bool TakeLivingFall(Actor self, double distance, float factor, DamageType type) {
  static const EntityTypeSet& kUnhurt = *FindEntityTypeTag("fall_damage_immune");
  if (self.IsAmong(kUnhurt)) return false;
  for (const EntityHandle passenger :
       std::vector(self.passengers().begin(), self.passengers().end()))
    TakeFall(self.Other(passenger), distance, factor, type);
  int32_t damage =
      FloorToInt((distance + 1e-6 - AttributeValue(self, AttributeNamed("safe_fall_distance"))) *
                 factor * AttributeValue(self, AttributeNamed("fall_damage_multiplier")));
  if (damage > 0 && self.type() == EntityTypeNamed("goat")) damage -= 10;
  if (damage > 0 && self.type() == EntityTypeNamed("frog")) damage -= 5;
  if (damage > 0) Hurt(self, {type}, static_cast<float>(damage));
  if (const auto on_fall = HooksOf(self).on_fall) on_fall(self, distance);
  return damage > 0;
}

void Knockback(Actor self, double strength, double x, double z) {
  strength *= 1 - AttributeValue(self, AttributeNamed("knockback_resistance"));
  if (strength <= 0) return;
  const auto jitter = [&] {
    const double first = self.random().NextDouble();
    return (first - self.random().NextDouble()) * 0.01;
  };
  while (x * x + z * z < 1e-5F) {
    x = jitter();
    z = jitter();
  }
  const Vec3 push = Vec3{x, 0, z}.Normalized() * strength;
  const Vec3 motion = self->motion;
  self.SetMotion({motion.x / 2 - push.x,
                  self->on_ground ? std::min(0.4, motion.y / 2 + strength) : motion.y,
                  motion.z / 2 - push.z});
}

}  // namespace tickscope::world
