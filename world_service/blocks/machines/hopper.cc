#include "world_service/blocks/machines/hopper.h"

#include <algorithm>
#include <utility>

#include "world_service/blocks/machines/families.h"
#include "world_service/blocks/power.h"
#include "world_service/blocks/properties.h"
#include "world_service/blocks/write_block.h"
#include "world_service/physics/entity_search.h"
#include "world_service/state/parts/loose_things.h"

namespace tickscope::world {
namespace families {
namespace hopper {
namespace {

constexpr int32_t kCooldown = 8;
const Property kEnabled("enabled");

void FollowPower(const Block& hopper) {
  const bool enabled = !IsPowered(hopper.level, hopper.pos);
  if (enabled == kEnabled.IsTrue(hopper.state)) return;
  WriteBlock(hopper.level, hopper.pos, kEnabled.WithBool(hopper.state, enabled),
             write::kTellClients);
}

bool IsFull(const Container& container, Direction face) {
  return std::ranges::all_of(container.Reach(face), [&](uint8_t slot) {
    return !container[slot].empty() && container[slot].count >= container[slot].Limit();
  });
}

// The later of what is happening now and what last changed the container.
EventId LatestCause(const Container& container) {
  const Level level = container.block().level;
  const BlockEntity* entity = level.events().FollowsCauses() && !container.carrier()
                                  ? level.GetBlockEntity(container.block().pos)
                                  : nullptr;
  return std::max(level.events().cause(), entity != nullptr ? entity->cause : 0);
}

// The item is taken out before it is known to fit, so comparators hear of a failed try too.
bool MoveOne(const Container& from, size_t slot, const Container& to, Direction face) {
  const CauseScope changed(from.block().level.events(),
                           std::max(LatestCause(from), LatestCause(to)));
  ItemStack item = from.TakeOne(slot);
  to.Insert(item, face, &from);
  if (item.empty()) return true;
  if (from[slot].empty()) {
    from.Set(slot, std::move(item));
  } else {
    ++from.Edit(slot).count;
  }
  return false;
}

bool Push(const Container& hopper) {
  const Block& block = hopper.block();
  const Direction facing = FacingOf(block.state);
  const std::optional<Container> target =
      Container::ToReach(block.level, CentreOf(block.pos.Beside(facing)));
  if (!target || IsFull(*target, Opposite(facing))) return false;
  for (size_t slot = 0; slot < hopper.size(); ++slot) {
    if (hopper[slot].empty() || !MoveOne(hopper, slot, *target, Opposite(facing))) continue;
    target->SendChanged();
    return true;
  }
  return false;
}

// From inside its bowl to the top of the block above.
Aabb IntakeOf(const Vec3& centre) {
  return Aabb{{0, 11.0 / 16, 0}, {1, 2, 1}}.MovedBy(centre - Vec3{0.5, 0.5, 0.5});
}

bool IsCovered(const Block& hopper) {
  static const BlockTag kLetsItemsThrough = *FindBlockTag("does_not_block_hoppers");
  const Block above = hopper.Beside(Direction::kUp);
  return IsFullCube(above.state) && !HasTag(above.id(), kLetsItemsThrough);
}

// Part of a stack is taken too, but is no success.
bool Absorb(const Container& hopper, Actor item) {
  ItemStack& stack = item.Get<ItemEntity>().stack;
  EventLog& events = item.level().events();
  const CauseScope dropped(events, std::max(events.cause(), item->cause));
  hopper.Insert(stack, Direction::kUp, nullptr);
  if (stack.empty()) item.Discard();
  return stack.empty();
}

// If it is ready, it pushes and then takes in whatever `take` finds.
void Work(const Block& block, absl::FunctionRef<bool(const Container&)> take) {
  const auto* ready = block.level.Data<HopperData>(block.pos);
  if (ready == nullptr || ready->cooldown > 0 || !kEnabled.IsTrue(block.state)) return;
  const Container hopper = *Container::At(block);
  const bool pushed = !hopper.IsEmpty() && Push(hopper);
  const bool pulled = !IsFull(hopper, Direction::kUp) && take(hopper);
  if (!pushed && !pulled) return;
  if (auto* data = block.level.EditData<HopperData>(block.pos)) data->cooldown = kCooldown;
  const CauseScope moved(block.level.events(), LatestCause(hopper));
  hopper.SendChanged();
}

// Most hoppers are empty and have nothing over them, which takes few reads to see.
bool IsIdle(const Block& hopper, const BlockEntity& entity) {
  static const BlockId kComposter = BlockNamed("composter");
  const Level level = hopper.level;
  if (!std::ranges::all_of(entity.items, &ItemStack::empty)) return false;
  const BlockState above = level.GetBlock(hopper.pos.Above());
  return !HasTrait(level, above, trait::kMayHaveBlockEntity) && BlockOf(above) != kComposter &&
         !entity.other_keys.Contains("LootTable") &&
         (level.world().entities.table(level.id()).HoldsOnlyMarkers() ||
          !FirstEntityIn(level, IntakeOf(CentreOf(hopper.pos)), [](Actor) { return true; }));
}

void Tick(const Block& block) {
  BlockEntity* entity = block.level.EditBlockEntity(block.pos);
  auto* data = entity != nullptr ? std::get_if<HopperData>(&entity->data) : nullptr;
  if (data == nullptr) return;
  data->last_ticked = block.level.world().game_time;
  data->cooldown = std::max(data->cooldown, 1) - 1;
  if (data->cooldown > 0 || IsIdle(block, *entity)) return;
  Work(block, [&](const Container& hopper) { return PullIntoHopper(hopper, CentreOf(block.pos)); });
}

void OnEntityInside(const Block& block, Actor entity) {
  const auto* item = entity.Find<ItemEntity>();
  if (item != nullptr && !item->stack.empty() &&
      entity.box().Overlaps(IntakeOf(CentreOf(block.pos))))
    Work(block, [&](const Container& hopper) { return Absorb(hopper, entity); });
}

}  // namespace
}  // namespace hopper

// A hopper tells comparators once a whole move is done.
const ContainerRules kHopperSlots = {.after_set = [](const Block&, size_t, const ItemStack&) {},
                                     .after_take = [](const Block&, size_t) {}};

BlockBehaviour Hopper() {
  BlockBehaviour behaviour = ContainerBehaviour();
  behaviour.on_neighbour_update = [](const Block& block, BlockId) { hopper::FollowPower(block); };
  behaviour.on_placed = [](const Block& block, BlockState replaced, bool) {
    if (BlockOf(replaced) != block.id()) hopper::FollowPower(block);
  };
  behaviour.on_block_entity_tick = hopper::Tick;
  behaviour.on_entity_inside = hopper::OnEntityInside;
  return behaviour;
}

}  // namespace families

bool PullIntoHopper(const Container& hopper, const Vec3& centre) {
  const std::optional<Container> source =
      Container::ToReach(hopper.block().level, centre + Vec3{0, 1, 0});
  if (!source) {
    return (hopper.carrier() || !families::hopper::IsCovered(hopper.block())) &&
           AbsorbFirstItem(hopper, families::hopper::IntakeOf(centre));
  }
  const auto yields = source->rules().yields;
  return std::ranges::any_of(source->Reach(Direction::kDown), [&](uint8_t slot) {
    if ((*source)[slot].empty() || (yields != nullptr && !yields(*source, slot, hopper)))
      return false;
    if (!families::hopper::MoveOne(*source, slot, hopper, Direction::kUp)) return false;
    source->SendChanged();
    return true;
  });
}

bool AbsorbFirstItem(const Container& hopper, const Aabb& box) {
  return std::ranges::any_of(EntitiesIn(hopper.block().level, box, EntityTypeNamed("item")),
                             [&](Actor item) { return families::hopper::Absorb(hopper, item); });
}

}  // namespace tickscope::world
