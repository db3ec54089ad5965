#pragma once

#include "common/rpc/channel.h"
#include "tickscope/v1/selector_service.grpc.pb.h"

namespace tickscope::selector {

// Implements tickscope.v1.SelectorService. `world` must outlive it.
class SelectorHandler final : public v1::SelectorService::Service {
 public:
  explicit SelectorHandler(rpc::KeptChannel& world) : world_(world) {}

  grpc::Status Parse(grpc::ServerContext* context, const v1::ParseRequest* request,
                     v1::ParseResponse* response) override;
  grpc::Status Complete(grpc::ServerContext* context, const v1::CompleteRequest* request,
                        v1::CompleteResponse* response) override;
  // In explain_handler.cc.
  grpc::Status Explain(grpc::ServerContext* context, const v1::ExplainRequest* request,
                       v1::ExplainResponse* response) override;
  grpc::Status Select(grpc::ServerContext* context, const v1::SelectRequest* request,
                      grpc::ServerWriter<v1::SelectResponse>* writer) override;
  grpc::Status WatchSelection(grpc::ServerContext* context,
                              const v1::WatchSelectionRequest* request,
                              grpc::ServerWriter<v1::WatchSelectionResponse>* writer) override;
  grpc::Status SelectMany(
      grpc::ServerContext* context,
      grpc::ServerReaderWriter<v1::SelectManyResponse, v1::SelectManyRequest>* stream) override;

 private:
  rpc::KeptChannel& world_;
};

}  // namespace tickscope::selector
