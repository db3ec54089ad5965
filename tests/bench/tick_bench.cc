#include <cmath>
#include <sstream>

#include <fmt/format.h>

#include "tests/bench/comparison.h"
#include "tests/bench/workbench.h"
#include "tests/integration/process.h"

namespace tickscope::bench::ticks {
namespace {

struct Machine {
  std::string name;
  std::string file;
  BlockPos origin;
  std::string input;
  int inputs = 0;
  int ticks_after_each = 0;
  // The peer does not reshape walls, panes and stairs that land beside each other.
  uint64_t writes_beyond_peers = 0;

  world::World Open() const {
    Workbench bench(Workbench::Open(RealFile(file), origin));
    bench.Run("gamerule random_tick_speed 0");
    return bench.world();
  }
  double Run(Workbench& bench) const {
    return SecondsOf([&] {
      for (int round = 0; round < inputs; ++round) {
        bench.Run(input);
        bench.Tick(ticks_after_each);
      }
    });
  }
  uint64_t WritesIn(const world::World& start) const {
    Workbench bench(start);
    bench.CountBlockWrites();
    Run(bench);
    return bench.block_writes();
  }
};

const Machine kDoor{"door",       "contraptions/captures/structures/door_6x6_inworld.snbt",
                    {15, -64, 0}, "use 25 -60 1",
                    40,           50};
const Machine kFlyer{"bb", "contraptions/benchmarks/bb.snbt", {}, "setblock 31 7 13 air", 1, 200,
                     393};

Row BesideNucleation(const Machine& machine, const std::string& shown) {
  const world::World start = machine.Open();
  Require(std::filesystem::exists(test::SourcePath("scripts/node_modules/nucleation")),
          "Skipped, as scripts/bench has not installed Nucleation");
  test::Process peer({{"node", test::SourcePath("scripts/peer/nucleation.js"), machine.name,
                       RealFile(machine.file)}});
  int rounds = 0;
  uint64_t peer_writes = 0;
  const auto run_peer = [&] {
    peer.Type(fmt::format("{}\n", ++rounds));
    peer.AwaitOut(fmt::format("after {}\n", rounds));
    double seconds = 0;
    std::istringstream(test::SplitLines(peer.out()).back()) >> seconds >> peer_writes;
    return seconds;
  };
  // Node compiles what runs often.
  while (rounds < 5) run_peer();
  const Times times = Alternate(
      9,
      [&] {
        Workbench bench(start);
        return machine.Run(bench);
      },
      run_peer);
  const uint64_t writes = machine.WritesIn(start);
  Require(writes == peer_writes + machine.writes_beyond_peers,
          fmt::format("We wrote {} blocks, and the peer {}.", writes, peer_writes));
  return TimesFaster(fmt::format("{}, {} block writes", shown, writes), "Nucleation 0.10.24", times,
                     5);
}

Row TheDoorInALargeWorld() {
  Workbench alone(kDoor.Open());
  Workbench large(kDoor.Open());
  for (int chunk = 0; chunk < 10'000; ++chunk) {
    const int x = (chunk % 100 - 50) * 16;
    const int z = (chunk / 100 - 50) * 16;
    large.Run(fmt::format("setblock {} 100 {} grass_block", x, z));
    for (int marker = 0; marker < 10; ++marker)
      large.Add({{"id", "marker"}}, {x + marker + 0.5, marker * 8 - 60.0, z + 8.5});
  }
  Require(kDoor.WritesIn(alone.world()) == kDoor.WritesIn(large.world()), "The two doors differ.");
  return TimesTheCost(
      "The door among 10,000 chunks and 100,000 markers", "The door alone",
      Alternate(9, [&] { return kDoor.Run(large); }, [&] { return kDoor.Run(alone); }), 1.2);
}

// They stand 3 blocks apart on a floor, and have 20 ticks to settle.
Row TenTimesAsMany(const std::string& shown,
                   const std::function<void(Workbench&, BlockPos, int)>& add) {
  const auto fill = [&](Workbench& bench, int count) {
    const int side = static_cast<int>(std::ceil(std::sqrt(count)));
    bench.Run("gamerule random_tick_speed 0");
    bench.Run("gamerule max_block_modifications 1000000");
    bench.Run("time set midnight");
    bench.Run(fmt::format("fill -40 63 -40 {0} 63 {0} grass_block", side * 3 + 40));
    for (int index = 0; index < count; ++index)
      add(bench, {index % side * 3, 64, index / side * 3}, index);
    bench.Tick(20);
  };
  Workbench many;
  Workbench few;
  fill(many, 10'000);
  fill(few, 1000);
  const auto one_tick = [](Workbench& bench) { return SecondsOf([&] { bench.Tick(10); }) / 10; };
  const Times times = Alternate(9, [&] { return one_tick(many); }, [&] { return one_tick(few); });
  return TimesTheCost(fmt::format("A tick of 10,000 {} ({:.0f} a second)", shown, 1 / times.ours),
                      "1,000 of them", times, 12);
}

Vec3 Standing(BlockPos pos) { return {pos.x + 0.5, pos.y * 1.0, pos.z + 0.5}; }

const std::array kRegistered = {
    Register("Ticks/Door", [] { return BesideNucleation(kDoor, "The 6x6 door, used 40 times"); }),
    Register("Ticks/Flyer",
             [] { return BesideNucleation(kFlyer, "The flying machine `bb`, 200 ticks"); }),
    Register("Ticks/LargeWorld", TheDoorInALargeWorld),
    Register("Ticks/Items",
             [] {
               return TenTimesAsMany("items", [](Workbench& bench, BlockPos pos, int /*index*/) {
                 bench.Add({{"id", "item"}, {"Item", nbt::Compound{{"id", "stick"}}}},
                           Standing(pos));
               });
             }),
    Register("Ticks/Hoppers",
             [] {
               return TenTimesAsMany(
                   "idle hoppers", [](Workbench& bench, BlockPos pos, int /*index*/) {
                     bench.Run(fmt::format("setblock {} {} {} hopper", pos.x, pos.y, pos.z));
                   });
             }),
    Register("Ticks/Mobs",
             [] {
               return TenTimesAsMany("mobs with AI", [](Workbench& bench, BlockPos pos, int index) {
                 constexpr std::array kSpecies = {"zombie", "pig",     "skeleton",
                                                  "cow",    "creeper", "sheep"};
                 bench.Add(
                     {{"id", kSpecies[index % kSpecies.size()]}, {"PersistenceRequired", true}},
                     Standing(pos));
               });
             }),
};

}  // namespace
}  // namespace tickscope::bench::ticks
