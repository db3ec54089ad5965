#include "client/connection.h"

#include <algorithm>
#include <utility>

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include "common/rpc/address.h"
#include "common/rpc/metadata.h"

namespace tickscope::client {

absl::StatusOr<std::shared_ptr<Connection>> Connection::To(const std::string& service,
                                                           const std::string& address,
                                                           const Endpoints& endpoints) {
  const std::string& token = endpoints.token;
  if (!std::ranges::all_of(token, absl::ascii_isgraph)) {
    return absl::InvalidArgumentError("A token can hold only visible ASCII characters.");
  }
  auto connection = std::make_shared<Connection>();
  if (address.empty()) {
    connection->usable_ = absl::FailedPreconditionError(
        fmt::format("This call needs the {}, and no address was given for it.", service));
    return connection;
  }
  absl::StatusOr<rpc::Address> parsed = rpc::Address::Parse(address);
  if (!parsed.ok()) return parsed.status();
  connection->channel_.emplace(*std::move(parsed), service, endpoints.tls_ca);
  if (!token.empty()) connection->authorization_ = "Bearer " + token;
  return connection;
}

OutgoingCall::OutgoingCall(Connection& connection, std::string_view world,
                           const CallOptions& options)
    : channel_(*connection.channel_),
      stop_(options.stop),
      on_stop_(stop_, [this] { context_.TryCancel(); }) {
  if (options.deadline) context_.set_deadline(*options.deadline);
  rpc::AddMetadata(context_, rpc::kWorldKey, world);
  rpc::AddMetadata(context_, rpc::kAuthorizationKey, connection.authorization_);
}

absl::Status OutgoingCall::Outcome(const grpc::Status& status) const {
  return channel_.Outcome(status, stop_.stop_requested());
}

}  // namespace tickscope::client
