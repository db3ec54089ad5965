#include <filesystem>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "common/program/command_line.h"
#include "common/rpc/server.h"
#include "common/text/syntax_error.h"
#include "common/text/unicode.h"
#include "selector_service/commands/compile_command.h"
#include "selector_service/plan/compile_selector.h"
#include "world_service/host/world_registry.h"
#include "world_service/rpc/services.h"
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
  std::filesystem::path import_root;
  line.Add({.name = "--import-root",
            .value = "DIR",
            .help = "The only folder from which saves and data packs may be opened"},
           [&](const std::string& value) {
             std::error_code error;
             import_root = std::filesystem::canonical(value, error);
             if (!error && std::filesystem::is_directory(import_root, error))
               return absl::OkStatus();
             return absl::InvalidArgumentError(fmt::format("{} is not a folder.", Quoted(value)));
           });
  if (const std::optional<int> status = line.Parse(argc, argv)) return *status;

  const SelectorLibrary compiler;
  WorldRegistry worlds(GameHooks(&compiler), import_root);
  const std::vector<OwnedService> owned = {MakeWorldService(worlds),  MakeTickService(worlds),
                                           MakeBlockService(worlds),  MakeEntityService(worlds),
                                           MakePackService(worlds),   MakeQueryService(worlds),
                                           MakeProgramService(worlds)};
  std::vector<rpc::NamedService> services;
  services.reserve(owned.size());
  for (const OwnedService& entry : owned) services.push_back({entry.name, entry.service.get()});
  return rpc::Serve(options, services);
}

}  // namespace
}  // namespace tickscope::world

int main(int argc, char** argv) { return tickscope::world::Main(argc, argv); }
