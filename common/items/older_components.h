#pragma once

#include <string>
#include <string_view>

#include "common/nbt/tag.h"

namespace tickscope {

// If the value has a form that the game has dropped, a sentence on what to write, after a space.
// The name has no namespace.
std::string NoteOnOlderComponent(std::string_view name, const nbt::Tag& value);

}  // namespace tickscope
