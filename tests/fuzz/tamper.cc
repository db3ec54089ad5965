#include "tests/fuzz/tamper.h"

#include <array>
#include <cstdint>
#include <limits>

namespace tickscope::fuzz {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

// Zero once the script has ended.
uint8_t TakeByte(std::string_view& script) {
  if (script.empty()) return 0;
  const uint8_t byte = script.front();
  script.remove_prefix(1);
  return byte;
}

void SetScalar(Message& message, const FieldDescriptor* field, std::string_view& script) {
  using Real = std::numeric_limits<double>;
  constexpr std::array<int64_t, 5> kWholes = {INT32_MIN, INT32_MAX, INT64_MAX, 65536, 30'000'000};
  constexpr std::array kReals = {Real::quiet_NaN(), Real::infinity(), -Real::infinity(), 1e30,
                                 -3e9};
  const auto& access = *message.GetReflection();
  const auto choice = static_cast<int8_t>(TakeByte(script));
  const int64_t whole = choice < 64 ? choice : kWholes[choice % kWholes.size()];
  const double real = choice < 64 ? choice : kReals[choice % kReals.size()];
  switch (field->cpp_type()) {
    case FieldDescriptor::CPPTYPE_INT32:
      return access.SetInt32(&message, field, static_cast<int32_t>(whole));
    case FieldDescriptor::CPPTYPE_UINT32:
      return access.SetUInt32(&message, field, static_cast<uint32_t>(whole));
    case FieldDescriptor::CPPTYPE_INT64:
      return access.SetInt64(&message, field, whole);
    case FieldDescriptor::CPPTYPE_UINT64:
      return access.SetUInt64(&message, field, whole);
    case FieldDescriptor::CPPTYPE_ENUM:
      return access.SetEnumValue(&message, field, choice);
    case FieldDescriptor::CPPTYPE_BOOL:
      return access.SetBool(&message, field, (choice & 1) != 0);
    case FieldDescriptor::CPPTYPE_FLOAT:
      return access.SetFloat(&message, field, static_cast<float>(real));
    case FieldDescriptor::CPPTYPE_DOUBLE:
      return access.SetDouble(&message, field, real);
    default: {
      const std::string text(script.substr(0, static_cast<uint8_t>(choice) % 32));
      script.remove_prefix(text.size());
      access.SetString(&message, field, text);
    }
  }
}

void ChangeOneField(Message& root, std::string_view& script) {
  for (Message* message = &root; !script.empty();) {
    const auto& type = *message->GetDescriptor();
    if (type.field_count() == 0) return;
    const auto& access = *message->GetReflection();
    const uint8_t choice = TakeByte(script);
    const FieldDescriptor* field = type.field(choice % type.field_count());
    const bool is_message = field->cpp_type() == FieldDescriptor::CPPTYPE_MESSAGE;
    if (choice >= 224 || field->is_map()) return access.ClearField(message, field);
    if (!field->is_repeated()) {
      if (!is_message) return SetScalar(*message, field, script);
      message = access.MutableMessage(message, field);
      continue;
    }
    const int size = access.FieldSize(*message, field);
    const int index = TakeByte(script) % (size + 1);
    if (is_message && choice < 192) {
      message = index == size ? access.AddMessage(message, field)
                              : access.MutableRepeatedMessage(message, field, index);
    } else if (size > 0) {
      return index == size ? access.RemoveLast(message, field)
                           : access.SwapElements(message, field, index, size - 1);
    }
  }
}

}  // namespace

void Tamper(Message& message, std::string_view script) {
  // gRPC refuses a message that is nested deeper than a longer script could make one.
  script = script.substr(0, 90);
  while (!script.empty()) ChangeOneField(message, script);
}

}  // namespace tickscope::fuzz
