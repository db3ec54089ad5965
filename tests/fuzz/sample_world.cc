#include "tests/fuzz/sample_world.h"

#include "selector_service/commands/compile_command.h"
#include "tests/fuzz/targets.h"
#include "world_service/commands/run_command.h"
#include "world_service/state/entity_lifecycle.h"
#include "world_service/state/index_check.h"
#include "world_service/tick/tick.h"

namespace tickscope::fuzz {

const world::World& SampleWorld() {
  static const world::World kWorld = [] {
    world::World sample;
    world::Simulation simulation(sample, AllHooks());
    for (const char* command : {
             "fill 0 63 0 5 63 5 stone",
             "execute positioned 1 64 1 run dummy Alex spawn",
             "give Alex bow",
             "summon zombie 3 64 3 {Tags:[a]}",
             "summon pig 4 64 1 {Passengers:[{id:armor_stand}]}",
             "summon marker 0 64 0 {Tags:[a,b],data:{n:[1,2]}}",
             "summon item 2 64 4 {Item:{id:egg}}",
             "execute in the_nether run summon chest_minecart 0 5 0",
             "setblock 0 64 0 chest{Items:[{id:stick,count:3}]}",
             "setblock 0 65 0 hopper{Items:[{id:dirt}]}",
             "setblock 5 64 5 sticky_piston",
             "setblock 4 64 5 redstone_wire",
             "scoreboard objectives add o dummy",
             "scoreboard players set @e o 2",
             "team add t",
             "team join t @e[tag=a]",
             "bossbar add a:b 'b'",
             "data merge storage a:s {list:[1,2],text:'a',map:{k:1b}}",
         }) {
      Require(world::RunCommand(simulation, selector::CompileCommand(command), {})->success,
              command);
    }
    TickAndCheck(simulation);
    return sample;
  }();
  return kWorld;
}

void TickAndCheck(world::Simulation& simulation) {
  world::SweepEntities(simulation);
  world::RunTick(simulation);
  world::RunTick(simulation);
  world::SweepEntities(simulation);
  const std::string fault = world::FindIndexFault(simulation.world);
  Require(fault.empty(), fault);
}

}  // namespace tickscope::fuzz
