#include "tickscope/private_pair.h"

#include <utility>
#include <vector>

#include "client/child_server.h"
#include "client/socket_folder.h"
#include "common/rpc/address.h"

namespace tickscope::client {

struct PrivatePair::State {
  absl::Status Launch(const std::filesystem::path& program, std::vector<std::string> arguments) {
    arguments.insert(arguments.end(),
                     {"--remove-folder", "--log-level", "off", "--drain-seconds", "0"});
    auto server = ChildServer::Launch(program, std::move(arguments));
    if (!server.ok()) return server.status();
    servers.push_back(*std::move(server));
    return absl::OkStatus();
  }

  // It outlives the servers.
  SocketFolder folder;
  Endpoints endpoints;
  std::vector<std::unique_ptr<ChildServer>> servers;
};

absl::StatusOr<PrivatePair> PrivatePair::Start(const PrivatePairOptions& options) {
  PrivatePair pair;
  State& state = *pair.state_;
  const absl::StatusOr<std::string> selector = state.folder.AddressOf("selector");
  if (!selector.ok()) return selector.status();

  const bool own_world = options.world_address.empty();
  // The shorter name fits too.
  const std::string world = own_world ? *state.folder.AddressOf("world") : options.world_address;
  state.endpoints = {.world_address = world, .selector_address = *selector};

  const std::filesystem::path programs =
      options.program_folder.empty() ? FolderOfServices() : options.program_folder;
  absl::Status status = rpc::Address::Parse(world).status();
  if (status.ok() && own_world) {
    std::vector<std::string> arguments = {"--listen", world, "--import-root", "/"};
    arguments.insert(arguments.end(), options.world_flags.begin(), options.world_flags.end());
    status = state.Launch(programs / kWorldProgram, std::move(arguments));
  }
  if (status.ok()) {
    std::vector<std::string> arguments = {"--listen", *selector, "--world-address", world};
    if (!options.world_tls_ca_file.empty())
      arguments.insert(arguments.end(), {"--tls-ca", options.world_tls_ca_file});
    status = state.Launch(programs / kSelectorProgram, std::move(arguments));
  }
  for (const auto& server : state.servers) {
    if (status.ok()) status = server->AwaitAddress().status();
  }
  if (!status.ok()) return status;
  return pair;
}

PrivatePair::PrivatePair() : state_(std::make_unique<State>()) {}
PrivatePair::PrivatePair(PrivatePair&& other) noexcept = default;
PrivatePair& PrivatePair::operator=(PrivatePair&& other) noexcept = default;
PrivatePair::~PrivatePair() = default;

const Endpoints& PrivatePair::endpoints() const { return state_->endpoints; }

}  // namespace tickscope::client
