#pragma once

#include <string>
#include <vector>

#include "tests/integration/process.h"
#include "tickscope/client.h"

namespace tickscope::bench {

// A pair of the real services. Errors throw.
class Services {
 public:
  explicit Services(std::vector<std::string> world_flags = {});

  const client::Client& client() const { return client_; }
  const std::string& selector_address() const { return selector_.address(); }
  // Gives what `tickscope` prints.
  std::string Command(std::vector<std::string> arguments, const std::string& input = "") const;
  // The world service's peak resident size.
  double PeakMegabytes() const;

 private:
  test::TempFolder folder_;
  test::ServerProcess world_;
  test::ServerProcess selector_;
  client::Client client_;
};

}  // namespace tickscope::bench
