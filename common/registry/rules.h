#pragma once

// The versions of the game that a world can follow. Where versions differ, the decision is a field
// of Rules, so that another version is a new row.

#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "common/text/string_reader.h"

namespace tickscope {

struct PackFormat {
  int32_t major = 0;
  int32_t minor = 0;

  auto operator<=>(const PackFormat&) const = default;
};

// The values here are those of 1.21.11.
struct Rules {
  std::string_view name = "1.21.11";
  // That of its last patch release.
  int data_version = 4671;
  PackFormat pack_format{94, 1};

  // Commands.
  bool world_clocks = false;
  bool swing_command = false;
  bool swing_animations = false;
  bool compute_command = false;
  bool post_effects = false;
  // `mob.inventory.*` in place of `villager.*`.
  bool mob_inventory_slots = false;
  // Ranges and slot sources, `item fill`, `item override` and `execute if slots`.
  bool slot_sources = false;
  // The `nbt` of a text component shows values as `data get` does.
  bool printed_nbt_text = false;
  bool exact_team_colours = false;
  // `gamerule`, `time set` and `fillbiome` that change nothing, and `give` over its limit.
  bool idle_commands_fail = false;
  // `team join` and `team leave`.
  bool teams_count_changes = false;
  bool signs_need_op_features = false;
  bool signs_default_to_rotation_8 = false;

  // Selectors and ids.
  bool refuses_namespace_of_dots = false;
  // `team=a` may not follow `team=!b`.
  bool exclusive_team_option = false;
  bool type_tags_count_as_negated = false;

  // Files of data packs.
  // The providers `sum` and `environment_attribute`, the check of such an attribute, a player's
  // `food`, and random dyes and potions.
  bool environment_loot = false;
  bool bare_recipe_results = false;
  bool reshaped_special_recipes = false;
  // The keys of an entity predicate are ids, and an unknown one is an error.
  bool entity_predicate_ids = false;
  bool test_difficulty = false;
  // Predicates, loot, providers and advancements name their kind under `type`.
  bool typed_loot = false;
  // Also that `cookingtime` is required, and doubled for smokers and blast furnaces.
  bool brewing_recipes = false;

  // NBT.
  // `AgeLocked` and `sound_variant`.
  bool age_locks = false;
  bool saves_hurt_timestamp = true;
  bool bed_block_entities = true;
  // Their new sizes are not known.
  bool resized_bees_and_rabbits = false;
  // `{id, properties}`, or a bare id.
  bool short_block_states = false;
  bool int_furnace_timers = false;
  bool saves_invulnerable_time = false;
  bool team_on_any_entity = false;

  // Motion. Unless it is settled, these are those of another version, and moving by them is
  // reported.
  bool motion_is_settled = true;
  double item_vertical_drag = 0.98;
  // Whether blocks act on a resting item in the ticks in which it does not move.
  bool resting_items_touch_blocks = false;
  // Off rails.
  double cart_air_drag = 0.95F;
  float baby_villager_width = 0.3F;
  float baby_villager_height = 0.975F;
};

// Why a world follows its rules. The later beat the earlier.
enum class RulesSource : uint8_t { kDefault, kPacks, kSave, kAsked };

// Oldest first.
std::span<const Rules> AllRules();
const Rules& DefaultRules();
// A patch release, such as "26.1.2", has the rules of its line. Null if there are none.
const Rules* FindRules(std::string_view name);
// The oldest in which a decision differs from that of the default.
const Rules& RulesThatChanged(bool Rules::* decision);
// The message for a name that has none.
std::string NoSuchRules(std::string_view name);
// The oldest that can hold data of this DataVersion, or else the newest.
const Rules& RulesOfData(int data_version);

inline const Rules& RulesOf(const StringReader& reader) {
  return reader.rules() != nullptr ? *reader.rules() : DefaultRules();
}

// The version that writes this DataVersion, for messages: "1.20.1", "a snapshot before 1.21"
// or "a version after 26.3".
std::string DescribeDataVersion(int data_version);
// The same for a pack's format, which may be of several: "1.21 and 1.21.1". Empty if it is not
// known.
std::string_view DescribePackFormat(int32_t major);

}  // namespace tickscope
