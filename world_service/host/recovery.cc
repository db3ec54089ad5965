#include "world_service/host/recovery.h"

#include <fstream>
#include <sstream>
#include <utility>

#include <absl/strings/escaping.h>
#include <fmt/format.h>

#include "common/text/string_views.h"
#include "common/text/unicode.h"
#include "world_service/storage/errors.h"

namespace tickscope::world {

std::string BuildOfThisProgram() {
  std::ostringstream bytes;
  bytes << std::ifstream("/proc/self/exe", std::ios::binary).rdbuf();
  return absl::BytesToHexString(Sha256(bytes.view()));
}

RecoveredWorld Recover(DataStore::WorldRows rows, Hooks hooks, const HostSettings& settings,
                       bool replays_other_builds) {
  const std::string name = Quoted(rows.name);
  const History history(settings, hooks, rows);
  if (rows.build != settings.build && history.has_tail()) {
    if (!replays_other_builds) {
      throw Unreadable(
          fmt::format("the world {} has changes that another build of Tickscope left in its "
                      "journal, and this one may not replay them to the same state. Start that "
                      "build once and stop it with SIGTERM, or give --replay-other-build",
                      name));
    }
    settings.warn(
        "replayed_other_build", rows.name,
        "Another build's journal was replayed, so the state may differ from what it was.");
  }
  try {
    absl::StatusOr<World> world = history.WorldAt(history.head());
    if (!world.ok()) throw Unreadable("it has no checkpoint");
    return {std::move(rows), *std::move(world)};
  } catch (const std::exception& error) {
    throw Unreadable(fmt::format("in the world {}, {}", name, error.what()));
  }
}

std::shared_ptr<HostedWorld> Host(RecoveredWorld recovered, Hooks hooks,
                                  const HostSettings& settings) {
  DataStore::WorldRows& rows = recovered.rows;
  if (rows.build != settings.build) {
    History history(settings, hooks, rows);
    rows.checkpoints = {history.StartOver(recovered.world)};
    rows.journal.clear();
  }
  std::string name = rows.name;
  return std::make_shared<HostedWorld>(std::move(name), std::move(recovered.world), hooks, settings,
                                       std::move(rows));
}

}  // namespace tickscope::world
