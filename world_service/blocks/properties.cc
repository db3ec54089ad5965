#include "world_service/blocks/properties.h"

namespace tickscope::world {

Property::Property(std::string_view name) {
  static constexpr BlockProperty kAbsent;
  by_block_.assign(kBlockCount + 1, &kAbsent);
  for (size_t block = 0; block < kBlockCount; ++block) {
    for (const BlockProperty& property : PropertiesOf(static_cast<BlockId>(block))) {
      if (property.name() == name) by_block_[block] = &property;
    }
  }
}

std::vector<Direction> ListFacings() {
  std::vector<Direction> facings(kBlockStateCount);
  for (size_t index = 0; index < kBlockCount; ++index) {
    const auto block = static_cast<BlockId>(index);
    const BlockProperty facing = FindProperty(block, "facing");
    if (!facing) continue;
    std::array<Direction, 6> sides{};
    std::ranges::transform(facing.values(), sides.begin(),
                           [](std::string_view name) { return ParseDirection(name).value(); });
    const auto first = static_cast<size_t>(FirstState(block));
    for (size_t state = first, end = first + StateCount(block); state < end; ++state)
      facings[state] = sides[facing.Index(static_cast<BlockState>(state))];
  }
  return facings;
}

const Property& SideProperty(Direction side) {
  static const std::array kBySide = {Property("down"),  Property("up"),   Property("north"),
                                     Property("south"), Property("west"), Property("east")};
  return kBySide[static_cast<size_t>(side)];
}

}  // namespace tickscope::world
