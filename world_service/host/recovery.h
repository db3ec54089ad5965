#pragma once

// Taking worlds into a store, and out of it again.

#include <memory>
#include <string>

#include "world_service/host/hosted_world.h"
#include "world_service/storage/store.h"

namespace tickscope::world {

// Of the running program's file.
std::string BuildOfThisProgram();

struct RecoveredWorld {
  DataStore::WorldRows rows;
  World world;
};

// Restores the last checkpoint and replays the rest, writing nothing. Throws Unreadable, also for a
// journal of another build unless `replays_other_builds`.
RecoveredWorld Recover(DataStore::WorldRows rows, Hooks hooks, const HostSettings& settings,
                       bool replays_other_builds);

// The history of another build is dropped, as this one might not replay it to the same states.
// Throws WriteFailure.
std::shared_ptr<HostedWorld> Host(RecoveredWorld recovered, Hooks hooks,
                                  const HostSettings& settings);

}  // namespace tickscope::world
