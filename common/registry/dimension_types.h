#pragma once

// The game's own dimension types. Names are taken with or without "minecraft:", and given with it.

#include <string_view>

namespace tickscope {

struct DimensionTypeInfo {
  std::string_view id;
  int min_y;
  int height;
  int logical_height;
  bool has_sky_light;
  bool has_ceiling;
  double coordinate_scale;
};

// Null if there is none. Each of the game's three dimensions has the type of its own name.
const DimensionTypeInfo* FindDimensionType(std::string_view name);

}  // namespace tickscope
