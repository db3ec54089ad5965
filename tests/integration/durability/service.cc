#include "tests/integration/durability/service.h"

#include <stdexcept>
#include <utility>

namespace tickscope::test {

Service::Service(Keeping keeping, std::vector<std::string> flags)
    : flags(std::move(flags)),
      keeping_(keeping),
      world_address_("unix://" + (folder() / "world").native()) {
  selector_ = std::make_unique<ServerProcess>(
      "tickscope-selector",
      std::vector<std::string>{"--listen", "unix://" + (folder() / "selector").native(),
                               "--world-address", world_address_});
  client_ = Ok(client::Client::Connect({world_address_, selector_->address()}));
  Start();
}

std::vector<std::string> Service::Arguments() const {
  std::vector<std::string> arguments = {"--listen", world_address_,    "--import-root",
                                        "/",        "--drain-seconds", "1"};
  if (keeping_ == Keeping::kOnDisk) arguments.insert(arguments.end(), {"--data-dir", data()});
  arguments.insert(arguments.end(), flags.begin(), flags.end());
  return arguments;
}

void Service::Start() { world_ = std::make_unique<ServerProcess>("tickscope-world", Arguments()); }

Ended Service::TryToStart() const { return RunToEnd({Ours("tickscope-world", Arguments())}); }

Ended Service::End(int signal) {
  world_->Signal(signal);
  return world_->Wait();
}

Ended Service::Command(std::vector<std::string> arguments, const std::string& input) const {
  arguments.insert(arguments.end(),
                   {"--world-address", world_address_, "--selector-address", selector_->address()});
  return Tickscope(arguments, input);
}

absl::StatusOr<std::vector<v1::CommandResult>> Service::TryToRun(
    const std::vector<std::string>& commands, const std::string& request_id,
    const std::string& world) const {
  v1::RunRequest request;
  request.set_world(world);
  request.set_request_id(request_id);
  request.mutable_commands()->Add(commands.begin(), commands.end());
  std::vector<v1::CommandResult> results;
  absl::Status status = client().Run()->Send(request, [&](const v1::RunResponse& part) {
    results.insert(results.end(), part.results().begin(), part.results().end());
  });
  if (!status.ok()) return status;
  return results;
}

int32_t Service::Run(const std::vector<std::string>& commands, const std::string& world) const {
  const std::vector<v1::CommandResult> results = Ok(TryToRun(commands, "", world));
  for (size_t index = 0; index < results.size(); ++index) {
    if (!results[index].success())
      throw std::runtime_error(commands[index] + ": " + results[index].DebugString());
  }
  return results.back().result();
}

void Service::Create(const std::string& world) const {
  v1::CreateWorldRequest request;
  request.set_world(world);
  Ok(client().CreateWorld(request));
}

v1::World Service::Get(const std::string& world) const {
  v1::GetWorldRequest request;
  request.set_world(world);
  request.set_state_hash(true);
  return Ok(client().GetWorld(request)).world();
}

void Service::CreateBusy(const std::string& world) const {
  Create(world);
  v1::LoadPacksRequest load;
  load.set_world(world);
  load.add_packs()->set_path(SourcePath("examples/hill"));
  Ok(client().LoadPacks(load));
  Run({"fill -16 63 -16 15 63 15 grass_block",
       "time set midnight",
       "summon marker 0 64 0 {Tags:[hill]}",
       "execute positioned 0 64 0 run dummy Alex spawn",
       "effect give Alex resistance infinite 4",
       "scoreboard objectives add hurt minecraft.custom:minecraft.damage_taken",
       "summon zombie 9 64 9",
       "summon skeleton -9 64 9",
       "summon pig 5 64 -9 {Passengers:[{id:chicken}]}",
       "summon sheep -5 64 -9",
       "summon item 3 70 3 {Item:{id:egg}}",
       "summon tnt -12 64 -12",
       "setblock 12 64 -12 water",
       "setblock 0 70 0 observer[facing=east]",
       "setblock 1 70 0 observer[facing=west]",
       "setblock 2 70 0 sticky_piston[facing=east]",
       "setblock 3 70 0 slime_block",
       "setblock -6 70 0 barrel",
       "setblock -6 71 0 hopper{Items:[{id:stick,count:40}]}",
       "data modify storage a:s list set value [1,'two',{three:3.0f}]",
       "team add red",
       "team join red @e[type=sheep]"},
      world);
}

}  // namespace tickscope::test
