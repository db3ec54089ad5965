#include "client/cli/pair.h"

#include "client/cli/failure.h"
#include "common/program/exit_status.h"
#include "common/rpc/address.h"

namespace tickscope::client {
namespace {

OptionReader AsAddress(std::string& target) {
  return [&target](const std::string& value) {
    target = value;
    return rpc::Address::Parse(value).status();
  };
}

std::optional<PrivatePair> StartWhatIsMissing(const AddressFlags& addresses) {
  if (!addresses.selector.empty()) return std::nullopt;
  std::vector<std::string> flags = {"--watchdog", "0"};
  if (!addresses.keeps_history) flags.insert(flags.end(), {"--history", "0"});
  return Must(PrivatePair::Start({.world_address = addresses.world,
                                  .world_tls_ca_file = addresses.trust.path,
                                  .world_flags = std::move(flags)}));
}

Client ConnectTo(Endpoints endpoints, const AddressFlags& flags) {
  for (const std::string& address : {endpoints.world_address, endpoints.selector_address}) {
    if (address.empty() || flags.token.empty() || flags.insecure) continue;
    const absl::Status safe = flags.trust.CheckTokenIsSafe(Must(rpc::Address::Parse(address)));
    if (!safe.ok()) throw Failure{kExitUsage, std::string(safe.message())};
  }
  endpoints.token = flags.token;
  endpoints.tls_ca = flags.trust.certificates;
  return Must(Client::Connect(endpoints));
}

}  // namespace

void AddressFlags::Declare(Command& command) {
  DeclareAddresses(command);
  command.Add(
      {"--token-file", "FILE", "Holds the token for a running pair", "TICKSCOPE_TOKEN_FILE"},
      [this](const std::string& path) {
        const absl::StatusOr<std::string> read = rpc::ReadToken(path);
        token = read.value_or("");
        return read.status();
      });
  trust.Declare(command, "Call a running pair over TLS, trusting these certificates (PEM)");
  command.AddSwitch("--insecure", "Send the token beyond loopback without TLS", insecure);
}

void AddressFlags::DeclareAddresses(Command& command) {
  command.Add({"--world-address", "ADDR", "The world service: host:port or unix:///path",
               "TICKSCOPE_WORLD_ADDRESS"},
              AsAddress(world));
  command.Add({"--selector-address", "ADDR", "The selector service", "TICKSCOPE_SELECTOR_ADDRESS"},
              AsAddress(selector));
}

Pair::Pair(const AddressFlags& addresses)
    : addresses_(addresses),
      private_pair_(StartWhatIsMissing(addresses)),
      client_(ConnectTo(private_pair_ ? private_pair_->endpoints()
                                      : Endpoints{addresses.world, addresses.selector},
                        addresses)) {}

const Client& Pair::world_client() const {
  if (knows_world()) return client_;
  throw Failure{kExitUsage, "This needs the world service too; give --world-address."};
}

Client ConnectToWorlds(const AddressFlags& addresses) {
  if (addresses.given() && addresses.world.empty()) {
    throw Failure{kExitUsage, "This needs the world service; give --world-address."};
  }
  return ConnectTo({.world_address = addresses.given() ? addresses.world
                                                       : std::string(rpc::kDefaultWorldAddress)},
                   addresses);
}

}  // namespace tickscope::client
