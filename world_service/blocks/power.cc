#include "world_service/blocks/power.h"

#include <algorithm>
#include <array>

#include "world_service/blocks/properties.h"

namespace tickscope::world {
namespace {

// Blocks of the type `silent` give nothing.
[[gnu::noinline]] int StrongPowerInto(Level level, BlockPos pos, BlockId silent, int power) {
  // Most sides have no source, so those that have are found first, with no branch to guess.
  std::array<BlockState, 6> around{};
  uint64_t sources = 0;
#pragma GCC unroll 6
  for (size_t side = 0; side < around.size(); ++side) {
    around[side] = level.GetBlock(pos.Beside(static_cast<Direction>(side)));
    const BlockId block = BlockOf(around[side]);
    sources |=
        (uint64_t{BehaviourOf(level, block).strong_power != nullptr} & uint64_t{block != silent})
        << side;
  }
  ForEachBit(sources, [&](uint32_t index) {
    const auto side = static_cast<Direction>(index);
    if (power != kFullPower)
      power =
          std::max(power, StrongPowerOf({level, pos.Beside(side), around[index]}, Opposite(side)));
  });
  return power;
}

[[gnu::always_inline]] inline int PowerFromAllBut(Level level, BlockPos pos, Direction side,
                                                  BlockId silent) {
  const Block neighbour = Block::At(level, pos.Beside(side));
  const auto weak_power = neighbour.behaviour().weak_power;
  const int power =
      weak_power != nullptr && neighbour.id() != silent ? weak_power(neighbour, Opposite(side)) : 0;
  return power != kFullPower && IsConductor(neighbour.state)
             ? StrongPowerInto(level, neighbour.pos, silent, power)
             : power;
}

}  // namespace

int FullPowerIfPowered(const Block& source, Direction /*towards*/) {
  return FullPowerIf(kPowered.IsTrue(source.state));
}

int StrongPowerOf(const Block& source, Direction towards) {
  const auto strong_power = source.behaviour().strong_power;
  return strong_power != nullptr ? strong_power(source, towards) : 0;
}

int PowerFrom(Level level, BlockPos pos, Direction side) {
  return PowerFromAllBut(level, pos, side, BlockOf(kAir));
}

int BestPowerButDust(Level level, BlockPos pos) {
  static const BlockId kDust = BlockNamed("redstone_wire");
  int power = 0;
  for (const Direction side : kIdOrder) {
    if (power < kFullPower) power = std::max(power, PowerFromAllBut(level, pos, side, kDust));
  }
  // A comparator that reads an overfull container gives more.
  return std::min(power, kFullPower);
}

bool IsPowered(Level level, BlockPos pos) {
  return std::ranges::any_of(kIdOrder,
                             [&](Direction side) { return PowerFrom(level, pos, side) > 0; });
}

}  // namespace tickscope::world
