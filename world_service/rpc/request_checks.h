#pragma once

// What is refused as a request arrives. A journal is replayed without these checks, so one can be
// added and what is stored still opens.

#include <absl/status/status.h>

#include "common/rpc/known_enums.h"
#include "tickscope/v1/block_service.pb.h"
#include "tickscope/v1/entity_service.pb.h"
#include "tickscope/v1/world_service.pb.h"

namespace tickscope::world {

absl::Status CheckFields(const v1::CreateWorldRequest& request);
absl::Status CheckFields(const v1::CensusRequest& request);
absl::Status CheckFields(const v1::ForkWorldRequest& request);
absl::Status CheckFields(const v1::RewindWorldRequest& request);
absl::Status CheckFields(const v1::SetBlocksRequest& request);
absl::Status CheckFields(const v1::ScheduleTickRequest& request);
absl::Status CheckFields(const v1::QueueBlockEventRequest& request);
absl::Status CheckFields(const v1::AddEntitiesRequest& request);
absl::Status CheckFields(const v1::UpdateEntityRequest& request);
absl::Status CheckFields(const v1::JoinPlayerRequest& request);
absl::Status CheckFields(const v1::UpdatePlayerRequest& request);

template <typename Request>
absl::Status CheckRequest(const Request& request) {
  absl::Status status = rpc::CheckEnums(request);
  if constexpr (requires { CheckFields(request); }) status.Update(CheckFields(request));
  return status;
}

}  // namespace tickscope::world
