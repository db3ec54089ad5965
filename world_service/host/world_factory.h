#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "tickscope/v1/world_service.pb.h"
#include "world_service/blocks/pasting/paste_schematic.h"
#include "world_service/host/wire.h"
#include "world_service/uploads/uploads.h"

namespace tickscope::world {

// Null for no name.
absl::StatusOr<const Rules*> RulesNamed(std::string_view name);
absl::StatusOr<Pasting> PastingFor(v1::OpenWorldRequest::Placement placement);
// Nothing if the path can only mean a save.
absl::StatusOr<std::optional<Schematic>> SchematicAt(const std::string& path,
                                                     const std::filesystem::path& import_root);

absl::StatusOr<World> MakeBlankWorld(const v1::CreateWorldRequest& request);

// Opens a save or a schematic, brings players online and loads chunks as the request says, and
// fills in all of the reply but its world. `progress` cancels by giving false.
absl::StatusOr<World> MakeWorldFromPath(
    const v1::OpenWorldRequest& request, const CallRoot& root, Hooks hooks,
    const std::function<bool(uint64_t done, uint64_t total)>& progress,
    v1::OpenWorldResponse& reply);

}  // namespace tickscope::world
