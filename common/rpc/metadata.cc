#include "common/rpc/metadata.h"

#include <algorithm>

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include "common/program/release.h"
#include "common/text/unicode.h"

namespace tickscope::rpc {
namespace {

// All of a call's metadata must fit in 8 KB.
constexpr size_t kMaxValueBytes = 6000;

}  // namespace

std::string_view MetadataValue(const grpc::ServerContextBase& call, const char* key) {
  const auto found = call.client_metadata().find(key);
  if (found == call.client_metadata().end()) return {};
  return {found->second.data(), found->second.size()};
}

std::string WorldOfCall(const grpc::ServerContextBase& call, std::string_view field) {
  if (!field.empty()) return std::string(field);
  const std::string_view routed = MetadataValue(call, kWorldKey);
  return ToValidUtf8(routed.empty() ? kDefaultWorld : routed);
}

absl::Status CheckRelease(const grpc::ServerContextBase& call) {
  const std::string_view release = MetadataValue(call, kReleaseKey);
  if (release.empty() || release == Release()) return absl::OkStatus();
  return absl::FailedPreconditionError(fmt::format(
      "The selector service is release {} and the world service is release {}; run both from one "
      "release.",
      Quoted(release), Quoted(Release())));
}

void AddMetadata(grpc::ClientContext& call, const std::string& key, std::string_view value) {
  if (value.empty() || value.size() > kMaxValueBytes) return;
  if (std::ranges::all_of(value, absl::ascii_isprint)) call.AddMetadata(key, std::string(value));
}

std::unique_ptr<grpc::ClientContext> InnerCall(const grpc::ServerContext& outer,
                                               std::string_view world) {
  std::unique_ptr<grpc::ClientContext> inner = grpc::ClientContext::FromServerContext(outer);
  AddMetadata(*inner, kWorldKey, world);
  AddMetadata(*inner, kReleaseKey, Release());
  AddMetadata(*inner, kAuthorizationKey, MetadataValue(outer, kAuthorizationKey));
  return inner;
}

}  // namespace tickscope::rpc
