#pragma once

#include <filesystem>
#include <memory>

#include <absl/status/statusor.h>

namespace tickscope::rpc {

// The sole right to a socket path, held through the file PATH.lock. Without it gRPC would
// silently take the path from a live server.
class SocketLock {
 public:
  static absl::StatusOr<std::unique_ptr<SocketLock>> Acquire(const std::filesystem::path& socket);

  SocketLock(const SocketLock&) = delete;
  SocketLock& operator=(const SocketLock&) = delete;
  // Removes the lock file.
  ~SocketLock();

 private:
  SocketLock(std::filesystem::path path, int descriptor);

  std::filesystem::path path_;
  int descriptor_;
};

}  // namespace tickscope::rpc
