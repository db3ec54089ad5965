#include "common/rpc/server/server.h"

#include <array>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <utility>

#include <absl/cleanup/cleanup.h>
#include <absl/synchronization/mutex.h>
#include <fmt/format.h>
#include <grpcpp/ext/proto_server_reflection_plugin.h>
#include <grpcpp/grpcpp.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/program/exit_status.h"
#include "common/program/release.h"
#include "common/rpc/quiet_logs.h"
#include "common/rpc/server/call_monitor.h"
#include "common/rpc/server/gate.h"
#include "common/rpc/server/socket_lock.h"
#include "common/text/string_views.h"
#include "grpc/health/v1/health.pb.h"

namespace tickscope::rpc {
namespace {

// For the last replies to leave.
constexpr std::chrono::milliseconds kShutdownGrace(200);

// Becomes readable on a stop signal. A handler can reach only a global.
int stop_signalled = -1;

void CatchStopSignals() {
  stop_signalled = eventfd(0, EFD_CLOEXEC);
  struct sigaction action = {};
  action.sa_handler = [](int) { eventfd_write(stop_signalled, 1); };
  action.sa_flags = SA_RESTART | SA_RESETHAND;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  // Whoever reads our output may be gone.
  std::signal(SIGPIPE, SIG_IGN);
}

enum class StopCause { kSignal, kInputClosed };

StopCause AwaitStop(bool watch_input) {
  // Asking for no events still reports the hang-up.
  std::array<pollfd, 2> watched = {
      {{.fd = stop_signalled, .events = POLLIN}, {.fd = watch_input ? STDIN_FILENO : -1}}};
  while (poll(watched.data(), watched.size(), -1) <= 0) {
  }
  return watched[1].revents != 0 ? StopCause::kInputClosed : StopCause::kSignal;
}

absl::Status CheckExposure(const ServerOptions& options) {
  if (options.metrics_listen && !options.metrics_listen->is_local() && !options.access.insecure) {
    return absl::InvalidArgumentError(
        fmt::format("Other machines could reach {}, and metrics have no TLS and no tokens; give a "
                    "loopback address, or else --insecure.",
                    options.metrics_listen->ToString()));
  }
  return options.access.Check(options.listen);
}

std::unique_ptr<grpc::Server> StartServer(const ServerOptions& options,
                                          const std::vector<NamedService>& services, Gate& gate,
                                          CallMonitor& monitor, int& port) {
  grpc::EnableDefaultHealthCheckService(true);
  // Links in the messages that reflection needs to describe the health service.
  grpc::health::v1::HealthCheckRequest::descriptor();
  grpc::reflection::InitProtoReflectionServerBuilderPlugin();

  grpc::ServerBuilder builder;
  // Otherwise a second server would silently get a share of this port's calls.
  builder.AddChannelArgument(GRPC_ARG_ALLOW_REUSEPORT, 0);
  builder.SetMaxReceiveMessageSize(options.max_request_bytes);
  builder.AddListeningPort(options.listen.ToUri(), gate.CredentialsFor(Gate::Door::kPublic), &port);
  if (options.owner_socket)
    builder.AddListeningPort(options.owner_socket->ToUri(),
                             gate.CredentialsFor(Gate::Door::kOwner));
  std::vector<std::unique_ptr<grpc::experimental::ServerInterceptorFactoryInterface>> interceptors;
  interceptors.push_back(monitor.NewInterceptors());
  builder.experimental().SetInterceptorCreators(std::move(interceptors));
  for (const NamedService& named : services) builder.RegisterService(named.service);
  std::unique_ptr<grpc::Server> server = builder.BuildAndStart();
  if (!server) return nullptr;
  server->GetHealthCheckService()->SetServingStatus(false);
  for (const NamedService& named : services) {
    server->GetHealthCheckService()->SetServingStatus(named.name, false);
  }
  return server;
}

// The sockets that lie in a folder which a client made for us.
std::vector<std::filesystem::path> PrivateSockets(const ServerOptions& options) {
  std::vector<std::filesystem::path> sockets;
  if (options.remove_folder) sockets.push_back(options.listen.socket_path());
  if (options.owner_socket) sockets.push_back(options.owner_socket->socket_path());
  return sockets;
}

int ReportFailure(const ServerOptions& options, const absl::Status& failure) {
  fmt::print(stderr, "{}: {}\n", options.program, ToStd(failure.message()));
  return kExitFailed;
}

void Announce(const ServerOptions& options, const Address& address,
              const std::optional<Address>& metrics) {
  Log(LogLevel::kInfo, "ready",
      {{"program", options.program},
       {"release", std::string(Release())},
       {"address", address.ToString()},
       {"tls", !options.access.key.empty() && !address.is_unix()},
       {"tokens", options.access.tokens.has_value()},
       {"metrics", metrics ? metrics->ToString() : ""}});
  std::printf("listening on %s\n", address.ToString().c_str());
  std::fflush(stdout);
}

}  // namespace

int Serve(const ServerOptions& options, const std::vector<NamedService>& services,
          const ServerSteps& steps) {
  if (const absl::Status allowed = CheckExposure(options); !allowed.ok()) {
    ReportFailure(options, allowed);
    return kExitUsage;
  }
  QuietLibraryLogs();
  // Debian builds Abseil, whose locks gRPC uses, with this costly check on.
  absl::SetMutexDeadlockDetectionMode(absl::OnDeadlockCycle::kIgnore);
  SetLogLevel(options.log_level);
  CatchStopSignals();

  const Address& address = options.listen;
  std::unique_ptr<SocketLock> lock;
  absl::Cleanup release_paths = [&] {
    lock.reset();
    for (const auto& socket : PrivateSockets(options)) rmdir(socket.parent_path().c_str());
  };
  if (address.is_unix()) {
    auto acquired = SocketLock::Acquire(address.socket_path());
    if (!acquired.ok()) return ReportFailure(options, acquired.status());
    lock = *std::move(acquired);
  }

  CallMonitor monitor;
  std::optional<Address> metrics;
  if (options.metrics_listen) {
    const absl::StatusOr<Address> exposed =
        monitor.Expose(*options.metrics_listen, options.own_metrics);
    if (!exposed.ok()) return ReportFailure(options, exposed.status());
    metrics = *exposed;
  }
  Gate gate(options, monitor);
  int port = 0;
  const std::unique_ptr<grpc::Server> server = StartServer(options, services, gate, monitor, port);
  if (!server) {
    return ReportFailure(
        options, absl::UnavailableError(
                     fmt::format("Cannot listen on {}: {}.", address.ToString(),
                                 address.is_unix() ? "a file that is no socket has that name"
                                                   : "it is in use, or not open to this program")));
  }
  // Their folder is closed to others already.
  for (const auto& socket : PrivateSockets(options)) chmod(socket.c_str(), S_IRUSR | S_IWUSR);

  gate.Enter(Gate::Stage::kRecovering);
  if (const absl::Status done = steps.recover ? steps.recover() : absl::OkStatus(); !done.ok()) {
    server->Shutdown(std::chrono::system_clock::now());
    return ReportFailure(options, done);
  }
  gate.Enter(Gate::Stage::kServing);
  server->GetHealthCheckService()->SetServingStatus(true);
  Announce(options, address.WithPort(port), metrics);

  if (AwaitStop(options.end_with_input) == StopCause::kInputClosed) {
    if (steps.abandon) steps.abandon();
    if (address.is_unix()) unlink(address.socket_path().c_str());
    if (options.owner_socket) unlink(options.owner_socket->socket_path().c_str());
    std::move(release_paths).Invoke();
    // Nobody is left to answer, and freeing a large world takes time.
    std::_Exit(kExitDone);
  }

  if (!options.takes_calls_while_draining) gate.Enter(Gate::Stage::kDraining);
  server->GetHealthCheckService()->Shutdown();
  Log(LogLevel::kInfo, "draining");
  if (steps.before_drain) steps.before_drain();
  const int unfinished = monitor.AwaitNoCalls(options.drain_time);
  server->Shutdown(std::chrono::system_clock::now() + kShutdownGrace);
  if (const absl::Status done = steps.shut_down ? steps.shut_down() : absl::OkStatus(); !done.ok())
    return ReportFailure(options, done);
  Log(LogLevel::kInfo, "stopped", {{"unfinished_calls", int64_t{unfinished}}});
  return kExitDone;
}

}  // namespace tickscope::rpc
