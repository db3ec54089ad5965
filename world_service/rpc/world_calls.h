#pragma once

// The shapes that most calls about a world have.

#include <functional>
#include <memory>
#include <string>

#include <grpcpp/grpcpp.h>

#include "common/rpc/metadata.h"
#include "common/rpc/status.h"
#include "world_service/host/world_registry.h"
#include "world_service/rpc/request_checks.h"
#include "world_service/rpc/services.h"
#include "world_service/storage/errors.h"

namespace tickscope::world {

// The base of each service. `Api` is the generated class.
template <typename Api>
class WorldCalls : public Api::Service {
 public:
  explicit WorldCalls(WorldRegistry& worlds) : worlds_(worlds) {}

  template <typename Service>
  static OwnedService Make(WorldRegistry& worlds) {
    return {Api::service_full_name(), std::make_shared<Service>(worlds)};
  }

 protected:
  WorldRegistry& worlds() const { return worlds_; }

  static Caller CallerOf(grpc::ServerContext* call) {
    return {.is_cancelled = [call] { return call->IsCancelled(); }};
  }

  // Calls `use(HostedWorld&)`, which gives a status.
  template <typename Use>
  grpc::Status WithWorld(grpc::ServerContext* call, const std::string& field, Use use) const {
    const auto hosted = worlds_.Find(rpc::WorldOfCall(*call, field));
    try {
      return rpc::ToGrpc(hosted.ok() ? use(**hosted) : hosted.status());
    } catch (const Unreadable& error) {
      return rpc::ToGrpc(absl::DataLossError(error.what() + std::string(".")));
    }
  }

  // The same for a public request, which is checked first.
  template <typename Request, typename Use>
  grpc::Status WithWorld(grpc::ServerContext* call, const Request* request, Use use) const {
    const absl::Status checked = CheckRequest(*request);
    return checked.ok() ? WithWorld(call, request->world(), use) : rpc::ToGrpc(checked);
  }

  template <typename Request, typename Reply>
  grpc::Status Change(grpc::ServerContext* call, const Request* request, Reply* reply) const {
    return WithWorld(call, request, [&](HostedWorld& hosted) {
      return hosted.Apply(Exchange<Request, Reply>{*request, *reply}, CallerOf(call));
    });
  }

  // `read(const World&, const Request&, Reply&)` gives a status.
  template <typename Request, typename Reply, typename Read>
  grpc::Status ReadOne(grpc::ServerContext* call, const Request* request, Reply* reply,
                       Read read) const {
    return WithWorld(call, request, [&](HostedWorld& hosted) {
      return hosted.Read([&](const World& world, Stamp stamp) {
        stamp.PutOn(*reply);
        return read(world, *request, *reply);
      });
    });
  }

  // `read(const World&, Stamp, const Request&)` gives all the messages, which are sent after the
  // world has been let go.
  template <typename Request, typename Writer, typename Read>
  grpc::Status ReadMany(grpc::ServerContext* call, const Request* request, Writer* writer,
                        Read read) const {
    return WithWorld(call, request, [&](HostedWorld& hosted) -> absl::Status {
      TICKSCOPE_TRY(messages, hosted.Read([&](const World& world, Stamp stamp) {
        return read(world, stamp, *request);
      }));
      for (auto& message : messages) {
        if (!writer->Write(std::exchange(message, {})))
          return absl::CancelledError("The call was cancelled.");
      }
      return absl::OkStatus();
    });
  }

  // Calls `answer(const Request&)` for each request of a kept stream, until one fails.
  template <typename Request, typename Reply, typename Answer>
  static grpc::Status AnswerEach(grpc::ServerContext* call,
                                 grpc::ServerReaderWriter<Reply, Request>* stream, Answer answer) {
    grpc::Status status = rpc::ToGrpc(rpc::CheckRelease(*call));
    for (Request request; status.ok() && stream->Read(&request);) status = answer(request);
    return status;
  }

 private:
  WorldRegistry& worlds_;
};

}  // namespace tickscope::world
