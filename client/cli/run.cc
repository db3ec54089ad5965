#include <memory>
#include <optional>
#include <string>

#include "client/cli/chosen_world.h"
#include "client/cli/command_file.h"
#include "client/cli/command_runner.h"
#include "client/cli/commentary.h"
#include "client/cli/export_file.h"
#include "client/cli/failure.h"
#include "client/cli/flag_values.h"
#include "client/cli/schematic_report.h"
#include "client/cli/subcommand.h"
#include "common/program/exit_status.h"

namespace tickscope::client {
namespace {

class RunSubcommand final : public Subcommand {
 public:
  void Declare(Command& command) override {
    command.Add(
        {.name = "FILE", .help = "Commands, one a line (- is standard input)", .required = true},
        Into(path_));
    world_.Declare(command, SaveView::kAsTheGame);
    Commentary::Declare(command, lists_failures_);
    command.Add({"--export", "FILE", "Afterwards, write the world to this schematic"},
                AsName(Into(export_path_)));
    export_.Declare(command);
  }

  void Run(Invocation& invocation) override {
    world_.CheckUsage();
    invocation.lists_failures = lists_failures_;
    CheckExport();
    if (export_path_) invocation.console.OutliveReader();
    CommandFile file(path_, invocation.call.stop);
    const Pair pair(world_.addresses);
    const ChosenWorld world(world_, pair, invocation);
    const Client* exporter = export_path_ ? &pair.world_client() : nullptr;
    CommandRunner(pair.client(), world.name(), invocation).RunAll(file);
    if (!export_path_) return;
    const v1::ExportWorldResponse exported =
        export_.Export(*exporter, world.name(), *export_path_, invocation);
    invocation.console.Tell(SummariseSchematic("Wrote", *export_path_, exported.schematic()));
  }

 private:
  void CheckExport() const {
    if (export_path_) {
      export_.Check(*export_path_);
    } else if (const std::string flag = export_.FirstGiven(); !flag.empty()) {
      throw Failure{kExitUsage, flag + " is about the exported file, so it needs --export."};
    }
  }

  std::string path_;
  WorldFlags world_;
  bool lists_failures_ = false;
  std::optional<std::string> export_path_;
  ExportFlags export_;
};

}  // namespace

std::unique_ptr<Subcommand> NewRun() { return std::make_unique<RunSubcommand>(); }

}  // namespace tickscope::client
