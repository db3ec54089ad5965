#include "world_service/blocks/pistons/carry_entities.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "world_service/blocks/entities_in_box.h"
#include "world_service/blocks/pistons/piston_states.h"
#include "world_service/physics/block_effects.h"
#include "world_service/physics/collision.h"
#include "world_service/physics/move.h"

namespace tickscope::world::pistons {
namespace {

constexpr double kHalfStep = 0.5;
// An entity is moved this much further than it needs to be.
constexpr double kClearance = 0.01;

Direction WayOf(const MovingBlock& moving) {
  return moving.extending ? moving.facing : Opposite(moving.facing);
}

bool IsRetractingBase(const MovingBlock& moving) {
  return moving.source && !moving.extending && kExtended.IsOn(moving.carried);
}

// Where the low corner of its shape is now.
Vec3 OriginOf(const Block& block, const MovingBlock& moving) {
  const float shift = moving.extending ? moving.progress - 1 : 1 - moving.progress;
  return LowCorner(block.pos) + StepOf(moving.facing) * shift;
}

std::span<const Aabb> HeadShape(Direction facing, bool is_short) {
  const PistonStates& states = StatesFor(facing, kPlainBase);
  return CollisionBoxes(is_short ? states.short_head : states.head);
}

// The space that the leading face of a box crosses in one half step.
Aabb SlabAhead(Aabb box, Direction way) {
  const Axis axis = AxisOf(way);
  const double face = (SignOf(way) > 0 ? box.max : box.min)[axis];
  box.min[axis] = box.max[axis] = face;
  return box.SweptBy(StepOf(way) * kHalfStep);
}

// How far `box` must go that way to be clear of `space`.
double DistanceOutOf(const Aabb& space, Direction way, const Aabb& box) {
  const Axis axis = AxisOf(way);
  return SignOf(way) > 0 ? space.max[axis] - box.min[axis] : box.max[axis] - space.min[axis];
}

// Meanwhile, blocks that travel the way of `push` are no obstacle.
void Shove(Actor entity, Direction push, Direction way, double distance) {
  if (entity.IsRemoved()) return;
  std::optional<Direction>& pushing = entity.simulation().piston_push;
  const Vec3 from = entity.position();
  const size_t moves_before = entity->contact.moves.size();
  pushing = push;
  entity.TakeCause();
  Move(entity, Mover::kPiston, StepOf(way) * distance);
  if (entity->contact.moves.size() > moves_before) entity->contact.moves.pop_back();
  ApplyBlockEffects(entity, from, entity.position());
  pushing.reset();
}

// What a head has dragged into its own base goes out at the front again.
void ClearBase(const Block& base, Actor entity, Direction way) {
  const Aabb cell = CellAt(base.pos);
  if (!entity.box().Overlaps(cell)) return;
  const double distance = DistanceOutOf(cell, Opposite(way), entity.box());
  if (distance - 1 >= kClearance) return;
  Shove(entity, way, Opposite(way), std::min(distance + kClearance, kHalfStep) + kClearance);
}

void PushEntities(const Block& block, const MovingBlock& moving) {
  const std::span<const Aabb> shape = IsRetractingBase(moving)
                                          ? HeadShape(moving.facing, moving.progress > 0.25F)
                                          : CollisionBoxes(moving.carried);
  if (shape.empty()) return;
  const Direction way = WayOf(moving);
  const Vec3 origin = OriginOf(block, moving);
  Aabb bounds = shape.front();
  for (const Aabb& box : shape) bounds = bounds.JoinedWith(box);
  const Aabb reach = bounds.MovedBy(origin).SweptBy(StepOf(way) * kHalfStep);

  for (const Actor entity : EntitiesIn(block.level, reach, YieldsToPistons)) {
    if (BlockOf(moving.carried) == kSlime) {
      if (entity.IsPlayer()) {
        block.level.unmodelled().Note(Unmodelled::Kind::kMechanic,
                                      "slime blocks launching players");
        continue;
      }
      Vec3 motion = entity->motion;
      motion[AxisOf(way)] = SignOf(way);
      entity.SetMotion(motion);
    }
    double distance = 0;
    for (const Aabb& box : shape) {
      const Aabb slab = SlabAhead(box.MovedBy(origin), way);
      if (slab.Overlaps(entity.box()))
        distance = std::max(distance, DistanceOutOf(slab, way, entity.box()));
    }
    if (distance <= 0) continue;
    Shove(entity, way, way, std::min(distance, kHalfStep) + kClearance);
    if (moving.source && !moving.extending) ClearBase(block, entity, way);
  }
}

void DragOnHoney(const Block& block, const MovingBlock& moving) {
  const Direction way = WayOf(moving);
  if (BlockOf(moving.carried) != kHoney || IsVertical(way)) return;
  const Aabb above =
      Aabb{{0, CollisionBoxes(moving.carried).front().max.y, 0}, {1, 1.500001, 1}}.MovedBy(
          OriginOf(block, moving));
  const auto is_stuck = [&](Actor entity) {
    const Vec3 feet = entity.position();
    const bool is_over = feet.x >= above.min.x && feet.x <= above.max.x && feet.z >= above.min.z &&
                         feet.z <= above.max.z;
    return YieldsToPistons(entity) && entity->on_ground &&
           (is_over || entity->contact.support == block.pos);
  };
  for (const Actor entity : EntitiesIn(block.level, above, is_stuck))
    Shove(entity, way, way, kHalfStep);
}

}  // namespace

void CarryEntities(const Block& block, const MovingBlock& moving) {
  PushEntities(block, moving);
  DragOnHoney(block, moving);
}

void AddMovingObstacles(const Block& block, Actor /*mover*/, Obstacles& obstacles) {
  const auto* moving = block.level.Data<MovingBlock>(block.pos);
  if (moving == nullptr) return;
  if (IsRetractingBase(*moving)) {
    obstacles.AddShape(CollisionBoxes(kExtended.WithBool(moving->carried, true)),
                       LowCorner(block.pos));
  }
  if (moving->progress < 1 && block.level.simulation().piston_push == WayOf(*moving)) return;
  const bool is_nearly_done = 1 - moving->progress < 0.25F;
  obstacles.AddShape(moving->source ? HeadShape(moving->facing, moving->extending != is_nearly_done)
                                    : CollisionBoxes(moving->carried),
                     OriginOf(block, *moving));
}

}  // namespace tickscope::world::pistons
