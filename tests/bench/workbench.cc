#include "tests/bench/workbench.h"

#include <utility>

#include "selector_service/commands/compile_command.h"
#include "tests/bench/comparison.h"
#include "tests/support/hooks/all_hooks.h"
#include "tests/support/pair/pair_test.h"
#include "tests/support/paths.h"
#include "world_service/commands/run_command.h"
#include "world_service/host/hosted_world.h"
#include "world_service/host/pack_calls.h"
#include "world_service/host/world_factory.h"
#include "world_service/state/entity_lifecycle.h"
#include "world_service/tick/tick.h"

namespace tickscope::bench {

using test::AllHooks;

Workbench::Workbench(world::World start)
    : world_(std::move(start)), simulation_(world_, AllHooks()) {}

world::World Workbench::Open(const std::string& path, BlockPos origin) {
  v1::OpenWorldRequest request;
  request.set_path(path);
  world::ToWire(origin, *request.mutable_origin());
  v1::OpenWorldResponse reply;
  return test::Ok(world::MakeWorldFromPath(request, {"/"}, AllHooks(), {}, reply));
}

int32_t Workbench::Run(const std::string& command) {
  const world::CommandOutcome outcome =
      test::Ok(world::RunCommand(simulation_, selector::CompileCommand(command), {}));
  Require(outcome.success, command + " failed.");
  world::SweepEntities(simulation_);
  return outcome.result;
}

void Workbench::LoadPack(const test::PackDraft& files) {
  const test::TempFolder folder;
  v1::LoadPacksRequest request;
  request.add_packs()->set_path(test::WriteFolder(folder.path() / "pack", test::WithMeta(files)));
  test::Ok(world::ReadPackPaths("/", request));
  world::HostedWorld host("", world_, AllHooks());
  v1::LoadPacksResponse reply;
  test::Ok(
      host.Apply(world::Exchange<v1::LoadPacksRequest, v1::LoadPacksResponse>{request, reply}, {}));
  world_ = host.Read([](const world::World& loaded, world::Stamp) { return loaded; });
}

world::EntityHandle Workbench::Add(nbt::Compound entity, const Vec3& position) {
  entity.Set("Pos", nbt::List{position.x, position.y, position.z});
  return test::Ok(world::AddEntity({simulation_, world::kOverworld}, entity));
}

void Workbench::Tick(int ticks) {
  for (int tick = 0; tick < ticks; ++tick) world::RunTick(simulation_);
}

void Workbench::CountBlockWrites() {
  simulation_.events.wanted = BitOf(world::EventKind::kBlockChange);
  simulation_.events.sink = [this](std::span<const world::Event> events) {
    block_writes_ += events.size();
  };
}

uint64_t Workbench::block_writes() {
  simulation_.events.Flush();
  return block_writes_;
}

}  // namespace tickscope::bench
