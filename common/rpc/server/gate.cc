#include "common/rpc/server/gate.h"

#include <optional>
#include <string>
#include <string_view>

#include <absl/strings/match.h>
#include <fmt/format.h>
#include <grpc/grpc_security.h>

#include "common/log/log.h"
#include "common/rpc/metadata.h"
#include "common/rpc/server/methods.h"
#include "common/rpc/status.h"
#include "common/text/string_views.h"

namespace tickscope::rpc {
namespace {

std::string_view TextOf(const grpc_slice& slice) {
  return {reinterpret_cast<const char*>(GRPC_SLICE_START_PTR(slice)), GRPC_SLICE_LENGTH(slice)};
}

}  // namespace

struct Gate::Asked {
  std::string_view path;
  std::optional<std::string_view> authorization;
  std::optional<std::string_view> shard_count;
  // Null if the token is unknown or missing.
  const AccessList::Grant* grant = nullptr;
};

// gRPC's C++ classes take a judge of metadata only along with TLS; its core takes one either way.
class Gate::Credentials final : public grpc::ServerCredentials {
 public:
  Credentials(const Gate& gate, Door door) : gate_(gate), door_(door) {}

  void SetAuthMetadataProcessor(
      const std::shared_ptr<grpc::AuthMetadataProcessor>& /*processor*/) override {}

 private:
  struct Judge {
    const Gate& gate;
    Door door;
  };

  static void Process(void* state, grpc_auth_context* /*context*/, const grpc_metadata* metadata,
                      size_t count, grpc_process_auth_metadata_done_cb done, void* call) {
    const Judge& judge = *static_cast<Judge*>(state);
    const grpc::Status status = judge.gate.Admit({metadata, count}, judge.door);
    done(call, nullptr, 0, nullptr, 0, static_cast<grpc_status_code>(status.error_code()),
         status.error_message().c_str());
  }

  int AddPortToServer(const std::string& address, grpc_server* server) override {
    const AccessFlags& access = gate_.options_.access;
    grpc_ssl_pem_key_cert_pair pair = {access.key.c_str(), access.certificates.c_str()};
    grpc_server_credentials* core =
        access.key.empty() || address.starts_with("unix:")
            ? grpc_insecure_server_credentials_create()
            : grpc_ssl_server_credentials_create_ex(
                  nullptr, &pair, 1, GRPC_SSL_DONT_REQUEST_CLIENT_CERTIFICATE, nullptr);
    grpc_server_credentials_set_auth_metadata_processor(
        core, {.process = Process,
               .destroy = [](void* state) { delete static_cast<Judge*>(state); },
               .state = new Judge{gate_, door_}});
    const int port = grpc_server_add_http2_port(server, address.c_str(), core);
    grpc_server_credentials_release(core);
    return port;
  }

  const Gate& gate_;
  const Door door_;
};

std::shared_ptr<grpc::ServerCredentials> Gate::CredentialsFor(Door door) {
  return std::make_shared<Credentials>(*this, door);
}

grpc::Status Gate::Admit(std::span<const grpc_metadata> metadata, Door door) const {
  Asked asked;
  for (const grpc_metadata& entry : metadata) {
    const std::string_view key = TextOf(entry.key);
    if (key == ":path") asked.path = TextOf(entry.value);
    if (key == kShardCountKey) asked.shard_count = TextOf(entry.value);
    // Of two tokens, one might be judged here and the other passed on; so neither counts.
    if (key == kAuthorizationKey)
      asked.authorization = asked.authorization ? "" : TextOf(entry.value);
  }
  // A load balancer holds no token. gRPC says SERVING until it is first told otherwise.
  if (IsHealthCheck(asked.path) && stage_ != Stage::kStarting) return grpc::Status::OK;

  constexpr std::string_view kScheme = "Bearer ";
  if (options_.access.tokens && asked.authorization &&
      absl::StartsWithIgnoreCase(ToAbsl(*asked.authorization), ToAbsl(kScheme))) {
    asked.grant = options_.access.tokens->Find(asked.authorization->substr(kScheme.size()));
  }
  grpc::Status status = IsHealthCheck(asked.path) ? grpc::Status::OK : CheckRights(asked, door);
  if (status.ok()) status = CheckStage(asked);
  if (status.ok()) return status;

  monitor_.CountRefusal(asked.path, status.error_code());
  Log(status.error_code() == grpc::UNAVAILABLE ? LogLevel::kDebug : LogLevel::kWarning, "refused",
      {{"method", MethodLabel(asked.path)},
       {"status", StatusName(status.error_code())},
       {"caller", asked.grant != nullptr ? asked.grant->name : ""}});
  return status;
}

grpc::Status Gate::CheckRights(const Asked& asked, Door door) const {
  if (!options_.access.tokens || (door == Door::kOwner && !asked.authorization))
    return grpc::Status::OK;
  if (!asked.authorization) {
    return {grpc::UNAUTHENTICATED,
            fmt::format("{} needs a token; give --token-file, or the metadata 'authorization: "
                        "Bearer TOKEN'.",
                        options_.program)};
  }
  if (asked.grant == nullptr)
    return {grpc::UNAUTHENTICATED, fmt::format("{} does not know this token.", options_.program)};
  if (asked.grant->may_change || OnlyReads(asked.path)) return grpc::Status::OK;
  return {grpc::PERMISSION_DENIED, "This token is read-only, and this call can change a world."};
}

grpc::Status Gate::CheckStage(const Asked& asked) const {
  if (const Stage stage = stage_; stage != Stage::kServing) {
    return {grpc::UNAVAILABLE,
            fmt::format("{} is {}.", options_.program,
                        stage == Stage::kDraining ? "shutting down" : "still starting")};
  }
  if (monitor_.in_progress() >= options_.max_calls) {
    return {grpc::RESOURCE_EXHAUSTED,
            fmt::format("{} takes {} calls and streams at once at most (--max-calls).",
                        options_.program, options_.max_calls)};
  }
  if (!asked.shard_count || *asked.shard_count == std::to_string(options_.shard_count))
    return grpc::Status::OK;
  return {grpc::FAILED_PRECONDITION,
          fmt::format("The proxy counts other shards than {}, whose --shard counts {}.",
                      options_.program, options_.shard_count)};
}

}  // namespace tickscope::rpc
