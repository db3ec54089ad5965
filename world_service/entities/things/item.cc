#include "common/java/numbers.h"
#include "world_service/entities/base_tick.h"
#include "world_service/entities/things/families.h"
#include "world_service/entities/unsettled_motion.h"
#include "world_service/items/drops.h"
#include "world_service/items/gear.h"
#include "world_service/items/inventory.h"
#include "world_service/physics/block_effects.h"
#include "world_service/physics/collision.h"
#include "world_service/physics/entity_actions.h"
#include "world_service/physics/entity_search.h"
#include "world_service/physics/fluid_contact.h"
#include "world_service/physics/move.h"
#include "world_service/state/parts/loose_things.h"
#include "world_service/state/statistics.h"
#include "world_service/state/triggers.h"

namespace tickscope::world {
namespace item {
namespace {

constexpr int32_t kLifetime = 6000;

bool CanMerge(Actor self) {
  const auto& item = self.Get<ItemEntity>();
  return !self.IsRemoved() && item.pickup_delay != ItemEntity::kNeverPickedUp &&
         item.age != ItemEntity::kNeverAges && item.age < kLifetime &&
         item.stack.count < item.stack.Limit();
}

void MergeWithNeighbours(Actor self) {
  auto& own = self.Get<ItemEntity>();
  for (const Actor other : EntitiesIn(self.level(), self.box().GrownBy(0.5, 0, 0.5), self.type())) {
    auto& theirs = other.Get<ItemEntity>();
    if (other == self || !theirs.stack.StacksWith(own.stack) || theirs.owner != own.owner ||
        !CanMerge(other) || own.stack.count + theirs.stack.count > theirs.stack.Limit())
      continue;
    // On a tie it is the partner that survives.
    const bool survives = own.stack.count > theirs.stack.count;
    ItemEntity& kept = survives ? own : theirs;
    const ItemEntity& gone = survives ? theirs : own;
    kept.stack.count += gone.stack.count;
    kept.pickup_delay = std::max(kept.pickup_delay, gone.pickup_delay);
    kept.age = std::min(kept.age, gone.age);
    (survives ? other : self).Discard();
    if (!survives) return;
  }
}

void FloatOrFall(Actor self) {
  const bool in_water = self->contact.in_water && self->contact.water_depth > 0.1F;
  if (!in_water && !(self.IsInLava() && self->contact.lava_depth > 0.1F)) {
    ApplyGravity(self, 0.04);
    return;
  }
  const double drag = in_water ? 0.99F : 0.95F;
  const Vec3 motion = self->motion;
  self.SetMotion({motion.x * drag, motion.y + (motion.y < 0.06F ? 5e-4F : 0), motion.z * drag});
}

void Slide(Actor self) {
  Move(self, Mover::kSelf, self->motion);
  ApplyBlockEffects(self);
  const float drag = self->on_ground ? FrictionOf(FrictionBlock(self)) * 0.98F : 0.98F;
  self.ScaleMotion(drag, self.world().rules.item_vertical_drag, drag);
  if (self->on_ground && self->motion.y < 0) self.ScaleMotion(1, -0.5, 1);
}

void Tick(Actor self) {
  auto& item = self.Get<ItemEntity>();
  if (item.stack.empty()) self.Discard();
  if (self.IsRemoved()) return;
  NoteUnsettledMotion(self);
  BaseTick(self);
  if (item.pickup_delay > 0 && item.pickup_delay != ItemEntity::kNeverPickedUp) --item.pickup_delay;
  self->previous_position = self.position();
  FloatOrFall(self);
  self->passes_through_blocks = !IsFree(self.level(), self.box().GrownBy(-1e-7), self);
  if (self->passes_through_blocks) PushOutOfBlocks(self);
  // At rest it moves in only one tick of four, and gravity builds up in between.
  if (!self->on_ground || self->motion.HorizontalSquared() > 1e-5F ||
      (self->age + self->id) % 4 == 0) {
    Slide(self);
  } else if (self.world().rules.resting_items_touch_blocks) {
    ApplyBlockEffects(self);
  }

  const bool changed_block = BlockAt(self->previous_position) != self.block_pos();
  if (self->age % (changed_block ? 2 : 40) == 0 && CanMerge(self)) MergeWithNeighbours(self);
  if (item.age != ItemEntity::kNeverAges) ++item.age;
  UpdateFluidContact(self);
  if (item.age >= kLifetime) self.Discard();
}

// A shulker box or a bundle that is destroyed lets go of what it held.
void SpillContents(Actor self, const ItemStack& stack) {
  const nbt::Compound& components = stack.details.GetCompound("components");
  for (const std::string_view key : {"minecraft:container", "minecraft:bundle_contents"}) {
    for (const nbt::Tag& entry : components.GetList(key)) {
      const auto* held = entry.As<nbt::Compound>();
      if (held == nullptr) continue;
      DropItem(self.level(), self.position(),
               ReadItemStack(held->Contains("item") ? held->GetCompound("item") : *held), 0);
    }
  }
}

bool TakeHit(Actor self, const DamageSource& source, float amount) {
  static const ItemId kNetherStar = ItemNamed("nether_star");
  auto& item = self.Get<ItemEntity>();
  const bool by_mob = source.cause && source.cause.IsLiving() && InfoOf(source.cause.type()).mob;
  if (IsInvulnerableTo(self, source) ||
      (by_mob && self.world().rule(GameRuleNamed("mob_griefing")) == 0) ||
      (item.stack.item == kNetherStar && source.Is(DamageTag::kIsExplosion)))
    return false;
  const auto health = java::Cast<int32_t>(static_cast<float>(item.health) - amount);
  item.health = static_cast<int16_t>(std::max(health, 0));
  if (health <= 0) {
    SpillContents(self, item.stack);
    self.Discard();
  }
  return true;
}

void Touch(Actor self, Actor player) {
  auto& item = self.Get<ItemEntity>();
  if (item.pickup_delay != 0 || (item.owner && item.owner != player.uuid())) return;
  const ItemStack whole = item.stack;
  if (!PickUp(player, item.stack)) return;
  if (item.stack.empty()) self.Discard();
  // The game counts all of it, even if only some fitted.
  Count(player, Statistic::Kind::kPickedUp, whole.item, whole.count);
  const Actor thrower = self.Other(item.thrower);
  if (!thrower) return;
  Fire(thrower,
       {.trigger = Trigger::kThrownItemPickedUpByEntity, .entity = player, .item = &whole});
  Fire(player,
       {.trigger = Trigger::kThrownItemPickedUpByPlayer, .entity = thrower, .item = &whole});
}

}  // namespace
}  // namespace item

EntityBehaviour DroppedItem() {
  return {.fidelity = Fidelity::kExact,
          .tick = item::Tick,
          .hurt = item::TakeHit,
          .fire_immune = [](Actor self) { return ResistsFire(self.Get<ItemEntity>().stack); },
          .on_touch = item::Touch};
}

}  // namespace tickscope::world
