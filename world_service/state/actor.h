#pragma once

#include "world_service/state/level.h"

namespace tickscope::world {

struct EntityBehaviour;

// One entity of a running simulation, or none: what entity code acts on. Cheap to make and copy.
// References to its data and parts last until the tick or command ends.
class Actor {
 public:
  Actor() = default;
  // None, if the handle is empty or its entity no longer exists.
  Actor(Simulation& simulation, EntityHandle handle) {
    if (!simulation.world.entities.Exists(handle)) return;
    simulation_ = &simulation;
    handle_ = handle;
    data_ = &simulation.world.entities.entity(handle);
  }

  explicit operator bool() const { return data_ != nullptr; }
  bool operator==(const Actor& other) const { return data_ == other.data_; }
  // Empty for none. All else needs an entity.
  EntityHandle handle() const { return handle_; }

  Simulation& simulation() const { return *simulation_; }
  World& world() const { return simulation_->world; }
  EntityStore& store() const { return world().entities; }
  Level level() const { return {*simulation_, store().dimension(handle_)}; }
  // Another entity of the same world, or none.
  Actor Other(EntityHandle other) const { return {*simulation_, other}; }
  Actor Other(const std::optional<Uuid>& uuid) const {
    return uuid ? Other(store().Find(*uuid)) : Actor();
  }

  Entity* operator->() const { return data_; }
  Entity& data() const { return *data_; }
  // Null if its type lacks the part.
  template <typename Part>
  Part* Find() const {
    return data_->parts.Find<Part>();
  }
  template <typename Part>
  Part& Get() const {
    return *Find<Part>();
  }
  const EntityBehaviour& behaviour() const;
  JavaRandom& random() const { return data_->random; }

  EntityType type() const { return store().type(handle_); }
  const Uuid& uuid() const { return store().uuid(handle_); }
  Vec3 position() const { return store().position(handle_); }
  BlockPos block_pos() const { return BlockAt(position()); }
  Vec3 eyes() const { return position() + Vec3{0, data_->eye_height, 0}; }
  Rotation rotation() const { return store().rotation(handle_); }
  EntityShape shape() const { return store().shape(handle_); }
  Aabb box() const { return shape().At(position()); }
  float width() const { return shape().half_x * 2; }
  float height() const { return shape().up + shape().down; }
  Actor vehicle() const { return Other(store().vehicle(handle_)); }
  // Mounting and dismounting invalidate it.
  std::span<const EntityHandle> passengers() const { return store().passengers(handle_); }

  bool IsRemoved() const { return store().IsRemoved(handle_); }
  bool IsAlive() const { return store().IsAlive(handle_); }
  bool IsLiving() const { return Find<Living>() != nullptr; }
  bool IsPlayer() const { return type() == kPlayerType; }
  bool IsSpectator() const;
  bool IsCreative() const;
  bool IsFireImmune() const;
  bool IsBurning() const { return data_->fire > 0 && !IsFireImmune(); }
  bool IsInLava() const { return !data_->first_tick && data_->contact.lava_depth > 0; }
  // `types` is from FindEntityTypeTag.
  bool IsAmong(const EntityTypeSet& types) const {
    return static_cast<size_t>(type()) < kEntityTypeCount && types[static_cast<size_t>(type())];
  }
  bool SharesStackWith(Actor other) const {
    return store().root(handle_) == store().root(other.handle_);
  }

  // These three ignore a value that is not finite, as the game does.
  void SetMotion(const Vec3& motion) const {
    if (motion.IsFinite()) data_->motion = motion;
  }
  void SetPosition(const Vec3& position) const;
  void SetRotation(Rotation rotation) const;

  // What is happening now becomes the cause of what it goes on to do.
  void TakeCause() const {
    if (simulation_->events.cause() != 0) data_->cause = simulation_->events.cause();
  }
  void AddMotion(const Vec3& change) const {
    TakeCause();
    SetMotion(data_->motion + change);
  }
  void ScaleMotion(double x, double y, double z) const { SetMotion(data_->motion.Times(x, y, z)); }
  // Also makes them its previous position and rotation.
  void PlaceAt(const Vec3& position, Rotation rotation) const;
  // Brings its hitbox and eye height up to date with its parts.
  void Remeasure() const;
  // Removes it for good, with no drops. Not for players.
  void Discard() const;

 private:
  Simulation* simulation_ = nullptr;
  EntityHandle handle_;
  Entity* data_ = nullptr;
};

// Adds a draft that NewDraft made, giving it a UUID.
Actor Spawn(Level level, EntityDraft draft);

}  // namespace tickscope::world
