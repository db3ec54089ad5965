#include "common/registry/rules.h"

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "common/text/unicode.h"

namespace tickscope {
namespace {

// Each row is the one before it, with what changed.
constexpr Rules Rules26_1() {
  Rules rules{.name = "26.1", .data_version = 4790, .pack_format = {101, 1}};
  rules.world_clocks = true;
  rules.swing_command = true;
  rules.mob_inventory_slots = true;
  rules.printed_nbt_text = true;
  rules.signs_default_to_rotation_8 = true;
  rules.refuses_namespace_of_dots = true;
  rules.environment_loot = true;
  rules.bare_recipe_results = true;
  rules.reshaped_special_recipes = true;
  rules.age_locks = true;
  // It changed in this release or the next.
  rules.motion_is_settled = false;
  return rules;
}

constexpr Rules Rules26_2() {
  Rules rules = Rules26_1();
  rules.name = "26.2";
  rules.data_version = 4903;
  rules.pack_format = {107, 1};
  rules.exact_team_colours = true;
  rules.exclusive_team_option = true;
  rules.type_tags_count_as_negated = true;
  rules.entity_predicate_ids = true;
  rules.test_difficulty = true;
  rules.saves_hurt_timestamp = false;
  rules.bed_block_entities = false;
  rules.resized_bees_and_rabbits = true;
  // From recordings of the game.
  rules.motion_is_settled = true;
  rules.item_vertical_drag = 0.98F;
  rules.resting_items_touch_blocks = true;
  rules.cart_air_drag = 0.95;
  rules.baby_villager_width = 0.49F;
  rules.baby_villager_height = 0.98F;
  return rules;
}

constexpr Rules Rules26_3() {
  Rules rules = Rules26_2();
  rules.name = "26.3";
  rules.data_version = 5023;
  rules.pack_format = {121, 0};
  rules.swing_animations = true;
  rules.compute_command = true;
  rules.post_effects = true;
  rules.slot_sources = true;
  rules.idle_commands_fail = true;
  rules.teams_count_changes = true;
  rules.signs_need_op_features = true;
  rules.typed_loot = true;
  rules.brewing_recipes = true;
  rules.short_block_states = true;
  rules.int_furnace_timers = true;
  rules.saves_invulnerable_time = true;
  rules.team_on_any_entity = true;
  return rules;
}

constexpr Rules kRules[] = {{}, Rules26_1(), Rules26_2(), Rules26_3()};

constexpr std::pair<int32_t, std::string_view> kPackFormats[] = {{26, "1.20.3 and 1.20.4"},
                                                                 {41, "1.20.5 and 1.20.6"},
                                                                 {48, "1.21 and 1.21.1"},
                                                                 {57, "1.21.2 and 1.21.3"},
                                                                 {61, "1.21.4"},
                                                                 {71, "1.21.5"},
                                                                 {80, "1.21.6"},
                                                                 {81, "1.21.7 and 1.21.8"},
                                                                 {88, "1.21.9 and 1.21.10"}};

struct Release {
  int data_version;
  std::string_view name;
};

constexpr Release kReleases[] = {
#include "common/registry/generated/releases.inc"
};

}  // namespace

std::span<const Rules> AllRules() { return kRules; }

const Rules& DefaultRules() { return kRules[0]; }

const Rules* FindRules(std::string_view name) {
  const Release* release = std::ranges::find(kReleases, name, &Release::name);
  if (release == std::end(kReleases) || release->data_version < DefaultRules().data_version)
    return nullptr;
  return &RulesOfData(release->data_version);
}

const Rules& RulesThatChanged(bool Rules::* decision) {
  return *std::ranges::find(kRules, std::end(kRules) - 1, !(DefaultRules().*decision), decision);
}

std::string NoSuchRules(std::string_view name) {
  std::vector<std::string_view> known;
  for (const Rules& rules : kRules) known.push_back(rules.name);
  return fmt::format("Tickscope has no rules {}, only {}.", Quoted(name), fmt::join(known, ", "));
}

const Rules& RulesOfData(int data_version) {
  return *std::ranges::lower_bound(kRules, std::end(kRules) - 1, data_version, {},
                                   &Rules::data_version);
}

std::string_view DescribePackFormat(int32_t major) {
  for (const auto& [format, releases] : kPackFormats) {
    if (format == major) return releases;
  }
  for (const Rules& rules : kRules) {
    if (rules.pack_format.major == major) return rules.name;
  }
  return "";
}

std::string DescribeDataVersion(int data_version) {
  const Release* next =
      std::ranges::lower_bound(kReleases, data_version, {}, &Release::data_version);
  if (next == std::end(kReleases)) return fmt::format("a version after {}", next[-1].name);
  if (next->data_version == data_version) return std::string(next->name);
  return fmt::format("a {} before {}", next == kReleases ? "version" : "snapshot", next->name);
}

}  // namespace tickscope
