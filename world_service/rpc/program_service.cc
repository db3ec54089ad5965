#include "tickscope/internal/v1/program_service.grpc.pb.h"
#include "world_service/rpc/world_calls.h"
#include "world_service/sweep/sweep.h"

namespace tickscope::world {
namespace {

class ProgramService final : public WorldCalls<internal::v1::ProgramService> {
 public:
  using WorldCalls::WorldCalls;

  grpc::Status Execute(grpc::ServerContext* call,
                       grpc::ServerReaderWriter<internal::v1::ExecuteResponse,
                                                internal::v1::ExecuteRequest>* stream) override {
    Caller caller = CallerOf(call);
    caller.send = [&](v1::RunResponse& part) {
      internal::v1::ExecuteResponse message;
      message.mutable_answer()->Swap(&part);
      stream->Write(message);
    };
    return AnswerEach(call, stream, [&](const internal::v1::ExecuteRequest& request) {
      return WithWorld(call, request.world(), [&](HostedWorld& hosted) {
        internal::v1::ExecuteResponse correction;
        caller.takes_rules = [&](const Rules& rules) {
          const bool fits = request.rules().empty() || request.rules() == rules.name;
          if (!fits) correction.set_other_rules(std::string(rules.name));
          return fits;
        };
        v1::RunResponse reply;
        absl::Status status = hosted.Apply(
            Exchange<internal::v1::ExecuteRequest, v1::RunResponse>{request, reply}, caller);
        if (!correction.other_rules().empty()) {
          stream->Write(correction);
        } else if (status.ok()) {
          caller.send(reply);
        }
        return status;
      });
    });
  }

  grpc::Status Sweep(grpc::ServerContext* call,
                     grpc::ServerReaderWriter<internal::v1::SweepResponse,
                                              internal::v1::SweepRequest>* stream) override {
    const auto send = [&](const internal::v1::SweepResponse& message) {
      return stream->Write(message) && !call->IsCancelled();
    };
    // A request that guessed the wrong rules comes again, and an upload can be taken only once.
    std::optional<absl::StatusOr<CallRoot>> root;
    return AnswerEach(call, stream, [&](const internal::v1::SweepRequest& request) {
      if (!root) root = worlds().uploads().Take(request.given().upload(), worlds().import_root());
      return rpc::ToGrpc(root->ok() ? RunSweep(request, (*root)->folder, worlds().hooks(), send)
                                    : root->status());
    });
  }
};

}  // namespace

OwnedService MakeProgramService(WorldRegistry& worlds) {
  return ProgramService::Make<ProgramService>(worlds);
}

}  // namespace tickscope::world
