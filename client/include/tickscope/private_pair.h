#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include "tickscope/client.h"

namespace tickscope::client {

struct PrivatePairOptions {
  // Where tickscope-world and tickscope-selector are. If empty, beside the running program if they
  // are there, and else on the PATH.
  std::filesystem::path program_folder;
  // If not empty, only a selector service is started, for the world service at this address.
  std::string world_address;
  // If not empty, that service is called over TLS, and this PEM file vouches for it.
  std::filesystem::path world_tls_ca_file;
  // More arguments for tickscope-world, such as {"--history", "0"}.
  std::vector<std::string> world_flags;
};

// The two services as child processes, on sockets that only this user can reach. They and their
// worlds end when this object or this process does, even by SIGKILL, and leave no file behind.
// Ctrl-C at the terminal does not reach them.
//
// The pair starts with no world. It can open any save that this user can read, by absolute path.
class PrivatePair {
 public:
  // Returns when both accept calls.
  static absl::StatusOr<PrivatePair> Start(const PrivatePairOptions& options = {});

  PrivatePair(PrivatePair&& other) noexcept;
  PrivatePair& operator=(PrivatePair&& other) noexcept;
  ~PrivatePair();

  const Endpoints& endpoints() const;

 private:
  struct State;

  PrivatePair();

  std::unique_ptr<State> state_;
};

}  // namespace tickscope::client
