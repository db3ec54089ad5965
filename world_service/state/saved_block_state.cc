#include "world_service/state/saved_block_state.h"

#include <string>
#include <utility>

#include "common/nbt/match.h"
#include "common/registry/block_property.h"
#include "common/registry/changed_names.h"

namespace tickscope::world {

std::optional<BlockState> ReadSavedState(const nbt::Compound& saved) {
  const std::optional<BlockId> block = FindBlock(saved.GetString("Name"));
  if (!block) return std::nullopt;
  BlockState state = DefaultState(*block);
  const nbt::Compound& properties = saved.GetCompound("Properties");
  for (const nbt::Entry& property : properties)
    state = WithProperty(state, property.key, properties.GetString(property.key)).value_or(state);
  return state;
}

std::optional<BlockState> ReadSavedState(const nbt::Tag& saved) {
  const auto* compound = saved.As<nbt::Compound>();
  return compound != nullptr ? ReadSavedState(*compound) : std::nullopt;
}

nbt::Compound SaveState(BlockState state) {
  nbt::Compound properties;
  for (const BlockProperty& property : PropertiesOf(BlockOf(state)))
    properties.Set(property.name(), property.Value(state));
  nbt::Compound saved{{"Name", BlockName(BlockOf(state))}};
  if (!properties.empty()) saved.Set("Properties", std::move(properties));
  return saved;
}

nbt::Tag LongState(const nbt::Tag& saved, const Rules& rules) {
  const auto* fields = saved.As<nbt::Compound>();
  const std::string* id =
      fields != nullptr ? fields->Get<std::string>("id") : saved.As<std::string>();
  if (id == nullptr) return saved;
  const std::optional<BlockId> block = FindBlock(*id);
  nbt::Compound state =
      block ? SaveState(DefaultStateUnder(*block, rules)) : nbt::Compound{{"Name", *id}};
  if (fields != nullptr && fields->Contains("properties"))
    nbt::Merge({{"Properties", fields->GetCompound("properties")}}, state);
  return state;
}

nbt::Tag ShortState(const nbt::Tag& saved, const Rules& rules) {
  const auto* fields = saved.As<nbt::Compound>();
  if (fields == nullptr || !fields->Contains("Name")) return saved;
  const std::optional<BlockState> state = ReadSavedState(*fields);
  if (state ? *state == DefaultStateUnder(BlockOf(*state), rules) : !fields->Contains("Properties"))
    return *fields->Find("Name");
  return nbt::Compound{{"id", *fields->Find("Name")},
                       {"properties", fields->GetCompound("Properties")}};
}

}  // namespace tickscope::world
