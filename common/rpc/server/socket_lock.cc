#include "common/rpc/server/socket_lock.h"

#include <cerrno>
#include <cstring>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace tickscope::rpc {

absl::StatusOr<std::unique_ptr<SocketLock>> SocketLock::Acquire(
    const std::filesystem::path& socket) {
  const std::filesystem::path path = socket.native() + ".lock";
  while (true) {
    const int descriptor = open(path.c_str(), O_CREAT | O_RDWR | O_CLOEXEC | O_NOFOLLOW, 0600);
    if (descriptor < 0) {
      return absl::FailedPreconditionError(
          fmt::format("Cannot create {}: {}.", path.native(), std::strerror(errno)));
    }
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
      close(descriptor);
      return absl::AlreadyExistsError(
          fmt::format("Another server is listening on unix://{}.", socket.native()));
    }
    // The last holder may have removed the file between our opening and locking it.
    struct stat opened = {};
    if (fstat(descriptor, &opened) != 0 || opened.st_nlink > 0) {
      return std::unique_ptr<SocketLock>(new SocketLock(path, descriptor));
    }
    close(descriptor);
  }
}

SocketLock::SocketLock(std::filesystem::path path, int descriptor)
    : path_(std::move(path)), descriptor_(descriptor) {}

SocketLock::~SocketLock() {
  unlink(path_.c_str());
  close(descriptor_);
}

}  // namespace tickscope::rpc
