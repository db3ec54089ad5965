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

int LevelOf(const Block& block) {
  return IsDust(block.state) ? dust::kStates.Of(block.state).level : 0;
}

// Drawn connections play no part, which is why power climbs glass but does not come down it.
int WantedLevel(const Block& dust) {
  const int from_sources = BestPowerButDust(dust.level, dust.pos);
  if (from_sources == kFullPower) return kFullPower;
  const bool covered = IsConductor(dust.Beside(Direction::kUp).state);
  int from_dust = 0;
  for (const Direction side : kCompassOrder) {
    const Block neighbour = dust.Beside(side);
    from_dust = std::max(from_dust, LevelOf(neighbour));
    if (!IsConductor(neighbour.state)) {
      from_dust = std::max(from_dust, LevelOf(neighbour.Beside(Direction::kDown)));
    } else if (!covered) {
      from_dust = std::max(from_dust, LevelOf(neighbour.Beside(Direction::kUp)));
    }
  }
  return std::max(from_sources, from_dust - 1);
}

// Each piece looks only at its neighbours' present levels, so a line counts down in many steps.
// Blocks beside it can see those steps; a flood fill would give the right levels in the wrong
// order.
void UpdateLevel(const Block& dust) {
  const int wanted = WantedLevel(dust);
  if (wanted == LevelOf(dust)) return;
  if (dust.level.GetBlock(dust.pos) == dust.state) {
    WriteBlock(dust.level, dust.pos, kPower.WithInt(dust.state, wanted), write::kTellClients);
  }
  std::array<BlockPos, 7> centres = {dust.pos};
  std::ranges::transform(kIdOrder, centres.begin() + 1,
                         [&](Direction side) { return dust.pos.Beside(side); });
  SortInHashOrder(centres, std::identity());
  for (const BlockPos centre : centres) UpdateAround(dust.level, centre, dust.state);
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
  UpdateLevel(dust);
  UpdateAround(dust.level, dust.pos.Above(), dust.state);
  UpdateAround(dust.level, dust.pos.Below(), dust.state);
  RefreshNearbyDust(dust);
}

void OnRemoved(const Block& dust, bool by_piston) {
  if (by_piston) return;
  UpdateAroundEachNeighbour(dust.level, dust.pos, dust.state);
  UpdateLevel(dust);
  RefreshNearbyDust(dust);
}

void OnNeighbourUpdate(const Block& dust, BlockId /*sender*/) {
  if (dust::CanCarryDust(dust.Beside(Direction::kDown))) {
    UpdateLevel(dust);
  } else {
    RemoveBlock(dust.level, dust.pos, true);
  }
}

BlockState OnShapeUpdate(const Block& dust, Direction side, BlockState neighbour) {
  if (side == Direction::kDown)
    return dust::CanCarryDust({dust.level, dust.pos.Below(), neighbour}) ? dust.state : kAir;
  if (side == Direction::kUp) return dust::Connected(dust, dust::IsDot(dust.state));
  const BlockState redrawn = dust::kStates.With(dust.state, side, dust::ConnectionOn(dust, side));
  const bool same_sides = dust::PointsTo(redrawn, side) == dust::PointsTo(dust.state, side);
  return same_sides && !dust::IsCross(dust.state) ? redrawn : dust::Connected(dust, false);
}

void UpdateDiagonals(const Block& dust, uint32_t flags, int32_t depth_left) {
  for (const Direction side : kCompassOrder) {
    if (!dust::PointsTo(dust.state, side) || IsDust(dust.Beside(side).state)) continue;
    for (const Direction step : {Direction::kDown, Direction::kUp}) {
      const Block diagonal = Block::At(dust.level, dust.pos.Beside(side).Beside(step));
      if (IsDust(diagonal.state))
        UpdateShape(dust.level, diagonal.pos, Opposite(side), dust.Beside(step).state, flags,
                    depth_left);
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
  const int level = LevelOf(dust);
  if (level == 0 || towards == Direction::kUp) return 0;
  return towards == Direction::kDown ||
                 dust::PointsTo(dust::Connected(dust, dust::IsDot(dust.state)), towards)
             ? level
             : 0;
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
          .update_diagonals = dust_power::UpdateDiagonals};
}

}  // namespace tickscope::world::families
