#pragma once

#include <absl/status/status.h>
#include <grpcpp/grpcpp.h>

#include "tickscope/v1/upload.pb.h"
#include "world_service/host/world_registry.h"

namespace tickscope::world {

// Answers WorldService.Upload. After an error, nothing of the upload is kept.
absl::Status ReceiveUpload(WorldRegistry& worlds, grpc::ServerContext& call,
                           grpc::ServerReader<v1::UploadRequest>& stream,
                           v1::UploadResponse& reply);

}  // namespace tickscope::world
