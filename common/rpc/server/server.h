#pragma once

// A service's main function is:
//
//   CommandLine line("tickscope-world", "...");
//   rpc::ServerOptions options = {.program = "tickscope-world"};
//   rpc::AddServerFlags(line, rpc::kDefaultWorldAddress, options);
//   if (const std::optional<int> status = line.Parse(argc, argv)) return *status;
//   return rpc::Serve(options, {{v1::WorldService::service_full_name(), &worlds}});

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/log/log.h"
#include "common/program/command_line.h"
#include "common/rpc/access_flags.h"
#include "common/rpc/address.h"

namespace grpc {
class Service;
}
namespace prometheus {
class Collectable;
}

namespace tickscope::rpc {

struct ServerOptions {
  // Starts error messages.
  std::string program;
  Address listen;
  int max_request_bytes = 64 << 20;
  // Each has a thread.
  int max_calls = 1024;
  AccessFlags access;
  LogLevel log_level = LogLevel::kInfo;
  std::optional<Address> metrics_listen;
  // Served there beside the metrics of calls. May be null.
  std::shared_ptr<prometheus::Collectable> own_metrics;
  // A call from a proxy that counts otherwise is refused.
  uint32_t shard_count = 1;
  // How long the calls in progress get to end, after a stop signal.
  std::chrono::seconds drain_time{5};
  // For a replica, which a proxy goes on calling until its next health check.
  bool takes_calls_while_draining = false;

  // For a server that a client started: end at once when standard input closes, as it does
  // however the client ends.
  bool end_with_input = false;
  // Also for such a server: on ending, remove the socket's folder if it is then empty.
  bool remove_folder = false;
  // And a second socket, in a folder of that client's, on which it needs no token.
  std::optional<Address> owner_socket;
};

struct NamedService {
  // For health checks.
  std::string name;
  grpc::Service* service;
};

// What a program does at the turns of its server's life. Any may be empty. An error is printed,
// and the exit status is then 1.
struct ServerSteps {
  // Runs once the address is ours. Until it returns, health is NOT_SERVING and calls are refused.
  std::function<absl::Status()> recover;
  // Runs on a stop signal, before the calls in progress are waited for.
  std::function<void()> before_drain;
  // Runs when the last handler has returned.
  std::function<absl::Status()> shut_down;
  // Runs instead of those two if standard input closes, while calls may be in progress.
  std::function<void()> abandon;
};

// Adds the flags of ServerOptions. Those for a client that starts the server are not listed.
void AddServerFlags(Command& command, std::string_view default_address, ServerOptions& options);

// Reads an option's value as an address.
OptionReader Into(Address& target);

// Serves with reflection and health checks until SIGINT or SIGTERM, and gives the exit status.
// Prints `listening on ADDR` to standard output once calls are accepted; port 0 picks a free port.
// On the signal it drains, cancels the calls that have not ended by then, and waits for their
// handlers. A second signal ends the process at once.
int Serve(const ServerOptions& options, const std::vector<NamedService>& services,
          const ServerSteps& steps = {});

}  // namespace tickscope::rpc
