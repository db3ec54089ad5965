#include "world_service/formats/named_state.h"

#include <fmt/format.h>

#include "common/registry/block_property.h"
#include "common/registry/changed_names.h"
#include "common/text/id.h"
#include "common/text/unicode.h"

namespace tickscope::world {

NamedState ReadPaletteEntry(const nbt::Tag& entry) {
  // Since 26.3 the keys are `id` and `properties`, and a default state is a bare id.
  if (const auto* id = entry.As<std::string>()) return {.id = WithNamespace(*id)};
  const auto* compound = entry.As<nbt::Compound>();
  const std::string_view id =
      compound != nullptr ? compound->GetString("Name", compound->GetString("id")) : "";
  if (id.empty()) return {.id = "tickscope:unnamed"};
  NamedState state{.id = WithNamespace(id)};
  for (const auto& [name, value] :
       compound->GetCompound(compound->Contains("Name") ? "Properties" : "properties")) {
    if (const auto* text = value.As<std::string>()) state.properties[name] = *text;
  }
  return state;
}

std::optional<BlockState> FindKnownState(NamedState& state, int data_version) {
  UpgradeBlock(state, data_version);
  const std::optional<BlockId> block = FindBlock(state.id);
  if (!block) return std::nullopt;
  BlockState number = DefaultStateUnder(*block, RulesOfData(data_version));
  for (const auto& [name, value] : state.properties) {
    const std::optional<BlockState> changed = WithProperty(number, name, value);
    if (!changed && data_version > kVersion1_21_11) return std::nullopt;
    number = changed.value_or(number);
  }
  return number;
}

std::optional<BlockState> NumberState(NamedState state, int data_version, ForeignStates& foreign) {
  if (const std::optional<BlockState> known = FindKnownState(state, data_version)) return known;
  std::string text = state.id;
  char separator = '[';
  for (const auto& [name, value] : state.properties) {
    text += fmt::format("{}{}={}", std::exchange(separator, ','), name, value);
  }
  if (separator == ',') text += ']';
  return foreign.Intern(ToValidUtf8(text));
}

}  // namespace tickscope::world
