#pragma once

#include "selector_service/rpc/world_call.h"
#include "tickscope/internal/v1/query_service.grpc.pb.h"

namespace tickscope::selector {

struct QueryCall : WorldCall<internal::v1::QueryService, internal::v1::QueryRequest,
                             internal::v1::QueryResponse> {
  QueryCall(rpc::KeptChannel& world, const grpc::ServerContext& outer)
      : WorldCall(world, outer, &internal::v1::QueryService::Stub::Query) {}
};

}  // namespace tickscope::selector
