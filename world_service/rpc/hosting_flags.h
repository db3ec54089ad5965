#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "common/program/command_line.h"
#include "world_service/host/host_settings.h"
#include "world_service/host/shard.h"

namespace tickscope::world {

// Which worlds a service holds, and what it makes them of.
struct HostingFlags {
  void Declare(Command& command);

  std::filesystem::path import_root;
  std::optional<uint64_t> upload_bytes;
  Shard shard;
  // Empty if worlds live in memory.
  std::string data_dir;
  std::vector<std::string> adopted_dirs;
  bool replays_other_builds = false;
  HostSettings settings;
};

}  // namespace tickscope::world
