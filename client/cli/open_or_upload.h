#pragma once

#include <string>

#include <absl/functional/function_ref.h>
#include <absl/status/status.h>

#include "client/cli/invocation.h"
#include "tickscope/client.h"

namespace tickscope::client {

// The value of --open, and who is to open it.
struct PathForService {
  std::string given;
  // As for PathToOpen. Such a service reads our files itself.
  bool is_ours = false;
  // The world that the call names, which picks the shard. May be empty.
  std::string world;
};

// Makes a call that opens a path. If that is a zip, or is here and the service cannot get at it, it
// is uploaded, and the call is made with the upload. Throws Failure.
void OpenOrUpload(
    const Client& client, const PathForService& path, Invocation& invocation,
    absl::FunctionRef<absl::Status(const std::string& path, const std::string& upload)> call);

}  // namespace tickscope::client
