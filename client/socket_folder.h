#pragma once

#include <filesystem>
#include <string>

#include <absl/status/statusor.h>

namespace tickscope::client {

// A temporary folder that only this user can enter. It is made at the first use, and goes when this
// object does.
class SocketFolder {
 public:
  SocketFolder() = default;
  SocketFolder(const SocketFolder&) = delete;
  SocketFolder& operator=(const SocketFolder&) = delete;
  ~SocketFolder();

  // For a socket of that name in it.
  absl::StatusOr<std::string> AddressOf(const std::string& name);

 private:
  std::filesystem::path path_;
};

}  // namespace tickscope::client
