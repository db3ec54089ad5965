#pragma once

// The functions of components.h that settle a value, for rules other than the default. Items,
// attributes and components that are newer than our tables may then stand at any depth, and such a
// component is kept as it is written.

#include <optional>
#include <string>
#include <string_view>

#include "common/nbt/tag.h"
#include "common/registry/rules.h"

namespace tickscope {

std::optional<std::string> SettleComponentUnder(const Rules& rules, std::string_view name,
                                                nbt::Tag& value);
std::optional<std::string> SettleComponentsUnder(const Rules& rules, nbt::Tag& patch);
std::optional<std::string> SettleStackUnder(const Rules& rules, nbt::Tag& stack);

}  // namespace tickscope
