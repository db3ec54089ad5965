#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace tickscope::client {

// Text from a save or a user, made safe for one line of a terminal: what would move the cursor or
// reorder the line becomes an escape such as \n or \u001b, and what is not UTF-8 becomes U+FFFD.
std::string Harmless(std::string_view text);

// As Harmless, and also escapes what is invisible or looks like a plain space. Text copied from a
// web page often has such characters, and a syntax error at one would otherwise be a riddle.
std::string Revealed(std::string_view text);

// The terminal columns that harmless text takes: two for a wide character, none for an accent.
size_t DisplayWidth(std::string_view text);

// Breaks harmless text at spaces into lines of at most `columns`, of which all but the first are
// indented. `used` columns of the first are taken already. A word is never cut, and nor is what
// stands in brackets, so that a selector can be copied.
std::string Wrapped(std::string_view text, size_t columns, size_t indent, size_t used = 0);

// "1,234,567".
std::string Grouped(uint64_t number);

// "1 entity", "2,000 entities".
std::string Counted(uint64_t number, std::string_view one, std::string_view many);

}  // namespace tickscope::client
