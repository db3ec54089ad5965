#include "common/text/java_properties.h"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <utility>
#include <vector>

#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "common/text/string_views.h"
#include "common/text/unicode.h"

namespace tickscope {
namespace java_properties {
namespace {

std::string_view AfterBlanks(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(" \t\f"), text.size()));
}

std::string AsUtf8(std::string_view file) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (file.starts_with(kByteOrderMark)) file.remove_prefix(kByteOrderMark.size());
  if (ToValidUtf8(file) == file) return std::string(file);
  std::string text;
  for (const char byte : file) AppendCodePoint(static_cast<unsigned char>(byte), text);
  return text;
}

// Less comments, and with each line that ends in an unescaped backslash joined to the next.
std::vector<std::string> LogicalLines(const std::string& text) {
  const std::string with_newlines = absl::StrReplaceAll(text, {{"\r\n", "\n"}, {"\r", "\n"}});
  std::vector<std::string> lines;
  bool continues = false;
  for (const absl::string_view natural : absl::StrSplit(with_newlines, '\n')) {
    std::string_view line = AfterBlanks(ToStd(natural));
    if (!continues && (line.starts_with('#') || line.starts_with('!'))) continue;
    if (!continues) lines.emplace_back();
    continues = (line.size() - (line.find_last_not_of('\\') + 1)) % 2 == 1;
    if (continues) line.remove_suffix(1);
    lines.back() += line;
  }
  return lines;
}

// Consumes the text up to the first of `ends` that is not escaped.
std::string TakeUnescaped(std::string_view& rest, std::string_view ends) {
  const auto take = [&] { return std::exchange(rest, rest.substr(1)).front(); };
  std::string text;
  while (!rest.empty() && ends.find(rest.front()) == std::string_view::npos) {
    const char next = take();
    if (next != '\\' || rest.empty()) {
      text += next;
      continue;
    }
    const char escaped = take();
    uint16_t unit = 0;
    const std::string_view digits = rest.substr(0, 4);
    if (escaped == 'u' && digits.size() == 4 &&
        std::from_chars(digits.begin(), digits.end(), unit, 16).ptr == digits.end()) {
      AppendCodePoint(unit, text);
      rest.remove_prefix(4);
    } else {
      const size_t control = std::string_view("tnrf").find(escaped);
      text += control == std::string_view::npos ? escaped : "\t\n\r\f"[control];
    }
  }
  return text;
}

}  // namespace
}  // namespace java_properties

std::optional<std::string> PropertyOf(std::string_view file, std::string_view key) {
  using java_properties::AfterBlanks;
  using java_properties::TakeUnescaped;
  std::optional<std::string> value;
  for (const std::string& line : java_properties::LogicalLines(java_properties::AsUtf8(file))) {
    std::string_view rest = line;
    if (TakeUnescaped(rest, "=: \t\f") != key) continue;
    rest = AfterBlanks(rest);
    if (rest.starts_with('=') || rest.starts_with(':')) rest = AfterBlanks(rest.substr(1));
    value = ToValidUtf8(TakeUnescaped(rest, ""));
  }
  return value;
}

std::string PropertyLine(std::string_view key, std::string_view value) {
  const std::string escaped = absl::StrReplaceAll(
      ToAbsl(value),
      {{"\\", "\\\\"}, {" ", "\\ "}, {"\t", "\\t"}, {"\n", "\\n"}, {"\r", "\\r"}, {"\f", "\\f"}});
  return std::string(key) + "=" + escaped + "\n";
}

}  // namespace tickscope
