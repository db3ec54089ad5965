#include <ranges>
#include <utility>

#include "world_service/entities/riding.h"
#include "world_service/physics/entity_actions.h"
#include "world_service/state/profiler.h"
#include "world_service/tick/phases.h"

namespace tickscope::world::phases {
namespace {

// By type, how many of those that ticked lack something that the game gives them.
using Shortfalls = absl::btree_map<EntityType, uint64_t>;

ProfileScope ProfileEntity(Actor entity) {
  return {entity.simulation(), [&](Profiler& profiler) {
            profiler.EnterThing(Profiler::Kind::kEntity, entity.block_pos(),
                                entity.store().TypeId(entity.type()));
            ++profiler.work().entity_ticks;
          }};
}

// The game ticks markers and displays too, which we leave off our list.
void CountRestingEntities(Level level) {
  const EntityStore& entities = level.world().entities;
  const EntityTable& table = entities.table(level.id());
  table.listed.ForEach([&](Row row) {
    const uint64_t order = entities.tick_order(table.handles[row]);
    if (order != 0 && !table.ticking.contains(order))
      ProfileEntity({level.simulation(), table.handles[row]});
  });
}

void RunOwnTick(Actor entity, Shortfalls& shortfalls) {
  const CauseScope own(entity.simulation().events, entity->cause);
  const ProfileScope profile = ProfileEntity(entity);
  const EntityBehaviour& behaviour = entity.behaviour();
  if (behaviour.fidelity != Fidelity::kExact && !Asks<&EntityBehaviour::is_exact>(entity))
    ++shortfalls[entity.type()];
  entity->previous_position = entity.position();
  entity->previous_rotation = entity.rotation();
  ++entity->age;
  if (behaviour.tick == nullptr) return;
  // A tick looks at every block in the hitbox.
  constexpr float kMaxVolume = 128 * 128 * 128;
  const EntityShape shape = entity.shape();
  if (4 * shape.half_x * shape.half_z * (shape.up + shape.down) > kMaxVolume) {
    entity.level().unmodelled().NotePresent(Unmodelled::Kind::kMechanic,
                                            "the tick of huge entities");
    // It would otherwise lie dying for ever.
    if (!entity.IsAlive()) entity.Discard();
    return;
  }
  behaviour.tick(entity);
}

bool IsOnTickList(Actor entity) { return entity.store().tick_order(entity.handle()) != 0; }

// Depth first, and in seat order. A stack may be too deep for recursion.
void TickPassengers(Actor root, Shortfalls& shortfalls) {
  std::vector<std::pair<Actor, Actor>> waiting;
  const auto add_passengers_of = [&](Actor vehicle) {
    for (const EntityHandle passenger : vehicle.passengers() | std::views::reverse)
      waiting.emplace_back(vehicle, vehicle.Other(passenger));
  };
  for (add_passengers_of(root); !waiting.empty();) {
    const auto [vehicle, passenger] = waiting.back();
    waiting.pop_back();
    if (passenger.vehicle() != vehicle || !IsOnTickList(passenger)) continue;
    const EntityBehaviour& behaviour = passenger.behaviour();
    passenger.SetMotion({});
    RunOwnTick(passenger, shortfalls);
    Seat(passenger);
    if (passenger.IsLiving()) passenger->fall_distance = 0;
    if (behaviour.after_ride != nullptr) behaviour.after_ride(passenger);
    add_passengers_of(passenger);
  }
}

}  // namespace

void TickEntities(Level level) {
  if (level.simulation().profiler() != nullptr) CountRestingEntities(level);
  const auto& ticking = level.world().entities.table(level.id()).ticking;
  // One that is added during the walk first ticks in the next.
  std::vector<EntityHandle> list;
  list.reserve(ticking.size());
  for (const auto& [order, entity] : ticking) list.push_back(entity);

  Shortfalls shortfalls;
  for (size_t turn = 0; turn < list.size(); ++turn) {
    if (turn + 2 < list.size()) {
      level.world().entities.Prefetch(list[turn + 2]);
      level.world().entities.PrefetchParts(list[turn + 1]);
    }
    const Actor entity(level.simulation(), list[turn]);
    if (entity.IsRemoved() || entity.level().id() != level.id()) continue;
    const EntityBehaviour& behaviour = entity.behaviour();
    if (behaviour.check_despawn != nullptr) behaviour.check_despawn(entity);
    if (!IsOnTickList(entity) || entity.vehicle()) continue;
    const auto tick = [&] {
      RunOwnTick(entity, shortfalls);
      TickPassengers(entity, shortfalls);
      level.events().FlushIfFull();
    };
    Blaming(level.simulation(), tick, [&] {
      const BlockPos pos = entity.block_pos();
      return fmt::format("the entity {} {} at {} {} {}", entity.store().TypeId(entity.type()),
                         entity.uuid().ToString(), pos.x, pos.y, pos.z);
    });
  }
  for (const auto& [type, count] : shortfalls)
    level.unmodelled().NotePresent(Unmodelled::Kind::kEntity, level.world().entities.TypeId(type),
                                   count);
  if (!list.empty() && !level.dimension().tickers.listeners.empty())
    level.unmodelled().NotePresent(Unmodelled::Kind::kMechanic,
                                   "most vibrations that entities make");
}

}  // namespace tickscope::world::phases
