#include "world_service/storage/value_stream.h"

#include <bit>
#include <cstring>

#include <fmt/format.h>
#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/wire_format_lite.h>

#include "common/text/string_views.h"
#include "world_service/storage/errors.h"

namespace tickscope::world {
namespace {

using google::protobuf::internal::WireFormatLite;

static_assert(std::endian::native == std::endian::little,
              "Floats are stored as they lie in memory.");
constexpr size_t kMaxVarintBytes = 10;

}  // namespace

void ValueWriter::Varint(uint64_t value) {
  uint8_t digits[kMaxVarintBytes];
  bytes_.append(digits,
                google::protobuf::io::CodedOutputStream::WriteVarint64ToArray(value, digits));
}

void ValueWriter::Integer(int64_t value) {
  Start(ValueKind::kInteger);
  Varint(WireFormatLite::ZigZagEncode64(value));
}

void ValueWriter::Float(float value) {
  Start(ValueKind::kFloat);
  bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
}

void ValueWriter::Double(double value) {
  Start(ValueKind::kDouble);
  bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
}

void ValueWriter::Text(std::string_view text) {
  Start(ValueKind::kText);
  Varint(text.size());
  bytes_ += text;
}

uint64_t ValueWriter::PutName(std::string_view name) {
  const auto [entry, is_new] = names_.try_emplace(ToAbsl(name), names_.size());
  Varint(entry->second);
  if (is_new) {
    Varint(name.size());
    bytes_ += name;
  }
  return entry->second;
}

void ValueWriter::Name(std::string_view name) {
  Start(ValueKind::kName);
  PutName(name);
}

void ValueWriter::List(size_t count) {
  Start(ValueKind::kList);
  Varint(count);
}

void ValueWriter::Record(const char* fields) {
  Start(ValueKind::kRecord);
  if (const auto known = records_.find(fields); known != records_.end())
    return Varint(known->second);
  records_[fields] = PutName(fields);
}

std::string_view ValueReader::Bytes(size_t count) {
  if (count > rest_.size()) throw Unreadable("a snapshot ends early");
  const std::string_view taken = rest_.substr(0, count);
  rest_.remove_prefix(count);
  return taken;
}

uint64_t ValueReader::Varint() {
  google::protobuf::io::CodedInputStream stream(reinterpret_cast<const uint8_t*>(rest_.data()),
                                                std::min(rest_.size(), kMaxVarintBytes));
  uint64_t value = 0;
  if (!stream.ReadVarint64(&value)) throw Unreadable("a snapshot has a malformed number");
  rest_.remove_prefix(stream.CurrentPosition());
  return value;
}

void ValueReader::Expect(ValueKind kind) {
  const auto found = static_cast<uint8_t>(Bytes(1).front());
  if (found == static_cast<uint8_t>(kind)) return;
  throw Unreadable(fmt::format("a snapshot has a value of kind {} at byte {}, where {} belongs",
                               found, bytes_.size() - rest_.size() - 1, static_cast<int>(kind)));
}

bool ValueReader::Nothing() {
  if (!rest_.starts_with(static_cast<char>(ValueKind::kNothing))) return false;
  rest_.remove_prefix(1);
  return true;
}

int64_t ValueReader::Integer() {
  Expect(ValueKind::kInteger);
  return WireFormatLite::ZigZagDecode64(Varint());
}

float ValueReader::Float() {
  Expect(ValueKind::kFloat);
  float value = 0;
  std::memcpy(&value, Bytes(sizeof value).data(), sizeof value);
  return value;
}

double ValueReader::Double() {
  Expect(ValueKind::kDouble);
  double value = 0;
  std::memcpy(&value, Bytes(sizeof value).data(), sizeof value);
  return value;
}

std::string_view ValueReader::Text() {
  Expect(ValueKind::kText);
  return Bytes(Varint());
}

std::string_view ValueReader::TakeName() {
  const uint64_t number = Varint();
  if (number == names_.size()) names_.push_back(Bytes(Varint()));
  if (number >= names_.size()) throw Unreadable("a snapshot uses a name before it gives it");
  return names_[number];
}

std::string_view ValueReader::Name() {
  Expect(ValueKind::kName);
  return TakeName();
}

size_t ValueReader::List() {
  Expect(ValueKind::kList);
  const uint64_t count = Varint();
  if (count > rest_.size()) throw Unreadable("a snapshot ends inside a list");
  return count;
}

void ValueReader::List(size_t count) {
  if (const size_t found = List(); found != count)
    throw Unreadable(fmt::format("a snapshot has a list of {} where {} belong", found, count));
}

std::string_view ValueReader::Record() {
  Expect(ValueKind::kRecord);
  return TakeName();
}

}  // namespace tickscope::world
