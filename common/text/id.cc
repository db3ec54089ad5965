#include "common/text/id.h"

#include <algorithm>

#include <fmt/format.h>

#include "common/registry/rules.h"
#include "common/text/unicode.h"

namespace tickscope {
namespace {

constexpr std::string_view kDefaultNamespace = "minecraft:";

bool IsIdCharacter(char c) {
  return IsNumberCharacter(c) || (c >= 'a' && c <= 'z') || c == '_' || c == ':' || c == '/';
}

}  // namespace

std::string WithNamespace(std::string_view id) {
  const size_t colon = id.find(':');
  if (colon != std::string_view::npos && colon != 0) return std::string(id);
  return std::string(kDefaultNamespace).append(id.substr(colon == 0 ? 1 : 0));
}

std::string_view WithoutDefaultNamespace(std::string_view id) {
  return id.starts_with(kDefaultNamespace) ? id.substr(kDefaultNamespace.size()) : id;
}

std::optional<std::string> ParseId(std::string_view text) {
  if (!std::ranges::all_of(text, IsIdCharacter)) return std::nullopt;
  const size_t colon = text.find(':');
  if (colon != std::string_view::npos && (text.find('/') < colon || text.rfind(':') != colon)) {
    return std::nullopt;
  }
  return WithNamespace(text);
}

std::string ReadId(StringReader& reader) {
  const size_t start = reader.position();
  const std::string_view text = reader.ReadWhile(IsIdCharacter);
  std::optional<std::string> id = ParseId(text);
  if (!id) {
    reader.FailAt(
        start, "argument.id.invalid",
        fmt::format("{} is not an id: it may have one ':', with no '/' before it.", Quoted(text)));
  }
  if (reader.rules() != nullptr && reader.rules()->refuses_namespace_of_dots &&
      id->starts_with("..:"))
    reader.FailAt(start, "argument.id.invalid", "An id cannot have the namespace '..'.");
  return *std::move(id);
}

}  // namespace tickscope
