#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "common/text/syntax_error.h"

namespace tickscope {

struct Rules;

// A cursor over UTF-8 text that reads the tokens of the game's command language.
// Positions are byte offsets; errors carry UTF-16 offsets. The text must outlive the reader.
// The Read and Expect methods throw SyntaxError.
class StringReader {
 public:
  explicit StringReader(std::string_view text, const Rules* rules = nullptr)
      : text_(text), rules_(rules) {}

  // The version of the game whose language the text is in. Null for the default.
  const Rules* rules() const { return rules_; }

  std::string_view text() const { return text_; }
  size_t position() const { return position_; }
  void set_position(size_t position) { position_ = position; }
  std::string_view Rest() const { return text_.substr(position_); }
  std::string_view Since(size_t start) const { return text_.substr(start, position_ - start); }
  // The UTF-16 offset of a byte offset.
  int CursorAt(size_t position) const;

  bool AtEnd() const { return position_ >= text_.size(); }
  // NUL beyond the end.
  char Peek(size_t ahead = 0) const {
    return position_ + ahead < text_.size() ? text_[position_ + ahead] : '\0';
  }
  void Skip(size_t bytes = 1) { position_ += bytes; }
  bool TryConsume(char symbol);
  void Expect(char symbol);
  // Skips what Java counts as white space.
  void SkipSpace();

  template <typename Predicate>
  std::string_view ReadWhile(Predicate accepts) {
    const size_t start = position_;
    while (!AtEnd() && accepts(text_[position_])) ++position_;
    return Since(start);
  }
  // A run of letters, digits and `_-.+`; may be empty.
  std::string_view ReadWord();
  // Everything up to the next plain space.
  std::string_view ReadToken();
  // A word, or text in either kind of quotes.
  std::string ReadString();
  int32_t ReadInt();
  double ReadDouble();
  float ReadFloat();
  bool ReadBool();

  [[noreturn]] void Fail(std::string key, std::string message) const;
  [[noreturn]] void FailAt(size_t position, std::string key, std::string message,
                           std::string suggestion = "") const;

 private:
  std::string_view text_;
  const Rules* rules_;
  size_t position_ = 0;
  // The last answer of CursorAt, so that asking from left to right takes linear time.
  mutable size_t counted_bytes_ = 0;
  mutable int counted_units_ = 0;
};

constexpr bool IsDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool IsQuote(char c) { return c == '"' || c == '\''; }
constexpr bool IsNumberCharacter(char c) { return IsDigit(c) || c == '.' || c == '-'; }
constexpr bool IsWordCharacter(char c) {
  return IsNumberCharacter(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' ||
         c == '+';
}

// Converts the text that `reader` has passed since `start`, a run of digits, dots and minus signs.
// Throws the game's "invalid" error at `blame`. For int32_t, float and double.
template <typename Number>
Number NumberSince(const StringReader& reader, size_t start, size_t blame);

}  // namespace tickscope
