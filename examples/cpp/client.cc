// Summons two pigs, selects the nearer, and watches a piston extend. See ../README.md.

#include <cstdlib>
#include <iostream>
#include <random>
#include <stdexcept>
#include <string>
#include <utility>

#include <absl/cleanup/cleanup.h>
#include <tickscope/client.h>

namespace {

namespace v1 = tickscope::v1;
using tickscope::client::Client;

void Check(const absl::Status& status) {
  if (!status.ok()) throw std::runtime_error(status.ToString());
}

std::string Address(const char* variable, const char* usual) {
  const char* given = std::getenv(variable);
  return given != nullptr ? given : usual;
}

void Build(const Client& client, const std::string& world) {
  v1::RunRequest run;
  run.set_world(world);
  run.add_commands(R"(summon pig 8 -63 0 {CustomName:"Far"})");
  run.add_commands(R"(summon pig 4 -63 0 {CustomName:"Near"})");
  run.add_commands("setblock 0 -63 4 piston[facing=east]");
  run.add_commands("setblock 0 -62 4 redstone_block");
  Check(client.Run()->Send(run, [](const v1::RunResponse& reply) {
    for (const auto& result : reply.results()) {
      for (const std::string& line : result.output()) std::cout << line << '\n';
    }
  }));
}

void Select(const Client& client, const std::string& world) {
  v1::SelectRequest select;
  select.set_world(world);
  select.set_selector("@e[type=pig,sort=nearest,limit=1]");
  Check(client.Select(select, [](const v1::SelectResponse& batch) {
    for (const auto& pig : batch.entities())
      std::cout << "The nearest pig is " << pig.name() << ", at x = " << pig.position().x() << '\n';
  }));
}

void Step(const Client& client, const std::string& world) {
  v1::StepRequest step;
  step.set_world(world);
  step.set_ticks(3);
  Check(client.Step(step, [](const v1::StepResponse& reply) {
    if (reply.complete()) std::cout << "Stepped to game time " << reply.game_time() << '\n';
  }));
}

void Play(const Client& client, const std::string& world) {
  v1::WatchEventsRequest watch;
  watch.set_world(world);
  watch.mutable_observe()->add_kinds(v1::Event::BLOCK_EVENT_RUN);
  std::stop_source done;
  bool has_begun = false;
  const auto receive = [&](const v1::WatchEventsResponse& batch) {
    // The first message says that the watch has begun.
    if (!std::exchange(has_begun, true)) {
      Build(client, world);
      Select(client, world);
      Step(client, world);
    }
    for (const v1::Event& event : batch.events()) {
      const auto& at = event.position();
      std::cout << "Tick " << event.game_time() << ": block event of "
                << event.block_event().block() << " at " << at.x() << ' ' << at.y() << ' ' << at.z()
                << '\n';
      done.request_stop();
    }
  };
  const absl::Status ended = client.WatchEvents(watch, receive, {.stop = done.get_token()});
  if (!done.stop_requested()) Check(ended);
}

}  // namespace

int main() try {
  const absl::StatusOr<Client> client = Client::Connect(
      {.world_address = Address("TICKSCOPE_WORLD_ADDRESS", "127.0.0.1:25580"),
       .selector_address = Address("TICKSCOPE_SELECTOR_ADDRESS", "127.0.0.1:25581")});
  Check(client.status());

  v1::CreateWorldRequest create;
  create.set_world("example-" + std::to_string(std::random_device()()));
  create.add_layers()->set_state("stone");
  Check(client->CreateWorld(create).status());
  const absl::Cleanup delete_world = [&] {
    v1::DeleteWorldRequest request;
    request.set_world(create.world());
    client->DeleteWorld(request).IgnoreError();
  };
  Play(*client, create.world());
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
