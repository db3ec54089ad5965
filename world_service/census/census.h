#pragma once

#include <filesystem>
#include <functional>

#include <absl/status/status.h>

#include "tickscope/v1/census.pb.h"
#include "world_service/host/hosted_world.h"

namespace tickscope::world {

// Takes each message of the answer, on the calling thread. Giving false cancels.
using CensusSender = std::function<bool(const v1::CensusResponse&)>;

absl::Status CensusOfPath(const v1::CensusRequest& request,
                          const std::filesystem::path& import_root, Hooks hooks,
                          const CensusSender& send);

// It counts a fork, so the world is free meanwhile.
absl::Status CensusOfWorld(const v1::CensusRequest& request, const HostedWorld& hosted,
                           const CensusSender& send);

}  // namespace tickscope::world
