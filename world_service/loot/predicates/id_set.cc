#include "world_service/loot/predicates/id_set.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "common/items/components.h"
#include "common/registry/attributes.h"
#include "common/registry/biomes.h"
#include "common/registry/blocks.h"
#include "common/registry/changed_names.h"
#include "common/registry/effects.h"
#include "common/registry/entity_types.h"
#include "common/registry/items.h"
#include "common/text/id.h"
#include "world_service/loot/predicates/loot_data.h"
#include "world_service/state/pack_data.h"

namespace tickscope::world::loot {
namespace {

std::optional<size_t> NumberIn(std::string_view registry, std::string_view id) {
  const auto number = [](auto found) {
    return found ? std::optional(static_cast<size_t>(*found)) : std::nullopt;
  };
  if (registry == "item") return number(FindItem(id));
  if (registry == "block") return number(FindBlock(id));
  return registry == "entity_type" ? number(FindEntityType(id)) : std::nullopt;
}

}  // namespace

IdSet::IdSet(Value value, std::string_view registry) : rules_(FindRules(value.rules().name)) {
  if (value.IsString() && value.String().starts_with('#')) {
    const std::string id = value.KeyAsId(value.String().substr(1));
    found_ = FindTag(value.world(), registry, id);
    if (found_.gap) {
      value.Warn(fmt::format("it lacks the {}", found_.gap->name));
    } else if (!found_.tag) {
      value.FailIfOfOtherRules(fmt::format("tags/{}", registry), "tag", id);
      value.Fail(fmt::format("there is no tag #{} in tags/{}", id, registry));
    }
    return;
  }
  packs::Tag listed;
  for (const Value one : value.IsList() ? value.Elements() : std::vector{value}) {
    const std::string& id = listed.members.emplace_back(ReadEntry(one, registry));
    if (const std::optional<size_t> number = NumberIn(registry, id)) {
      listed.by_number.resize(std::max(listed.by_number.size(), *number + 1));
      listed.by_number[*number] = true;
    }
  }
  found_.tag = std::make_shared<packs::Tag>(std::move(listed));
}

const std::vector<std::string>& IdSet::Members(UnmodelledLog& unmodelled) const {
  static const std::vector<std::string> kNone;
  Miss(unmodelled);
  return found_.tag ? found_.tag->members : kNone;
}

bool IdSet::HasItem(const ItemStack& stack, UnmodelledLog& unmodelled) const {
  return stack.item != kUnknownItem ? Has(stack.item, unmodelled)
                                    : HasForeign("item", stack.id(), unmodelled);
}

bool IdSet::HasBlock(Level level, BlockState state) const {
  return IsKnown(state)
             ? Has(BlockOf(state), level.unmodelled())
             : HasForeign("block", level.world().foreign_states->IdOf(state), level.unmodelled());
}

bool IdSet::HasTypeOf(Actor entity) const {
  UnmodelledLog& unmodelled = entity.level().unmodelled();
  return IsKnownType(entity.type())
             ? Has(entity.type(), unmodelled)
             : HasForeign("entity_type", entity.store().TypeId(entity.type()), unmodelled);
}

bool IdSet::HasForeign(std::string_view registry, std::string_view id,
                       UnmodelledLog& unmodelled) const {
  return (found_.tag && HasUnnumbered(*rules_, *found_.tag, registry, id, unmodelled)) ||
         Miss(unmodelled);
}

bool IdSet::Miss(UnmodelledLog& unmodelled) const {
  if (found_.gap) unmodelled.NotePresent(found_.gap->kind, found_.gap->name);
  return false;
}

std::string ReadEntry(Value value, std::string_view registry) {
  return ReadEntry(value, value.String(), registry);
}

std::string ReadEntry(Value object, std::string_view key, std::string_view registry) {
  constexpr auto kFluids =
      std::to_array<std::string_view>({"empty", "water", "flowing_water", "lava", "flowing_lava"});
  std::string id = object.KeyAsId(key);
  const World& world = object.world();
  if (IsNewerName(registry, id, world.rules)) return id;
  std::string kind(registry);
  std::ranges::replace(kind, '_', ' ');
  object.FailIfOfOtherRules(registry, kind, id);
  const auto require = [&](bool exists, std::string_view what,
                           std::span<const std::string_view> known = {}) {
    if (!exists) object.FailUnknown(what, id, known);
  };
  const auto packs_may_add = [&] {
    return world.has_unloaded_packs ||
           (world.packs && world.packs->resources->Of(registry).contains(id));
  };
  if (registry == "item") {
    require(FindItem(id).has_value(), "item", ItemNames());
  } else if (registry == "block") {
    require(FindBlock(id).has_value(), "block", BlockNames());
  } else if (registry == "entity_type") {
    require(FindEntityType(id).has_value(), "entity type", kEntityTypeNames);
  } else if (registry == "attribute") {
    require(FindAttribute(id).has_value(), "attribute", AttributeNames());
  } else if (registry == "mob_effect") {
    require(FindEffect(id).has_value(), "effect", EffectNames());
  } else if (registry == "fluid") {
    require(std::ranges::count(kFluids, WithoutDefaultNamespace(id)) > 0, "fluid", kFluids);
  } else if (registry == "potion") {
    require(IsPotion(id), "potion");
  } else if (registry == "data_component_type") {
    require(IsItemComponent(id), "component", ItemComponentNames());
  } else if (registry == "worldgen/biome") {
    require(FindBiome(id) || packs_may_add(), "biome", BiomeNames());
  } else if (registry == "enchantment") {
    require(object.reading().data.FindEnchantment(id) != nullptr || packs_may_add(), "enchantment");
  }
  return id;
}

ItemStack ReadItem(Value value) {
  ItemStack stack = ReadItemStack({{"id", ReadEntry(value, "item")}});
  if (stack.empty()) value.Fail("the item must not be air");
  return stack;
}

}  // namespace tickscope::world::loot
