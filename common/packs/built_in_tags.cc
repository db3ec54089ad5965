#include "common/packs/built_in_tags.h"

#include <array>
#include <map>
#include <mutex>
#include <span>
#include <utility>

#include <absl/container/flat_hash_map.h>

#include "common/packs/newer_tags.h"
#include "common/registry/biomes.h"
#include "common/registry/blocks.h"
#include "common/registry/changed_names.h"
#include "common/registry/damage_types.h"
#include "common/registry/entity_types.h"
#include "common/registry/item_tag_names.h"
#include "common/registry/recipes.h"
#include "common/text/id.h"

namespace tickscope::packs {
namespace {

using Names = std::span<const std::string_view>;

// In the order of DamageTag. The last is empty unless a pack fills it.
constexpr auto kDamageTagNames = std::to_array<std::string_view>({"is_fire",
                                                                  "is_fall",
                                                                  "is_explosion",
                                                                  "is_projectile",
                                                                  "is_drowning",
                                                                  "is_freezing",
                                                                  "bypasses_invulnerability",
                                                                  "bypasses_resistance",
                                                                  "bypasses_armor",
                                                                  "bypasses_effects",
                                                                  "bypasses_enchantments",
                                                                  "bypasses_shield",
                                                                  "damages_helmet",
                                                                  "no_knockback",
                                                                  "no_anger",
                                                                  "panic_causes",
                                                                  "is_player_attack",
                                                                  "ignites_armor_stands",
                                                                  "burns_armor_stands",
                                                                  "can_break_armor_stand",
                                                                  "always_kills_armor_stands",
                                                                  "bypasses_cooldown"});
static_assert(kDamageTagNames.size() ==
              static_cast<size_t>(DamageTag::kAlwaysKillsArmorStands) + 2);

constexpr auto kFluidNames = std::to_array<std::string_view>(
    {"minecraft:empty", "minecraft:flowing_water", "minecraft:water", "minecraft:flowing_lava",
     "minecraft:lava"});
constexpr auto kFluidTagNames = std::to_array<std::string_view>({"water", "lava"});
constexpr auto kTimelineNames = std::to_array<std::string_view>(
    {"minecraft:day", "minecraft:early_game", "minecraft:moon", "minecraft:villager_schedule"});
constexpr auto kClockNames =
    std::to_array<std::string_view>({"minecraft:overworld", "minecraft:the_end"});

struct BuiltInRegistry {
  BuiltInRegistry() = default;

  // `has` takes a tag's place among `tag_names`, and a member's number.
  BuiltInRegistry(Names names, Names tag_names, bool (*has)(size_t tag, size_t member))
      : ids(names.begin(), names.end()) {
    for (size_t number = 0; number < ids.size(); ++number) numbers.emplace(ids[number], number);
    for (size_t index = 0; index < tag_names.size(); ++index) {
      Tag tag{.by_number = std::vector<bool>(ids.size()), .built_in = true};
      for (size_t number = 0; number < ids.size(); ++number) {
        if (!has(index, number)) continue;
        tag.by_number[number] = true;
        tag.members.emplace_back(ids[number]);
      }
      tags.emplace(WithNamespace(tag_names[index]), std::make_shared<const Tag>(std::move(tag)));
    }
  }

  std::vector<std::string_view> ids;
  absl::flat_hash_map<std::string_view, size_t> numbers;
  ById<std::shared_ptr<const Tag>> tags;
};

// Each is made on first use.
const BuiltInRegistry& RegistryNamed(std::string_view name) {
  if (name == "block") {
    static const BuiltInRegistry kBlocks(BlockNames(), BlockTagNames(), [](size_t tag, size_t id) {
      return HasTag(static_cast<BlockId>(id), static_cast<BlockTag>(tag));
    });
    return kBlocks;
  }
  if (name == "item") {
    static const BuiltInRegistry kItems(ItemNames(), ItemTagNames(), [](size_t tag, size_t id) {
      return HasTag(static_cast<ItemId>(id), static_cast<ItemTagId>(tag));
    });
    return kItems;
  }
  if (name == "entity_type") {
    static const BuiltInRegistry kTypes(
        kEntityTypeNames, EntityTypeTagNames(), [](size_t tag, size_t id) {
          return FindEntityTypeTag(EntityTypeTagNames()[tag])->test(id);
        });
    return kTypes;
  }
  if (name == "damage_type") {
    static const BuiltInRegistry kDamage(
        DamageTypeNames(), kDamageTagNames, [](size_t tag, size_t id) {
          return HasTag(static_cast<DamageType>(id), static_cast<DamageTag>(tag));
        });
    return kDamage;
  }
  if (name == "fluid") {
    static const BuiltInRegistry kFluids(kFluidNames, kFluidTagNames, [](size_t tag, size_t id) {
      return kFluidNames[id].ends_with(kFluidTagNames[tag]);
    });
    return kFluids;
  }
  if (name == "worldgen/biome") {
    static const BuiltInRegistry kBiomes(BiomeNames(), {}, nullptr);
    return kBiomes;
  }
  if (name == "timeline") {
    static const BuiltInRegistry kTimelines(kTimelineNames, {}, nullptr);
    return kTimelines;
  }
  if (name == "world_clock") {
    static const BuiltInRegistry kClocks(kClockNames, {}, nullptr);
    return kClocks;
  }
  static const BuiltInRegistry kNone;
  return kNone;
}

}  // namespace

const std::vector<std::string_view>& BuiltInIds(std::string_view registry) {
  return RegistryNamed(registry).ids;
}

bool IsBuiltIn(std::string_view registry, std::string_view id) {
  return RegistryNamed(registry).numbers.contains(id);
}

const ById<std::shared_ptr<const Tag>>& BuiltInTags(std::string_view registry, const Rules& rules) {
  const TagsById& ours = RegistryNamed(registry).tags;
  if (registry != "block" && registry != "item") return ours;
  static std::mutex mutex;
  static std::map<std::pair<std::string, std::string_view>, TagsById> made;
  const std::lock_guard lock(mutex);
  const auto [entry, is_new] = made.try_emplace({std::string(registry), rules.name});
  if (is_new) entry->second = TagsUnder(registry, ours, rules);
  return entry->second;
}

std::span<const std::string_view> DamageTagNames() { return kDamageTagNames; }

bool MayBeUnlistedTag(std::string_view registry, std::string_view id, const Rules& rules) {
  if (!id.starts_with("minecraft:") || BuiltInTags(registry, rules).contains(id)) return false;
  const std::string kind = "tags/" + std::string(registry);
  const bool all_are_listed = registry == "block" || registry == "entity_type" ||
                              registry == "fluid" || registry == "function";
  return all_are_listed ? IsNewerName(kind, id, rules) : !IsRemovedName(kind, id, rules);
}

void NumberMembers(std::string_view registry, Tag& tag) {
  const BuiltInRegistry& known = RegistryNamed(registry);
  tag.by_number.assign(known.ids.size(), false);
  for (const std::string& member : tag.members) {
    if (const auto found = known.numbers.find(member); found != known.numbers.end())
      tag.by_number[found->second] = true;
  }
}

}  // namespace tickscope::packs
