#include "world_service/state/actor.h"

#include <utility>

#include "world_service/state/entity_behaviour.h"
#include "world_service/state/entity_lifecycle.h"
#include "world_service/state/entity_traits.h"
#include "world_service/state/parts/player.h"

namespace tickscope::world {

const EntityBehaviour& Actor::behaviour() const {
  const bool known = IsKnownType(type()) && !store().whole(handle_);
  return simulation_->hooks.entities[known ? static_cast<size_t>(type()) : kEntityTypeCount];
}

bool Actor::IsSpectator() const {
  return IsPlayer() && Get<Player>().game_mode == GameMode::kSpectator;
}

bool Actor::IsCreative() const {
  return IsPlayer() && Get<Player>().game_mode == GameMode::kCreative;
}

bool Actor::IsFireImmune() const {
  if (behaviour().fire_immune != nullptr) return behaviour().fire_immune(*this);
  return IsKnownType(type()) && InfoOf(type()).fire_immune;
}

void Actor::SetPosition(const Vec3& position) const {
  if (!position.IsFinite()) return;
  store().SetPosition(handle_, position);
  FollowChunk(world(), handle_);
}

void Actor::SetRotation(Rotation rotation) const {
  if (std::isfinite(rotation.yaw) && std::isfinite(rotation.pitch))
    store().SetRotation(handle_, rotation);
}

void Actor::PlaceAt(const Vec3& position, Rotation rotation) const {
  TakeCause();
  SetPosition(position);
  SetRotation(rotation);
  data_->previous_position = this->position();
  data_->previous_rotation = this->rotation();
}

void Actor::Remeasure() const {
  store().SetShape(handle_, MeasureEntity(world().rules, type(), *data_));
}

void Actor::Discard() const { DestroyEntity(*simulation_, handle_); }

Actor Spawn(Level level, EntityDraft draft) {
  draft.uuid = NewUuid(level.world());
  MeasureEntity(level.world().rules, draft);
  return {level.simulation(), EnterEntity(level, std::move(draft))};
}

}  // namespace tickscope::world
