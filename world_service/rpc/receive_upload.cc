#include "world_service/rpc/receive_upload.h"

#include <optional>
#include <string>

#include "common/rpc/metadata.h"
#include "world_service/uploads/unpack_zip.h"
#include "world_service/uploads/upload.h"

namespace tickscope::world {
namespace {

// Joins parts into files.
class PartWriter {
 public:
  PartWriter(Upload& upload, grpc::ServerContext& call) : upload_(upload), call_(call) {}

  absl::Status Add(const v1::UploadRequest::Part& part) {
    if (path_ != part.path()) {
      if (absl::Status ended = EndFile(); !ended.ok()) return ended;
      if (absl::Status started = upload_.StartFile(part.path()); !started.ok()) return started;
      path_ = part.path();
      unpack_ = part.unpack();
    }
    return upload_.Append(part.content());
  }

  absl::Status EndFile() {
    if (!path_) return absl::OkStatus();
    if (absl::Status ended = upload_.EndFile(); !ended.ok() || !unpack_) return ended;
    return UnpackZip(upload_, *path_, [&] { return call_.IsCancelled(); });
  }

  bool has_a_file() const { return path_.has_value(); }

 private:
  Upload& upload_;
  grpc::ServerContext& call_;
  std::optional<std::string> path_;
  bool unpack_ = false;
};

}  // namespace

absl::Status ReceiveUpload(WorldRegistry& worlds, grpc::ServerContext& call,
                           grpc::ServerReader<v1::UploadRequest>& stream,
                           v1::UploadResponse& reply) {
  v1::UploadRequest request;
  bool more = stream.Read(&request);
  if (absl::Status own = worlds.shard().CheckOwns(rpc::WorldOfCall(call, request.world()));
      !own.ok()) {
    return own;
  }
  TICKSCOPE_TRY(upload, worlds.uploads().Begin());
  PartWriter writer(*upload, call);
  for (; more; more = stream.Read(&request)) {
    for (const v1::UploadRequest::Part& part : request.parts()) {
      if (absl::Status added = writer.Add(part); !added.ok()) return added;
    }
  }
  if (call.IsCancelled()) return absl::CancelledError("The call was cancelled.");
  if (!writer.has_a_file()) return absl::InvalidArgumentError("The upload holds no file.");
  if (absl::Status ended = writer.EndFile(); !ended.ok()) return ended;
  reply.set_upload(worlds.uploads().Offer(upload));
  return absl::OkStatus();
}

}  // namespace tickscope::world
