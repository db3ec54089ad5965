#pragma once

#include <filesystem>
#include <functional>

#include <absl/status/status.h>

#include "tickscope/internal/v1/program_service.pb.h"
#include "world_service/state/hooks.h"

namespace tickscope::world {

// Answers one request. `send` is called by one thread at a time, and cancels by giving false.
absl::Status RunSweep(const internal::v1::SweepRequest& request,
                      const std::filesystem::path& import_root, Hooks hooks,
                      const std::function<bool(const internal::v1::SweepResponse&)>& send);

}  // namespace tickscope::world
