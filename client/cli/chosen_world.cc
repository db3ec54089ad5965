#include "client/cli/chosen_world.h"

#include <filesystem>

#include <fmt/format.h>

#include "client/cli/failure.h"
#include "client/cli/flag_values.h"
#include "common/program/exit_status.h"
#include "common/rpc/metadata.h"
#include "common/text/unicode.h"

namespace tickscope::client {

void WorldFlags::Declare(Command& command, SaveView view) {
  made.Declare(command, view);
  addresses.Declare(command);
  command.Add({"--world", "NAME", "A world of the running pair (default 'default')"},
              AsName(Into(name)));
}

void WorldFlags::CheckUsage() const {
  made.CheckUsage();
  if (made.opens_save() && name) {
    throw Failure{kExitUsage,
                  "Give --open or --world, not both; 'tickscope world create' keeps an opened save "
                  "under a name."};
  }
  if (addresses.given() && !made.opens_save() && !made.FirstGiven().empty()) {
    throw Failure{kExitUsage,
                  fmt::format("{} cannot change a world that is running; give it to 'tickscope "
                              "world create', or with --open.",
                              made.FirstGiven())};
  }
  if (!addresses.given() && name && name != rpc::kDefaultWorld) {
    throw Failure{kExitFailed,
                  fmt::format("There is no world named {} without a running pair; give "
                              "--world-address, or --open for a save.",
                              Quoted(*name))};
  }
}

KnownRules WorldFlags::ExpectedRules() const {
  const bool may_choose = made.opens_save() || made.packs().given() || addresses.given();
  return may_choose && made.rules().empty() ? KnownRules() : made.rules();
}

std::string WorldFlags::Subject() const {
  if (!made.path()) return name.value_or("");
  return (std::filesystem::absolute(*made.path()) / "").lexically_normal().parent_path().filename();
}

ChosenWorld::ChosenWorld(const WorldFlags& flags, const Pair& pair, Invocation& invocation)
    : name_(flags.name.value_or(std::string(rpc::kDefaultWorld))) {
  const PackFlags& packs = flags.made.packs();
  if (pair.is_running() && !flags.made.opens_save()) {
    if (packs.given()) packs.Load(pair.world_client(), name_, /*paths_are_ours=*/false, invocation);
    return;
  }
  const Client& client = pair.world_client();
  blank_ = !flags.made.opens_save() && !packs.given();
  if (pair.is_running()) name_ = temporary_.emplace(client).name();
  rules_ = flags.made.Make(client, name_, /*path_is_ours=*/!pair.is_running(), invocation).rules();
}

}  // namespace tickscope::client
