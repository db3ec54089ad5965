#pragma once

#include "common/rpc/channel.h"
#include "tickscope/v1/command_service.grpc.pb.h"

namespace tickscope::selector {

// Implements tickscope.v1.CommandService. `world` must outlive it.
class CommandHandler final : public v1::CommandService::Service {
 public:
  explicit CommandHandler(rpc::KeptChannel& world) : world_(world) {}

  grpc::Status Run(grpc::ServerContext* context,
                   grpc::ServerReaderWriter<v1::RunResponse, v1::RunRequest>* stream) override;
  grpc::Status Sweep(grpc::ServerContext* context, const v1::SweepRequest* request,
                     grpc::ServerWriter<v1::SweepResponse>* writer) override;
  // In check_handler.cc.
  grpc::Status CheckPack(
      grpc::ServerContext* context,
      grpc::ServerReaderWriter<v1::CheckPackResponse, v1::CheckPackRequest>* stream) override;

 private:
  rpc::KeptChannel& world_;
};

}  // namespace tickscope::selector
