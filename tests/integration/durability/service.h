#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tests/integration/process.h"
#include "tests/support/pair/pair_test.h"

namespace tickscope::test {

// ASan maps terabytes, and holds on to what is freed.
#ifdef TICKSCOPE_SANITIZED
inline constexpr bool kSanitized = true;
#else
inline constexpr bool kSanitized = false;
#endif

// A world service that can be ended and started again, and a selector service for it. The helpers
// throw on an error, and work on the world `default` unless they are given another.
class Service {
 public:
  enum class Keeping : bool { kInMemory, kOnDisk };

  explicit Service(Keeping keeping, std::vector<std::string> flags = {});

  // Sends the signal, and waits for the end.
  Ended End(int signal);
  void Start();
  // For a start that is to fail.
  Ended TryToStart() const;

  const client::Client& client() const { return *client_; }
  ServerProcess& process() const { return *world_; }
  ServerProcess& selector() const { return *selector_; }
  std::filesystem::path folder() const { return folder_.path(); }
  std::filesystem::path data() const { return folder_.path() / "data"; }
  std::filesystem::path store() const { return data() / "worlds.sqlite"; }
  // With its addresses.
  Ended Command(std::vector<std::string> arguments, const std::string& input = "") const;

  absl::StatusOr<std::vector<v1::CommandResult>> TryToRun(const std::vector<std::string>& commands,
                                                          const std::string& request_id = "",
                                                          const std::string& world = "") const;
  // Each must succeed. Gives the last one's result.
  int32_t Run(const std::vector<std::string>& commands, const std::string& world = "") const;
  void Create(const std::string& world = "") const;
  v1::World Get(const std::string& world = "") const;
  std::string Hash(const std::string& world = "") const { return Get(world).state_hash(); }

  // A flat world with mobs, a player, machines in motion and the example pack.
  void CreateBusy(const std::string& world = "") const;

  std::vector<std::string> flags;

 private:
  std::vector<std::string> Arguments() const;

  TempFolder folder_;
  Keeping keeping_;
  std::string world_address_;
  std::unique_ptr<ServerProcess> world_;
  std::unique_ptr<ServerProcess> selector_;
  std::optional<client::Client> client_;
};

}  // namespace tickscope::test
