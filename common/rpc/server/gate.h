#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <span>

#include <grpc/grpc.h>
#include <grpcpp/security/server_credentials.h>

#include "common/rpc/server/call_monitor.h"
#include "common/rpc/server/server.h"

namespace tickscope::rpc {

// Judges every call by its metadata, before its request is read or a handler runs. So a new call is
// guarded with no code of its own. It must outlive the server. Thread-safe.
class Gate {
 public:
  enum class Stage : uint8_t { kStarting, kRecovering, kServing, kDraining };
  enum class Door : uint8_t {
    kPublic,
    // A socket that only the server's user can reach. A call there with no token has every right.
    kOwner,
  };

  Gate(const ServerOptions& options, CallMonitor& monitor) : options_(options), monitor_(monitor) {}

  void Enter(Stage stage) { stage_ = stage; }

  // For a listening port whose calls pass this gate.
  std::shared_ptr<grpc::ServerCredentials> CredentialsFor(Door door);

 private:
  class Credentials;
  struct Asked;

  grpc::Status Admit(std::span<const grpc_metadata> metadata, Door door) const;
  grpc::Status CheckRights(const Asked& asked, Door door) const;
  grpc::Status CheckStage(const Asked& asked) const;

  const ServerOptions& options_;
  CallMonitor& monitor_;
  std::atomic<Stage> stage_ = Stage::kStarting;
};

}  // namespace tickscope::rpc
