#include "common/nbt/binary.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <limits>
#include <stdexcept>
#include <type_traits>

#include <fmt/format.h>
#include <unicode/unistr.h>

#include "common/text/unicode.h"

namespace tickscope::nbt {
namespace {

static_assert(std::endian::native == std::endian::little);

// One byte of input can stand for a whole tag in memory, so the input's size is too weak a bound.
constexpr size_t kMaxTags = size_t{1} << 25;

template <typename Number>
Number SwapBytes(Number value) {
  if constexpr (sizeof(Number) == 2) {
    return std::bit_cast<Number>(__builtin_bswap16(std::bit_cast<uint16_t>(value)));
  } else if constexpr (sizeof(Number) == 4) {
    return std::bit_cast<Number>(__builtin_bswap32(std::bit_cast<uint32_t>(value)));
  } else if constexpr (sizeof(Number) == 8) {
    return std::bit_cast<Number>(__builtin_bswap64(std::bit_cast<uint64_t>(value)));
  } else {
    return value;
  }
}

// A list of mixed types is stored as compounds, with each other value as {"": value}.
bool IsWrapper(const Tag& tag) {
  const auto* compound = tag.As<Compound>();
  return compound != nullptr && compound->size() == 1 && compound->begin()->key.empty();
}

class BinaryReader {
 public:
  BinaryReader(std::string_view bytes, std::optional<std::string_view> skipped)
      : bytes_(bytes), skipped_(skipped) {}

  Compound ReadRoot() {
    if (Read<Type>() != Type::kCompound) Fail("does not start with a compound");
    ReadString();
    return ReadCompound(1);
  }

 private:
  [[noreturn]] void Fail(std::string_view fault) const {
    throw std::runtime_error(fmt::format("the NBT {} at byte {}", fault, position_));
  }

  std::string_view Take(size_t count) {
    if (count > bytes_.size() - position_) Fail("ends early");
    position_ += count;
    return {bytes_.data() + position_ - count, count};
  }

  template <typename Number>
  Number Read() {
    Number value;
    const std::string_view bytes = Take(sizeof value);
    std::memcpy(&value, bytes.data(), bytes.size());
    return SwapBytes(value);
  }

  size_t ReadLength() {
    const auto length = Read<int32_t>();
    if (length < 0) Fail("has a negative length");
    return length;
  }

  void CountTags(size_t count) {
    tags_ += count;
    if (tags_ > kMaxTags) Fail(fmt::format("passes the limit of {} values", kMaxTags));
  }

  // Modified UTF-8 writes each UTF-16 unit by itself, and NUL as two bytes.
  std::string ReadString() {
    const std::string_view bytes = Take(Read<uint16_t>());
    if (std::ranges::all_of(bytes, [](uint8_t byte) { return byte < 0x80; })) {
      return std::string(bytes);
    }
    std::string text;
    for (size_t i = 0; i < bytes.size();) {
      const auto first = static_cast<uint8_t>(bytes[i++]);
      const int ones = std::countl_one(first);
      if (ones == 1 || ones > 3) Fail("has a malformed string");
      char32_t unit = first & (0x7F >> ones);
      for (int more = ones - 1; more > 0; --more, ++i) {
        if (i == bytes.size() || (bytes[i] & 0xC0) != 0x80) Fail("has a malformed string");
        unit = unit << 6 | (bytes[i] & 0x3F);
      }
      AppendCodePoint(unit, text);
    }
    return text;
  }

  template <typename Element>
  std::vector<Element> ReadArray() {
    const std::string_view bytes = Take(ReadLength() * sizeof(Element));
    std::vector<Element> array(bytes.size() / sizeof(Element));
    std::ranges::copy(bytes, reinterpret_cast<char*>(array.data()));
    for (Element& element : array) element = SwapBytes(element);
    return array;
  }

  List ReadList(int depth) {
    const auto type = Read<Type>();
    const size_t length = ReadLength();
    if (length > bytes_.size() - position_) Fail("ends early");
    CountTags(length);
    List list;
    list.reserve(length);
    for (size_t i = 0; i < length; ++i) {
      Tag element = ReadValue(type, depth);
      list.push_back(
          std::move(IsWrapper(element) ? element.As<Compound>()->begin()->value : element));
    }
    return list;
  }

  Compound ReadCompound(int depth) {
    std::vector<Entry> entries;
    for (auto type = Read<Type>(); type != Type::kEnd; type = Read<Type>()) {
      if (entries.empty()) entries.reserve(8);
      CountTags(1);
      std::string key = ReadString();
      if (depth == 1 && key == skipped_) {
        SkipValue(type, depth);
      } else {
        entries.push_back({std::move(key), ReadValue(type, depth)});
      }
    }
    return Compound(std::move(entries));
  }

  void SkipValue(Type type, int depth) {
    if (type == Type::kString) {
      Take(Read<uint16_t>());
    } else if (type == Type::kByteArray || type == Type::kLongArray) {
      Take(ReadLength() * (type == Type::kByteArray ? 1 : sizeof(int64_t)));
    } else if (type == Type::kList && depth < kMaxDepth) {
      const auto element = Read<Type>();
      for (size_t left = ReadLength(); left > 0; --left) SkipValue(element, depth + 1);
    } else if (type == Type::kCompound && depth < kMaxDepth) {
      for (auto inner = Read<Type>(); inner != Type::kEnd; inner = Read<Type>()) {
        Take(Read<uint16_t>());
        SkipValue(inner, depth + 1);
      }
    } else {
      ReadValue(type, depth);
    }
  }

  Tag ReadValue(Type type, int depth) {
    switch (type) {
      case Type::kByte:
        return Read<int8_t>();
      case Type::kShort:
        return Read<int16_t>();
      case Type::kInt:
        return Read<int32_t>();
      case Type::kLong:
        return Read<int64_t>();
      case Type::kFloat:
        return Read<float>();
      case Type::kDouble:
        return Read<double>();
      case Type::kString:
        return ReadString();
      case Type::kByteArray:
        return ReadArray<int8_t>();
      case Type::kIntArray:
        return ReadArray<int32_t>();
      case Type::kLongArray:
        return ReadArray<int64_t>();
      case Type::kList:
      case Type::kCompound:
        if (depth >= kMaxDepth) Fail(fmt::format("is nested over {} deep", kMaxDepth));
        return type == Type::kList ? Tag(ReadList(depth + 1)) : Tag(ReadCompound(depth + 1));
      default:
        Fail(fmt::format("has a value of the unknown type {}", static_cast<int>(type)));
    }
  }

  std::string_view bytes_;
  std::optional<std::string_view> skipped_;
  size_t position_ = 0;
  size_t tags_ = 0;
};

class BinaryWriter {
 public:
  std::string WriteRoot(const Compound& root, std::string_view name) && {
    Write(Type::kCompound);
    Write(std::string(name));
    Write(root);
    return std::move(bytes_);
  }

 private:
  template <typename Number>
    requires std::is_scalar_v<Number>
  void Write(Number value) {
    const auto bytes = std::bit_cast<std::array<char, sizeof value>>(SwapBytes(value));
    bytes_.append(bytes.data(), bytes.size());
  }

  void Write(const std::string& text) {
    std::string modified;
    for (size_t i = 0; i < text.size(); ++i) {
      if (text[i] == '\0') {
        modified += "\xC0\x80";
      } else if (static_cast<uint8_t>(text[i]) >= 0xF0) {
        const auto pair = icu::UnicodeString::fromUTF8(std::string_view(text).substr(i, 4));
        for (int32_t half = 0; half < pair.length(); ++half) {
          // Encoded apart, so that the halves are not joined again.
          std::string unit;
          AppendCodePoint(pair[half], unit);
          modified += unit;
        }
        i += 3;
      } else {
        modified += text[i];
      }
    }
    if (modified.size() > std::numeric_limits<uint16_t>::max()) {
      throw std::runtime_error("the NBT has a string of over 65535 bytes");
    }
    Write(static_cast<uint16_t>(modified.size()));
    bytes_ += modified;
  }

  template <typename Element>
  void Write(const std::vector<Element>& array) {
    Write(static_cast<int32_t>(array.size()));
    for (const Element element : array) Write(element);
  }

  void Write(const List& list) {
    Descend();
    Type type = list.empty() ? Type::kEnd : list.front().type();
    if (std::ranges::any_of(list, [type](const Tag& tag) { return tag.type() != type; })) {
      type = Type::kCompound;
    }
    Write(type);
    Write(static_cast<int32_t>(list.size()));
    for (const Tag& element : list) {
      if (element.type() != type || IsWrapper(element)) {
        Write(Compound{{"", element}});
      } else {
        WriteValue(element);
      }
    }
    --depth_;
  }

  void Write(const Compound& compound) {
    Descend();
    for (const auto& [key, value] : compound) {
      Write(value.type());
      Write(key);
      WriteValue(value);
    }
    Write(Type::kEnd);
    --depth_;
  }

  void WriteValue(const Tag& tag) {
    tag.Visit([this](const auto& value) { this->Write(value); });
  }

  void Descend() {
    if (++depth_ > kMaxDepth) {
      throw std::runtime_error(fmt::format("the NBT is nested over {} deep", kMaxDepth));
    }
  }

  std::string bytes_;
  int depth_ = 0;
};

}  // namespace

absl::StatusOr<Compound> ReadBinary(std::string_view bytes,
                                    std::optional<std::string_view> skipped) {
  try {
    return BinaryReader(bytes, skipped).ReadRoot();
  } catch (const std::runtime_error& error) {
    return absl::DataLossError(error.what());
  }
}

absl::StatusOr<std::string> WriteBinary(const Compound& root, std::string_view root_name) {
  try {
    return BinaryWriter().WriteRoot(root, root_name);
  } catch (const std::runtime_error& error) {
    return absl::InvalidArgumentError(error.what());
  }
}

}  // namespace tickscope::nbt
