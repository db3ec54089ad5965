#pragma once

#include <absl/status/status.h>
#include <google/protobuf/message.h>

namespace tickscope::rpc {

// INVALID_ARGUMENT if an enum at any depth has a number that this release lacks. Protobuf lets such
// numbers through, and a handler would take one for the default.
absl::Status CheckEnums(const google::protobuf::Message& request);

}  // namespace tickscope::rpc
