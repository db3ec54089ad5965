#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "client/cli/chosen_world.h"
#include "client/cli/export_file.h"
#include "client/cli/failure.h"
#include "client/cli/flag_values.h"
#include "client/cli/new_world.h"
#include "client/cli/pair.h"
#include "client/cli/schematic_report.h"
#include "client/cli/subcommand.h"
#include "client/cli/world_report.h"
#include "common/program/exit_status.h"
#include "common/rpc/metadata.h"

namespace tickscope::client {
namespace {

// What they share: a running world service.
class WorldSubcommand : public Subcommand {
 public:
  void Declare(Command& command) final {
    DeclareOwn(command);
    addresses_.Declare(command);
  }

  void Run(Invocation& invocation) override {
    try {
      RunOn(ConnectToWorlds(addresses_), invocation);
    } catch (Failure& failure) {
      if (failure.exit_status == kExitUnreachable && !addresses_.given()) {
        failure.message.back() = ';';
        failure.message += " start one with 'tickscope serve', or give --world-address.";
      }
      throw;
    }
  }

 protected:
  virtual void DeclareOwn(Command& command) = 0;
  virtual void RunOn(const Client& client, Invocation& invocation) = 0;

  const AddressFlags& addresses() const { return addresses_; }
  bool names_a_world(size_t other_arguments) const {
    return flag_ || arguments_.size() > other_arguments;
  }

  size_t argument_count() const { return arguments_.size() + (flag_ ? 1 : 0); }
  std::optional<int64_t> LastArgumentAsNumber() const {
    return arguments_.empty() ? std::nullopt : ParseNumber<int64_t>(arguments_.back());
  }

  // The names of worlds, as arguments or with --world first.
  void DeclareNames(Command& command, const std::string& help, const std::string& flag_help) {
    command.Add({.name = "NAME", .help = help, .repeatable = true}, AsName(Into(arguments_)));
    command.Add({"--world", "NAME", flag_help}, AsName(Into(flag_)));
  }

  // Exactly `count` names, of which the first is `default` if it may be left out and is.
  std::vector<std::string> Names(size_t count, bool first_is_optional,
                                 const std::string& usage) const {
    std::vector<std::string> names = arguments_;
    if (flag_ || (first_is_optional && names.size() + 1 == count)) {
      names.insert(names.begin(), flag_.value_or(std::string(rpc::kDefaultWorld)));
    }
    if (names.size() == count) return names;
    throw Failure{kExitUsage, fmt::format("The form is 'tickscope world {}'.", usage)};
  }

 private:
  AddressFlags addresses_;
  std::vector<std::string> arguments_;
  std::optional<std::string> flag_;
};

class WorldCreate final : public WorldSubcommand {
  void DeclareOwn(Command& command) override {
    command.Add({.name = "NAME", .help = "The new world's name", .required = true},
                AsName(Into(name_)));
    made_.Declare(command, SaveView::kAsTheGame);
  }

  void RunOn(const Client& client, Invocation& invocation) override {
    made_.CheckUsage();
    PrintWorldEvent("Created", made_.Make(client, name_, /*path_is_ours=*/false, invocation),
                    invocation);
  }

  std::string name_;
  NewWorldFlags made_;
};

class WorldList final : public WorldSubcommand {
  void DeclareOwn(Command& /*command*/) override {}

  void RunOn(const Client& client, Invocation& invocation) override {
    PrintWorldList(Must(client.ListWorlds({}, invocation.call)), invocation);
  }
};

class WorldInfo final : public WorldSubcommand {
  void DeclareOwn(Command& command) override {
    DeclareNames(command, "The world (default 'default')", "The same as NAME");
  }

  void RunOn(const Client& client, Invocation& invocation) override {
    v1::GetWorldRequest request;
    request.set_world(Names(1, /*first_is_optional=*/true, "info [NAME]").front());
    PrintWorldDetails(Must(client.GetWorld(request, invocation.call)).world(), invocation);
  }
};

class WorldFork final : public WorldSubcommand {
  void DeclareOwn(Command& command) override {
    DeclareNames(command, "The world to copy (default 'default'), then the copy's name",
                 "The world to copy");
  }

  void RunOn(const Client& client, Invocation& invocation) override {
    const std::vector<std::string> names = Names(2, /*first_is_optional=*/true, "fork [FROM] NAME");
    v1::ForkWorldRequest request;
    request.set_world(names[0]);
    request.set_name(names[1]);
    PrintWorldEvent("Created", Must(client.ForkWorld(request, invocation.call)).world(),
                    invocation);
  }
};

class WorldRewind final : public WorldSubcommand {
  void DeclareOwn(Command& command) override {
    DeclareNames(
        command,
        "The world (default 'default'), then the game time (default its latest good state)",
        "The world");
    command.AddSwitch("--before-inputs", "Also undo the inputs that came after that tick",
                      before_inputs_);
    command.Add({"--revision", "N", "Go to this revision, in place of a game time"},
                [this](const std::string& value) {
                  revision_ = ParseNumber<uint64_t>(value);
                  return revision_ ? absl::OkStatus() : IsNot(value, "a revision");
                });
  }

  void RunOn(const Client& client, Invocation& invocation) override {
    const std::optional<int64_t> game_time = revision_ ? std::nullopt : LastArgumentAsNumber();
    if (before_inputs_ && !game_time)
      throw Failure{kExitUsage, "--before-inputs needs a game time."};
    if (game_time && argument_count() == 1) {
      v1::GetWorldRequest namesake;
      namesake.set_world(std::to_string(*game_time));
      if (client.GetWorld(namesake, invocation.call).ok())
        throw Failure{
            kExitUsage,
            fmt::format("A world is named {} too; give both a name and a game time.", *game_time)};
    }
    v1::RewindWorldRequest request;
    request.set_world(
        Names(game_time ? 2 : 1, /*first_is_optional=*/true, "rewind [NAME] [GAME_TIME]").front());
    if (game_time) request.set_game_time(*game_time);
    if (revision_) request.set_revision(*revision_);
    request.set_before_inputs(before_inputs_);
    PrintWorldEvent("Restored", Must(client.RewindWorld(request, invocation.call)).world(),
                    invocation);
  }

  bool before_inputs_ = false;
  std::optional<uint64_t> revision_;
};

class WorldExport final : public WorldSubcommand {
 public:
  void Run(Invocation& invocation) override {
    names_ = Names(2, /*first_is_optional=*/true, "export [NAME] FILE");
    made_.CheckUsage();
    for (const std::string& flag : {made_.FirstGiven(), made_.packs().FirstGiven()}) {
      if (!made_.opens_save() && !flag.empty())
        throw Failure{kExitUsage, fmt::format("{} needs --open.", flag)};
    }
    if (made_.opens_save() && names_a_world(1)) {
      throw Failure{kExitUsage, "Give --open or a world's name, not both."};
    }
    export_.Check(names_[1]);
    if (!made_.opens_save()) {
      WorldSubcommand::Run(invocation);
      return;
    }
    const Pair pair(addresses());
    const ChosenWorld world({.made = made_, .addresses = addresses()}, pair, invocation);
    names_[0] = world.name();
    RunOn(pair.world_client(), invocation);
  }

 private:
  void DeclareOwn(Command& command) override {
    DeclareNames(command, "The world (default 'default'), then the file to write",
                 "The world to export");
    export_.Declare(command);
    made_.Declare(command, SaveView::kEverything);
  }

  void RunOn(const Client& client, Invocation& invocation) override {
    const v1::ExportWorldResponse exported =
        export_.Export(client, names_[0], names_[1], invocation);
    invocation.console.Print(invocation.json
                                 ? ToJson(exported)
                                 : SummariseSchematic("Wrote", names_[1], exported.schematic()));
  }

  std::vector<std::string> names_;
  ExportFlags export_;
  NewWorldFlags made_;
};

class WorldDelete final : public WorldSubcommand {
  void DeclareOwn(Command& command) override {
    DeclareNames(command, "The world", "The same as NAME");
  }

  void RunOn(const Client& client, Invocation& invocation) override {
    v1::DeleteWorldRequest request;
    request.set_world(Names(1, /*first_is_optional=*/false, "delete NAME").front());
    PrintWorldEvent("Deleted", Must(client.DeleteWorld(request, invocation.call)).world(),
                    invocation);
  }
};

}  // namespace

std::unique_ptr<Subcommand> NewWorldCreate() { return std::make_unique<WorldCreate>(); }
std::unique_ptr<Subcommand> NewWorldList() { return std::make_unique<WorldList>(); }
std::unique_ptr<Subcommand> NewWorldInfo() { return std::make_unique<WorldInfo>(); }
std::unique_ptr<Subcommand> NewWorldFork() { return std::make_unique<WorldFork>(); }
std::unique_ptr<Subcommand> NewWorldRewind() { return std::make_unique<WorldRewind>(); }
std::unique_ptr<Subcommand> NewWorldExport() { return std::make_unique<WorldExport>(); }
std::unique_ptr<Subcommand> NewWorldDelete() { return std::make_unique<WorldDelete>(); }

}  // namespace tickscope::client
