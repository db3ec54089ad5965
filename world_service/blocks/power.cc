#include "world_service/blocks/power.h"

#include <algorithm>

#include "world_service/blocks/properties.h"
#include "world_service/blocks/vicinity.h"

namespace tickscope::world {
namespace {

template <bool kHearsDust>
uint64_t SourcesOf(uint8_t power, TraitsAround traits) {
  return traits.Bits(power) & (kHearsDust ? ~uint64_t{0} : ~traits.Bits(trait::kDust));
}

template <bool kHearsDust>
[[gnu::noinline]] int StrongPowerInto(const Vicinity& near, BlockPos offset, int power) {
  Sides sources(SourcesOf<kHearsDust>(trait::kStrongPower, near.Around<kIdOrder>(offset)));
  while (!sources.empty() && power != kFullPower) {
    const Direction side = kIdOrder[sources.TakeFirst()];
    power = std::max(power, StrongPowerOf(near.At(offset.Beside(side)), Opposite(side)));
  }
  return power;
}

// It stops at the first side that gives `enough`.
template <bool kHearsDust>
[[gnu::always_inline]] inline int BestPower(const Vicinity& near, BlockPos offset, int enough,
                                            std::optional<Direction> deaf_side) {
  const TraitsAround traits = near.Around<kIdOrder>(offset);
  const uint64_t sources = SourcesOf<kHearsDust>(trait::kWeakPower, traits);
  const uint64_t conductors = traits.Bits(trait::kConductor);
  const uint64_t deaf = deaf_side ? uint64_t{1} << (8 * static_cast<int>(*deaf_side)) : 0;
  int best = 0;
  for (Sides sides((sources | conductors) & ~deaf); !sides.empty() && best < enough;) {
    const size_t place = sides.TakeFirst();
    const auto side = static_cast<Direction>(place);
    int power = 0;
    if (((sources >> (8 * place)) & 1) != 0) {
      const Block source = near.At(offset.Beside(side));
      power = source.behaviour().weak_power(source, Opposite(side));
    }
    if (power != kFullPower && ((conductors >> (8 * place)) & 1) != 0)
      power = StrongPowerInto<kHearsDust>(near, offset.Beside(side), power);
    best = std::max(best, power);
  }
  return best;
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
  const Block neighbour = Block::At(level, pos.Beside(side));
  const auto weak_power = neighbour.behaviour().weak_power;
  const int power = weak_power != nullptr ? weak_power(neighbour, Opposite(side)) : 0;
  return power != kFullPower && IsConductor(neighbour.state)
             ? StrongPowerInto<true>({level, neighbour.pos}, {}, power)
             : power;
}

int BestPowerButDust(const Vicinity& near) {
  // A comparator that reads an overfull container gives more.
  return std::min(BestPower<false>(near, {}, kFullPower, std::nullopt), kFullPower);
}

bool IsPowered(const Vicinity& near, BlockPos offset, std::optional<Direction> deaf_side) {
  return BestPower<true>(near, offset, 1, deaf_side) > 0;
}

bool IsPowered(Level level, BlockPos pos) { return IsPowered({level, pos}, {}, std::nullopt); }

}  // namespace tickscope::world
