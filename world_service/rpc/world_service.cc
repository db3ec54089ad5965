#include "tickscope/v1/world_service.grpc.pb.h"
#include "world_service/census/census.h"
#include "world_service/host/world_export.h"
#include "world_service/rpc/receive_upload.h"
#include "world_service/rpc/world_calls.h"

namespace tickscope::world {
namespace {

class WorldService final : public WorldCalls<v1::WorldService> {
 public:
  using WorldCalls::WorldCalls;

  grpc::Status CreateWorld(grpc::ServerContext* call, const v1::CreateWorldRequest* request,
                           v1::CreateWorldResponse* reply) override {
    if (absl::Status checked = CheckRequest(*request); !checked.ok()) return rpc::ToGrpc(checked);
    return rpc::ToGrpc(
        worlds().Create(rpc::WorldOfCall(*call, request->world()), *request, *reply));
  }

  grpc::Status OpenWorld(grpc::ServerContext* call, const v1::OpenWorldRequest* request,
                         grpc::ServerWriter<v1::OpenWorldResponse>* writer) override {
    if (absl::Status checked = CheckRequest(*request); !checked.ok()) return rpc::ToGrpc(checked);
    const auto progress = [&](uint64_t done, uint64_t total) {
      v1::OpenWorldResponse message;
      message.mutable_progress()->set_done(done);
      message.mutable_progress()->set_total(total);
      return writer->Write(message) && !call->IsCancelled();
    };
    v1::OpenWorldResponse reply;
    const absl::Status status =
        worlds().Open(rpc::WorldOfCall(*call, request->world()), *request, progress, reply);
    if (status.ok()) writer->Write(reply);
    return rpc::ToGrpc(status);
  }

  grpc::Status Upload(grpc::ServerContext* call, grpc::ServerReader<v1::UploadRequest>* stream,
                      v1::UploadResponse* reply) override {
    return rpc::ToGrpc(ReceiveUpload(worlds(), *call, *stream, *reply));
  }

  grpc::Status GetWorld(grpc::ServerContext* call, const v1::GetWorldRequest* request,
                        v1::GetWorldResponse* reply) override {
    return WithWorld(call, request, [&](HostedWorld& hosted) {
      *reply->mutable_world() = request->state_hash() ? hosted.SummaryWithHash() : hosted.Summary();
      Stamp{reply->world().game_time(), reply->world().revision()}.PutOn(*reply);
      return absl::OkStatus();
    });
  }

  grpc::Status ListWorlds(grpc::ServerContext* /*call*/, const v1::ListWorldsRequest* request,
                          v1::ListWorldsResponse* reply) override {
    const Shard& shard = worlds().shard();
    const absl::Status asked =
        shard.CheckList(request->has_shard() ? std::optional(request->shard()) : std::nullopt);
    if (!asked.ok()) return rpc::ToGrpc(asked);
    *reply = worlds().List();
    reply->set_shard_count(shard.count);
    return grpc::Status::OK;
  }

  grpc::Status Census(grpc::ServerContext* call, const v1::CensusRequest* request,
                      grpc::ServerWriter<v1::CensusResponse>* writer) override {
    if (absl::Status checked = CheckRequest(*request); !checked.ok()) return rpc::ToGrpc(checked);
    const auto send = [&](const v1::CensusResponse& message) {
      return writer->Write(message) && !call->IsCancelled();
    };
    if (!request->path().empty()) {
      const auto root = worlds().uploads().Take(request->upload(), worlds().import_root());
      return rpc::ToGrpc(root.ok() ? CensusOfPath(*request, root->folder, worlds().hooks(), send)
                                   : root.status());
    }
    return WithWorld(call, request->world(),
                     [&](HostedWorld& hosted) { return CensusOfWorld(*request, hosted, send); });
  }

  grpc::Status ForkWorld(grpc::ServerContext* call, const v1::ForkWorldRequest* request,
                         v1::ForkWorldResponse* reply) override {
    if (absl::Status checked = CheckRequest(*request); !checked.ok()) return rpc::ToGrpc(checked);
    const std::string parent = rpc::WorldOfCall(*call, request->world());
    const absl::Status stays = worlds().shard().CheckFork(parent, request->name());
    return rpc::ToGrpc(stays.ok() ? worlds().Fork(parent, *request, *reply) : stays);
  }

  grpc::Status RewindWorld(grpc::ServerContext* call, const v1::RewindWorldRequest* request,
                           v1::RewindWorldResponse* reply) override {
    return WithWorld(call, request, [&](HostedWorld& hosted) {
      return hosted.Rewind(*request, *reply, CallerOf(call));
    });
  }

  grpc::Status ExportWorld(grpc::ServerContext* call, const v1::ExportWorldRequest* request,
                           grpc::ServerWriter<v1::ExportWorldResponse>* writer) override {
    return WithWorld(call, request, [&](HostedWorld& hosted) {
      return world::ExportWorld(hosted, *request, [&](const v1::ExportWorldResponse& message) {
        return writer->Write(message);
      });
    });
  }

  grpc::Status DeleteWorld(grpc::ServerContext* call, const v1::DeleteWorldRequest* request,
                           v1::DeleteWorldResponse* reply) override {
    return rpc::ToGrpc(
        worlds().Delete(rpc::WorldOfCall(*call, request->world()), *request, *reply));
  }
};

}  // namespace

OwnedService MakeWorldService(WorldRegistry& worlds) {
  return WorldService::Make<WorldService>(worlds);
}

}  // namespace tickscope::world
