#include "world_service/packs/load_packs.h"

#include <memory>
#include <utility>

#include "common/packs/choose_rules.h"
#include "common/packs/tags.h"
#include "world_service/advancements/load_advancements.h"
#include "world_service/commands/flow/functions.h"
#include "world_service/commands/packs/structures.h"
#include "world_service/loot/tables/load_loot.h"
#include "world_service/packs/add_dimensions.h"
#include "world_service/packs/unmodelled_data.h"
#include "world_service/recipes/recipe_table.h"
#include "world_service/state/command_data.h"

namespace tickscope::world {
namespace {

uint64_t DigestOf(const PackStack& stack) {
  constexpr uint64_t kPrime = 0x100000001B3;
  uint64_t digest = stack.permission * kPrime + stack.enabled.size();
  for (const auto* list : {&stack.enabled, &stack.disabled}) {
    for (const auto& pack : *list) digest = (digest * kPrime) ^ pack->digest;
  }
  return stack.saved_structures ? (digest * kPrime) ^ stack.saved_structures->digest : digest;
}

void ReportGaps(Simulation& simulation, const PackData* before, PackData& data) {
  World& world = simulation.world;
  if (before != nullptr) {
    for (const Unmodelled& gap : before->unmodelled_in_ticks) world.unmodelled_in_ticks.erase(gap);
  }
  for (const auto& [gap, acts_in_ticks] : UnmodelledPackData(data)) {
    simulation.unmodelled.NotePresent(gap.kind, gap.name);
    if (acts_in_ticks && world.unmodelled_in_ticks.insert(gap).second)
      data.unmodelled_in_ticks.push_back(gap);
  }
}

void Load(Simulation& simulation, PackStack stack, bool adds_dimensions) {
  World& world = simulation.world;
  const Hooks& hooks = simulation.hooks;
  const auto data = std::make_shared<PackData>(PackData{.stack = std::move(stack)});
  packs::Findings& findings = data->findings = data->stack.refusals;
  for (const auto& pack : data->stack.enabled)
    std::ranges::move(pack->FindingsUnder(world.rules), std::back_inserter(findings));
  data->resources = std::make_shared<packs::Resources>(data->stack.enabled, world.rules);
  const packs::Resources& resources = *data->resources;

  // Each loader finds what came before it through the world.
  const std::shared_ptr<const PackData> before = std::exchange(world.packs, data);
  world.pack_digest = DigestOf(data->stack);
  world.bound_texts = {};
  if (adds_dimensions) AddPackDimensions(simulation, resources, findings);
  for (const auto& [id, file] : resources.Of("world_clock")) {
    if (world.rules.world_clocks) world.clocks.try_emplace(id);
  }
  data->tags = std::make_shared<packs::Tags>(resources, findings);
  data->structures = NewStructures();
  LoadLoot(world, hooks, *data);
  data->recipes = LoadRecipes(world, hooks, findings);
  data->advancements = LoadAdvancements(world, hooks, findings);
  FitPlayersToAdvancements(simulation);
  data->functions = LoadFunctions(world, hooks, resources, data->stack.permission, findings);
  CheckUnreadFiles(resources, findings);
  packs::SortFindings(findings);
  ReportGaps(simulation, before.get(), *data);
}

}  // namespace

void ReloadPacks(Simulation& simulation, PackStack stack) {
  const PackData* loaded = simulation.world.packs.get();
  // The files are part of the world, so the same stack would load to the same.
  if (loaded == nullptr || loaded->stack.enabled != stack.enabled)
    Load(simulation, std::move(stack), /*adds_dimensions=*/false);
  simulation.world.command_data.Edit().load_pending = true;
}

void LoadPacks(Simulation& simulation, PackStack stack) {
  if (World& world = simulation.world; world.rules_source <= RulesSource::kPacks) {
    const Rules& declared = packs::RulesOfPacks(stack.enabled);
    world.rules = declared;
    world.rules_source = &declared == &DefaultRules() ? RulesSource::kDefault : RulesSource::kPacks;
  }
  Load(simulation, std::move(stack), /*adds_dimensions=*/true);
  simulation.world.command_data.Edit().load_pending = true;
}

}  // namespace tickscope::world
