#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "tickscope/client.h"

namespace tickscope::client {

struct FilesToUpload {
  std::vector<UploadFile> files;
  uint64_t bytes = 0;
  // What to open among them.
  std::string path;
};

bool IsZip(const std::filesystem::path& path);

// What opening `path` would read: a schematic, a zip, or a save with its neighbours. The rest of a
// server's folder, such as its plugins and passwords, stays here. Throws Failure.
FilesToUpload ChooseFilesToUpload(const std::filesystem::path& path);

}  // namespace tickscope::client
