#pragma once

#include <string>

#include <absl/functional/function_ref.h>
#include <absl/status/status.h>

#include "world_service/uploads/upload.h"

namespace tickscope::world {

// Replaces the upload's zip at `path` by a folder of what it holds. A link becomes a plain file.
absl::Status UnpackZip(Upload& upload, const std::string& path,
                       absl::FunctionRef<bool()> is_cancelled);

}  // namespace tickscope::world
