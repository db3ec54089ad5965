#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include <absl/status/statusor.h>
#include <grpcpp/client_context.h>

#include "common/rpc/channel.h"
#include "tickscope/client.h"

namespace tickscope::client {

// A client's way to one service.
class Connection {
 public:
  // With an empty address, it is a connection on which no call can be made.
  static absl::StatusOr<std::shared_ptr<Connection>> To(const std::string& service,
                                                        const std::string& address,
                                                        const Endpoints& endpoints);

  // Why no call can be made, if so.
  const absl::Status& usable() const { return usable_; }

 private:
  friend class OutgoingCall;

  absl::Status usable_;
  std::optional<rpc::KeptChannel> channel_;
  std::string authorization_;
};

// One call on a usable connection, with its metadata, deadline and cancellation.
class OutgoingCall {
 public:
  // `world` is empty for a call that is about none.
  OutgoingCall(Connection& connection, std::string_view world, const CallOptions& options);

  std::shared_ptr<grpc::Channel> channel() { return channel_.Get(); }
  grpc::ClientContext* context() { return &context_; }
  absl::Status Outcome(const grpc::Status& status) const;

 private:
  rpc::KeptChannel& channel_;
  grpc::ClientContext context_;
  std::stop_token stop_;
  std::stop_callback<std::function<void()>> on_stop_;
};

}  // namespace tickscope::client
