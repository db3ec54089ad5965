#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include <absl/status/statusor.h>

#include "tickscope/v1/save_report.pb.h"
#include "world_service/state/pack_data.h"
#include "world_service/state/world.h"

namespace tickscope::world {

struct SaveOptions {
  // As the user gave it: absolute, or relative to the root.
  std::filesystem::path path;
  // Nothing outside it is read, through links or otherwise. A path outside is PERMISSION_DENIED.
  std::filesystem::path import_root;
  // Held for as long as the world or a copy of it may read the save.
  std::shared_ptr<const void> keep_alive;
  std::map<Uuid, std::string> player_names;
  // If not set, the save's.
  std::optional<int64_t> seed;
  // Null to let the save choose.
  const Rules* rules = nullptr;
  bool skip_block_counts = false;
  bool skip_terrain = false;
  // Called now and then, by one thread at a time. Giving false cancels. May be empty.
  std::function<bool(uint64_t done, uint64_t total)> progress;
};

struct OpenedSave {
  // Nothing is loaded yet: entities, ticks and players are all stored, upgraded, and forced chunks
  // are listed. Each dimension reads its blocks from the save, over ground that stands in.
  World world;
  // A single-player save's owner, who is among the stored players.
  std::optional<Uuid> owner;
  // Read, but not yet loaded. The world has their dimensions.
  PackStack packs;
  v1::SaveReport report;
  UnmodelledLog unmodelled;
};

// An error is one sentence for the user.
absl::StatusOr<OpenedSave> OpenSave(const SaveOptions& options);

// Makes that sentence of a clause.
absl::Status CannotOpen(std::string path, const absl::Status& cause);

}  // namespace tickscope::world
