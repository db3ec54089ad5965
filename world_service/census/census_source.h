#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include "world_service/census/chunk_tally.h"
#include "world_service/state/world.h"

namespace tickscope::world {

// The most chunks that one task counts.
inline constexpr size_t kChunksInCensusTask = 128;

// What there is to count, cut into tasks that any thread may run.
struct CensusSource {
  struct Task {
    // Among `dimensions`.
    size_t dimension = 0;
    std::function<void(CensusShare&)> count;
  };

  std::vector<std::string> dimensions;
  std::vector<Task> tasks;
  int64_t game_time = 0;
  SaveNotes notes;
};

// Its tasks read the files. The error is a clause.
absl::StatusOr<CensusSource> SaveToCount(const std::filesystem::path& path,
                                         const std::filesystem::path& import_root);

// Nothing else may use the world for as long as the result lives.
CensusSource WorldToCount(const World& world, bool only_loaded);

}  // namespace tickscope::world
