#include "world_service/blocks/vibrations.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "world_service/blocks/block_entities.h"
#include "world_service/blocks/power.h"
#include "world_service/blocks/properties.h"

namespace tickscope::world {
namespace hearing {
namespace {

constexpr int kCalibratedRange = 16;
const Property kPhase("sculk_sensor_phase");

// Walks the cells that a line crosses, from just off the centre of `from` to the centre of `to`.
bool LineMeetsWool(Level level, BlockPos from, Direction nudge, BlockPos to) {
  const BlockPos off = BlockPos{}.Beside(nudge);
  const std::array<int32_t, 3> offset = {off.x, off.y, off.z};
  const std::array<int32_t, 3> end = {to.x, to.y, to.z};
  std::array<int32_t, 3> cell = {from.x, from.y, from.z};
  std::array<double, 3> stride{};
  std::array<double, 3> next{};
  for (size_t axis = 0; axis < 3; ++axis) {
    const double shift = offset[axis] * 1e-5;
    const double length = end[axis] - cell[axis] - shift;
    stride[axis] = 1 / std::abs(length);
    next[axis] = cell[axis] == end[axis] ? std::numeric_limits<double>::infinity()
                                         : (0.5 + (length > 0 ? -shift : shift)) * stride[axis];
  }
  while (!BlockName(BlockOf(level.GetBlock({cell[0], cell[1], cell[2]}))).ends_with("_wool")) {
    if (cell == end) return false;
    const size_t axis = next[0] < next[1] ? (next[0] < next[2] ? 0 : 2) : next[1] < next[2] ? 1 : 2;
    cell[axis] += end[axis] > cell[axis] ? 1 : -1;
    next[axis] += stride[axis];
  }
  return true;
}

bool Accepts(const Block& sensor, BlockPos from, int32_t frequency) {
  if (kPhase.Value(sensor.state) != "inactive") return false;
  if (from == sensor.pos && frequency >= vibration::kDestroy) return false;
  if (kFacing.IsOn(sensor.state)) {
    const int tuned = PowerFrom(sensor.level, sensor.pos, Opposite(FacingOf(sensor.state)));
    if (tuned != 0 && tuned != frequency) return false;
  }
  // A line that only grazes wool gets past it.
  return !std::ranges::all_of(kIdOrder, [&](Direction nudge) {
    return LineMeetsWool(sensor.level, from, nudge, sensor.pos);
  });
}

void Offer(const Block& sensor, const Vibration& heard) {
  const auto* data = sensor.level.Data<SculkSensorData>(sensor.pos);
  if (data == nullptr || data->travelling || !Accepts(sensor, heard.from, heard.frequency)) return;
  if (const std::optional<Vibration>& best = data->candidate) {
    if (best->game_time != heard.game_time || heard.distance > best->distance) return;
    if (heard.distance == best->distance && heard.frequency <= best->frequency) return;
  }
  sensor.level.EditData<SculkSensorData>(sensor.pos)->candidate = heard;
}

}  // namespace
}  // namespace hearing

int HearingRange(BlockState sensor) { return kFacing.IsOn(sensor) ? hearing::kCalibratedRange : 8; }

void Vibrate(Level level, BlockPos pos, int32_t frequency) {
  RegisterLoadedBlockEntities(level);
  const std::set<BlockPos>& listeners = level.dimension().tickers.listeners;
  constexpr int32_t kLowest = std::numeric_limits<int32_t>::min();
  for (auto at = listeners.lower_bound({pos.x - hearing::kCalibratedRange, kLowest, kLowest});
       at != listeners.end() && at->x <= pos.x + hearing::kCalibratedRange; ++at) {
    const double dx = at->x - pos.x;
    const double dy = at->y - pos.y;
    const double dz = at->z - pos.z;
    const double distance = std::sqrt(dx * dx + dy * dy + dz * dz);
    if (distance > hearing::kCalibratedRange) continue;
    const Block sensor = Block::At(level, *at);
    if (!hearing::kPhase.IsOn(sensor.state) || distance > HearingRange(sensor.state)) continue;
    hearing::Offer(sensor, {pos, frequency, static_cast<float>(distance), level.world().game_time,
                            level.events().cause()});
  }
}

}  // namespace tickscope::world
