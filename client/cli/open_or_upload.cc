#include "client/cli/open_or_upload.h"

#include <algorithm>
#include <filesystem>
#include <system_error>

#include <absl/strings/match.h>

#include "client/cli/failure.h"
#include "client/cli/files_to_upload.h"
#include "client/cli/new_world.h"

namespace tickscope::client {
namespace {

// A player whom the save lacks is NOT_FOUND too.
bool IsOutOfReach(const absl::Status& status) {
  return absl::IsPermissionDenied(status) ||
         (absl::IsNotFound(status) && absl::StartsWith(status.message(), "Cannot open"));
}

}  // namespace

void OpenOrUpload(
    const Client& client, const PathForService& path, Invocation& invocation,
    absl::FunctionRef<absl::Status(const std::string& path, const std::string& upload)> call) {
  if (!IsZip(path.given)) {
    const absl::Status status = call(PathToOpen(path.given, path.is_ours), "");
    std::error_code ignored;
    if (path.is_ours || !IsOutOfReach(status) || !std::filesystem::exists(path.given, ignored)) {
      Must(status);
      return;
    }
  }
  const FilesToUpload chosen = ChooseFilesToUpload(path.given);
  const auto show = [&](uint64_t sent) {
    invocation.console.ShowProgress("Uploading", std::min(sent, chosen.bytes), chosen.bytes);
  };
  Must(call(chosen.path,
            Must(client.Upload(path.world, chosen.files, show, invocation.call)).upload()));
}

}  // namespace tickscope::client
