#pragma once

// The values of a snapshot, each of which says what it is. docs/storage-format.md has the bytes.

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

#include <absl/container/flat_hash_map.h>

namespace tickscope::world {

enum class ValueKind : uint8_t {
  kNothing,
  kInteger,
  kFloat,
  kDouble,
  kText,
  kName,
  kList,
  kRecord
};

class ValueWriter {
 public:
  void Nothing() { Start(ValueKind::kNothing); }
  void Integer(int64_t value);
  void Float(float value);
  void Double(double value);
  void Text(std::string_view text);
  // Text that is likely to recur, and is written out only once.
  void Name(std::string_view name);
  // That many values follow.
  void List(size_t count);
  // One value follows for each field. `fields` is a constant, such as "x, y, z".
  void Record(const char* fields);

  std::string Take() { return std::move(bytes_); }

 private:
  void Start(ValueKind kind) { bytes_.push_back(static_cast<char>(kind)); }
  void Varint(uint64_t value);
  // Gives its number.
  uint64_t PutName(std::string_view name);

  std::string bytes_;
  absl::flat_hash_map<std::string, uint64_t> names_;
  absl::flat_hash_map<const char*, uint64_t> records_;
};

// Each call throws Unreadable unless such a value comes next.
class ValueReader {
 public:
  explicit ValueReader(std::string bytes) : bytes_(std::move(bytes)), rest_(bytes_) {}
  ValueReader(const ValueReader&) = delete;
  ValueReader& operator=(const ValueReader&) = delete;

  // Takes it if it is next.
  bool Nothing();
  int64_t Integer();
  float Float();
  double Double();
  // These last as long as the reader does.
  std::string_view Text();
  std::string_view Name();
  size_t List();
  // A list that must be of that length.
  void List(size_t count);
  // Gives its fields.
  std::string_view Record();

 private:
  void Expect(ValueKind kind);
  std::string_view Bytes(size_t count);
  uint64_t Varint();
  std::string_view TakeName();

  std::string bytes_;
  std::string_view rest_;
  std::deque<std::string_view> names_;
};

}  // namespace tickscope::world
