#include <csignal>
#include <string>
#include <vector>

#include <absl/functional/function_ref.h>
#include <fmt/format.h>

#include "common/program/command_line.h"
#include "common/program/exit_status.h"
#include "common/rpc/server/server.h"
#include "selector_service/commands/compiler_library.h"
#include "world_service/host/recovery.h"
#include "world_service/host/world_registry.h"
#include "world_service/rpc/hosting_flags.h"
#include "world_service/rpc/services.h"
#include "world_service/rpc/world_metrics.h"
#include "world_service/tick/game_hooks.h"

namespace tickscope::world {
namespace {

absl::Status TryStore(const std::string& folder, absl::FunctionRef<void()> work) {
  try {
    work();
    return absl::OkStatus();
  } catch (const std::runtime_error& error) {
    return absl::DataLossError(
        fmt::format("Cannot use the data folder {}: {}.", folder, error.what()));
  }
}

int Main(int argc, char** argv) {
  CommandLine line("tickscope-world",
                   "Tickscope's world service: it holds worlds, and ticks them.");
  rpc::ServerOptions options = {.program = "tickscope-world"};
  rpc::AddServerFlags(line, rpc::kDefaultWorldAddress, options);
  HostingFlags hosting;
  hosting.Declare(line);
  if (const std::optional<int> status = line.Parse(argc, argv)) return *status;
  if (!hosting.adopted_dirs.empty() && hosting.data_dir.empty()) {
    fmt::print(stderr, "{}: --adopt needs --data-dir.\n", options.program);
    return kExitUsage;
  }
  for (const std::string& folder : hosting.adopted_dirs) {
    if (std::error_code unknown; !std::filesystem::equivalent(folder, hosting.data_dir, unknown))
      continue;
    fmt::print(stderr, "{}: --adopt needs another folder than --data-dir.\n", options.program);
    return kExitUsage;
  }
  options.shard_count = hosting.shard.count;
  if (options.metrics_listen) options.own_metrics = MakeWorldMetrics();

  // A write past a quota then fails as on a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  std::optional<DataStore> store;
  HostSettings& settings = hosting.settings;
  settings.warn = [](const char* event, const std::string& world, const std::string& message) {
    Log(LogLevel::kWarning, event, {{"world", world}, {"message", message}});
  };
  if (!hosting.data_dir.empty()) {
    const absl::Status opened =
        TryStore(hosting.data_dir, [&] { store.emplace(hosting.data_dir); });
    if (!opened.ok()) {
      fmt::print(stderr, "{}: {}\n", options.program, std::string(opened.message()));
      return kExitFailed;
    }
    settings.store = &*store;
    settings.build = BuildOfThisProgram();
    settings.crash_folder = std::filesystem::absolute(hosting.data_dir) / "crash-reports";
  }

  const selector::CompilerLibrary<Compiler> compiler;
  WorldRegistry worlds(GameHooks(&compiler), hosting.import_root, settings);
  worlds.set_shard(hosting.shard);
  if (hosting.upload_bytes) worlds.uploads().set_limit(*hosting.upload_bytes);
  const std::vector<OwnedService> owned = {MakeWorldService(worlds),  MakeTickService(worlds),
                                           MakeBlockService(worlds),  MakeEntityService(worlds),
                                           MakePackService(worlds),   MakeQueryService(worlds),
                                           MakeProgramService(worlds)};
  std::vector<rpc::NamedService> services;
  services.reserve(owned.size());
  for (const OwnedService& entry : owned) services.push_back({entry.name, entry.service.get()});

  rpc::ServerSteps steps;
  steps.recover = [&] {
    if (!store) return absl::OkStatus();
    absl::Status status =
        TryStore(hosting.data_dir, [&] { worlds.Recover(hosting.replays_other_builds); });
    for (const std::string& folder : hosting.adopted_dirs) {
      if (status.ok())
        status = TryStore(folder, [&] { worlds.Adopt(folder, hosting.replays_other_builds); });
    }
    return status;
  };
  steps.shut_down = [&] {
    return worlds.Shelve() ? absl::OkStatus()
                           : absl::UnavailableError(
                                 "A checkpoint could not be written. Nothing that was acknowledged "
                                 "is lost; the next start replays the journal.");
  };
  steps.abandon = [&] { worlds.uploads().RemoveFiles(); };
  return rpc::Serve(options, services, steps);
}

}  // namespace
}  // namespace tickscope::world

int main(int argc, char** argv) { return tickscope::world::Main(argc, argv); }
