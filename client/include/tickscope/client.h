#pragma once

// Tickscope's C++ client. Each method is one call of the public API, whose messages and rules are
// described in proto/tickscope/v1.

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include <absl/status/status.h>
#include <absl/status/statusor.h>

#include "tickscope/v1/block_service.pb.h"
#include "tickscope/v1/command_service.pb.h"
#include "tickscope/v1/entity_service.pb.h"
#include "tickscope/v1/pack_service.pb.h"
#include "tickscope/v1/selector_service.pb.h"
#include "tickscope/v1/tick_service.pb.h"
#include "tickscope/v1/world_service.pb.h"

namespace tickscope::client {

class Connection;

// Where the two services are: `host:port` or `unix:///path`. One may be empty, and calls that
// need it are then FAILED_PRECONDITION.
struct Endpoints {
  std::string world_address;
  std::string selector_address;
  // If not empty, sent with every call as `authorization: Bearer TOKEN`.
  std::string token;
  // If not empty, calls to a `host:port` use TLS, and trust these certificates: PEM text.
  std::string tls_ca;
};

struct UploadFile {
  // Within the upload: relative, with `/` between names.
  std::string path;
  // The file to read. If empty, `content` is sent.
  std::filesystem::path source;
  std::string content;
  // It is a zip, and becomes a folder at its path.
  bool unpack = false;
};

// Either of these also stops the work in the services.
struct CallOptions {
  // A stop request, from any thread, ends the call with CANCELLED.
  std::stop_token stop;
  std::optional<std::chrono::system_clock::time_point> deadline;
};

// Is given each message of a stream, on the calling thread. The message is valid only during that
// time. If it throws, the call is cancelled and the exception passes to the caller.
template <typename Message>
using Receiver = std::function<void(const Message&)>;

// One open stream that carries many requests about one world, which the first request names.
// For one thread at a time. Destroying it closes the stream.
template <typename Request, typename Response>
class Session {
 public:
  virtual ~Session() = default;

  // Returns when the whole answer has been received. An error ends the session, and later
  // requests give the same error.
  virtual absl::Status Send(const Request& request, const Receiver<Response>& receive) = 0;
};

using QuerySession = Session<v1::SelectManyRequest, v1::SelectManyResponse>;
using CommandSession = Session<v1::RunRequest, v1::RunResponse>;

// Why a selector was refused, if that is what the error is.
std::optional<v1::Diagnostic> DiagnosticOf(const absl::Status& status);

// Safe to use from many threads; copies share their connections. Calls block. While a service is
// down they fail at once with UNAVAILABLE, and they work again when it is back. Nothing is retried.
class Client {
 public:
  // INVALID_ARGUMENT for a malformed address. Nothing connects before the first call.
  static absl::StatusOr<Client> Connect(const Endpoints& endpoints);

  // Selectors and commands.
  absl::StatusOr<v1::ParseResponse> Parse(const v1::ParseRequest& request,
                                          const CallOptions& options = {}) const;
  absl::StatusOr<v1::CompleteResponse> Complete(const v1::CompleteRequest& request,
                                                const CallOptions& options = {}) const;
  absl::StatusOr<v1::ExplainResponse> Explain(const v1::ExplainRequest& request,
                                              const CallOptions& options = {}) const;
  absl::Status Select(const v1::SelectRequest& request, const Receiver<v1::SelectResponse>& receive,
                      const CallOptions& options = {}) const;
  absl::Status WatchSelection(const v1::WatchSelectionRequest& request,
                              const Receiver<v1::WatchSelectionResponse>& receive,
                              const CallOptions& options = {}) const;
  std::unique_ptr<QuerySession> SelectMany(const CallOptions& options = {}) const;
  std::unique_ptr<CommandSession> Run(const CallOptions& options = {}) const;
  absl::Status Sweep(const v1::SweepRequest& request, const Receiver<v1::SweepResponse>& receive,
                     const CallOptions& options = {}) const;

  // Worlds.
  absl::StatusOr<v1::CreateWorldResponse> CreateWorld(const v1::CreateWorldRequest& request,
                                                      const CallOptions& options = {}) const;
  absl::Status OpenWorld(const v1::OpenWorldRequest& request,
                         const Receiver<v1::OpenWorldResponse>& receive,
                         const CallOptions& options = {}) const;
  // `world` is the one that will be made of the files. `on_sent` gets the bytes so far, and may be
  // empty.
  absl::StatusOr<v1::UploadResponse> Upload(const std::string& world,
                                            const std::vector<UploadFile>& files,
                                            const Receiver<uint64_t>& on_sent = {},
                                            const CallOptions& options = {}) const;
  absl::StatusOr<v1::GetWorldResponse> GetWorld(const v1::GetWorldRequest& request,
                                                const CallOptions& options = {}) const;
  // Lists every shard, unless the request names one. It fails if any does.
  absl::StatusOr<v1::ListWorldsResponse> ListWorlds(const v1::ListWorldsRequest& request,
                                                    const CallOptions& options = {}) const;
  absl::Status Census(const v1::CensusRequest& request, const Receiver<v1::CensusResponse>& receive,
                      const CallOptions& options = {}) const;
  absl::StatusOr<v1::ForkWorldResponse> ForkWorld(const v1::ForkWorldRequest& request,
                                                  const CallOptions& options = {}) const;
  absl::StatusOr<v1::RewindWorldResponse> RewindWorld(const v1::RewindWorldRequest& request,
                                                      const CallOptions& options = {}) const;
  absl::Status ExportWorld(const v1::ExportWorldRequest& request,
                           const Receiver<v1::ExportWorldResponse>& receive,
                           const CallOptions& options = {}) const;
  absl::StatusOr<v1::DeleteWorldResponse> DeleteWorld(const v1::DeleteWorldRequest& request,
                                                      const CallOptions& options = {}) const;

  // Data packs. CheckPack sends a request of any size in as many messages as it takes.
  absl::StatusOr<v1::LoadPacksResponse> LoadPacks(const v1::LoadPacksRequest& request,
                                                  const CallOptions& options = {}) const;
  absl::StatusOr<v1::ListPacksResponse> ListPacks(const v1::ListPacksRequest& request,
                                                  const CallOptions& options = {}) const;
  absl::Status RunTests(const v1::RunTestsRequest& request,
                        const Receiver<v1::RunTestsResponse>& receive,
                        const CallOptions& options = {}) const;
  absl::Status CheckPack(const v1::CheckPackRequest& request,
                         const Receiver<v1::CheckPackResponse>& receive,
                         const CallOptions& options = {}) const;

  // Ticks.
  absl::Status Step(const v1::StepRequest& request, const Receiver<v1::StepResponse>& receive,
                    const CallOptions& options = {}) const;
  absl::StatusOr<v1::SetPaceResponse> SetPace(const v1::SetPaceRequest& request,
                                              const CallOptions& options = {}) const;
  absl::Status WatchEvents(const v1::WatchEventsRequest& request,
                           const Receiver<v1::WatchEventsResponse>& receive,
                           const CallOptions& options = {}) const;

  // Blocks.
  absl::StatusOr<v1::GetBlocksResponse> GetBlocks(const v1::GetBlocksRequest& request,
                                                  const CallOptions& options = {}) const;
  absl::Status ListBlocks(const v1::ListBlocksRequest& request,
                          const Receiver<v1::ListBlocksResponse>& receive,
                          const CallOptions& options = {}) const;
  absl::StatusOr<v1::SetBlocksResponse> SetBlocks(const v1::SetBlocksRequest& request,
                                                  const CallOptions& options = {}) const;
  absl::Status ListScheduledTicks(const v1::ListScheduledTicksRequest& request,
                                  const Receiver<v1::ListScheduledTicksResponse>& receive,
                                  const CallOptions& options = {}) const;
  absl::StatusOr<v1::ScheduleTickResponse> ScheduleTick(const v1::ScheduleTickRequest& request,
                                                        const CallOptions& options = {}) const;
  absl::Status ListBlockEvents(const v1::ListBlockEventsRequest& request,
                               const Receiver<v1::ListBlockEventsResponse>& receive,
                               const CallOptions& options = {}) const;
  absl::StatusOr<v1::QueueBlockEventResponse> QueueBlockEvent(
      const v1::QueueBlockEventRequest& request, const CallOptions& options = {}) const;

  // Entities, players and scores.
  absl::StatusOr<v1::AddEntitiesResponse> AddEntities(const v1::AddEntitiesRequest& request,
                                                      const CallOptions& options = {}) const;
  absl::StatusOr<v1::GetEntityResponse> GetEntity(const v1::GetEntityRequest& request,
                                                  const CallOptions& options = {}) const;
  absl::StatusOr<v1::UpdateEntityResponse> UpdateEntity(const v1::UpdateEntityRequest& request,
                                                        const CallOptions& options = {}) const;
  absl::StatusOr<v1::RemoveEntitiesResponse> RemoveEntities(
      const v1::RemoveEntitiesRequest& request, const CallOptions& options = {}) const;
  absl::StatusOr<v1::JoinPlayerResponse> JoinPlayer(const v1::JoinPlayerRequest& request,
                                                    const CallOptions& options = {}) const;
  absl::StatusOr<v1::UpdatePlayerResponse> UpdatePlayer(const v1::UpdatePlayerRequest& request,
                                                        const CallOptions& options = {}) const;
  absl::StatusOr<v1::ControlPlayerResponse> ControlPlayer(const v1::ControlPlayerRequest& request,
                                                          const CallOptions& options = {}) const;
  absl::StatusOr<v1::ListPlayersResponse> ListPlayers(const v1::ListPlayersRequest& request,
                                                      const CallOptions& options = {}) const;
  absl::StatusOr<v1::SetScoresResponse> SetScores(const v1::SetScoresRequest& request,
                                                  const CallOptions& options = {}) const;
  absl::Status GetScoreboard(const v1::GetScoreboardRequest& request,
                             const Receiver<v1::GetScoreboardResponse>& receive,
                             const CallOptions& options = {}) const;

 private:
  Client() = default;

  std::shared_ptr<Connection> world_;
  std::shared_ptr<Connection> selector_;
};

}  // namespace tickscope::client
