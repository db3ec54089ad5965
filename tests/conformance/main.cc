#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "client/cli/flag_values.h"
#include "client/cli/invocation.h"
#include "client/cli/pair.h"
#include "common/program/command_line.h"
#include "tests/conformance/kinds.h"
#include "tests/conformance/suite.h"

namespace tickscope::conformance {
namespace {

std::string KindNames() {
  std::vector<std::string_view> names;
  for (const Kind& kind : AllKinds()) names.push_back(kind.name);
  return fmt::format("{}", fmt::join(names, ", "));
}

int Main(int argc, char** argv) {
  constexpr char kProgram[] = "tickscope-conformance";
  CommandLine line(kProgram, "Runs a file or folder of cases through both services' public API.");
  const Kind* kind = nullptr;
  std::string path;
  std::string rules;
  client::AddressFlags addresses;
  line.Add({.name = "KIND", .help = KindNames(), .required = true}, [&](const std::string& name) {
    const auto found = std::ranges::find(AllKinds(), name, &Kind::name);
    if (found == AllKinds().end()) {
      return client::IsNot(name, "a kind that this release runs (" + KindNames() + ")");
    }
    kind = &*found;
    return absl::OkStatus();
  });
  line.Add({.name = "PATH", .help = "A file of cases, or a folder of them", .required = true},
           Into(path));
  line.Add({"--rules", "VERSION",
            "The version of the game to follow; recordings default to the one that made them"},
           Into(rules));
  bool restoring = false;
  line.AddSwitch("--restoring", "After every tick, check that a fork and a rewind keep the state",
                 restoring);
  addresses.Declare(line);
  if (const std::optional<int> status = line.Parse(argc, argv)) return *status;

  client::Invocation invocation;
  return client::Invoke(kProgram, invocation, [&] {
    addresses.keeps_history = restoring;
    const client::Pair pair(addresses);
    Suite suite(pair.client(), invocation, rules);
    suite.restoring = restoring;
    RunKind(*kind, path, suite);
    suite.PrintTotals();
  });
}

}  // namespace
}  // namespace tickscope::conformance

int main(int argc, char** argv) { return tickscope::conformance::Main(argc, argv); }
