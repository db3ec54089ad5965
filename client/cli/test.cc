#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <optional>
#include <string>

#include <fmt/format.h>

#include "client/cli/chosen_world.h"
#include "client/cli/failure.h"
#include "client/cli/file_changes.h"
#include "client/cli/flag_values.h"
#include "client/cli/open_console.h"
#include "client/cli/subcommand.h"
#include "client/cli/test_reports.h"
#include "client/terminal/display_text.h"
#include "common/program/exit_status.h"
#include "common/rpc/metadata.h"
#include "common/text/unicode.h"

namespace tickscope::client {
namespace {

void WriteReport(const std::string& path, const std::string& text) {
  std::ofstream file(path, std::ios::binary);
  if (!(file << text << std::flush))
    throw Failure{kExitFailed,
                  fmt::format("{} cannot be written: {}.", Quoted(path), std::strerror(errno))};
}

class TestSubcommand final : public Subcommand {
 public:
  void Declare(Command& command) override {
    command.Add({.name = "PATTERN", .help = "The ids of the tests to run; * stands for any text"},
                AsText(Into(pattern_)));
    command.Add({"--junit", "FILE", "Write the results as JUnit XML"}, AsName(Into(junit_)));
    command.Add({"--coverage", "FILE", "Write how often each line of each function ran, as LCOV"},
                AsName(Into(coverage_)));
    command.AddSwitch("--watch", "Run again whenever a file of a pack changes", watches_);
    command.Add({"--debug", "ID", "Open the console on the world where this test failed"},
                AsName(Into(debug_)));
    world_.Declare(command, SaveView::kAsTheGame);
  }

  void Run(Invocation& invocation) override {
    CheckUsage();
    world_.made.packs().for_tests = true;
    const Pair pair(world_.addresses);
    if (!watches_ && (junit_ || coverage_)) invocation.console.OutliveReader();
    if (!watches_) return RunOnce(pair, invocation);

    invocation.ends_on_stop = true;
    FileChanges changes(world_.made.packs().paths, {junit_.value_or("."), coverage_.value_or(".")});
    do {
      try {
        RunOnce(pair, invocation);
      } catch (const Failure& failure) {
        if (failure.exit_status != kExitFailed || invocation.call.stop.stop_requested()) throw;
        invocation.console.Tell(Colour::kRed, "error: ", Harmless(failure.message));
      }
      invocation.reported.clear();
      invocation.failed = false;
      invocation.console.Tell("Waiting for a change; Ctrl-C ends.");
    } while (changes.Wait(invocation.call.stop));
  }

 private:
  void CheckUsage() const {
    const bool has_packs = !world_.made.packs().paths.empty();
    if (world_.name) world_.CheckUsage();
    world_.made.CheckUsage();
    if (!has_packs && !world_.made.opens_save() && !world_.addresses.given())
      throw Failure{kExitUsage, "Give the pack to test with --pack; see 'tickscope test --help'."};
    if (watches_ && !has_packs) throw Failure{kExitUsage, "--watch needs a --pack to watch."};
    if (watches_ && debug_) throw Failure{kExitUsage, "Give --watch or --debug, not both."};
  }

  // Tests change their world, so one that is running is forked for them.
  // The running world that the tests get a fork of, if any.
  std::optional<std::string> Parent(const Pair& pair) const {
    const bool brings_its_own = world_.made.opens_save() || !world_.made.packs().paths.empty();
    if (!pair.is_running() || (!world_.name && brings_its_own)) return std::nullopt;
    return world_.name.value_or(std::string(rpc::kDefaultWorld));
  }

  void MakeWorld(const Pair& pair, const std::string& name, Invocation& invocation) const {
    const Client& client = pair.world_client();
    const PackFlags& packs = world_.made.packs();
    const std::optional<std::string> parent = Parent(pair);
    if (!parent) {
      world_.made.Make(client, name, !pair.is_running(), invocation);
      return;
    }
    v1::ForkWorldRequest fork;
    fork.set_world(*parent);
    fork.set_name(name);
    Must(client.ForkWorld(fork, invocation.call));
    packs.Load(client, name, /*paths_are_ours=*/false, invocation);
  }

  void RunOnce(const Pair& pair, Invocation& invocation) const {
    const TemporaryWorld world(pair.world_client(), Parent(pair));
    MakeWorld(pair, world.name(), invocation);
    v1::RunTestsRequest request;
    request.set_world(world.name());
    request.set_pattern(pattern_);
    request.set_coverage(coverage_.has_value());
    request.set_stop_at_failure_of(debug_.value_or(""));
    v1::RunTestsResponse run;
    Must(pair.world_client().RunTests(
        request, [&](const v1::RunTestsResponse& part) { run.MergeFrom(part); }, invocation.call));

    Report(run, invocation);
    if (junit_) WriteReport(*junit_, JunitXml(run, invocation.pack_report));
    if (coverage_) WriteReport(*coverage_, Lcov(run));
    if (run.results().empty()) {
      throw Failure{
          kExitFailed,
          pattern_.empty()
              ? "There are no tests; a test is data/NAMESPACE/test/NAME.mcfunction."
              : fmt::format(
                    "No test's id fits {}; an id is NAMESPACE:NAME, and * stands for any text.",
                    Quoted(pattern_))};
    }
    if (debug_) Debug(pair, world.name(), run, invocation);
  }

  static void Report(const v1::RunTestsResponse& run, Invocation& invocation) {
    uint64_t passed = 0;
    uint64_t optional = 0;
    uint64_t in_doubt = 0;
    for (const v1::TestResult& result : run.results()) {
      passed += result.passed() ? 1 : 0;
      optional += !result.passed() && result.optional() ? 1 : 0;
      in_doubt += result.unmodelled().empty() ? 0 : 1;
      if (invocation.json) {
        invocation.PrintJson(result);
      } else {
        for (const std::string& line : DescribeTest(result)) invocation.console.Print(line);
      }
    }
    invocation.console.Flush();
    // Standard output holds only results. The runner reads both streams.
    if (const char* actions = std::getenv("GITHUB_ACTIONS");
        actions != nullptr && std::string_view(actions) == "true") {
      for (const std::string& line : GitHubAnnotations(run, invocation.pack_report))
        invocation.console.Tell(line);
    }
    invocation.ReportUnmodelled(run.unmodelled());
    if (run.results().empty()) return;
    const uint64_t failed = run.results_size() - passed - optional;
    const uint64_t load_errors = invocation.pack_report.errors();
    std::string summary = fmt::format("{} passed, {} failed", passed, failed);
    if (optional > 0) summary += fmt::format(", {} optional failed", optional);
    if (load_errors > 0) summary += ", " + Counted(load_errors, "load error", "load errors");
    if (in_doubt > 0) summary += fmt::format("; {} met something not modelled", in_doubt);
    invocation.console.Tell(summary + ".");
    invocation.failed |= failed > 0 || load_errors > 0 || (invocation.strict && in_doubt > 0);
  }

  void Debug(const Pair& pair, const std::string& world, const v1::RunTestsResponse& run,
             Invocation& invocation) const {
    const auto result = std::ranges::find(run.results(), *debug_, &v1::TestResult::id);
    if (result == run.results().end())
      throw Failure{kExitFailed, fmt::format("No test {} was run.", Quoted(*debug_))};
    if (result->passed())
      return invocation.console.Tell(Harmless(*debug_ + " passed, so there is nothing to debug."));
    v1::Source source;
    source.set_executor(result->dummy());
    source.set_dimension("minecraft:overworld");
    source.mutable_position()->set_x(result->origin().x());
    source.mutable_position()->set_y(result->origin().y());
    source.mutable_position()->set_z(result->origin().z());
    invocation.console.Tell(Harmless(
        fmt::format("The world is frozen where {} failed. Commands run from its origin, {} {} {}.",
                    *debug_, result->origin().x(), result->origin().y(), result->origin().z())));
    OpenConsole(pair, world, world_.made.packs(), invocation, source);
  }

  std::string pattern_;
  std::optional<std::string> junit_;
  std::optional<std::string> coverage_;
  std::optional<std::string> debug_;
  bool watches_ = false;
  WorldFlags world_;
};

}  // namespace

std::unique_ptr<Subcommand> NewTest() { return std::make_unique<TestSubcommand>(); }

}  // namespace tickscope::client
