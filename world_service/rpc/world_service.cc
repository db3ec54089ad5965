#include "tickscope/v1/world_service.grpc.pb.h"
#include "world_service/census/census.h"
#include "world_service/host/world_export.h"
#include "world_service/host/world_summary.h"
#include "world_service/rpc/world_calls.h"
#include "world_service/state/state_hash.h"

namespace tickscope::world {
namespace {

class WorldService final : public WorldCalls<v1::WorldService> {
 public:
  using WorldCalls::WorldCalls;

  grpc::Status CreateWorld(grpc::ServerContext* call, const v1::CreateWorldRequest* request,
                           v1::CreateWorldResponse* reply) override {
    return rpc::ToGrpc(
        worlds().Create(rpc::WorldOfCall(*call, request->world()), *request, *reply));
  }

  grpc::Status OpenWorld(grpc::ServerContext* call, const v1::OpenWorldRequest* request,
                         grpc::ServerWriter<v1::OpenWorldResponse>* writer) override {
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

  grpc::Status GetWorld(grpc::ServerContext* call, const v1::GetWorldRequest* request,
                        v1::GetWorldResponse* reply) override {
    return WithWorld(call, request->world(), [&](HostedWorld& hosted) {
      hosted.Read([&](const World& world, Stamp stamp) {
        stamp.PutOn(*reply);
        *reply->mutable_world() = SummariseWorld(hosted.name(), world, stamp);
        if (request->state_hash()) reply->mutable_world()->set_state_hash(StateHash(world));
      });
      return absl::OkStatus();
    });
  }

  grpc::Status ListWorlds(grpc::ServerContext* /*call*/, const v1::ListWorldsRequest* /*request*/,
                          v1::ListWorldsResponse* reply) override {
    *reply = worlds().List();
    return grpc::Status::OK;
  }

  grpc::Status Census(grpc::ServerContext* call, const v1::CensusRequest* request,
                      grpc::ServerWriter<v1::CensusResponse>* writer) override {
    const auto send = [&](const v1::CensusResponse& message) {
      return writer->Write(message) && !call->IsCancelled();
    };
    if (!request->path().empty())
      return rpc::ToGrpc(CensusOfPath(*request, worlds().import_root(), worlds().hooks(), send));
    return WithWorld(call, request->world(),
                     [&](HostedWorld& hosted) { return CensusOfWorld(*request, hosted, send); });
  }

  grpc::Status ForkWorld(grpc::ServerContext* call, const v1::ForkWorldRequest* request,
                         v1::ForkWorldResponse* reply) override {
    return rpc::ToGrpc(worlds().Fork(rpc::WorldOfCall(*call, request->world()), *request, *reply));
  }

  grpc::Status ExportWorld(grpc::ServerContext* call, const v1::ExportWorldRequest* request,
                           grpc::ServerWriter<v1::ExportWorldResponse>* writer) override {
    return WithWorld(call, request->world(), [&](HostedWorld& hosted) {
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
