#include "tickscope/internal/v1/query_service.grpc.pb.h"
#include "world_service/host/name_reads.h"
#include "world_service/host/query_reads.h"
#include "world_service/host/selection_watcher.h"
#include "world_service/rpc/world_calls.h"

namespace tickscope::world {
namespace {

absl::Status WatchSelection(
    HostedWorld& hosted, const internal::v1::QueryRequest& request, const grpc::ServerContext& call,
    grpc::ServerReaderWriter<internal::v1::QueryResponse, internal::v1::QueryRequest>& stream) {
  internal::v1::QueryResponse message;
  const std::string rules(hosted.Read([](const World& world, Stamp) { return world.rules.name; }));
  if (!request.rules().empty() && request.rules() != rules) {
    message.set_other_rules(rules);
    stream.Write(message);
    return absl::OkStatus();
  }
  const auto watcher = std::make_shared<SelectionWatcher>(request.queries(0));
  absl::Status status = hosted.Watch(watcher);
  while (status.ok() && !call.IsCancelled()) {
    if (auto change = watcher->Next(std::chrono::milliseconds(50))) {
      *message.mutable_change() = *std::move(change);
      if (!stream.Write(message)) break;
    } else if (watcher->IsBehind()) {
      status =
          hosted.Read([&](const World& world, Stamp stamp) { return watcher->Look(world, stamp); });
    } else {
      status = hosted.CheckOpen();
    }
  }
  return status.ok() ? absl::CancelledError("The call was cancelled.") : status;
}

class QueryService final : public WorldCalls<internal::v1::QueryService> {
 public:
  using WorldCalls::WorldCalls;

  grpc::Status Query(grpc::ServerContext* call,
                     grpc::ServerReaderWriter<internal::v1::QueryResponse,
                                              internal::v1::QueryRequest>* stream) override {
    const auto answer = [&](const World& world, Stamp stamp,
                            const internal::v1::QueryRequest& request) {
      return AnswerQueries(world, stamp, request, CallerOf(call).is_cancelled);
    };
    return AnswerEach(call, stream, [&](const internal::v1::QueryRequest& request) {
      if (!request.watch() || request.queries_size() != 1)
        return ReadMany(call, &request, stream, answer);
      return WithWorld(call, request.world(), [&](HostedWorld& hosted) {
        return WatchSelection(hosted, request, *call, *stream);
      });
    });
  }

  grpc::Status ListNames(grpc::ServerContext* call, const internal::v1::ListNamesRequest* request,
                         internal::v1::ListNamesResponse* reply) override {
    return WithWorld(call, request->world(), [&](HostedWorld& hosted) {
      const absl::Status release = rpc::CheckRelease(*call);
      if (release.ok())
        hosted.Read([&](const World& world, Stamp) { world::ListNames(world, *request, *reply); });
      return release;
    });
  }
};

}  // namespace

OwnedService MakeQueryService(WorldRegistry& worlds) {
  return QueryService::Make<QueryService>(worlds);
}

}  // namespace tickscope::world
