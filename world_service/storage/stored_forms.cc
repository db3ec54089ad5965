#include "world_service/storage/stored_forms.h"

#include <algorithm>

#include <fmt/format.h>

#include "common/nbt/component.h"
#include "common/registry/block_state_text.h"
#include "common/text/unicode.h"
#include "world_service/ai/agent.h"
#include "world_service/ai/species.h"
#include "world_service/state/statistics.h"
#include "world_service/storage/errors.h"

namespace tickscope::world::stored {
namespace {

template <typename Id>
Id Known(std::optional<Id> id, std::string_view what, std::string_view name) {
  if (!id) throw Unreadable(fmt::format("this release knows no {} {}", what, Quoted(name)));
  return *id;
}

template <typename Names>
uint16_t PlaceAmong(const Names& names, std::string_view name) {
  const auto found = std::ranges::find(names, name);
  return Known(found != names.end() ? std::optional(found - names.begin()) : std::nullopt,
               "statistic", name);
}

template <typename Id>
uint16_t NumberOf(World& world, std::string_view name) {
  Id id{};
  Find(world, name, id);
  return static_cast<uint16_t>(id);
}

}  // namespace

std::string_view NameOf(const World& /*world*/, Attribute attribute) {
  return InfoOf(attribute).id;
}
std::string_view NameOf(const World& /*world*/, DamageType type) { return InfoOf(type).id; }
std::string_view NameOf(const World& /*world*/, Effect effect) { return InfoOf(effect).id; }
std::string_view NameOf(const World& world, EntityType type) { return world.entities.TypeId(type); }
std::string_view NameOf(const World& world, TickType type) { return world.TickTypeId(type); }

std::string_view NameOf(const World& /*world*/, BlockId block) {
  return block == kUnknownBlock ? "" : BlockName(block);
}

std::string_view NameOf(const World& /*world*/, ItemId item) {
  return item == kUnknownItem ? "" : InfoOf(item).id;
}

void Find(World& /*world*/, std::string_view name, Attribute& attribute) {
  attribute = Known(FindAttribute(name), "attribute", name);
}

void Find(World& /*world*/, std::string_view name, BlockId& block) {
  block = name.empty() ? kUnknownBlock : Known(FindBlock(name), "block", name);
}

void Find(World& /*world*/, std::string_view name, DamageType& type) {
  type = Known(FindDamageType(name), "damage type", name);
}

void Find(World& /*world*/, std::string_view name, Effect& effect) {
  effect = Known(FindEffect(name), "effect", name);
}

void Find(World& world, std::string_view name, EntityType& type) {
  type = Known(world.entities.InternType(name), "entity type", name);
}

void Find(World& /*world*/, std::string_view name, ItemId& item) {
  item = name.empty() ? kUnknownItem : Known(FindItem(name), "item", name);
}

// The reader of a scheduler settles which it is, as water and lava name blocks too.
void Find(World& world, std::string_view name, TickType& type) {
  type = world.InternTickType(name, /*fluid=*/false);
}

std::string_view SubjectOf(const World& world, Statistic statistic) {
  using enum Statistic::Kind;
  switch (statistic.kind) {
    case kTally:
      return TallyNames()[statistic.subject];
    case kMined:
      return NameOf(world, static_cast<BlockId>(statistic.subject));
    case kKilled:
    case kKilledBy:
      return NameOf(world, static_cast<EntityType>(statistic.subject));
    case kTeamKill:
    case kKilledByTeam:
      return nbt::kColourNames.at(statistic.subject);
    default:
      return NameOf(world, static_cast<ItemId>(statistic.subject));
  }
}

void FindSubject(World& world, std::string_view name, Statistic& statistic) {
  using enum Statistic::Kind;
  const Statistic::Kind kind = statistic.kind;
  statistic.subject = kind == kTally                         ? PlaceAmong(TallyNames(), name)
                      : kind == kMined                       ? NumberOf<BlockId>(world, name)
                      : kind == kKilled || kind == kKilledBy ? NumberOf<EntityType>(world, name)
                      : kind == kTeamKill || kind == kKilledByTeam
                          ? PlaceAmong(nbt::kColourNames, name)
                          : NumberOf<ItemId>(world, name);
}

BlockState StateNamed(std::string_view text, ForeignStates& foreign) {
  try {
    return ParseBlockState(text).state;
  } catch (const SyntaxError&) {
    return Known(foreign.Intern(text), "block state", text);
  }
}

std::vector<std::string> GoalRowNames(EntityType type, bool targeting) {
  const Species& species = *FindSpecies(type);
  std::map<std::string_view, int> seen;
  std::vector<std::string> names;
  for (const GoalRow& row : targeting ? species.targeting : species.goals)
    names.push_back(fmt::format("{}#{}", row.goal->name, ++seen[row.goal->name]));
  return names;
}

}  // namespace tickscope::world::stored
