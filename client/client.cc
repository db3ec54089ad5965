#include "tickscope/client.h"

#include <utility>

#include "client/calls.h"
#include "client/connection.h"
#include "common/rpc/status.h"
#include "tickscope/v1/block_service.grpc.pb.h"
#include "tickscope/v1/command_service.grpc.pb.h"
#include "tickscope/v1/entity_service.grpc.pb.h"
#include "tickscope/v1/selector_service.grpc.pb.h"
#include "tickscope/v1/tick_service.grpc.pb.h"
#include "tickscope/v1/world_service.grpc.pb.h"

namespace tickscope::client {

std::optional<v1::Diagnostic> DiagnosticOf(const absl::Status& status) {
  return rpc::DiagnosticOf(status);
}

absl::StatusOr<Client> Client::Connect(const Endpoints& endpoints) {
  auto world = Connection::To("world service", endpoints.world_address, endpoints);
  if (!world.ok()) return world.status();
  auto selector = Connection::To("selector service", endpoints.selector_address, endpoints);
  if (!selector.ok()) return selector.status();
  Client client;
  client.world_ = *std::move(world);
  client.selector_ = *std::move(selector);
  return client;
}

absl::StatusOr<v1::ParseResponse> Client::Parse(const v1::ParseRequest& request,
                                                const CallOptions& options) const {
  return CallUnary(*selector_, &v1::SelectorService::Stub::Parse, request, options);
}

absl::StatusOr<v1::CompleteResponse> Client::Complete(const v1::CompleteRequest& request,
                                                      const CallOptions& options) const {
  return CallUnary(*selector_, &v1::SelectorService::Stub::Complete, request, options);
}

absl::StatusOr<v1::ExplainResponse> Client::Explain(const v1::ExplainRequest& request,
                                                    const CallOptions& options) const {
  return CallUnary(*selector_, &v1::SelectorService::Stub::Explain, request, options);
}

absl::Status Client::Select(const v1::SelectRequest& request,
                            const Receiver<v1::SelectResponse>& receive,
                            const CallOptions& options) const {
  return CallStreaming(*selector_, &v1::SelectorService::Stub::Select, request, receive, options);
}

absl::Status Client::WatchSelection(const v1::WatchSelectionRequest& request,
                                    const Receiver<v1::WatchSelectionResponse>& receive,
                                    const CallOptions& options) const {
  return CallStreaming(*selector_, &v1::SelectorService::Stub::WatchSelection, request, receive,
                       options);
}

std::unique_ptr<QuerySession> Client::SelectMany(const CallOptions& options) const {
  return OpenSession(selector_, &v1::SelectorService::Stub::SelectMany, options);
}

std::unique_ptr<CommandSession> Client::Run(const CallOptions& options) const {
  return OpenSession(selector_, &v1::CommandService::Stub::Run, options);
}

absl::Status Client::Sweep(const v1::SweepRequest& request,
                           const Receiver<v1::SweepResponse>& receive,
                           const CallOptions& options) const {
  return CallStreaming(*selector_, &v1::CommandService::Stub::Sweep, request, receive, options);
}

absl::StatusOr<v1::CreateWorldResponse> Client::CreateWorld(const v1::CreateWorldRequest& request,
                                                            const CallOptions& options) const {
  return CallUnary(*world_, &v1::WorldService::Stub::CreateWorld, request, options);
}

absl::Status Client::OpenWorld(const v1::OpenWorldRequest& request,
                               const Receiver<v1::OpenWorldResponse>& receive,
                               const CallOptions& options) const {
  return CallStreaming(*world_, &v1::WorldService::Stub::OpenWorld, request, receive, options);
}

absl::StatusOr<v1::GetWorldResponse> Client::GetWorld(const v1::GetWorldRequest& request,
                                                      const CallOptions& options) const {
  return CallUnary(*world_, &v1::WorldService::Stub::GetWorld, request, options);
}

absl::Status Client::Census(const v1::CensusRequest& request,
                            const Receiver<v1::CensusResponse>& receive,
                            const CallOptions& options) const {
  return CallStreaming(*world_, &v1::WorldService::Stub::Census, request, receive, options);
}

absl::StatusOr<v1::ForkWorldResponse> Client::ForkWorld(const v1::ForkWorldRequest& request,
                                                        const CallOptions& options) const {
  return CallUnary(*world_, &v1::WorldService::Stub::ForkWorld, request, options);
}

absl::StatusOr<v1::RewindWorldResponse> Client::RewindWorld(const v1::RewindWorldRequest& request,
                                                            const CallOptions& options) const {
  return CallUnary(*world_, &v1::WorldService::Stub::RewindWorld, request, options);
}

absl::Status Client::ExportWorld(const v1::ExportWorldRequest& request,
                                 const Receiver<v1::ExportWorldResponse>& receive,
                                 const CallOptions& options) const {
  return CallStreaming(*world_, &v1::WorldService::Stub::ExportWorld, request, receive, options);
}

absl::StatusOr<v1::DeleteWorldResponse> Client::DeleteWorld(const v1::DeleteWorldRequest& request,
                                                            const CallOptions& options) const {
  return CallUnary(*world_, &v1::WorldService::Stub::DeleteWorld, request, options);
}

absl::Status Client::Step(const v1::StepRequest& request, const Receiver<v1::StepResponse>& receive,
                          const CallOptions& options) const {
  return CallStreaming(*world_, &v1::TickService::Stub::Step, request, receive, options);
}

absl::StatusOr<v1::SetPaceResponse> Client::SetPace(const v1::SetPaceRequest& request,
                                                    const CallOptions& options) const {
  return CallUnary(*world_, &v1::TickService::Stub::SetPace, request, options);
}

absl::Status Client::WatchEvents(const v1::WatchEventsRequest& request,
                                 const Receiver<v1::WatchEventsResponse>& receive,
                                 const CallOptions& options) const {
  return CallStreaming(*world_, &v1::TickService::Stub::WatchEvents, request, receive, options);
}

absl::StatusOr<v1::GetBlocksResponse> Client::GetBlocks(const v1::GetBlocksRequest& request,
                                                        const CallOptions& options) const {
  return CallUnary(*world_, &v1::BlockService::Stub::GetBlocks, request, options);
}

absl::Status Client::ListBlocks(const v1::ListBlocksRequest& request,
                                const Receiver<v1::ListBlocksResponse>& receive,
                                const CallOptions& options) const {
  return CallStreaming(*world_, &v1::BlockService::Stub::ListBlocks, request, receive, options);
}

absl::StatusOr<v1::SetBlocksResponse> Client::SetBlocks(const v1::SetBlocksRequest& request,
                                                        const CallOptions& options) const {
  return CallUnary(*world_, &v1::BlockService::Stub::SetBlocks, request, options);
}

absl::Status Client::ListScheduledTicks(const v1::ListScheduledTicksRequest& request,
                                        const Receiver<v1::ListScheduledTicksResponse>& receive,
                                        const CallOptions& options) const {
  return CallStreaming(*world_, &v1::BlockService::Stub::ListScheduledTicks, request, receive,
                       options);
}

absl::StatusOr<v1::ScheduleTickResponse> Client::ScheduleTick(
    const v1::ScheduleTickRequest& request, const CallOptions& options) const {
  return CallUnary(*world_, &v1::BlockService::Stub::ScheduleTick, request, options);
}

absl::Status Client::ListBlockEvents(const v1::ListBlockEventsRequest& request,
                                     const Receiver<v1::ListBlockEventsResponse>& receive,
                                     const CallOptions& options) const {
  return CallStreaming(*world_, &v1::BlockService::Stub::ListBlockEvents, request, receive,
                       options);
}

absl::StatusOr<v1::QueueBlockEventResponse> Client::QueueBlockEvent(
    const v1::QueueBlockEventRequest& request, const CallOptions& options) const {
  return CallUnary(*world_, &v1::BlockService::Stub::QueueBlockEvent, request, options);
}

absl::StatusOr<v1::AddEntitiesResponse> Client::AddEntities(const v1::AddEntitiesRequest& request,
                                                            const CallOptions& options) const {
  return CallUnary(*world_, &v1::EntityService::Stub::AddEntities, request, options);
}

absl::StatusOr<v1::GetEntityResponse> Client::GetEntity(const v1::GetEntityRequest& request,
                                                        const CallOptions& options) const {
  return CallUnary(*world_, &v1::EntityService::Stub::GetEntity, request, options);
}

absl::StatusOr<v1::UpdateEntityResponse> Client::UpdateEntity(
    const v1::UpdateEntityRequest& request, const CallOptions& options) const {
  return CallUnary(*world_, &v1::EntityService::Stub::UpdateEntity, request, options);
}

absl::StatusOr<v1::RemoveEntitiesResponse> Client::RemoveEntities(
    const v1::RemoveEntitiesRequest& request, const CallOptions& options) const {
  return CallUnary(*world_, &v1::EntityService::Stub::RemoveEntities, request, options);
}

absl::StatusOr<v1::JoinPlayerResponse> Client::JoinPlayer(const v1::JoinPlayerRequest& request,
                                                          const CallOptions& options) const {
  return CallUnary(*world_, &v1::EntityService::Stub::JoinPlayer, request, options);
}

absl::StatusOr<v1::UpdatePlayerResponse> Client::UpdatePlayer(
    const v1::UpdatePlayerRequest& request, const CallOptions& options) const {
  return CallUnary(*world_, &v1::EntityService::Stub::UpdatePlayer, request, options);
}

absl::StatusOr<v1::ControlPlayerResponse> Client::ControlPlayer(
    const v1::ControlPlayerRequest& request, const CallOptions& options) const {
  return CallUnary(*world_, &v1::EntityService::Stub::ControlPlayer, request, options);
}

absl::StatusOr<v1::ListPlayersResponse> Client::ListPlayers(const v1::ListPlayersRequest& request,
                                                            const CallOptions& options) const {
  return CallUnary(*world_, &v1::EntityService::Stub::ListPlayers, request, options);
}

absl::StatusOr<v1::SetScoresResponse> Client::SetScores(const v1::SetScoresRequest& request,
                                                        const CallOptions& options) const {
  return CallUnary(*world_, &v1::EntityService::Stub::SetScores, request, options);
}

absl::Status Client::GetScoreboard(const v1::GetScoreboardRequest& request,
                                   const Receiver<v1::GetScoreboardResponse>& receive,
                                   const CallOptions& options) const {
  return CallStreaming(*world_, &v1::EntityService::Stub::GetScoreboard, request, receive, options);
}

}  // namespace tickscope::client
