#include "tickscope/v1/tick_service.grpc.pb.h"
#include "world_service/rpc/world_calls.h"

namespace tickscope::world {
namespace {

class TickService final : public WorldCalls<v1::TickService> {
 public:
  using WorldCalls::WorldCalls;

  grpc::Status Step(grpc::ServerContext* call, const v1::StepRequest* request,
                    grpc::ServerWriter<v1::StepResponse>* writer) override {
    Caller caller = CallerOf(call);
    caller.send = [&](v1::RunResponse& part) {
      v1::StepResponse message;
      Stamp{part.game_time(), part.revision()}.PutOn(message);
      message.mutable_events()->Swap(part.mutable_events());
      if (part.has_progress()) *message.mutable_progress() = part.progress();
      if (part.has_profile()) message.mutable_profile()->Swap(part.mutable_profile());
      writer->Write(message);
    };
    return WithWorld(call, request, [&](HostedWorld& hosted) {
      v1::StepResponse reply;
      absl::Status status =
          hosted.Apply(Exchange<v1::StepRequest, v1::StepResponse>{*request, reply}, caller);
      if (status.ok()) writer->Write(reply);
      return status;
    });
  }

  grpc::Status SetPace(grpc::ServerContext* call, const v1::SetPaceRequest* request,
                       v1::SetPaceResponse* reply) override {
    return Change(call, request, reply);
  }

  grpc::Status WatchEvents(grpc::ServerContext* call, const v1::WatchEventsRequest* request,
                           grpc::ServerWriter<v1::WatchEventsResponse>* writer) override {
    return WithWorld(call, request, [&](HostedWorld& hosted) {
      if (request->observe().counters() || request->observe().profile())
        return absl::InvalidArgumentError(
            "Counters and profiles cannot be watched; ask Step or Run for them.");
      if (absl::Status known = CheckObserve(request->observe()); !known.ok()) return known;
      const auto watcher = std::make_shared<Watcher>(request->observe());
      std::optional<v1::WatchEventsResponse> message(std::in_place);
      hosted.Watch(watcher).PutOn(*message);
      // What happened before the world was deleted is still sent.
      while (message ? writer->Write(*message) : hosted.CheckOpen().ok() && !call->IsCancelled()) {
        message = watcher->Next(std::chrono::milliseconds(50));
      }
      return hosted.CheckOpen().ok() ? absl::CancelledError("The call was cancelled.")
                                     : hosted.CheckOpen();
    });
  }
};

}  // namespace

OwnedService MakeTickService(WorldRegistry& worlds) {
  return TickService::Make<TickService>(worlds);
}

}  // namespace tickscope::world
