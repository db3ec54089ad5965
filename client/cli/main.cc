#include <array>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "client/cli/invocation.h"
#include "client/cli/subcommand.h"
#include "common/program/command_line.h"

namespace tickscope::client {
namespace {

struct Row {
  const char* name;
  const char* help;
  std::unique_ptr<Subcommand> (*make)();
};

constexpr auto kSubcommands = std::to_array<Row>({
    {"parse", "Check the syntax of selectors", NewParse},
    {"select", "List what a selector matches, in the game's order", NewSelect},
    {"explain", "Show how the game searches for a selector, its cost, and advice", NewExplain},
    {"blocks", "List blocks", NewBlocks},
    {"step", "Run ticks", NewStep},
    {"run", "Run commands, one a line, between ticks", NewRun},
    {"trace", "List what happens inside the ticks, and why", NewTrace},
    {"profile", "Rank where the work of a run goes", NewProfile},
    {"census", "Rank the chunks of a save by what they hold, with no tick", NewCensus},
    {"sweep", "Find out whether a schematic is locational or directional", NewSweep},
    {"test", "Run the PackTest tests of data packs", NewTest},
    {"console", "Type commands at a prompt, with completion and history", NewConsole},
    {"check", "List what is wrong with data packs, with no world", NewCheck},
    {"serve", "Start a pair of services that stays up", NewServe},
});

constexpr auto kWorldSubcommands = std::to_array<Row>({
    {"create", "Make a blank world, or open a save or a schematic", NewWorldCreate},
    {"list", "List the worlds", NewWorldList},
    {"info", "Describe a world", NewWorldInfo},
    {"fork", "Copy a world as it stands", NewWorldFork},
    {"rewind", "Take a world back to an earlier tick", NewWorldRewind},
    {"export", "Write a box of a world to a schematic", NewWorldExport},
    {"delete", "Delete a world", NewWorldDelete},
});

int Main(int argc, char** argv) {
  CommandLine line("tickscope",
                   "Runs Minecraft Java Edition's target selectors and server tick on your saves.");
  Invocation invocation;
  std::vector<std::pair<Command, std::unique_ptr<Subcommand>>> declared;
  const auto declare = [&](Command& parent, const Row& row) {
    auto& [command, subcommand] =
        declared.emplace_back(parent.AddSubcommand(row.name, row.help), row.make());
    subcommand->Declare(command);
    command.AddSwitch("--json", "Print one line of JSON for each result", invocation.json);
    command.AddSwitch("--strict", "Fail if anything is not modelled", invocation.strict);
  };
  for (const Row& row : kSubcommands) declare(line, row);
  Command world = line.AddSubcommand("world", "Manage the worlds of a running pair");
  for (const Row& row : kWorldSubcommands) declare(world, row);

  if (const std::optional<int> status = line.Parse(argc, argv)) return *status;
  return Invoke("tickscope", invocation, [&] {
    for (const auto& [command, subcommand] : declared) {
      if (command.chosen()) subcommand->Run(invocation);
    }
  });
}

}  // namespace
}  // namespace tickscope::client

int main(int argc, char** argv) { return tickscope::client::Main(argc, argv); }
