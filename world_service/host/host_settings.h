#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>

namespace tickscope::world {

class DataStore;

// What the worlds of one service have in common.
struct HostSettings {
  // How far back a world can be rewound.
  int64_t history_ticks = 24'000;
  // The longest that one tick or command may take. Zero for no limit.
  std::chrono::duration<double> watchdog{60};
  // The least work between two checkpoints, which bounds what a rewind or a restart replays.
  std::chrono::duration<double> checkpoint_interval{1};
  size_t max_entities = 4'000'000;
  // By BytesOf.
  int64_t max_world_bytes = int64_t{8} << 30;
  // Null if worlds live in memory.
  DataStore* store = nullptr;
  // Tells this program from any other, which may tick differently.
  std::string build;
  // Empty if crash reports go only to the log.
  std::filesystem::path crash_folder;
  // From any thread. `event` is a constant, such as "world_stopped".
  std::function<void(const char* event, const std::string& world, const std::string& message)>
      warn = [](const char*, const std::string&, const std::string&) {};
};

}  // namespace tickscope::world
