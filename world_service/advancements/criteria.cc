#include "world_service/advancements/criteria.h"

#include <algorithm>
#include <array>
#include <vector>

#include <fmt/format.h>

#include "common/text/id.h"
#include "world_service/advancements/occasion_tests.h"
#include "world_service/loot/predicates/place_tests.h"

namespace tickscope::world::advancements {
namespace {

using Field = loot::Reader<OccasionTest>;

struct TriggerRow {
  std::string_view name;
  // Nothing if we never cause it.
  std::optional<Trigger> trigger;
  // All have `player` as well.
  std::array<Field, 3> fields = {};
  // The first field may not be left out.
  bool needs_first = false;
};

constexpr Field kEntity = {"entity", OfEntity};
constexpr Field kItem = {"item", OfItem};
constexpr Field kBlock = {"block", OfBlock};
constexpr Field kState = {"state", OfBlockState};
constexpr Field kPlace = {"location", OfLocation};
constexpr Field kStart = {"start_position", OfStartPosition};
constexpr Field kDistance = {"distance", OfDistance};
constexpr Field kDamage = {"damage", OfDamage};
constexpr Field kBlow = {"killing_blow", OfDamageSource};
OccasionTest OfRecipe(loot::Value value) { return OfIdAmong(value, "recipe"); }
OccasionTest OfLootTable(loot::Value value) { return OfIdAmong(value, "loot_table"); }
constexpr std::array<Field, 3> kCrafting = {{{"recipe_id", OfRecipe}, {"ingredients", OfEachItem}}};

template <size_t kIndex>
OccasionTest OfRelative(loot::Value value) {
  return OfEntityAt(value, kIndex);
}

using enum Trigger;
constexpr TriggerRow kTriggers[] = {
    {"allay_drop_item_on_block", {}, {kPlace}},
    {"any_block_use", kAnyBlockUse, {kPlace}},
    {"avoid_vibration"},
    {"bee_nest_destroyed", kBeeNestDestroyed, {kBlock, kItem, {"num_bees_inside", OfNumber}}},
    {"bred_animals",
     kBredAnimals,
     {{{"parent", OfRelative<0>}, {"partner", OfRelative<1>}, {"child", OfRelative<2>}}}},
    {"brewed_potion", {}, {{{"potion", OfId}}}},
    {"changed_dimension", kChangedDimension, {{{"from", OfId}, {"to", OfPresentDimension}}}},
    {"channeled_lightning", {}, {{{"victims", OfEachEntity}}}},
    {"construct_beacon", {}, {{{"level", OfNumber}}}},
    {"consume_item", kConsumeItem, {kItem}},
    {"crafter_recipe_crafted", kCrafterRecipeCrafted, kCrafting, true},
    {"cured_zombie_villager", {}, {{{"zombie", OfEntity}, {"villager", OfEntity}}}},
    {"default_block_use", kDefaultBlockUse, {kPlace}},
    {"effects_changed", kEffectsChanged, {{{"effects", OfEffects}, {"source", OfEntity}}}},
    {"enchanted_item", {}, {kItem, {"levels", OfNumber}}},
    {"enter_block", kEnterBlock, {kBlock, kState}},
    {"entity_hurt_player", kEntityHurtPlayer, {kDamage}},
    {"entity_killed_player", kEntityKilledPlayer, {kBlow, kEntity}},
    {"fall_after_explosion", {}, {kStart, kDistance, {"cause", OfEntity}}},
    {"fall_from_height", kFallFromHeight, {kStart, kDistance}},
    {"filled_bucket", kFilledBucket, {kItem}},
    {"fishing_rod_hooked", {}, {kEntity, kItem, {"rod", OfItem}}},
    {"hero_of_the_village"},
    {"impossible"},
    {"inventory_changed", kInventoryChanged, {{{"slots", OfSlotCounts}, {"items", OfInventory}}}},
    {"item_durability_changed",
     kItemDurabilityChanged,
     {kItem, {"durability", OfDurabilityLeft}, {"delta", OfDurabilityChange}}},
    {"item_used_on_block", kItemUsedOnBlock, {kPlace}},
    {"kill_mob_near_sculk_catalyst", {}, {kBlow, kEntity}},
    {"killed_by_arrow",
     kKilledByArrow,
     {{{"fired_from_weapon", OfItem},
       {"victims", OfEachEntity},
       {"unique_entity_types", OfEntityTypeCount}}}},
    {"levitation", kLevitation, {kDistance, {"duration", OfNumber}}},
    {"lightning_strike", kLightningStrike, {{{"lightning", OfEntity}, {"bystander", OfAnyEntity}}}},
    {"location", kLocation},
    {"nether_travel", kNetherTravel, {kStart, kDistance}},
    {"placed_block", kPlacedBlock, {kPlace}},
    {"player_generates_container_loot",
     kPlayerGeneratesContainerLoot,
     {{{"loot_table", OfLootTable}}},
     true},
    {"player_hurt_entity", kPlayerHurtEntity, {kDamage, kEntity}},
    {"player_interacted_with_entity", kPlayerInteractedWithEntity, {kItem, kEntity}},
    {"player_killed_entity", kPlayerKilledEntity, {kBlow, kEntity}},
    {"player_sheared_equipment", kPlayerShearedEquipment, {kItem, kEntity}},
    {"recipe_crafted", {}, kCrafting, true},
    {"recipe_unlocked", kRecipeUnlocked, {{{"recipe", OfRecipe}}}, true},
    {"ride_entity_in_lava", kRideEntityInLava, {kStart, kDistance}},
    {"shot_crossbow", {}, {kItem}},
    {"slept_in_bed", kSleptInBed},
    {"slide_down_block", kSlideDownBlock, {kBlock, kState}},
    {"spear_mobs", {}, {{{"count", OfNumber}}}},
    {"started_riding", kStartedRiding},
    {"summoned_entity", {}, {kEntity}},
    {"tame_animal", {}, {kEntity}},
    {"target_hit", kTargetHit, {{{"signal_strength", OfNumber}, {"projectile", OfEntity}}}},
    {"thrown_item_picked_up_by_entity", kThrownItemPickedUpByEntity, {kItem, kEntity}},
    {"thrown_item_picked_up_by_player", kThrownItemPickedUpByPlayer, {kItem, kEntity}},
    {"tick", kTick},
    {"used_ender_eye", {}, {{{"distance", OfNumber}}}},
    {"used_totem", kUsedTotem, {kItem}},
    {"using_item", kUsingItem, {kItem}},
    {"villager_trade", {}, {kItem, {"villager", OfEntity}}},
    {"voluntary_exile"},
};

// Whatever would cause one of the others is reported itself.
constexpr auto kCausedUnreported = std::to_array<std::string_view>(
    {"avoid_vibration", "fall_after_explosion", "kill_mob_near_sculk_catalyst"});

const TriggerRow& RowOf(loot::Value trigger) {
  const std::string id = trigger.Id();
  trigger.FailIfOfOtherRules("trigger_type", "trigger", id);
  const auto* row = std::ranges::find(kTriggers, WithoutDefaultNamespace(id), &TriggerRow::name);
  if (row != std::end(kTriggers)) return *row;
  std::vector<std::string_view> names;
  for (const TriggerRow& known : kTriggers) names.push_back(known.name);
  trigger.FailUnknown("trigger", id, names);
}

// Either parent may be the one that is called so.
OccasionTest EitherWayRound(OccasionTest test) {
  return [test = std::move(test)](Actor player, const Occasion& birth) {
    const std::array swapped = {birth.entities[1], birth.entities[0], birth.entities[2]};
    return test(player, birth) || test(player, {.entities = swapped});
  };
}

// What the rules of typed loot call a field.
std::string_view TypedName(std::string_view name) {
  if (name == "block") return "blocks";
  if (name == "loot_table") return "loot_tables";
  return name == "recipe_id" || name == "recipe" ? "recipes" : name;
}

std::optional<loot::Value> FindField(loot::Value conditions, std::string_view name) {
  // Whether this one was renamed with the others is not known, so either name will do.
  if (name == "recipe" && conditions.Find(name)) return conditions.Find(name);
  return TypedName(name) == name ? conditions.Find(name)
                                 : loot::FindRenamed(conditions, name, TypedName(name));
}

OccasionTest ReadConditions(loot::Value conditions, const TriggerRow& row) {
  const bool is_typed = conditions.rules().typed_loot;
  for (const auto& [key, member] : conditions.Members()) {
    const auto is_its = [&key](const Field& field) {
      return field.name == key || TypedName(field.name) == key;
    };
    if (key != "player" && std::ranges::none_of(row.fields, is_its))
      member.Warn(fmt::format("the trigger {} has no such key, so the game ignores it", row.name));
  }
  std::vector<OccasionTest> tests;
  for (const Field& field : row.fields) {
    if (field.read == nullptr) break;
    if (const auto member = FindField(conditions, field.name)) {
      tests.push_back(field.read(*member));
    } else if (row.needs_first && tests.empty()) {
      const std::string_view since = RulesThatChanged(&Rules::typed_loot).name;
      if (is_typed)
        conditions.Fail(fmt::format(R"(since {} it needs "{}")", since, TypedName(field.name)));
      conditions.Fail(fmt::format(R"(it needs "{}"{})", field.name,
                                  conditions.Find(TypedName(field.name))
                                      ? "." + conditions.NoteOnNewer(&Rules::typed_loot)
                                      : ""));
    }
  }
  // A property that the block lacks is refused.
  if (!is_typed && row.fields[1].name == kState.name && conditions.Find("state") &&
      conditions.Find("block"))
    loot::ReadStateTest(conditions["state"], FindBlock(conditions["block"].Id()));
  if (row.trigger == kBredAnimals) tests = {EitherWayRound(loot::AllOf(std::move(tests)))};
  if (const auto player = conditions.Find("player")) tests.push_back(OfPlayer(*player));
  return loot::AllOf(std::move(tests));
}

}  // namespace

Criterion ReadCriterion(loot::Value value) {
  const TriggerRow& row = RowOf(value["trigger"]);
  if (row.name == "impossible") return {};
  Criterion criterion{row.trigger, row.needs_first || value.Find("conditions")
                                       ? ReadConditions(value["conditions"], row)
                                       : loot::AllOf(std::vector<OccasionTest>())};
  if (!row.trigger)
    criterion.unmodelled.emplace(row.name, std::ranges::count(kCausedUnreported, row.name) > 0);
  return criterion;
}

}  // namespace tickscope::world::advancements
