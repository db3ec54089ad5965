#include "world_service/loot/tables/load_loot.h"

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "world_service/loot/predicates/conditions.h"
#include "world_service/loot/predicates/enchantments.h"
#include "world_service/loot/predicates/numbers.h"
#include "world_service/loot/tables/entries.h"
#include "world_service/loot/tables/functions.h"
#include "world_service/loot/tables/slot_sources.h"
#include "world_service/state/entity_predicate.h"

namespace tickscope::world {
namespace loot {
namespace {

void LoadPredicates(World& world, Hooks hooks, PackData& packs, LootData& data) {
  absl::flat_hash_map<const void*, std::vector<NamedPredicate*>> referrers;
  std::vector<NamedPredicate*> drawing;
  ReadFiles(world, hooks, data, *packs.resources, "predicate", packs.findings,
            [&](const std::string& id, Value root) {
              NamedPredicate& predicate = data.predicates.at(id);
              predicate.run = ReadCondition(root);
              if (root.reading().draws) drawing.push_back(&predicate);
              for (const void* other : root.reading().references)
                referrers[other].push_back(&predicate);
            });
  while (!drawing.empty()) {
    NamedPredicate* predicate = drawing.back();
    drawing.pop_back();
    if (std::exchange(predicate->draws, true)) continue;
    const std::vector<NamedPredicate*>& next = referrers[predicate];
    drawing.insert(drawing.end(), next.begin(), next.end());
  }
}

template <typename File, typename Read>
void LoadFiles(World& world, Hooks hooks, PackData& packs, const LootData& data,
               std::string_view kind, LootData::Files<File>& files, Read read) {
  if (files.empty()) return;
  ReadFiles(world, hooks, data, *packs.resources, kind, packs.findings,
            [&](const std::string& id, Value root) { files.at(id) = {read(root)}; });
}

EntityPredicate ForSelectors(std::shared_ptr<const NamedPredicate> predicate, Hooks hooks) {
  const bool draws = predicate->draws;
  return {[predicate = std::move(predicate)](Actor entity, JavaRandom& random) {
            LootContext context(entity.level(), entity.position(), entity);
            context.dice = random;
            context.entered.push_back(predicate.get());
            return predicate->run(context);
          },
          draws, hooks};
}

}  // namespace
}  // namespace loot

void LoadLoot(World& world, Hooks hooks, PackData& packs) {
  const packs::Resources& resources = *packs.resources;
  const auto data = std::make_shared<LootData>();
  packs.loot = data;
  loot::LoadEnchantments(world, hooks, resources, packs.findings, *data);
  for (const auto& [id, file] : resources.Of("predicate")) data->predicates[id];
  for (const auto& [id, file] : resources.Of("item_modifier")) data->modifiers[id];
  for (const auto& [id, file] : resources.Of("loot_table")) data->tables[id];
  if (world.rules.typed_loot) {
    for (const auto& [id, file] : resources.Of("context_int_provider")) data->int_providers[id];
    for (const auto& [id, file] : resources.Of("context_float_provider")) data->float_providers[id];
    for (const auto& [id, file] : resources.Of("slot_source")) data->slot_sources[id];
  }

  loot::LoadPredicates(world, hooks, packs, *data);
  loot::LoadFiles(world, hooks, packs, *data, "item_modifier", data->modifiers,
                  loot::ReadItemFunction);
  loot::LoadFiles(world, hooks, packs, *data, "loot_table", data->tables, loot::ReadLootTable);
  loot::LoadFiles(world, hooks, packs, *data, "context_int_provider", data->int_providers,
                  loot::ReadInt);
  loot::LoadFiles(world, hooks, packs, *data, "context_float_provider", data->float_providers,
                  loot::ReadFloat);
  loot::LoadFiles(world, hooks, packs, *data, "slot_source", data->slot_sources,
                  loot::ReadSlotSource);
  for (const auto& [id, predicate] : data->predicates) {
    if (!predicate.run) continue;
    packs.entity_predicates[id] =
        std::make_shared<EntityPredicate>(loot::ForSelectors({data, &predicate}, hooks));
  }
}

}  // namespace tickscope::world
