#pragma once

// The plain structs that make up an entity. What selectors scan is in EntityTable's columns.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/geometry/vec3.h"
#include "common/java/random.h"
#include "common/nbt/tag.h"
#include "common/registry/blocks.h"
#include "common/registry/entity_types.h"
#include "common/text/uuid.h"
#include "world_service/state/advancements.h"
#include "world_service/state/entity_parts.h"
#include "world_service/state/handles.h"

namespace tickscope::world {

inline constexpr size_t kMaxTagsPerEntity = 1024;

// How far a hitbox reaches from the entity's position. Floats, as the game halves widths in floats.
struct EntityShape {
  float half_x = 0;
  float half_z = 0;
  float down = 0;
  float up = 0;
  TICKSCOPE_FIELDS(half_x, half_z, down, up)

  Aabb At(const Vec3& position) const {
    return {{position.x - half_x, position.y - down, position.z - half_z},
            {position.x + half_x, position.y + up, position.z + half_z}};
  }
};

// A hitbox before it is placed.
struct BodySize {
  float width = 0;
  float height = 0;
  float eye_height = 0;

  BodySize Times(float factor) const {
    return {width * factor, height * factor, eye_height * factor};
  }
};

enum class Pose : uint8_t { kStanding, kCrouching, kSwimming, kGliding, kSleeping, kDying };

// A move whose block effects are still to come.
struct Movement {
  Vec3 from;
  Vec3 to;
  // What was asked for, which decides the order of the axes.
  Vec3 wanted;
  TICKSCOPE_FIELDS(from, to, wanted)
};

struct PortalVisit {
  BlockId block{};
  BlockPos pos;
  int32_t ticks_waited = 0;
  // Since the entity's last tick.
  bool touched = true;
  TICKSCOPE_FIELDS(block, pos, ticks_waited, touched)
};

// What an entity's moves and its base tick found around it. None of it is saved.
struct Contact {
  // Whether the last move was cut short on x or z, and on y.
  bool wall = false;
  bool floor_or_ceiling = false;
  bool in_water = false;
  bool in_powder_snow = false;
  bool was_in_powder_snow = false;
  // It is on the ground, and no block holds it up.
  bool unsupported = false;
  Fluid at_eyes = Fluid::kNone;
  std::optional<BlockPos> support;
  std::optional<PortalVisit> portal;
  double water_depth = 0;
  double lava_depth = 0;
  // What a block such as a cobweb does to the next move. Zero for nothing.
  Vec3 slowdown;
  // What pistons have asked for in the tick `piston_time`.
  Vec3 piston_push;
  int64_t piston_time = 0;
  std::vector<Movement> moves;
  TICKSCOPE_FIELDS(wall, floor_or_ceiling, in_water, in_powder_snow, was_in_powder_snow,
                   unsupported, at_eyes, support, portal, water_depth, lava_depth, slowdown,
                   piston_push, piston_time, moves)
};

// What every entity has. No index depends on these, so they may be changed freely.
struct Entity {
  // From one counter for the whole world. It staggers work between ticks.
  int32_t id = 0;
  // Ticks since it was made or loaded; not the saved `Age`.
  int32_t age = 0;
  JavaRandom random;
  // Change it with Actor::SetMotion, which refuses what is not finite.
  Vec3 motion;
  // At the start of its last tick.
  Vec3 previous_position;
  Rotation previous_rotation;
  double fall_distance = 0;
  float eye_height = 0;
  int32_t portal_cooldown = 0;
  int32_t riding_cooldown = 0;
  int32_t invulnerable_ticks = 0;
  int32_t ticks_frozen = 0;
  int32_t air = 300;
  int32_t fire = 0;
  Pose pose = Pose::kStanding;
  bool first_tick = true;
  bool passes_through_blocks = false;
  bool sneaking = false;
  bool sprinting = false;
  bool swimming = false;
  bool on_ground = false;
  bool invulnerable = false;
  bool custom_name_visible = false;
  bool silent = false;
  bool no_gravity = false;
  bool glowing = false;
  bool has_visual_fire = false;
  // Whether the game itself wrote `other_keys`, in the version that we follow. If not, a key that
  // is missing there may be one that the game would have filled in.
  bool has_all_keys = false;
  Contact contact;
  // A text component.
  std::optional<nbt::Tag> custom_name;
  // The saved keys that no key table names, kept intact.
  nbt::Compound other_keys;
  Parts parts;
  // The event that last added, pushed, placed or hurt it: the cause of what its own tick does.
  EventId cause = 0;
  TICKSCOPE_FIELDS(id, age, random, motion, previous_position, previous_rotation, fall_distance,
                   eye_height, portal_cooldown, riding_cooldown, invulnerable_ticks, ticks_frozen,
                   air, fire, pose, first_tick, passes_through_blocks, sneaking, sprinting,
                   swimming, on_ground, invulnerable, custom_name_visible, silent, no_gravity,
                   glowing, has_visual_fire, has_all_keys, contact, custom_name, other_keys, parts)
};

// The two parts that selectors look at.
struct Living;
struct Player;

// The values are the game's.
enum class GameMode : uint8_t { kSurvival, kCreative, kAdventure, kSpectator };

// Who wrote an entity's NBT: a user, or the game.
enum class KeyOrigin : uint8_t { kTyped, kOtherVersion, kThisVersion };
constexpr KeyOrigin SavedOrigin(bool has_all_keys) {
  return has_all_keys ? KeyOrigin::kThisVersion : KeyOrigin::kOtherVersion;
}

// A whole entity that is not in a world yet.
struct EntityDraft {
  EntityType type{};
  std::optional<Uuid> uuid;
  Vec3 position;
  Rotation rotation;
  EntityShape shape;
  std::vector<std::string> tags;
  Entity entity;

  // Its type must have the part.
  template <typename Part>
  Part& Get() {
    return *entity.parts.Find<Part>();
  }
};

// An entity of a chunk that is not loaded, with its `id` and its passengers.
struct StoredEntity {
  nbt::Compound nbt;
  // See Entity.
  bool has_all_keys = false;
  TICKSCOPE_FIELDS(nbt, has_all_keys)
};

// A player who is not online.
struct StoredPlayer {
  Uuid uuid;
  // The UUID as text, if the name is not known.
  std::string name;
  // With `Dimension`, and `RootVehicle` if they ride something.
  nbt::Compound nbt;
  bool has_all_keys = false;
  PlayerAdvancements advancements;
  TICKSCOPE_FIELDS(uuid, name, nbt, has_all_keys, advancements)
};

}  // namespace tickscope::world
