#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "client/cli/command_file.h"
#include "client/cli/diagnostics.h"
#include "client/cli/failure.h"
#include "client/cli/flag_values.h"
#include "client/cli/new_world.h"
#include "client/cli/open_or_upload.h"
#include "client/cli/pair.h"
#include "client/cli/rules_flag.h"
#include "client/cli/schematic_report.h"
#include "client/cli/subcommand.h"
#include "client/cli/sweep_text.h"
#include "client/terminal/display_text.h"
#include "common/program/exit_status.h"

namespace tickscope::client {
namespace {

class SweepSubcommand final : public Subcommand {
 public:
  void Declare(Command& command) override {
    command.Add(
        {.name = "FILE",
         .help = "Commands, one a line, in the schematic's coordinates (- is standard input)",
         .required = true},
        Into(commands_path_));
    command.Add({.name = "--open", .value = "PATH", .help = "The schematic", .required = true},
                AsName(Into(schematic_path_)));
    command.Add({"--origins", "N", "How many origins, each in 8 orientations (default 32)"},
                [this](const std::string& value) { return ReadOrigins(value); });
    command.Add({"--origin", "X,Y,Z", "The first origin (default 0,0,0)"},
                [this](const std::string& value) {
                  return ReadBlockPosition(value, *request_.mutable_origin());
                });
    command.Add({.name = "--variant",
                 .value = "X,Y,Z,DEGREES[,mirrored]",
                 .help = "Run only this (repeatable); of a single one, list all that happens",
                 .repeatable = true},
                [this](const std::string& value) { return ReadVariant(value); });
    DeclarePlacement(command, placement_);
    DeclareSeed(command, "The seed of the origins, and of the worlds' generators", seed_);
    DeclareRules(command, "The version of the game to follow (default that of the schematic)",
                 *request_.mutable_rules());
    addresses_.Declare(command);
  }

  void Run(Invocation& invocation) override {
    if (!request_.variants().empty() && (request_.has_origin() || request_.has_origins()))
      throw Failure{kExitUsage,
                    "--variant names its own origin, so give no --origin or --origins."};
    ReadCommands(invocation);
    const Pair pair(addresses_);
    if (placement_) request_.set_placement(*placement_);
    request_.set_seed(seed_.value_or(0));
    request_.set_list_changes(request_.variants_size() == 1);
    const auto receive = [&](const v1::SweepResponse& response) { Show(response, invocation); };
    OpenOrUpload(pair.client(), {schematic_path_, !pair.is_running()}, invocation,
                 [&](const std::string& path, const std::string& upload) {
                   request_.set_path(path);
                   request_.set_upload(upload);
                   return pair.client().Sweep(request_, receive, invocation.call);
                 });
  }

 private:
  absl::Status ReadOrigins(const std::string& value) {
    const std::optional<uint32_t> count = ParseNumber<uint32_t>(value);
    if (!count || *count < 1 || *count > 1024) return IsNot(value, "a number from 1 to 1,024");
    request_.set_origins(*count);
    return absl::OkStatus();
  }

  absl::Status ReadVariant(const std::string& value) {
    v1::SweepVariant& variant = *request_.add_variants();
    variant.set_mirrored(SplitAtCommas(value).back() == "mirrored");
    const std::optional<std::vector<int32_t>> numbers =
        ParseNumbers<int32_t>(variant.mirrored() ? value.substr(0, value.rfind(',')) : value, 4);
    if (!numbers || numbers->back() < 0 || numbers->back() > 270 || numbers->back() % 90 != 0)
      return IsNot(value, "X,Y,Z, then 0, 90, 180 or 270, and then perhaps mirrored");
    variant.mutable_origin()->set_x((*numbers)[0]);
    variant.mutable_origin()->set_y((*numbers)[1]);
    variant.mutable_origin()->set_z((*numbers)[2]);
    variant.set_rotation(numbers->back());
    return absl::OkStatus();
  }

  void ReadCommands(const Invocation& invocation) {
    // They go in one message.
    constexpr size_t kMaxBytes = 3 << 20;
    CommandFile file(commands_path_, invocation.call.stop);
    size_t bytes = 0;
    while (std::optional<std::vector<LineReader::Line>> batch = file.NextBatch()) {
      for (const LineReader::Line& line : *batch) {
        places_.push_back(file.lines().Where(line.number));
        request_.add_commands(line.text);
        bytes += line.text.size() + 4;
        if (bytes > kMaxBytes)
          throw Failure{kExitFailed, "A sweep takes at most 3 MiB of commands."};
      }
    }
  }

  void Show(const v1::SweepResponse& response, Invocation& invocation) const {
    Console& console = invocation.console;
    if (response.has_schematic()) {
      console.Tell(SummariseSchematic("Opened", schematic_path_, response.schematic()));
      TellControls(response.schematic(), invocation);
      for (const std::string& warning : response.schematic().warnings()) invocation.Warn(warning);
    }
    if (response.has_progress())
      console.ShowProgress("Sweeping", response.progress().done(), response.progress().total());
    for (const v1::SweepChange& change : response.changes()) {
      invocation.json ? invocation.PrintJson(change)
                      : console.Print(Harmless(DescribeSweepChange(change)));
    }
    for (const v1::SweepFailure& failure : response.failures()) TellFailure(failure, invocation);
    if (!response.has_report()) return;

    const v1::SweepReport& report = response.report();
    TellRules(report.rules(), request_.rules().empty() ? v1::BY_SAVE : v1::BY_REQUEST, invocation);
    invocation.json ? invocation.PrintJson(report) : PrintSweepReport(report, invocation);
    if (report.ticks() == 0) {
      invocation.Warn("No tick was run; end the commands with 'tick step N'.");
    } else if (report.changes() == 0) {
      invocation.Warn(
          "Nothing changed in the first variant; start the build, as with 'use X Y Z'.");
    }
    invocation.ReportUnmodelled(report.unmodelled());
  }

  void TellFailure(const v1::SweepFailure& failure, Invocation& invocation) const {
    invocation.failed = true;
    const std::string label = Harmless(places_.at(failure.command()) + ": ");
    if (failure.has_diagnostic()) {
      TellFault(invocation, label, request_.commands(failure.command()), failure.diagnostic());
    } else {
      invocation.console.Tell(Colour::kRed, label, Harmless(failure.message()));
    }
  }

  std::string commands_path_;
  std::string schematic_path_;
  std::optional<v1::OpenWorldRequest::Placement> placement_;
  std::optional<int64_t> seed_;
  AddressFlags addresses_;
  v1::SweepRequest request_;
  // "file:line", for each command.
  std::vector<std::string> places_;
};

}  // namespace

std::unique_ptr<Subcommand> NewSweep() { return std::make_unique<SweepSubcommand>(); }

}  // namespace tickscope::client
