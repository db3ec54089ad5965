#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/str_replace.h>
#include <fmt/format.h>
#include <google/protobuf/struct.pb.h>

#include "client/child_server.h"
#include "client/cli/failure.h"
#include "client/cli/flag_values.h"
#include "client/cli/new_world.h"
#include "client/cli/pair.h"
#include "client/cli/subcommand.h"
#include "client/socket_folder.h"
#include "client/terminal/interruption.h"
#include "common/program/exit_status.h"
#include "common/rpc/access_flags.h"
#include "common/rpc/address.h"
#include "common/rpc/metadata.h"
#include "common/rpc/world_options.h"

namespace tickscope::client {
namespace {

struct Served {
  std::unique_ptr<ChildServer> server;
  std::string address;
};

Served StartServed(const char* program, std::vector<std::string> arguments) {
  std::unique_ptr<ChildServer> server =
      Must(ChildServer::Launch(FolderOfServices() / program, std::move(arguments)));
  absl::StatusOr<std::string> address = server->AwaitAddress();
  if (absl::IsAborted(address.status())) throw Failure{kExitFailed};
  return {std::move(server), Must(std::move(address))};
}

std::string ShellAssignment(std::string_view variable, const std::string& value) {
  return fmt::format("export {}='{}'", variable, absl::StrReplaceAll(value, {{"'", R"('\'')"}}));
}

void PrintAddresses(const Served& world, const Served& selector, Invocation& invocation) {
  if (invocation.json) {
    google::protobuf::Struct line;
    (*line.mutable_fields())["world_address"].set_string_value(world.address);
    (*line.mutable_fields())["selector_address"].set_string_value(selector.address);
    invocation.PrintJson(line);
  } else {
    invocation.console.Tell("Serving the world 'default' until Ctrl-C. In another shell:");
    invocation.console.Print(ShellAssignment("TICKSCOPE_WORLD_ADDRESS", world.address));
    invocation.console.Print(ShellAssignment("TICKSCOPE_SELECTOR_ADDRESS", selector.address));
  }
  invocation.console.Flush();
}

class ServeSubcommand final : public Subcommand {
 public:
  void Declare(Command& command) override {
    made_.Declare(command, SaveView::kAsTheGame);
    addresses_.DeclareAddresses(command);
    access_.Declare(command);
    command.Add({"--import-root", "DIR",
                 "Where saves may be opened (default anywhere, on loopback with no tokens)"},
                AsName(Into(import_root_)));
    namespace flag = rpc::world_option;
    for (const Option& option :
         {flag::kDataDir, flag::kHistory, flag::kWatchdog, flag::kCheckpointInterval,
          flag::kMaxEntities, flag::kMaxWorldMemory, flag::kUploadLimit})
      PassOn(command, option, world_flags_);
    command.AddSwitch(flag::kReplayOtherBuild.name, flag::kReplayOtherBuild.help,
                      replays_other_builds_);
    PassOn(command,
           {"--metrics-listen", "HOST:PORT", "Serve the world service's Prometheus metrics"},
           world_flags_);
    PassOn(command,
           {"--max-calls", "N", "The most calls open at once in each service (default 1024)"},
           common_flags_);
    PassOn(command, {"--drain-seconds", "N", "How long calls get to end after Ctrl-C (default 5)"},
           common_flags_);
    command.Add({"--log-level", "LEVEL", "debug, info, warning, error or off (default warning)"},
                Into(log_level_));
  }

  void Run(Invocation& invocation) override {
    made_.CheckUsage();
    if (addresses_.world.empty()) addresses_.world = rpc::kDefaultWorldAddress;
    if (addresses_.selector.empty()) addresses_.selector = rpc::kDefaultSelectorAddress;

    for (const std::string& address : {addresses_.world, addresses_.selector}) {
      const absl::Status allowed = access_.Check(Must(rpc::Address::Parse(address)));
      if (!allowed.ok()) throw Failure{kExitUsage, std::string(allowed.message())};
    }

    // We hold no token, and the certificate need not name an address that we can call. So we and
    // the selector service come in by a private socket, where a caller's token counts as anywhere.
    SocketFolder folder;
    const std::string owner = access_.guards() ? Must(folder.AddressOf("world")) : "";
    const std::optional<std::string> root = ImportRoot();
    if (!owner.empty()) world_flags_.insert(world_flags_.end(), {"--owner-socket", owner});
    if (root) world_flags_.insert(world_flags_.end(), {"--import-root", *root});
    if (replays_other_builds_) world_flags_.push_back(rpc::world_option::kReplayOtherBuild.name);
    const Served world = StartServed(kWorldProgram, Arguments(addresses_.world, world_flags_));
    const std::string inner = owner.empty() ? world.address : owner;

    const Client client = Must(Client::Connect({.world_address = inner}));
    if (const absl::StatusOr<v1::GetWorldResponse> kept = client.GetWorld({}); kept.ok()) {
      const bool describes_one = !made_.FirstGiven().empty() || made_.packs().given();
      invocation.console.Tell(fmt::format(
          "The data folder holds 'default', at game time {}{}.", kept->game_time(),
          describes_one ? ", so the flags that describe a new world were not used" : ""));
    } else {
      made_.Make(client, std::string(rpc::kDefaultWorld), /*path_is_ours=*/root.has_value(),
                 invocation);
    }
    if (invocation.failed) return;
    const Served selector =
        StartServed(kSelectorProgram, Arguments(addresses_.selector, {"--world-address", inner}));
    PrintAddresses(world, selector, invocation);

    invocation.ends_on_stop = true;
    const std::optional<size_t> ended = AwaitReadable(
        {world.server->end_descriptor(), selector.server->end_descriptor()}, invocation.call.stop);
    const bool selector_stopped = selector.server->Stop();
    const bool world_stopped = world.server->Stop();
    invocation.failed = !selector_stopped || !world_stopped;
    if (!ended) return;
    throw Failure{kExitUnreachable, fmt::format("{} has ended, so the pair is stopped.",
                                                (*ended == 0 ? world : selector).server->name())};
  }

 private:
  static void PassOn(Command& command, const Option& option, std::vector<std::string>& flags) {
    command.Add(option, [&flags, name = option.name](const std::string& value) {
      flags.insert(flags.end(), {name, value});
      return absl::OkStatus();
    });
  }

  // A pair that is shared reads none of our files unless told to.
  std::optional<std::string> ImportRoot() const {
    const bool is_shared = access_.tokens ||
                           !Must(rpc::Address::Parse(addresses_.world)).is_local() ||
                           !Must(rpc::Address::Parse(addresses_.selector)).is_local();
    return import_root_ || is_shared ? import_root_ : "/";
  }

  std::vector<std::string> Arguments(const std::string& listen,
                                     std::vector<std::string> own) const {
    own.insert(own.end(), {"--listen", listen, "--log-level", log_level_});
    own.insert(own.end(), access_.file_arguments.begin(), access_.file_arguments.end());
    own.insert(own.end(), common_flags_.begin(), common_flags_.end());
    if (access_.insecure) own.emplace_back("--insecure");
    return own;
  }

  NewWorldFlags made_;
  AddressFlags addresses_;
  rpc::AccessFlags access_;
  std::optional<std::string> import_root_;
  std::string log_level_ = "warning";
  std::vector<std::string> world_flags_;
  std::vector<std::string> common_flags_;
  bool replays_other_builds_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> NewServe() { return std::make_unique<ServeSubcommand>(); }

}  // namespace tickscope::client
