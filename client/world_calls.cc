// The client's calls about worlds that are more than one message to one service.

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <string>

#include <fmt/format.h>

#include "client/calls.h"
#include "common/text/unicode.h"
#include "tickscope/client.h"
#include "tickscope/v1/world_service.grpc.pb.h"

namespace tickscope::client {
namespace {

constexpr size_t kUploadPartBytes = 1 << 20;

absl::StatusOr<v1::ListWorldsResponse> ListShard(Connection& connection, uint32_t shard,
                                                 const CallOptions& options) {
  if (!connection.usable().ok()) return connection.usable();
  OutgoingCall call(connection, "", options);
  rpc::AddMetadata(*call.context(), rpc::kShardKey, std::to_string(shard));
  v1::ListWorldsRequest request;
  request.set_shard(shard);
  v1::ListWorldsResponse reply;
  absl::Status status = call.Outcome(
      v1::WorldService::Stub(call.channel()).ListWorlds(call.context(), request, &reply));
  if (!status.ok()) return status;
  return reply;
}

// `send` gives false once the call has ended.
absl::Status SendInParts(const UploadFile& file,
                         const std::function<bool(v1::UploadRequest::Part)>& send) {
  v1::UploadRequest::Part part;
  part.set_path(file.path);
  part.set_unpack(file.unpack);
  if (file.source.empty()) {
    part.set_content(file.content);
    send(part);
    return absl::OkStatus();
  }
  std::ifstream input(file.source, std::ios::binary);
  std::string buffer(kUploadPartBytes, '\0');
  do {
    if (!input || input.read(buffer.data(), std::ssize(buffer)).bad()) {
      return absl::InvalidArgumentError(
          fmt::format("Cannot read {}: {}.", Quoted(file.source.native()), std::strerror(errno)));
    }
    part.set_content(buffer.data(), input.gcount());
  } while (send(part) && !input.eof());
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<v1::ListWorldsResponse> Client::ListWorlds(const v1::ListWorldsRequest& request,
                                                          const CallOptions& options) const {
  absl::StatusOr<v1::ListWorldsResponse> all = ListShard(*world_, request.shard(), options);
  if (!all.ok() || request.has_shard()) return all;
  for (uint32_t shard = 1; shard < all->shard_count(); ++shard) {
    absl::StatusOr<v1::ListWorldsResponse> more = ListShard(*world_, shard, options);
    if (!more.ok()) return more;
    all->mutable_worlds()->MergeFrom(more->worlds());
  }
  std::sort(all->mutable_worlds()->pointer_begin(), all->mutable_worlds()->pointer_end(),
            [](const v1::World* a, const v1::World* b) { return a->name() < b->name(); });
  return all;
}

absl::StatusOr<v1::UploadResponse> Client::Upload(const std::string& world,
                                                  const std::vector<UploadFile>& files,
                                                  const Receiver<uint64_t>& on_sent,
                                                  const CallOptions& options) const {
  if (!world_->usable().ok()) return world_->usable();
  v1::UploadRequest message;
  message.set_world(world);
  OutgoingCall call(*world_, WorldOfRequest(message), options);
  v1::WorldService::Stub stub(call.channel());
  v1::UploadResponse reply;
  const auto stream = stub.Upload(call.context(), &reply);
  bool is_open = true;
  uint64_t sent = 0;
  const auto send = [&](v1::UploadRequest::Part part) {
    sent += part.content().size();
    message.clear_parts();
    *message.add_parts() = std::move(part);
    is_open = stream->Write(message);
    if (on_sent) on_sent(sent);
    return is_open;
  };
  for (const UploadFile& file : files) {
    // Leaving cancels the call, so the service keeps nothing.
    if (absl::Status read = SendInParts(file, send); !read.ok()) return read;
    if (!is_open) break;
  }
  stream->WritesDone();
  if (absl::Status status = call.Outcome(stream->Finish()); !status.ok()) return status;
  return reply;
}

}  // namespace tickscope::client
