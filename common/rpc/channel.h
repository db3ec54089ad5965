#pragma once

#include <memory>
#include <mutex>
#include <string>

#include <absl/status/status.h>
#include <grpcpp/channel.h>
#include <grpcpp/support/status.h>

#include "common/rpc/address.h"

namespace tickscope::rpc {

// The connection to one service, kept between calls. While the service is down, calls fail at
// once; the first call after it is back succeeds. Safe to use from many threads.
class KeptChannel {
 public:
  // `service` is for messages: "world service". Nothing connects before the first call.
  // With `trusted`, the PEM text of certificates, it uses TLS unless the address is a unix socket.
  KeptChannel(Address address, std::string service, std::string trusted = "");

  // The channel for one call.
  std::shared_ptr<grpc::Channel> Get();

  // How a call ended, with gRPC's own errors put in words that name the service.
  absl::Status Outcome(const grpc::Status& status, bool cancelled_by_caller) const;

 private:
  std::string WhyUnreachable(const grpc::Status& status) const;

  const Address address_;
  const std::string service_;
  const std::string trusted_;
  std::mutex mutex_;
  std::shared_ptr<grpc::Channel> channel_;
};

}  // namespace tickscope::rpc
