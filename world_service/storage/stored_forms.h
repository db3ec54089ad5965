#pragma once

// What the writer and the reader of snapshots must agree on, besides the lists of fields.

#include <array>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>

#include "common/packs/pack.h"
#include "common/registry/damage_types.h"
#include "world_service/state/command_data.h"
#include "world_service/state/parts/all_parts.h"
#include "world_service/state/player_records.h"
#include "world_service/state/world.h"

namespace tickscope::world::stored {

template <typename T, typename... Listed>
concept OneOf = (std::is_same_v<T, Listed> || ...);

// It is private to TickerList.
using TickerSlotKind = decltype(std::get<0>(TickerList().Fields()).front().kind);

// Our own small enums, whose values are part of the format: add to their ends only. An enum that is
// in neither this list nor the next does not compile.
template <typename T>
concept Numbered =
    OneOf<T, Boat::Medium, Difficulty, Direction, EquipmentSlot, FarmAnimal::Variant, Fluid,
          GameMode, LidData::Motion, ModifierOperation, MoveOrder::Kind, PathType, Pose,
          RulesSource, Statistic::Kind, TickerSlotKind, Unmodelled::Kind, packs::Finding::Severity>;

// Those whose numbers are of one build or one world.
template <typename T>
concept Named = OneOf<T, Attribute, BlockId, DamageType, Effect, EntityType, ItemId, TickType>;

// Names that are not in the game's tables are empty.
std::string_view NameOf(const World& world, Attribute attribute);
std::string_view NameOf(const World& world, BlockId block);
std::string_view NameOf(const World& world, DamageType type);
std::string_view NameOf(const World& world, Effect effect);
std::string_view NameOf(const World& world, EntityType type);
std::string_view NameOf(const World& world, ItemId item);
std::string_view NameOf(const World& world, TickType type);
std::string_view SubjectOf(const World& world, Statistic statistic);

// These throw Unreadable for a name that means nothing.
void Find(World& world, std::string_view name, Attribute& attribute);
void Find(World& world, std::string_view name, BlockId& block);
void Find(World& world, std::string_view name, DamageType& type);
void Find(World& world, std::string_view name, Effect& effect);
void Find(World& world, std::string_view name, EntityType& type);
void Find(World& world, std::string_view name, ItemId& item);
void Find(World& world, std::string_view name, TickType& type);
// Its kind must be set.
void FindSubject(World& world, std::string_view name, Statistic& statistic);
BlockState StateNamed(std::string_view text, ForeignStates& foreign);

// In the order of AllParts.
inline constexpr auto kPartNames = std::to_array<std::string_view>(
    {"living",         "living_mob_keys", "armour_stand",   "player",         "mob",
     "mind",           "ageable",         "animal",         "farm_animal",    "sheep",
     "chicken",        "zombie",          "skeleton",       "creeper",        "hull",
     "minecart",       "furnace_cart",    "hopper_cart",    "tnt_cart",       "command_cart",
     "boat",           "cargo",           "item",           "experience_orb", "primed_tnt",
     "falling_block",  "projectile",      "thrown_item",    "arrow",          "spectral_arrow",
     "trident",        "fireball",        "large_fireball", "rocket",         "cloud",
     "lightning_bolt", "item_frame",      "painting",       "marker",         "interaction",
     "display",        "block_display",   "item_display",   "text_display"});

// Calls `visit(std::type_identity<Part>, name)` for each.
template <typename Visit, typename... Part>
void ForEachPart(Visit visit, PartList<Part...> /*all*/) {
  static_assert(sizeof...(Part) == kPartNames.size());
  size_t index = 0;
  (visit(std::type_identity<Part>(), kPartNames[index++]), ...);
}

using BlockEntityData = decltype(BlockEntity::data);
inline constexpr auto kBlockEntityDataNames = std::to_array<std::string_view>(
    {"", "moving_block", "comparator", "hopper", "furnace", "brewing", "crafter", "lid", "gateway",
     "spawner", "jukebox", "lectern", "bookshelf", "sculk_sensor"});
static_assert(kBlockEntityDataNames.size() == std::variant_size_v<BlockEntityData>);

// Gives each row of a species' two tables a name that is its own, such as "avoid#2".
std::vector<std::string> GoalRowNames(EntityType type, bool targeting);

// Some values that are stored as if they were a struct's fields. `names` is a constant.
template <typename... Values>
struct View {
  View(const char* names, Values&... values) : names(names), values(values...) {}

  const char* FieldNames() const { return names; }
  std::tuple<Values&...> Fields() const { return values; }

  const char* names;
  std::tuple<Values&...> values;
};

// These take a const value to write, and another to read.

// What loading a world's packs depends on.
template <typename AnyWorld, typename GameRules>
auto Foundations(AnyWorld& world, GameRules& game_rules) {
  static_assert(std::tuple_size_v<decltype(world.Fields())> == 25, "Store the new field too.");
  return View(
      "rules_source, seed, game_time, day_time, clocks, weather, game_rules, difficulty, "
      "spawn, spawn_dimension, dimensions, advancements, has_unloaded_packs",
      world.rules_source, world.seed, world.game_time, world.day_time, world.clocks, world.weather,
      game_rules, world.difficulty, world.spawn, world.spawn_dimension, world.dimensions,
      world.advancements, world.has_unloaded_packs);
}

// The rest, which takes the place of whatever loading them has changed.
template <typename AnyWorld>
auto Contents(AnyWorld& world) {
  return View(
      "selector_random, uuid_random, entity_random, last_entity_id, entities, stored_players, "
      "scoreboard, command_data, player_records, pack_digest, unmodelled_in_ticks, pace, "
      "last_event",
      world.selector_random, world.uuid_random, world.entity_random, world.last_entity_id,
      world.entities, world.stored_players, world.scoreboard, world.command_data,
      world.player_records, world.pack_digest, world.unmodelled_in_ticks, world.pace,
      world.last_event);
}

template <typename Pack>
auto PackView(Pack& pack) {
  return View("id, name, meta, files, findings, digest", pack.id, pack.name, pack.meta_bytes,
              pack.files, pack.findings, pack.digest);
}

template <typename File>
auto FileView(File& file) {
  return View("kind, id, is_tag, file, bytes, from_game, overlay", file.name.kind, file.name.id,
              file.name.is_tag, file.resource.file, file.resource.bytes, file.resource.from_game,
              file.overlay);
}

template <typename Finding>
auto FindingView(Finding& finding) {
  return View("severity, key, file, line, column, message", finding.severity, finding.key,
              finding.file, finding.line, finding.column, finding.message);
}

// An entity, less what is in Entity and its parts. Others go by UUID.
struct EntityFrame {
  Uuid uuid;
  EntityType type{};
  Vec3 position;
  Rotation rotation;
  EntityShape shape;
  std::vector<std::string> tags;
  std::vector<Uuid> passengers;
  // For a part of a dragon.
  std::optional<Uuid> whole;
  // The rows of its goals' tables, which its Mind refers to by number.
  std::vector<std::string> goals;
  std::vector<std::string> targeting;
  TICKSCOPE_FIELDS(uuid, type, position, rotation, shape, tags, passengers, whole, goals, targeting)
};

// The orders of one dimension's entities, besides that of its list.
struct EntityOrders {
  std::vector<Uuid> ticking;
  std::vector<Uuid> sections;
  TICKSCOPE_FIELDS(ticking, sections)
};

struct HeldScore {
  std::string objective;
  int32_t value = 0;
  bool locked = true;
  nbt::Compound appearance;
  TICKSCOPE_FIELDS(objective, value, locked, appearance)
};

struct ScoreHolder {
  std::string name;
  std::optional<std::string> team;
  std::vector<HeldScore> scores;
  TICKSCOPE_FIELDS(name, team, scores)
};

struct Scores {
  std::map<std::string, Objective> objectives;
  std::map<std::string, Team> teams;
  std::map<std::string, std::string> display_slots;
  std::vector<ScoreHolder> holders;
  TICKSCOPE_FIELDS(objectives, teams, display_slots, holders)
};

// These two name blobs.
struct Chunks {
  std::string ground;
  // That of a save's Manifest.
  std::optional<std::string> saved;
  std::map<ChunkPos, std::string> written;
  TICKSCOPE_FIELDS(ground, saved, written)
};

struct Packs {
  std::vector<std::string> enabled;
  std::vector<std::string> disabled;
  int32_t permission = 0;
  std::optional<std::string> saved_structures;
  packs::Findings refusals;
  TICKSCOPE_FIELDS(enabled, disabled, permission, saved_structures, refusals)
};

// The chunks of one dimension of a save.
struct Manifest {
  uint64_t digest = 0;
  std::vector<ChunkPos> positions;
  std::vector<std::string> blobs;
  TICKSCOPE_FIELDS(digest, positions, blobs)
};

}  // namespace tickscope::world::stored
