#include <string>
#include <vector>

#include "common/program/command_line.h"
#include "common/rpc/server.h"
#include "common/text/syntax_error.h"
#include "selector_service/commands/compile_command.h"
#include "selector_service/plan/compile_selector.h"
#include "world_service/host/world_registry.h"
#include "world_service/rpc/hosting_flags.h"
#include "world_service/rpc/services.h"
#include "world_service/rpc/world_metrics.h"
#include "world_service/tick/game_hooks.h"

namespace tickscope::world {
namespace {

class SelectorLibrary final : public Compiler {
 public:
  absl::Status CompileSelector(std::string_view text, const Rules& rules,
                               internal::v1::Plan& plan) const override {
    try {
      // In a text component, the game ignores what follows the selector.
      StringReader reader(text, &rules);
      plan = selector::ReadPlan(reader, v1::ANY);
      return absl::OkStatus();
    } catch (const SyntaxError& error) {
      return absl::InvalidArgumentError(error.message);
    }
  }

  std::optional<SyntaxError> CompileCommand(std::string_view text, const Rules& rules,
                                            internal::v1::Program& program) const override {
    try {
      program = selector::CompileCommand(text, rules);
      return std::nullopt;
    } catch (const SyntaxError& error) {
      return error;
    }
  }
};

int Main(int argc, char** argv) {
  CommandLine line("tickscope-world",
                   "Tickscope's world service: it holds worlds, in memory, and ticks them.");
  rpc::ServerOptions options = {.program = "tickscope-world"};
  rpc::AddServerFlags(line, rpc::kDefaultWorldAddress, options);
  HostingFlags hosting;
  hosting.Declare(line);
  if (const std::optional<int> status = line.Parse(argc, argv)) return *status;
  options.shard_count = hosting.shard.count;
  if (options.metrics_listen) options.own_metrics = MakeWorldMetrics();

  const SelectorLibrary compiler;
  WorldRegistry worlds(GameHooks(&compiler), hosting.import_root);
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
    absl::Status status;
    const v1::ListWorldsResponse found = worlds.List();
    for (const v1::World& world : found.worlds())
      status.Update(hosting.shard.CheckKeeps(world.name()));
    return status;
  };
  steps.abandon = [&] { worlds.uploads().RemoveFiles(); };
  return rpc::Serve(options, services, steps);
}

}  // namespace
}  // namespace tickscope::world

int main(int argc, char** argv) { return tickscope::world::Main(argc, argv); }
