#include "client/terminal/display_text.h"

#include <algorithm>

#include <fmt/format.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include "common/text/unicode.h"

namespace tickscope::client {
namespace {

template <typename Visit>
void ForEachCodePoint(std::string_view text, Visit visit) {
  for (size_t i = 0; i < text.size();) {
    UChar32 code_point = 0;
    // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): that is inside ICU's macro.
    U8_NEXT_OR_FFFD(text.data(), i, text.size(), code_point);
    visit(code_point);
  }
}

bool DisturbsTerminal(UChar32 code_point) {
  constexpr uint32_t kBreaksAndControls = U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK;
  return (U_GET_GC_MASK(code_point) & kBreaksAndControls) != 0 ||
         u_hasBinaryProperty(code_point, UCHAR_BIDI_CONTROL);
}

size_t ColumnsOf(UChar32 code_point) {
  constexpr UChar32 kSoftHyphen = 0xAD;
  if (code_point <= kSoftHyphen) return 1;
  if ((U_GET_GC_MASK(code_point) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0) return 0;
  const int jamo = u_getIntPropertyValue(code_point, UCHAR_HANGUL_SYLLABLE_TYPE);
  if (jamo == U_HST_VOWEL_JAMO || jamo == U_HST_TRAILING_JAMO) return 0;
  const int width = u_getIntPropertyValue(code_point, UCHAR_EAST_ASIAN_WIDTH);
  return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

bool IsHardToSee(UChar32 code_point) {
  return DisturbsTerminal(code_point) ||
         (U_GET_GC_MASK(code_point) & (U_GC_ZS_MASK | U_GC_CF_MASK)) != 0;
}

std::string Escaped(std::string_view text, bool (*needs_escape)(UChar32)) {
  std::string safe;
  safe.reserve(text.size());
  ForEachCodePoint(text, [&](UChar32 code_point) {
    if (code_point >= ' ' && code_point <= '~') {
      safe += static_cast<char>(code_point);
    } else if (code_point == '\n') {
      safe += "\\n";
    } else if (code_point == '\t') {
      safe += "\\t";
    } else if (needs_escape(code_point)) {
      safe += fmt::format("\\u{:04x}", code_point);
    } else {
      AppendCodePoint(code_point, safe);
    }
  });
  return safe;
}

// The length of the spaces at the start and of the word after them.
size_t LengthOfNextWord(std::string_view text) {
  size_t end = std::min(text.find_first_not_of(' '), text.size());
  for (size_t depth = 0; end < text.size() && (depth > 0 || text[end] != ' '); ++end) {
    if (text[end] == '[' || text[end] == '{') ++depth;
    if ((text[end] == ']' || text[end] == '}') && depth > 0) --depth;
  }
  return end;
}

}  // namespace

std::string Harmless(std::string_view text) { return Escaped(text, DisturbsTerminal); }

std::string Revealed(std::string_view text) { return Escaped(text, IsHardToSee); }

size_t DisplayWidth(std::string_view text) {
  size_t columns = 0;
  ForEachCodePoint(text, [&](UChar32 code_point) { columns += ColumnsOf(code_point); });
  return columns;
}

std::string Wrapped(std::string_view text, size_t columns, size_t indent, size_t used) {
  std::string lines;
  while (!text.empty()) {
    std::string_view word = text.substr(0, LengthOfNextWord(text));
    text.remove_prefix(word.size());
    const size_t spaces = word.find_first_not_of(' ');
    if (!lines.empty() && spaces != std::string_view::npos && used + spaces > indent &&
        used + DisplayWidth(word) > columns) {
      word.remove_prefix(spaces);
      lines.append("\n").append(indent, ' ');
      used = indent;
    }
    lines += word;
    used += DisplayWidth(word);
  }
  return lines;
}

std::string Grouped(uint64_t number) { return fmt::format("{}", fmt::group_digits(number)); }

std::string Counted(uint64_t number, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", Grouped(number), number == 1 ? one : many);
}

}  // namespace tickscope::client
