#include "world_service/state/newer_gaps.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "common/registry/changed_names.h"
#include "common/text/id.h"
#include "world_service/state/newer_nbt.h"

namespace tickscope::world {
namespace newer_gaps {
namespace {

// A save lists an attribute as soon as it has been asked for, even if nothing has changed it.
bool IsUsual(const nbt::Compound& attribute) {
  constexpr std::pair<std::string_view, double> kBases[] = {{"air_drag_modifier", 1},
                                                            {"below_name_distance", 10},
                                                            {"bounciness", 0},
                                                            {"friction_modifier", 1},
                                                            {"name_tag_distance", 64}};
  const std::pair given(WithoutDefaultNamespace(attribute.GetString("id")),
                        attribute.GetDouble("base"));
  return attribute.GetList("modifiers").empty() && std::ranges::count(kBases, given) > 0;
}

void NoteAttribute(const Rules& rules, std::string_view id, UnmodelledLog& unmodelled) {
  if (IsNewerName("attribute", id, rules))
    unmodelled.NotePresent(Unmodelled::Kind::kData, "attribute " + WithNamespace(id));
}

std::string_view BlockOfState(const nbt::Tag& state) {
  if (const auto* id = state.As<std::string>()) return *id;
  const auto* fields = state.As<nbt::Compound>();
  return fields != nullptr ? fields->GetString("Name", fields->GetString("id")) : "";
}

}  // namespace
}  // namespace newer_gaps

void NoteNewerContents(const Rules& rules, const nbt::Compound& entity, UnmodelledLog& unmodelled) {
  for (const std::string_view key : kKeysOfStates) {
    const nbt::Tag* state = entity.Find(key);
    if (state == nullptr) continue;
    if (const std::string_view id = newer_gaps::BlockOfState(*state);
        IsNewerName("block", id, rules))
      unmodelled.NotePresent(Unmodelled::Kind::kBlock, WithNamespace(id));
  }
  for (const nbt::Tag& entry : entity.GetList("attributes")) {
    const auto* attribute = entry.As<nbt::Compound>();
    if (attribute != nullptr && !newer_gaps::IsUsual(*attribute))
      newer_gaps::NoteAttribute(rules, attribute->GetString("id"), unmodelled);
  }
  for (const auto& [slot, stack] : entity.GetCompound("equipment")) {
    const auto* fields = stack.As<nbt::Compound>();
    if (fields == nullptr) continue;
    for (const nbt::Tag& entry :
         fields->GetCompound("components").GetList("minecraft:attribute_modifiers")) {
      if (const auto* modifier = entry.As<nbt::Compound>())
        newer_gaps::NoteAttribute(rules, modifier->GetString("type"), unmodelled);
    }
  }
}

}  // namespace tickscope::world
