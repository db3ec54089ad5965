#pragma once

#include <chrono>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <string_view>

#include <absl/status/statusor.h>
#include <grpcpp/support/server_interceptor.h>
#include <grpcpp/support/status.h>

#include "common/rpc/address.h"

namespace prometheus {
class Collectable;
}

namespace tickscope::rpc {

// Follows a server's calls, health checks apart: counts them, logs them and serves their metrics.
// It must outlive the server. Thread-safe once the server runs.
class CallMonitor {
 public:
  CallMonitor();
  ~CallMonitor();

  // Serves /metrics over HTTP, with `more` if it is not null. Gives the address, with its port.
  absl::StatusOr<Address> Expose(const Address& address,
                                 const std::shared_ptr<prometheus::Collectable>& more);

  std::unique_ptr<grpc::experimental::ServerInterceptorFactoryInterface> NewInterceptors();
  // For a call that reached no handler.
  void CountRefusal(std::string_view path, grpc::StatusCode code);

  int in_progress();
  // Waits until no call is in progress, or `patience` is over. Gives how many still are.
  int AwaitNoCalls(std::chrono::milliseconds patience);

 private:
  class Call;
  class Calls;
  struct Metrics;

  void AddInProgress(int change);

  // Null unless they are exposed.
  std::unique_ptr<Metrics> metrics_;
  std::mutex mutex_;
  std::condition_variable no_calls_;
  int in_progress_ = 0;
};

}  // namespace tickscope::rpc
