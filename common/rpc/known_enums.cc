#include "common/rpc/known_enums.h"

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <google/protobuf/descriptor.h>

namespace tickscope::rpc {
namespace {

using google::protobuf::FieldDescriptor;
using FieldList = std::vector<const FieldDescriptor*>;

// The fields that are enums or hold some, so that a long list of anything else costs nothing.
// Nothing for a type that is being worked out, as one that holds itself is.
const std::optional<FieldList>& FieldsWithEnums(const google::protobuf::Descriptor& type) {
  thread_local std::map<const google::protobuf::Descriptor*, std::optional<FieldList>> known;
  const auto [entry, is_new] = known.try_emplace(&type);
  if (!is_new) return entry->second;
  FieldList fields;
  for (int index = 0; index < type.field_count(); ++index) {
    const FieldDescriptor* field = type.field(index);
    if (field->enum_type() != nullptr || (field->message_type() != nullptr &&
                                          FieldsWithEnums(*field->message_type()) != FieldList()))
      fields.push_back(field);
  }
  entry->second = std::move(fields);
  return entry->second;
}

absl::Status CheckEnumNumber(const FieldDescriptor& field, int number) {
  if (field.enum_type()->FindValueByNumber(number) != nullptr) return absl::OkStatus();
  return absl::InvalidArgumentError(fmt::format("`{}` cannot be {}, which is no value of {}.",
                                                field.name(), number,
                                                field.enum_type()->full_name()));
}

}  // namespace

absl::Status CheckEnums(const google::protobuf::Message& request) {
  const google::protobuf::Reflection& values = *request.GetReflection();
  absl::Status status;
  for (const FieldDescriptor* field : *FieldsWithEnums(*request.GetDescriptor())) {
    const bool is_enum = field->enum_type() != nullptr;
    if (field->is_repeated()) {
      for (int index = 0; index < values.FieldSize(request, field); ++index) {
        status.Update(
            is_enum ? CheckEnumNumber(*field, values.GetRepeatedEnumValue(request, field, index))
                    : CheckEnums(values.GetRepeatedMessage(request, field, index)));
      }
    } else if (values.HasField(request, field)) {
      status.Update(is_enum ? CheckEnumNumber(*field, values.GetEnumValue(request, field))
                            : CheckEnums(values.GetMessage(request, field)));
    }
  }
  return status;
}

}  // namespace tickscope::rpc
