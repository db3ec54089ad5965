#pragma once

#include <string_view>

#include <google/protobuf/message.h>

namespace tickscope::fuzz {

// Changes fields at any depth, as `script` directs. Changing the encoded bytes would seldom leave a
// message that parses.
void Tamper(google::protobuf::Message& message, std::string_view script);

}  // namespace tickscope::fuzz
