#include "client/socket_folder.h"

#include <cstdlib>
#include <system_error>

#include "common/rpc/address.h"

namespace tickscope::client {

SocketFolder::~SocketFolder() {
  std::error_code ignored;
  if (!path_.empty()) std::filesystem::remove_all(path_, ignored);
}

absl::StatusOr<std::string> SocketFolder::AddressOf(const std::string& name) {
  if (path_.empty()) {
    std::error_code error;
    std::string pattern =
        std::filesystem::absolute(std::filesystem::temp_directory_path(error), error) /
        "tickscope-XXXXXX";
    // mkdtemp gives the folder the mode 0700.
    if (error || mkdtemp(pattern.data()) == nullptr) {
      return absl::FailedPreconditionError(
          "Cannot make a temporary folder; set TMPDIR to a folder that can be written to.");
    }
    path_ = pattern;
  }
  std::string address = "unix://" + (path_ / name).native();
  if (rpc::Address::Parse(address).ok()) return address;
  return absl::FailedPreconditionError(
      "The path of the temporary folder is too long for a socket; set TMPDIR to a shorter one.");
}

}  // namespace tickscope::client
