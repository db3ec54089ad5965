#pragma once

#include <functional>
#include <variant>

#include <absl/status/status.h>

#include "common/registry/rules.h"
#include "tickscope/internal/v1/program_service.pb.h"
#include "tickscope/v1/block_service.pb.h"
#include "tickscope/v1/entity_service.pb.h"
#include "tickscope/v1/pack_service.pb.h"
#include "tickscope/v1/tick_service.pb.h"

namespace tickscope::world {

// A request, and the reply to fill in.
template <typename Request, typename Reply>
struct Exchange {
  const Request& request;
  Reply& reply;
};

// Every way in which a world changes.
using Input = std::variant<Exchange<v1::StepRequest, v1::StepResponse>,
                           Exchange<v1::SetPaceRequest, v1::SetPaceResponse>,
                           Exchange<internal::v1::ExecuteRequest, v1::RunResponse>,
                           Exchange<v1::LoadPacksRequest, v1::LoadPacksResponse>,
                           Exchange<v1::RunTestsRequest, v1::RunTestsResponse>,
                           Exchange<v1::SetBlocksRequest, v1::SetBlocksResponse>,
                           Exchange<v1::ScheduleTickRequest, v1::ScheduleTickResponse>,
                           Exchange<v1::QueueBlockEventRequest, v1::QueueBlockEventResponse>,
                           Exchange<v1::AddEntitiesRequest, v1::AddEntitiesResponse>,
                           Exchange<v1::UpdateEntityRequest, v1::UpdateEntityResponse>,
                           Exchange<v1::RemoveEntitiesRequest, v1::RemoveEntitiesResponse>,
                           Exchange<v1::JoinPlayerRequest, v1::JoinPlayerResponse>,
                           Exchange<v1::UpdatePlayerRequest, v1::UpdatePlayerResponse>,
                           Exchange<v1::ControlPlayerRequest, v1::ControlPlayerResponse>,
                           Exchange<v1::SetScoresRequest, v1::SetScoresResponse>>;

// The call that an input came by.
struct Caller {
  std::function<bool()> is_cancelled = [] { return false; };
  // Takes what comes before the reply: events, results and progress. It may block.
  std::function<void(v1::RunResponse& part)> send = [](v1::RunResponse&) {};
  // Asked when the input's turn has come. If it says no, nothing is done, and that is no error.
  std::function<bool(const Rules& rules)> takes_rules = [](const Rules&) { return true; };
};

class Turn;

// What each input does. One that gives an error has changed nothing, except that ticks and
// commands which have run stay run.

// run_inputs.cc
absl::Status Perform(Turn& turn, const v1::StepRequest& request, v1::StepResponse& reply);
absl::Status Perform(Turn& turn, const v1::SetPaceRequest& request, v1::SetPaceResponse& reply);
absl::Status Perform(Turn& turn, const internal::v1::ExecuteRequest& request,
                     v1::RunResponse& reply);

// block_inputs.cc
absl::Status Perform(Turn& turn, const v1::SetBlocksRequest& request, v1::SetBlocksResponse& reply);
absl::Status Perform(Turn& turn, const v1::ScheduleTickRequest& request,
                     v1::ScheduleTickResponse& reply);
absl::Status Perform(Turn& turn, const v1::QueueBlockEventRequest& request,
                     v1::QueueBlockEventResponse& reply);

// entity_inputs.cc
absl::Status Perform(Turn& turn, const v1::AddEntitiesRequest& request,
                     v1::AddEntitiesResponse& reply);
absl::Status Perform(Turn& turn, const v1::UpdateEntityRequest& request,
                     v1::UpdateEntityResponse& reply);
absl::Status Perform(Turn& turn, const v1::RemoveEntitiesRequest& request,
                     v1::RemoveEntitiesResponse& reply);
absl::Status Perform(Turn& turn, const v1::SetScoresRequest& request, v1::SetScoresResponse& reply);

// test_inputs.cc
absl::Status Perform(Turn& turn, const v1::RunTestsRequest& request, v1::RunTestsResponse& reply);

// pack_calls.cc
absl::Status Perform(Turn& turn, const v1::LoadPacksRequest& request, v1::LoadPacksResponse& reply);

// player_control.cc
absl::Status Perform(Turn& turn, const v1::ControlPlayerRequest& request,
                     v1::ControlPlayerResponse& reply);

// player_inputs.cc
absl::Status Perform(Turn& turn, const v1::JoinPlayerRequest& request,
                     v1::JoinPlayerResponse& reply);
absl::Status Perform(Turn& turn, const v1::UpdatePlayerRequest& request,
                     v1::UpdatePlayerResponse& reply);

}  // namespace tickscope::world
