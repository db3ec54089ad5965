#include "common/registry/changed_names.h"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include "common/registry/block_property.h"
#include "common/text/id.h"

namespace tickscope {
namespace changed_names {
namespace {

// Kinds and names are separated by spaces. A `%` stands for each colour of dye, and a `$` for each
// slot of a mob's inventory.
struct Row {
  std::string_view release;
  std::string_view kinds;
  std::string_view names;
};

// `new<old` takes over what a name meant, although that name stays.
constexpr Row kAdded[] = {
    {"26.1", "block item", "golden_dandelion"},
    {"26.1", "block", "potted_golden_dandelion"},
    {"26.1", "note_block_instrument", "trumpet trumpet_exposed trumpet_oxidized trumpet_weathered"},
    {"26.1", "particle_type", "pause_mob_growth reset_mob_growth"},
    {"26.1", "data_component_type",
     "additional_trade_cost cat/sound_variant chicken/sound_variant cow/sound_variant dye "
     "pig/sound_variant"},
    {"26.1", "loot_condition_type", "environment_attribute_check"},
    {"26.1", "loot_function_type", "set_random_dyes set_random_potion"},
    {"26.1", "loot_number_provider_type", "environment_attribute sum"},
    {"26.1", "recipe_serializer", "crafting_dye crafting_imbue"},
    {"26.1", "tags/block",
     "beneath_bamboo_podzol_replaceable beneath_tree_podzol_replaceable "
     "cannot_replace_below_tree_trunk cannot_support_kelp cannot_support_seagrass "
     "enables_bubble_column_drag_down enables_bubble_column_push_up forest_rock_can_place_on "
     "grass_blocks grows_crops huge_brown_mushroom_can_place_on huge_red_mushroom_can_place_on "
     "ice_spike_replaceable moss_blocks mud prevents_nearby_leaf_decay "
     "support_override_cactus_flower supports_azalea supports_cactus supports_chorus_flower "
     "supports_chorus_plant supports_cocoa supports_crimson_fungus supports_crimson_roots "
     "supports_crops supports_frogspawn supports_hanging_mangrove_propagule supports_lily_pad "
     "supports_mangrove_propagule supports_melon_stem supports_melon_stem_fruit "
     "supports_nether_sprouts supports_nether_wart supports_pumpkin_stem "
     "supports_pumpkin_stem_fruit supports_stem_crops supports_stem_fruit supports_sugar_cane "
     "supports_sugar_cane_adjacently supports_vegetation supports_warped_fungus "
     "supports_warped_roots supports_wither_rose"},
    {"26.1", "tags/block", "substrate_overworld<dirt"},
    {"26.1", "tags/entity_type", "cannot_be_age_locked"},
    {"26.1", "tags/fluid",
     "bubble_column_can_occupy supports_frogspawn supports_lily_pad "
     "supports_sugar_cane_adjacently"},

    {"26.2", "block item",
     "chiseled_cinnabar chiseled_sulfur cinnabar cinnabar_brick_slab cinnabar_brick_stairs "
     "cinnabar_brick_wall cinnabar_bricks cinnabar_slab cinnabar_stairs cinnabar_wall "
     "polished_cinnabar polished_cinnabar_slab polished_cinnabar_stairs polished_cinnabar_wall "
     "polished_sulfur polished_sulfur_slab polished_sulfur_stairs polished_sulfur_wall "
     "potent_sulfur sulfur sulfur_brick_slab sulfur_brick_stairs sulfur_brick_wall sulfur_bricks "
     "sulfur_slab sulfur_spike sulfur_stairs sulfur_wall"},
    {"26.2", "item", "music_disc_bounce sulfur_cube_bucket sulfur_cube_spawn_egg"},
    {"26.2", "entity_type", "sulfur_cube"},
    {"26.2", "attribute",
     "air_drag_modifier below_name_distance bounciness friction_modifier name_tag_distance"},
    {"26.2", "particle_type",
     "geyser geyser_base geyser_plume geyser_poof noxious_gas noxious_gas_cloud sulfur_bubbles "
     "sulfur_cube_goo"},
    {"26.2", "data_component_type", "sulfur_cube_content"},
    {"26.2", "damage_type", "sulfur_cube_hot"},
    {"26.2", "test_environment_type", "difficulty"},
    {"26.2", "worldgen/biome", "sulfur_caves"},
    {"26.2", "tags/block",
     "causes_continuous_geyser_eruptions causes_periodic_geyser_eruptions concrete "
     "default_immune_to fox_immune_to glazed_terracotta polar_bear_immune_to "
     "shears_extreme_breaking_speed shears_major_breaking_speed shears_minor_breaking_speed "
     "snow_golem_immune_to speleothems stray_immune_to sulfur_spike_replaceable_blocks "
     "suppresses_bounce wither_immune_to wither_skeleton_immune_to"},
    {"26.2", "tags/entity_type", "not_affected_by_geysers"},

    {"26.3", "block item",
     "%_concrete_slab %_concrete_stairs %_wool_slab %_wool_stairs orange_poplar_leaves "
     "poplar_button poplar_door poplar_fence poplar_fence_gate poplar_hanging_sign poplar_log "
     "poplar_planks poplar_pressure_plate poplar_sapling poplar_shelf poplar_sign poplar_slab "
     "poplar_stairs poplar_trapdoor poplar_wood red_poplar_leaves red_shrub shelf_mushroom "
     "straw_bed stripped_poplar_log stripped_poplar_wood yellow_poplar_leaves"},
    {"26.3", "block", "poplar_wall_hanging_sign poplar_wall_sign potted_poplar_sapling"},
    {"26.3", "item",
     "%_cushion abandoned_camp_map buried_ancient_city_map buried_mineshaft_map "
     "buried_treasure_map buried_trial_chambers_map desert_pyramid_map desert_village_map "
     "jungle_pyramid_map ocean_monument_map plains_village_map savanna_village_map "
     "snowy_village_map swamp_hut_map taiga_village_map warm_ocean_ruins_map woodland_mansion_map"},
    {"26.3", "entity_type item", "poplar_boat poplar_chest_boat"},
    {"26.3", "entity_type", "cushion"},
    {"26.3", "particle_type", "orange_poplar_leaves red_poplar_leaves yellow_poplar_leaves"},
    {"26.3", "data_component_type",
     "block_transformer brewing_fuel compostable cooking_fuel cushion/color interact_animation "
     "mob_visibility provides_pottery_pattern sign_text_back sign_text_front villager_food waxed"},
    {"26.3", "custom_stat", "sleep_in_straw_bed"},
    {"26.3", "loot_condition_type", "float_value_check"},
    {"26.3", "loot_number_provider_type",
     "abs avg ceil conditional cos div floor floor_div floor_mod from_float from_int length max "
     "min mod mul negate "
     "number_dispatcher pow round sin sqrt sub truncate weighted_list"},
    {"26.3", "recipe_serializer", "brewing"},
    {"26.3", "slot_source_type", "reference"},
    {"26.3", "worldgen/biome", "dappled_forest"},
    {"26.3", "tags/block",
     "blocks_dolphin_jump blocks_fluid_flow blocks_lava_fire_spread blocks_motion "
     "blocks_motion_in_heightmap blocks_motion_in_heightmap_no_leaves blocks_motion_no_leaves "
     "cannot_place_basalt_pillar_on cat_does_not_teleport_to cats_can_lie_on cats_can_sit_on "
     "causes_suffocation concrete_slabs concrete_stairs conduit_effect_block "
     "cushion_uses_collision_shape dangerous_for_teleportation enderman_does_not_teleport_to "
     "entities_can_teleport_to height_specific_ore_replaceables ice_melts_when_destroyed_above "
     "nether_portal_frame ores poplar_logs required_for_poplar_leaf_ambience "
     "sculk_growth_inhibitors shulker_does_not_teleport_to skulls speeds_up_zombie_villager_curing "
     "turns_into_dirt_path turns_into_farmland uncarvable villager_babies_can_jump_on_bed "
     "villagers_can_sleep_on_bed washed_away_by_fluids wool_slabs wool_stairs"},
    {"26.3", "tags/entity_type", "cannot_be_dismounted_by_item_usage"},
    {"26.3", "tags/fluid",
     "axolotl_tries_to_find dolphin_tries_to_find entity_floatable frog_tries_to_find_land_near"},
};

// `old>new` is a renaming. `old>>other` has a successor that is no new name.
constexpr Row kRemoved[] = {
    {"1.17", "block item", "grass_path>dirt_path"},
    {"1.20", "loot_condition_type", "alternative>any_of"},
    {"1.20.3", "block item", "grass>short_grass"},
    {"1.20.5", "loot_function_type", "copy_nbt>copy_custom_data set_nbt>set_custom_data"},
    {"1.20.5", "item", "scute>turtle_scute"},
    {"1.20.5", "enchantment", "sweeping>sweeping_edge"},
    {"1.20.5", "particle_type", "ambient_entity_effect>entity_effect"},
    {"1.20.5", "slot", "horse.armor>armor.body"},
    {"1.21", "loot_condition_type",
     "random_chance_with_looting>random_chance_with_enchanted_bonus"},
    {"1.21", "loot_function_type", "looting_enchant>enchanted_count_increase"},
    {"1.21", "loot_role",
     "direct_killer>direct_attacker killer>attacker killer_player>attacking_player"},
    {"1.21.2", "trigger_type", "killed_by_crossbow>killed_by_arrow"},
    {"1.21.2", "entity_type", "boat>oak_boat chest_boat>oak_chest_boat"},
    {"1.21.2", "data_component_type", "fire_resistant>damage_resistant"},
    {"1.21.5", "entity_type", "potion>splash_potion"},
    {"1.21.5", "slot", "horse.saddle>saddle"},
    {"1.21.5", "data_component_type",
     "hide_additional_tooltip>tooltip_display hide_tooltip>tooltip_display"},
    {"1.21.9", "block item", "chain>iron_chain"},
    {"1.21.9", "game_rule", "spawnChunkRadius"},

    {"26.1", "slot", "villager.$>mob.inventory.$"},
    {"26.1", "timeline", "daytime>>day"},
    {"26.1", "test_environment_type", "time_of_day>clock_time"},
    {"26.1", "recipe_serializer",
     "crafting_special_armordye>>crafting_dye crafting_special_mapcloning>>crafting_transmute "
     "crafting_special_tippedarrow>>crafting_imbue"},
    {"26.1", "tags/block",
     "bamboo_plantable_on>supports_bamboo big_dripleaf_placeable>supports_big_dripleaf "
     "dry_vegetation_may_place_on>supports_dry_vegetation "
     "mushroom_grow_block>overrides_mushroom_light_requirement "
     "small_dripleaf_placeable>supports_small_dripleaf "
     "snow_layer_can_survive_on>support_override_snow_layer "
     "snow_layer_cannot_survive_on>cannot_support_snow_layer"},
    {"26.1", "tags/item", "dyeable"},
    {"26.2", "tags/block", "concrete_powder>concrete_powders"},
    {"26.3", "tags/block",
     "convertable_to_mud>convertible_to_mud nether_carver_replaceables "
     "overworld_carver_replaceables"},
    {"26.3", "data_component_type", "map_color swing_animation>attack_animation"},
    {"26.3", "loot_condition_type", "block_state_property>match_block value_check>int_value_check"},
    {"26.3", "loot_number_provider_type", "sum>add"},
};

struct History {
  // Null if our tables have it, or no rules do.
  const Rules* added = nullptr;
  std::string predecessor;
  // A release, or empty.
  std::string_view removed;
  std::string successor;

  bool IsAddedBy(const Rules& rules) const {
    return added != nullptr && added->data_version <= rules.data_version;
  }
  bool IsRemovedBy(const Rules& rules) const {
    if (removed.empty()) return false;
    const Rules* first_without = FindRules(removed);
    return first_without == nullptr || first_without->data_version <= rules.data_version;
  }
};

using Histories = std::map<std::string, History, std::less<>>;

std::vector<std::string> Words(std::string_view text) {
  return absl::StrSplit(std::string(text), ' ');
}

std::vector<std::string> Expanded(std::string_view names) {
  const std::vector<std::string> colours = Words(
      "white orange magenta light_blue yellow lime pink gray light_gray cyan purple blue brown "
      "green red black");
  std::vector<std::string> expanded;
  for (std::string& name : Words(names)) {
    if (name.starts_with('%')) {
      for (const std::string& colour : colours) expanded.push_back(colour + name.substr(1));
    } else if (name.ends_with('$')) {
      for (const char slot : std::string_view("01234567*"))
        std::ranges::replace(expanded.emplace_back(name), '$', slot);
    } else {
      expanded.push_back(std::move(name));
    }
  }
  return expanded;
}

void AddArrival(std::string_view release, const std::string& entry, Histories& histories) {
  const size_t arrow = entry.find('<');
  histories[entry.substr(0, arrow)] = {
      .added = FindRules(release),
      .predecessor = arrow != std::string::npos ? entry.substr(arrow + 1) : ""};
}

void AddRemoval(std::string_view release, const std::string& entry, Histories& histories) {
  const size_t arrow = entry.find('>');
  const std::string name = entry.substr(0, arrow);
  const std::string successor =
      arrow != std::string::npos ? entry.substr(entry.rfind('>') + 1) : "";
  histories[name].removed = release;
  histories[name].successor = successor;
  const Rules* rules = FindRules(release);
  if (rules != nullptr && !successor.empty() && arrow == entry.rfind('>'))
    histories[successor] = {.added = rules, .predecessor = name};
}

const Histories& HistoriesOf(std::string_view kind) {
  static const auto kByKind = [] {
    std::map<std::string, Histories, std::less<>> by_kind = {{"", {}}};
    for (const Row& row : kAdded) {
      for (const std::string& of : Words(row.kinds)) {
        for (const std::string& entry : Expanded(row.names))
          AddArrival(row.release, entry, by_kind[of]);
      }
    }
    for (const Row& row : kRemoved) {
      for (const std::string& of : Words(row.kinds)) {
        for (const std::string& entry : Expanded(row.names))
          AddRemoval(row.release, entry, by_kind[of]);
      }
    }
    return by_kind;
  }();
  const auto found = kByKind.find(kind);
  return found != kByKind.end() ? found->second : kByKind.at("");
}

History HistoryOf(std::string_view kind, std::string_view id) {
  const std::string_view name = WithoutDefaultNamespace(id);
  for (const std::string_view prefix : {"generic.", "horse.", "player.", "zombie."}) {
    if (kind == "attribute" && name.starts_with(prefix))
      return {.removed = "1.21.2", .successor = std::string(name.substr(prefix.size()))};
  }
  const Histories& histories = HistoriesOf(kind);
  const auto found = histories.find(name);
  return found != histories.end() ? found->second : History();
}

}  // namespace
}  // namespace changed_names

bool IsNewerName(std::string_view kind, std::string_view name, const Rules& rules) {
  return changed_names::HistoryOf(kind, name).IsAddedBy(rules);
}

std::vector<std::string> NewerNames(std::string_view kind, const Rules& rules) {
  std::vector<std::string> names;
  for (const auto& [name, history] : changed_names::HistoriesOf(kind)) {
    if (history.IsAddedBy(rules)) names.push_back(WithNamespace(name));
  }
  return names;
}

bool IsRemovedName(std::string_view kind, std::string_view name, const Rules& rules) {
  return changed_names::HistoryOf(kind, name).IsRemovedBy(rules);
}

std::string NameUnder(std::string_view kind, std::string_view name, const Rules& rules) {
  const changed_names::History history = changed_names::HistoryOf(kind, name);
  if (history.IsRemovedBy(rules)) return history.successor;
  return history.IsAddedBy(rules) ? "" : history.predecessor;
}

std::string NoteOnRenaming(std::string_view kind, std::string_view name, const Rules& rules) {
  const changed_names::History history = changed_names::HistoryOf(kind, name);
  const std::string other = NameUnder(kind, name, rules);
  const char* mark = kind.starts_with("tags/") ? "#" : "";
  if (history.IsRemovedBy(rules)) {
    return other.empty() ? fmt::format(" It was removed in {}.", history.removed)
                         : fmt::format(" Since {}, write {}{}.", history.removed, mark, other);
  }
  return other.empty() ? ""
                       : fmt::format(" Before {}, write {}{}.", history.added->name, mark, other);
}

std::string NoteOnOtherRules(std::span<const Rules* const> accepting, const Rules& rules) {
  if (accepting.empty()) return "";
  const Rules& oldest = *accepting.front();
  const Rules& newest = *accepting.back();
  if (oldest.data_version < rules.data_version) {
    return fmt::format(" This is valid up to {}, but the rules in force are those of {}.",
                       newest.name, rules.name);
  }
  return fmt::format(
      " This is valid from {0}, but the rules in force are those of {1}; --rules {0} or the pack "
      "format {2} selects that version.",
      oldest.name, rules.name, oldest.pack_format.major);
}

std::string NoteOnName(std::string_view kind, std::string_view name, const Rules& rules) {
  const changed_names::History history = changed_names::HistoryOf(kind, name);
  std::string note = NoteOnRenaming(kind, name, rules);
  if (history.added != nullptr && !history.IsAddedBy(rules))
    note += NoteOnOtherRules({&history.added, 1}, rules);
  return note;
}

BlockState DefaultStateUnder(BlockId block, const Rules& rules) {
  const BlockState state = DefaultState(block);
  if (!rules.signs_default_to_rotation_8) return state;
  const std::string_view name = BlockName(block);
  if (!name.ends_with("_sign") && !name.ends_with("_banner")) return state;
  // Those on walls have no rotation.
  return WithProperty(state, "rotation", "8").value_or(state);
}

}  // namespace tickscope
