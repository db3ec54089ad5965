#pragma once

// What to write for the forms of commands that the game dropped before the oldest of our rules.
// Each gives a sentence to append to an error, after a space, or nothing.

#include <string>
#include <string_view>

namespace tickscope::selector {

// For a particle that needs options, and has no braces.
std::string NoteOnOlderParticle(std::string_view name);
// For any command that does not parse.
std::string NoteOnOlderModifier(std::string_view command);

}  // namespace tickscope::selector
