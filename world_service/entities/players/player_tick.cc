#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "world_service/blocks/machines/screens.h"
#include "world_service/entities/behaviour_table.h"
#include "world_service/entities/living/damage.h"
#include "world_service/entities/living/death.h"
#include "world_service/entities/living/effects.h"
#include "world_service/entities/living/hitbox.h"
#include "world_service/entities/living/living_tick.h"
#include "world_service/entities/players/inputs.h"
#include "world_service/entities/players/player_steps.h"
#include "world_service/entities/players/players.h"
#include "world_service/entities/players/spectating.h"
#include "world_service/entities/riding.h"
#include "world_service/physics/collision.h"
#include "world_service/physics/entity_search.h"
#include "world_service/state/profiler.h"
#include "world_service/state/statistics.h"
#include "world_service/state/triggers.h"
#include "world_service/state/vitals.h"

namespace tickscope::world {
namespace player_tick {
namespace {

// All that the entity phase does with a player.
void KeepBooks(Actor self) {
  if (self->invulnerable_ticks > 0) --self->invulnerable_ticks;
  NoticeInventory(self);
  if (self.IsSpectator()) FollowSpectated(self);
  player_steps::UpdateReach(self);
  if (IsScreenOutOfReach(self.simulation(), self.Get<Player>().name))
    player_input::CloseContainer(self);
  player_steps::FireTickTriggers(self);
}

void Ride(Actor self) {
  if (self->sneaking) StopRiding(self);
  const Actor mount = self.vehicle();
  if (!mount || !mount.IsLiving() ||
      (Equipped(mount, EquipmentSlot::kSaddle).empty() &&
       Equipped(mount, EquipmentSlot::kBody).empty()))
    return;
  const HeldKeys& keys = self.Get<Player>().keys;
  if (keys.forward || keys.backward || keys.left || keys.right || keys.jump ||
      MainHand(self).id().ends_with("_on_a_stick"))
    self.level().unmodelled().NotePresent(Unmodelled::Kind::kMechanic, "steering of mounts");
}

// Every item and arrow, but only one orb.
void TouchNeighbours(Actor self) {
  self.Get<Living>().head_yaw = self.rotation().yaw;
  if (!self.IsAlive() || self.IsSpectator()) return;
  const Aabb reach = self.vehicle() ? self.box().JoinedWith(self.vehicle().box()).GrownBy(1, 0, 1)
                                    : self.box().GrownBy(1, 0.5, 1);
  std::vector<Actor> orbs;
  for (const Actor other : EntitiesIn(
           self.level(), reach, [](Actor any) { return any.behaviour().on_touch != nullptr; })) {
    if (other.type() == EntityTypeNamed("experience_orb")) {
      orbs.push_back(other);
    } else if (!other.IsRemoved()) {
      other.behaviour().on_touch(other, self);
    }
  }
  if (orbs.empty()) return;
  const Actor orb = orbs[self.random().NextInt(static_cast<int32_t>(orbs.size()))];
  orb.behaviour().on_touch(orb, self);
}

bool HasRoomFor(Actor self, Pose pose) {
  float height = pose == Pose::kCrouching ? 1.5F : 0.6F;
  if (pose == Pose::kStanding) height = 1.8F;
  const float scale = self.Get<Living>().scale;
  const float half = 0.6F * scale / 2;
  const Aabb box = EntityShape{half, half, 0, height * scale}.At(self.position());
  return IsFree(self.level(), box.GrownBy(-1e-7), self);
}

// Under a low ceiling a player crouches or crawls.
void UpdatePose(Actor self) {
  const auto& living = self.Get<Living>();
  if (!self.IsAlive() || living.bed) return;
  Pose pose = self->sneaking && !self.Get<Player>().flying ? Pose::kCrouching : Pose::kStanding;
  if (living.gliding) pose = Pose::kGliding;
  if (self->swimming) pose = Pose::kSwimming;
  if (!self.IsSpectator() && !self.vehicle() && !HasRoomFor(self, pose)) {
    if (!HasRoomFor(self, Pose::kSwimming)) return;
    pose = HasRoomFor(self, Pose::kCrouching) ? Pose::kCrouching : Pose::kSwimming;
  }
  SetPose(self, pose);
}

void TickHeldItems(Actor self, Player& player) {
  if (player.attack_charge < std::numeric_limits<int32_t>::max()) ++player.attack_charge;
  const ItemId held = MainHand(self).item;
  if (std::exchange(player.last_held, held) != held) player.attack_charge = 0;
  if (self->contact.at_eyes != Fluid::kWater &&
      Equipped(self, EquipmentSlot::kHead).id() == "minecraft:turtle_helmet")
    AddEffect(self, {EffectNamed("water_breathing"), {200, 0, false, false, true}, {}});
  for (auto& [item, ticks] : player.cooldowns) --ticks;
  std::erase_if(player.cooldowns, [](const auto& cooldown) { return cooldown.second <= 0; });
}

void TickBody(Actor self) {
  auto& player = self.Get<Player>();
  self->previous_position = self.position();
  self->passes_through_blocks = self.IsSpectator();
  if (player.orb_cooldown > 0) --player.orb_cooldown;
  player_steps::TickSleep(self);
  TickLiving(self);
  if (self.IsRemoved()) return;
  player_steps::TickHunger(self);
  TickHeldItems(self, player);
  UpdatePose(self);
}

void TickConnection(Actor self) {
  // A reward of an earlier player's may have sent this one away.
  if (self.IsRemoved()) return;
  const CauseScope own(self.level().events(), self->cause);
  const ProfileScope profile(self.simulation(), [&](Profiler& profiler) {
    profiler.EnterDimension(self.level().dimension().id);
    profiler.EnterThing(Profiler::Kind::kEntity, self.block_pos(),
                        self.store().TypeId(kPlayerType));
  });
  if (!self.IsAlive() && self.world().rule(GameRuleNamed("immediate_respawn")) != 0) {
    player_input::Respawn(self);
    return;
  }
  if (!HasFinishedDying(self)) {
    self.Get<Player>().last_step = {};
    TickBody(self);
  }
  CountTick(self);
  if (self->age % 20 == 0) Fire(self, {Trigger::kLocation});
}

constexpr LivingHooks kHooks{.before_movement = player_steps::RecoverOnPeaceful,
                             .travel = player_steps::TravelAsPlayer,
                             .after_movement = TouchNeighbours,
                             .on_death = player_steps::LeaveBelongings};

bool IsFlying(Actor self) { return self.Get<Player>().flying; }

}  // namespace
}  // namespace player_tick

void TickConnections(Simulation& simulation) {
  // A copy, as respawning changes the list.
  for (const EntityHandle handle : std::vector(simulation.world.entities.players())) {
    player_tick::TickConnection({simulation, handle});
    simulation.events.FlushIfFull();
  }
}

void AddPlayerFamilies(EntityBehaviourTable& table) {
  EntityBehaviour& row = table[kPlayerType];
  row.fidelity = Fidelity::kExact;
  row.living = &player_tick::kHooks;
  row.tick = player_tick::KeepBooks;
  row.after_ride = player_tick::Ride;
  row.hurt = player_steps::HurtPlayer;
  row.on_fall = [](Actor self, double distance, float factor, DamageType type) {
    if (self.Get<Player>().IsInvulnerable()) return false;
    if (distance >= 2) Count(self, Tally::kFallOneCm, FloorToInt(distance * 100 + 0.5));
    return TakeLivingFall(self, distance, factor, type);
  };
  row.hold_back = player_steps::HoldBackFromEdges;
  row.resists_currents = player_tick::IsFlying;
  row.portal_cooldown = 10;
}

}  // namespace tickscope::world
