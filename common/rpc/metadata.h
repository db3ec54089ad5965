#pragma once

#include <memory>
#include <string>
#include <string_view>

#include <absl/status/status.h>
#include <grpcpp/client_context.h>
#include <grpcpp/server_context.h>

namespace tickscope::rpc {

inline constexpr char kWorldKey[] = "tickscope-world";
inline constexpr char kReleaseKey[] = "tickscope-release";
// Asks a proxy for one shard by its number, whatever the world.
inline constexpr char kShardKey[] = "tickscope-shard";
// How many shards a proxy routes to.
inline constexpr char kShardCountKey[] = "tickscope-shard-count";
// Holds "Bearer TOKEN".
inline constexpr char kAuthorizationKey[] = "authorization";

inline constexpr std::string_view kDefaultWorld = "default";

// Empty if the call has no such key.
std::string_view MetadataValue(const grpc::ServerContextBase& call, const char* key);

// The world that a call is about: its request's `world` field, or else the one in its metadata,
// or else the default.
std::string WorldOfCall(const grpc::ServerContextBase& call, std::string_view field);

// FAILED_PRECONDITION if the caller says that it is of another release. One that does not say,
// such as grpcurl, is let through.
absl::Status CheckRelease(const grpc::ServerContextBase& call);

// Leaves out a value that is no legal header text, on which gRPC would abort the process.
void AddMetadata(grpc::ClientContext& call, const std::string& key, std::string_view value);

// A call to the world service on behalf of `outer`, with its deadline, cancellation and token.
std::unique_ptr<grpc::ClientContext> InnerCall(const grpc::ServerContext& outer,
                                               std::string_view world);

}  // namespace tickscope::rpc
