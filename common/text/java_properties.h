#pragma once

#include <optional>
#include <string>
#include <string_view>

// The format of java.util.Properties, which server.properties has.
namespace tickscope {

// The last value of that key, in UTF-8. A file that is not UTF-8 is read as Latin-1.
std::optional<std::string> PropertyOf(std::string_view file, std::string_view key);

// A line from which PropertyOf gives the value back. The key must need no escapes.
std::string PropertyLine(std::string_view key, std::string_view value);

}  // namespace tickscope
