// Runs the scenario files that it is given, through a pair of the real services. With
// `--restoring` first, the world is written to a store and read back after every command.

#include <fmt/format.h>

#include "tests/scenarios/runner/scenario.h"
#include "tests/support/paths.h"
#include "tickscope/private_pair.h"

int main(int argc, char** argv) {
  namespace client = tickscope::client;
  const bool restoring = argc > 1 && argv[1] == std::string_view("--restoring");
  if (restoring) {
    --argc;
    ++argv;
  }
  const tickscope::test::TempFolder data;
  client::PrivatePairOptions options{.program_folder = tickscope::test::ProgramPath("")};
  if (restoring)
    options.world_flags = {"--data-dir", data.path(), "--checkpoint-interval",
                           "0",          "--history", "0"};
  const auto pair = client::PrivatePair::Start(options);
  const auto services = pair.ok() ? client::Client::Connect(pair->endpoints()) : pair.status();
  if (!services.ok()) {
    fmt::print("{}\n", services.status().ToString());
    return 1;
  }
  int failed = 0;
  for (int index = 1; index < argc; ++index) {
    if (!tickscope::test::RunScenario(*services, argv[index], restoring)) ++failed;
  }
  fmt::print("{} passed, {} failed\n", argc - 1 - failed, failed);
  return failed == 0 && argc > 1 ? 0 : 1;
}
