#include "common/items/older_components.h"

#include <utility>

#include <fmt/format.h>

namespace tickscope {

std::string NoteOnOlderComponent(std::string_view name, const nbt::Tag& value) {
  if (name == "custom_model_data" && value.IsNumber())
    return fmt::format(" Since 1.21.4, write custom_model_data={{floats:[{}]}}.", *value.AsInt());
  // Each has become the bare value of this field.
  constexpr std::pair<std::string_view, std::string_view> kUnwrapped[] = {
      {"attribute_modifiers", "modifiers"}, {"can_break", "predicates"},
      {"can_place_on", "predicates"},       {"dyed_color", "rgb"},
      {"enchantments", "levels"},           {"stored_enchantments", "levels"}};
  const auto* fields = value.As<nbt::Compound>();
  for (const auto& [component, field] : kUnwrapped) {
    if (component == name && fields != nullptr && fields->Contains(field))
      return fmt::format(" Since 1.21.5, write the value of '{}' by itself after {}=.", field,
                         name);
  }
  return "";
}

}  // namespace tickscope
