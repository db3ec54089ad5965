#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <absl/container/flat_hash_map.h>

#include "common/registry/enchantments.h"
#include "world_service/loot/predicates/context.h"
#include "world_service/loot/predicates/id_set.h"

namespace tickscope::world {

// In each of these, `run` is null if the file was dropped.
struct NamedPredicate {
  loot::LootCondition run;
  // It, or one that it refers to, draws on a generator.
  bool draws = false;
};

struct ItemModifier {
  loot::ItemFunction run;
};

struct LootTable {
  loot::Drops run;
  // Empty for the dimension's generator.
  std::string random_sequence;
};

template <typename Number>
struct NamedProvider {
  loot::Provider<Number> run;
};

struct NamedSlotSource {
  loot::SlotSource run;
};

struct Enchantment {
  std::string id;
  std::string name;
  int32_t max_level = 1;
  int32_t weight = 1;
  EnchantmentCost min_cost;
  EnchantmentCost max_cost;
  loot::IdSet supported_items;
  loot::IdSet primary_items;
  loot::IdSet excludes;
  // Where it works: one bit for each EquipmentSlot.
  uint32_t slots = 0;
};

// Every file has its entry before any is read, so that references point straight at them.
struct LootData {
  template <typename File>
  using Files = absl::flat_hash_map<std::string, File>;

  // Null if there is none, or it was dropped.
  template <typename File>
  static const File* Find(const Files<File>& files, const std::string& id) {
    const auto found = files.find(id);
    return found != files.end() && found->second.run ? &found->second : nullptr;
  }
  const Enchantment* FindEnchantment(std::string_view id) const;

  // In the order of the game's registry.
  std::vector<Enchantment> enchantments;
  Files<NamedPredicate> predicates;
  Files<ItemModifier> modifiers;
  Files<LootTable> tables;
  Files<NamedProvider<int32_t>> int_providers;
  Files<NamedProvider<float>> float_providers;
  Files<NamedSlotSource> slot_sources;
};

// That of its packs, or else one with only the game's enchantments.
std::shared_ptr<const LootData> LootDataOf(const World& world);

}  // namespace tickscope::world
