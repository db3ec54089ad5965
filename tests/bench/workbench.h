#pragma once

#include <string>

#include "tests/support/packs/pack_writer.h"
#include "world_service/state/simulation.h"

namespace tickscope::bench {

// A world in this process, with no service around it. Errors throw.
class Workbench {
 public:
  explicit Workbench(world::World start = world::World());
  Workbench(const Workbench&) = delete;
  Workbench& operator=(const Workbench&) = delete;

  static world::World Open(const std::string& path, BlockPos origin);

  world::World& world() { return world_; }
  world::Simulation& simulation() { return simulation_; }

  // It must succeed. Gives its result.
  int32_t Run(const std::string& command);
  void LoadPack(const test::PackDraft& files);
  world::EntityHandle Add(nbt::Compound entity, const Vec3& position);
  void Tick(int ticks);

  // From now on, which takes time.
  void CountBlockWrites();
  uint64_t block_writes();

 private:
  world::World world_;
  world::Simulation simulation_;
  uint64_t block_writes_ = 0;
};

}  // namespace tickscope::bench
