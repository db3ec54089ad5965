#pragma once

#include <optional>
#include <string>

#include "tickscope/client.h"

namespace tickscope::client {

// A new name for a world that the caller makes. Any world of that name is deleted when this object
// ends, even after Ctrl-C.
class TemporaryWorld {
 public:
  // For a fork, the name falls on the shard of its `parent`.
  explicit TemporaryWorld(Client client, const std::optional<std::string>& parent = std::nullopt);
  TemporaryWorld(const TemporaryWorld&) = delete;
  TemporaryWorld& operator=(const TemporaryWorld&) = delete;
  ~TemporaryWorld();

  const std::string& name() const { return name_; }

 private:
  Client client_;
  std::string name_;
};

}  // namespace tickscope::client
