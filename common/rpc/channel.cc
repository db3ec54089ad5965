#include "common/rpc/channel.h"

#include <utility>

#include <fmt/format.h>
#include <grpcpp/create_channel.h>
#include <grpcpp/security/credentials.h>

#include "common/rpc/status.h"

namespace tickscope::rpc {
namespace {

constexpr int kMaxReplyBytes = 64 << 20;
constexpr int kConnectTimeoutMs = 10'000;

std::shared_ptr<grpc::Channel> NewChannel(const Address& address, const std::string& trusted) {
  grpc::ChannelArguments arguments;
  arguments.SetMaxReceiveMessageSize(kMaxReplyBytes);
  // Despite its name, this is the time allowed for one attempt to connect.
  arguments.SetInt(GRPC_ARG_MIN_RECONNECT_BACKOFF_MS, kConnectTimeoutMs);
  // The shared pool would hand a new channel the old one's failed connection.
  arguments.SetInt(GRPC_ARG_USE_LOCAL_SUBCHANNEL_POOL, 1);
  // An `http_proxy` variable meant for downloads would otherwise capture calls to 127.0.0.1.
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  return grpc::CreateCustomChannel(address.ToUri(),
                                   trusted.empty()
                                       ? grpc::InsecureChannelCredentials()
                                       : grpc::SslCredentials({.pem_root_certs = trusted}),
                                   arguments);
}

// How gRPC reports a stream that a proxy ended, having lost the service behind it.
bool WasCutOff(const grpc::Status& status) {
  const std::string& message = status.error_message();
  return message == "Stream removed" || message == "No status received" ||
         message.starts_with("Received RST_STREAM");
}

}  // namespace

KeptChannel::KeptChannel(Address address, std::string service, std::string trusted)
    : address_(std::move(address)),
      service_(std::move(service)),
      trusted_(address_.is_unix() ? "" : std::move(trusted)) {}

std::shared_ptr<grpc::Channel> KeptChannel::Get() {
  const std::lock_guard lock(mutex_);
  // A failed channel refuses calls until its back-off ends, whereas a new one tries at once.
  if (!channel_ || channel_->GetState(/*try_to_connect=*/false) == GRPC_CHANNEL_TRANSIENT_FAILURE) {
    channel_ = NewChannel(address_, trusted_);
  }
  return channel_;
}

// gRPC tells these cases apart only in its message.
std::string KeptChannel::WhyUnreachable(const grpc::Status& status) const {
  const auto says = [&](const char* words) {
    return status.error_message().find(words) != std::string::npos;
  };
  if (says("is still starting")) return ", as it is still starting";
  if (!says("failed to connect") || address_.is_unix()) return "";
  if (trusted_.empty())
    return says("Socket closed") || says("reset by peer") ? "; if it uses TLS, give --tls-ca" : "";
  if (says("Peer name")) return ", as its certificate is for another host";
  return says("andshake") ? ", as it has no TLS, or --tls-ca does not vouch for its certificate"
                          : "";
}

absl::Status KeptChannel::Outcome(const grpc::Status& status, bool cancelled_by_caller) const {
  // Our services attach details to every error, and gRPC attaches none.
  if (status.ok() || !status.error_details().empty()) return FromGrpc(status);
  switch (WasCutOff(status) ? grpc::StatusCode::CANCELLED : status.error_code()) {
    case grpc::StatusCode::CANCELLED:
      if (cancelled_by_caller) return absl::CancelledError("The call was cancelled.");
      // A server that shuts down cancels its calls.
      [[fallthrough]];
    case grpc::StatusCode::UNAVAILABLE:
      return absl::UnavailableError(fmt::format("The {} at {} cannot be reached{}.", service_,
                                                address_.ToString(), WhyUnreachable(status)));
    case grpc::StatusCode::UNIMPLEMENTED:
      return absl::UnavailableError(fmt::format("What answers at {} is not a {} of this release.",
                                                address_.ToString(), service_));
    case grpc::StatusCode::DEADLINE_EXCEEDED:
      return absl::DeadlineExceededError(
          fmt::format("The {} did not finish before the deadline.", service_));
    default:
      return FromGrpc(status);
  }
}

}  // namespace tickscope::rpc
