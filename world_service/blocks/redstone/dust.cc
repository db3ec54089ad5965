#include <algorithm>
#include <array>
#include <functional>

#include "world_service/blocks/hash_order.h"
#include "world_service/blocks/power.h"
#include "world_service/blocks/properties.h"
#include "world_service/blocks/redstone/dust_connections.h"
#include "world_service/blocks/redstone/families.h"
#include "world_service/blocks/updates.h"
#include "world_service/blocks/write_block.h"

namespace tickscope::world::families {
namespace dust_power {
namespace {

using dust::IsDust;

int LevelOf(BlockState state) { return IsDust(state) ? dust::kStates.Of(state).level : 0; }

// Drawn connections play no part, which is why power climbs glass but does not come down it.
int WantedLevel(const Vicinity& near) {
  const int from_sources = BestPowerButDust(near);
  if (from_sources == kFullPower) return kFullPower;
  const bool covered = near.Has(near.StateAt(OffsetTo(Direction::kUp)), trait::kConductor);
  int from_dust = 0;
#pragma GCC unroll 4
  for (const Direction side : kCompassOrder) {
    const BlockState neighbour = near.StateAt(OffsetTo(side));
    if (!near.Has(neighbour, trait::kConductor)) {
      from_dust = std::max(from_dust, LevelOf(neighbour));
      from_dust = std::max(from_dust, LevelOf(near.StateAt(OffsetTo(side).Below())));
    } else if (!covered) {
      from_dust = std::max(from_dust, LevelOf(near.StateAt(OffsetTo(side).Above())));
    }
  }
  return std::max(from_sources, from_dust - 1);
}

// Each piece looks only at its neighbours' present levels, so a line counts down in many steps.
// Blocks beside it can see those steps; a flood fill would give the right levels in the wrong
// order.
void TakeLevel(const Block& dust, int wanted) {
  if (dust.level.GetBlock(dust.pos) == dust.state) {
    WriteBlock(dust.level, dust.pos, kPower.WithInt(dust.state, wanted), write::kTellClients);
  }
  std::array<BlockPos, 7> centres = {dust.pos};
  std::ranges::transform(kIdOrder, centres.begin() + 1,
                         [&](Direction side) { return dust.pos.Beside(side); });
  SortInHashOrder(centres, std::identity());
  for (const BlockPos centre : centres) UpdateAround(dust.level, centre, dust.state);
}

void UpdateLevel(const Block& dust, const Vicinity& near) {
  if (const int wanted = WantedLevel(near); wanted != LevelOf(dust.state)) TakeLevel(dust, wanted);
}

void RefreshNearbyDust(const Block& dust) {
  const auto refresh = [&](const Block& near) {
    if (!IsDust(near.state)) return;
    UpdateAround(dust.level, near.pos, dust.state);
    UpdateAroundEachNeighbour(dust.level, near.pos, dust.state);
  };
  for (const Direction side : kCompassOrder) refresh(dust.Beside(side));
  for (const Direction side : kCompassOrder) {
    const Block neighbour = dust.Beside(side);
    refresh(neighbour.Beside(IsConductor(neighbour.state) ? Direction::kUp : Direction::kDown));
  }
}

void OnPlaced(const Block& dust, BlockState replaced, bool /*by_piston*/) {
  if (IsDust(replaced)) return;
  UpdateLevel(dust, {dust.level, dust.pos});
  UpdateAround(dust.level, dust.pos.Above(), dust.state);
  UpdateAround(dust.level, dust.pos.Below(), dust.state);
  RefreshNearbyDust(dust);
}

void OnRemoved(const Block& dust, bool by_piston) {
  if (by_piston) return;
  UpdateAroundEachNeighbour(dust.level, dust.pos, dust.state);
  UpdateLevel(dust, {dust.level, dust.pos});
  RefreshNearbyDust(dust);
}

void OnNeighbourUpdate(const Block& dust, BlockId /*sender*/) {
  const Vicinity near(dust.level, dust.pos);
  if (dust::CanCarryDust(near.At(OffsetTo(Direction::kDown)))) {
    UpdateLevel(dust, near);
  } else {
    RemoveBlock(dust.level, dust.pos, true);
  }
}

BlockState OnShapeUpdate(const Block& dust, Direction side, BlockState neighbour) {
  if (side == Direction::kDown)
    return dust::CanCarryDust({dust.level, dust.pos.Below(), neighbour}) ? dust.state : kAir;
  if (side == Direction::kUp) return dust::Connected(dust, dust::IsDot(dust.state));
  const BlockState redrawn =
      dust::kStates.With(dust.state, side, dust::ConnectionOn({dust.level, dust.pos}, side));
  const bool same_sides = dust::PointsTo(redrawn, side) == dust::PointsTo(dust.state, side);
  return same_sides && !dust::IsCross(dust.state) ? redrawn : dust::Connected(dust, false);
}

void UpdateDiagonals(const Block& dust, uint32_t flags, int32_t depth_left) {
  Vicinity near(dust.level, dust.pos);
  for (const Direction side : kCompassOrder) {
    if (!dust::PointsTo(dust.state, side) || IsDust(near.StateAt(OffsetTo(side)))) continue;
    for (const Direction step : {Direction::kDown, Direction::kUp}) {
      if (!IsDust(near.StateAt(OffsetTo(side).Beside(step)))) continue;
      UpdateShape(dust.level, dust.pos.Beside(side).Beside(step), Opposite(side),
                  near.StateAt(OffsetTo(step)), flags, depth_left);
      near = {dust.level, dust.pos};
    }
  }
}

void OnUse(const Block& dust) {
  if (!dust::IsCross(dust.state) && !dust::IsDot(dust.state)) return;
  const BlockState toggled = dust::Connected(dust, dust::IsCross(dust.state));
  if (!WriteBlock(dust.level, dust.pos, toggled, write::kDefault)) return;
  for (const Direction side : kCompassOrder) {
    if (dust::PointsTo(toggled, side) != dust::PointsTo(dust.state, side) &&
        IsConductor(dust.Beside(side).state)) {
      UpdateAround(dust.level, dust.pos.Beside(side), toggled, Opposite(side));
    }
  }
}

// The drawn sides may be out of date, so the output works them out afresh.
int Output(const Block& dust, Direction towards) {
  const int level = LevelOf(dust.state);
  if (level == 0 || towards == Direction::kUp) return 0;
  return towards == Direction::kDown || dust::WouldPointTo(dust, towards) ? level : 0;
}

}  // namespace
}  // namespace dust_power

BlockBehaviour Dust() {
  return {.on_neighbour_update = dust_power::OnNeighbourUpdate,
          .on_shape_update = dust_power::OnShapeUpdate,
          .on_placed = dust_power::OnPlaced,
          .on_removed = dust_power::OnRemoved,
          .on_use = dust_power::OnUse,
          .weak_power = dust_power::Output,
          .strong_power = dust_power::Output,
          .update_diagonals = dust_power::UpdateDiagonals,
          .settles = true};
}

}  // namespace tickscope::world::families
