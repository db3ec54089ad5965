#include "world_service/blocks/machines/spawn_from_item.h"

#include <utility>

#include "common/text/id.h"
#include "world_service/physics/collision.h"
#include "world_service/state/entity_behaviour.h"
#include "world_service/state/entity_lifecycle.h"
#include "world_service/state/entity_nbt.h"
#include "world_service/state/parts/living.h"

namespace tickscope::world {
namespace {

nbt::Compound EntityKeysOfItem(const ItemStack& item) {
  const nbt::Compound& components = item.details.GetCompound("components");
  nbt::Compound keys = components.GetCompound("minecraft:entity_data");
  keys.Erase("id");
  nbt::Merge(components.GetCompound("minecraft:bucket_entity_data"), keys);
  if (item.id().ends_with("_bucket")) keys.Set("FromBucket", true);
  if (const nbt::Tag* name = item.Component("minecraft:custom_name")) keys.Set("CustomName", *name);
  return keys;
}

}  // namespace

std::optional<EntityType> EntityTypeOfItem(const ItemStack& item) {
  std::string_view name = WithoutDefaultNamespace(item.id());
  if (name.ends_with("_spawn_egg")) {
    const std::optional<EntityType> chosen =
        FindEntityType(item.details.GetCompound("components")
                           .GetCompound("minecraft:entity_data")
                           .GetString("id"));
    if (chosen && InfoOf(*chosen).summonable) return chosen;
  }
  for (const std::string_view suffix : {"_spawn_egg", "_bucket"}) {
    if (name.ends_with(suffix)) name.remove_suffix(suffix.size());
  }
  return FindEntityType(name);
}

Actor SpawnFromItem(Level level, const ItemStack& item, const Vec3& position, float yaw) {
  const std::optional<EntityType> type = EntityTypeOfItem(item);
  if (!type) return {};
  EntityDraft draft = NewDraft(level.world(), *type, position);
  draft.rotation.yaw = yaw;
  draft.entity.first_tick = true;
  if (auto* living = draft.entity.parts.Find<Living>()) living->head_yaw = living->body_yaw = yaw;
  const Actor entity = Spawn(level, std::move(draft));
  if (const auto vary = entity.behaviour().vary_on_spawn) vary(entity);
  if (const nbt::Compound given = EntityKeysOfItem(item); !given.empty()) {
    nbt::Compound keys = EntityNbt(level.world(), entity.handle());
    nbt::Merge(given, keys);
    ReloadEntity(level.simulation(), entity.handle(), keys);
  }
  return entity;
}

Actor SpawnMobFromItem(const Block& cell, const ItemStack& item, bool lifted) {
  const double lift = lifted ? std::min(TopOfShape(cell).value_or(0), 1.0) : 0;
  return SpawnFromItem(cell.level, item, BottomCentreOf(cell.pos) + Vec3{0, lift, 0},
                       WrapDegrees(cell.level.dimension().random.NextFloat() * 360));
}

nbt::Compound BlockEntityOfItem(const ItemStack& item) {
  nbt::Compound components = item.details.GetCompound("components");
  nbt::Compound saved = components.GetCompound("minecraft:block_entity_data");
  nbt::List items;
  for (const nbt::Tag& tag : components.GetList("minecraft:container")) {
    const auto* entry = tag.As<nbt::Compound>();
    if (entry == nullptr) continue;
    nbt::Compound stack = entry->GetCompound("item");
    stack.Set("Slot", static_cast<int8_t>(entry->GetInt("slot")));
    items.emplace_back(std::move(stack));
  }
  if (!items.empty()) saved.Set("Items", std::move(items));
  if (const nbt::Tag* table = components.GetCompound("minecraft:container_loot").Find("loot_table"))
    saved.Set("LootTable", *table);
  if (auto name = components.Take("minecraft:custom_name"))
    saved.Set("CustomName", *std::move(name));
  if (auto lock = components.Take("minecraft:lock")) saved.Set("lock", *std::move(lock));
  for (const char* key :
       {"minecraft:block_entity_data", "minecraft:container", "minecraft:container_loot"})
    components.Erase(key);
  if (!components.empty()) saved.Set("components", std::move(components));
  return saved;
}

}  // namespace tickscope::world
