#include "world_service/commands/items/inline_warnings.h"

#include <algorithm>
#include <memory>

#include "world_service/commands/arguments.h"
#include "world_service/loot/predicates/conditions.h"
#include "world_service/loot/predicates/loot_data.h"
#include "world_service/loot/predicates/numbers.h"
#include "world_service/loot/tables/entries.h"
#include "world_service/loot/tables/functions.h"
#include "world_service/loot/tables/slot_sources.h"

namespace tickscope::world {
namespace inline_warnings {
namespace {

using Reader = loot::Reader<void>;

// By the names of their arguments.
constexpr Reader kReaders[] = {
    {"context_float_provider", [](loot::Value it) { loot::ReadFloat(it); }},
    {"context_int_provider", [](loot::Value it) { loot::ReadInt(it); }},
    {"loot_table", [](loot::Value it) { loot::ReadLootTable(it); }},
    {"modifier", [](loot::Value it) { loot::ReadItemFunction(it); }},
    {"predicate", [](loot::Value it) { loot::ReadCondition(it); }},
    {"slot", [](loot::Value it) { loot::ReadSlotSource(it); }},
    {"slots", [](loot::Value it) { loot::ReadSlotSource(it); }},
    {"sourceSlot", [](loot::Value it) { loot::ReadSlotSource(it); }},
};

}  // namespace
}  // namespace inline_warnings

std::vector<loot::ShapeError> WarningsOfInlineLoot(const internal::v1::Program& program,
                                                   World& world, Hooks hooks) {
  using inline_warnings::kReaders;
  std::vector<loot::ShapeError> warnings;
  for (const internal::v1::Clause& clause : program.clauses()) {
    for (const internal::v1::Argument& argument : clause.arguments()) {
      if (!argument.has_nbt()) continue;
      const auto* reader =
          std::ranges::find(kReaders, argument.name(), &inline_warnings::Reader::name);
      if (reader == std::end(kReaders)) continue;
      const std::shared_ptr<const LootData> data = LootDataOf(world);
      const nbt::Tag root = UnpackNbt(argument.nbt());
      loot::Reading reading{world, hooks, *data, root};
      try {
        reader->read(loot::Value(reading, root));
      } catch (const loot::ShapeError&) {
        // Binding gave up on the clause before it came to this argument.
        continue;
      }
      warnings.insert(warnings.end(), reading.warnings.begin(), reading.warnings.end());
    }
  }
  return warnings;
}

}  // namespace tickscope::world
