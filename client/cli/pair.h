#pragma once

#include <optional>
#include <string>

#include "common/program/command_line.h"
#include "common/rpc/access_flags.h"
#include "tickscope/client.h"
#include "tickscope/private_pair.h"

namespace tickscope::client {

// Where a running pair is and how to be let in: flags, or their variables.
struct AddressFlags {
  void Declare(Command& command);
  // Only --world-address and --selector-address.
  void DeclareAddresses(Command& command);
  bool given() const { return !world.empty() || !selector.empty(); }

  std::string world;
  std::string selector;
  std::string token;
  rpc::TrustFlag trust;
  bool insecure = false;
  // For a private pair, which otherwise spares itself the copies.
  bool keeps_history = false;
};

// The services that a run talks to: those at the given addresses, or else a private pair.
// Given only a world service, it starts a private selector service for it. Throws Failure.
class Pair {
 public:
  explicit Pair(const AddressFlags& addresses);

  const Client& client() const { return client_; }
  // For work that calls the world service directly; wrong usage if its address is not known.
  const Client& world_client() const;
  bool knows_world() const { return private_pair_ || !addresses_.world.empty(); }
  // Whether the worlds outlast this run.
  bool is_running() const { return addresses_.given(); }

 private:
  AddressFlags addresses_;
  std::optional<PrivatePair> private_pair_;
  Client client_;
};

// A client of the given world service, or else of the one where `tickscope serve` puts it.
Client ConnectToWorlds(const AddressFlags& addresses);

}  // namespace tickscope::client
