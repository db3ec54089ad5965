#include "world_service/loot/predicates/place_tests.h"

#include <cmath>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "common/nbt/match.h"
#include "common/registry/block_property.h"
#include "world_service/light/light.h"
#include "world_service/loot/predicates/holder_components.h"
#include "world_service/loot/predicates/id_set.h"
#include "world_service/loot/predicates/item_tests.h"
#include "world_service/physics/fluid_state.h"

namespace tickscope::world::loot {
namespace places {
namespace {

// The values that a property may have, from `min` to `max`.
struct PropertyRange {
  PropertyRange(std::string_view name, Value value) : name(name) {
    if (!value.IsObject()) {
      min = max = value.String();
      return;
    }
    min = value.Maybe("min", &Value::String);
    max = value.Maybe("max", &Value::String);
  }

  // `values` are in the order of BlockProperty, in which true comes before false.
  bool Holds(std::span<const std::string_view> values, std::string_view value) const {
    const auto rank = [values](std::string_view one) {
      const ptrdiff_t index = std::ranges::find(values, one) - values.begin();
      if (index == std::ssize(values)) return std::optional<ptrdiff_t>();
      return std::optional(values.front() == "true" ? -index : index);
    };
    return (!min || (rank(*min) && rank(value) >= rank(*min))) &&
           (!max || rank(value) <= rank(*max));
  }

  std::string name;
  std::optional<std::string> min;
  std::optional<std::string> max;
};

std::vector<PropertyRange> ReadRanges(Value value) {
  std::vector<PropertyRange> ranges;
  for (const auto& [name, range] : value.Members()) ranges.emplace_back(name, range);
  return ranges;
}

// Nothing is known of a block that is not loaded.
template <typename Test>
PlaceTest WhereLoaded(Test test) {
  return [test = std::move(test)](Level level, const Vec3& point) {
    const BlockPos pos = BlockAt(point);
    return level.dimension().HasHeight(pos.y) && level.dimension().IsLoaded(pos) &&
           test(level, pos);
  };
}

PlaceTest Position(Value value) {
  return [x = Bounds::At(value, "x"), y = Bounds::At(value, "y"), z = Bounds::At(value, "z")](
             Level /*level*/, const Vec3& point) {
    return x.Contains(point.x) && y.Contains(point.y) && z.Contains(point.z);
  };
}

PlaceTest InDimension(Value value) {
  return
      [id = value.Id()](Level level, const Vec3& /*point*/) { return level.dimension().id == id; };
}

PlaceTest Biomes(Value value) {
  return WhereLoaded([ids = IdSet(value, "worldgen/biome")](Level level, BlockPos pos) {
    return ids.Contains(level.ChunkAt(ChunkPos::Of(pos)).BiomeAt(pos), level.unmodelled());
  });
}

PlaceTest InStructures(Value value) {
  value.Warn("generated structures are not modelled, so this never holds");
  return WhereLoaded([](Level level, BlockPos /*pos*/) {
    level.unmodelled().NotePresent(Unmodelled::Kind::kData, "places of generated structures");
    return false;
  });
}

// A lit campfire is at most five below; its smoke passes one block that lies right on it.
bool IsSmokey(Level level, BlockPos pos) {
  const auto is_lit_campfire = [&](BlockPos at) {
    const BlockState state = level.GetBlock(at);
    return BlockKind(BlockOf(state)) == "campfire" &&
           FindProperty(BlockOf(state), "lit").IsTrue(state);
  };
  constexpr Aabb kSmoke{{0.375, 0, 0.375}, {0.625, 1, 0.625}};
  for (int32_t depth = 1; depth <= 5; ++depth) {
    const BlockPos below = pos.Offset(0, -depth, 0);
    if (is_lit_campfire(below)) return true;
    if (std::ranges::any_of(CollisionBoxes(level.GetBlock(below)),
                            [&](const Aabb& box) { return box.Overlaps(kSmoke); }))
      return is_lit_campfire(below.Below());
  }
  return false;
}

PlaceTest Smokey(Value value) {
  return WhereLoaded([wanted = value.Bool()](Level level, BlockPos pos) {
    return IsSmokey(level, pos) == wanted;
  });
}

PlaceTest Light(Value value) {
  return WhereLoaded([bounds = Bounds::At(value, "light")](Level level, BlockPos pos) {
    return bounds.Contains(LightLevel(level, pos, level.dimension().sky_darkness));
  });
}

PlaceTest OfBlock(Value value) {
  WarnOfOldKeys(value, {"block", "tag"}, "blocks");
  std::optional<StackTest> components;
  if (!ComponentsNamedIn(value).empty()) components = ReadComponentTests(value);
  return WhereLoaded([blocks = value.Maybe("blocks", [](Value ids) { return IdSet(ids, "block"); }),
                      state = value.Maybe("state", [](Value it) { return ReadStateTest(it); }),
                      pattern = value.Maybe("nbt", &Value::Compound),
                      components](Level level, BlockPos pos) {
    const BlockState found = level.GetBlock(pos);
    if ((blocks && !blocks->HasBlock(level, found)) || (state && !(*state)(found))) return false;
    if (!pattern && !components) return true;
    const BlockEntity* entity = level.GetBlockEntity(pos);
    return entity != nullptr &&
           (!pattern || nbt::Matches(*pattern, SaveBlockEntity(*entity, pos))) &&
           (!components || (*components)(ComponentsOf(*entity), level.unmodelled()));
  });
}

bool FluidHolds(FluidState fluid, const PropertyRange& range) {
  constexpr auto kFlags = std::to_array<std::string_view>({"true", "false"});
  constexpr auto kLevels =
      std::to_array<std::string_view>({"1", "2", "3", "4", "5", "6", "7", "8"});
  if (fluid.empty()) return false;
  if (range.name == "falling")
    return range.Holds(kFlags, kFlags[fluid.form == FluidState::Form::kFalling ? 0 : 1]);
  return range.name == "level" && !fluid.is_source() &&
         range.Holds(kLevels, kLevels[fluid.amount - 1]);
}

PlaceTest OfFluid(Value value) {
  WarnOfOldKeys(value, {"fluid", "tag"}, "fluids");
  return WhereLoaded([fluids = value.Maybe("fluids", [](Value ids) { return IdSet(ids, "fluid"); }),
                      ranges =
                          value.Maybe("state", ReadRanges).value_or(std::vector<PropertyRange>())](
                         Level level, BlockPos pos) {
    const FluidState fluid = FluidState::Of(level.GetBlock(pos));
    const std::string id = fluid.empty()
                               ? "minecraft:empty"
                               : fmt::format("minecraft:{}{}", fluid.is_source() ? "" : "flowing_",
                                             fluid.fluid == Fluid::kWater ? "water" : "lava");
    return (!fluids || fluids->Contains(id, level.unmodelled())) &&
           std::ranges::all_of(ranges, [&](const auto& one) { return FluidHolds(fluid, one); });
  });
}

PlaceTest CanSeeSky(Value value) {
  return [wanted = value.Bool()](Level level, const Vec3& point) {
    return SeesSky(level, BlockAt(point)) == wanted;
  };
}

constexpr Reader<PlaceTest> kFields[] = {
    {"position", Position},       {"dimension", InDimension}, {"biomes", Biomes},
    {"structures", InStructures}, {"smokey", Smokey},         {"light", Light},
    {"block", OfBlock},           {"fluid", OfFluid},         {"can_see_sky", CanSeeSky},
};

}  // namespace
}  // namespace places

PlaceTest ReadPlaceTest(Value value) {
  WarnOfOldKeys(value, {"biome", "feature", "structure"}, "biomes or structures");
  return ReadFields(value, places::kFields);
}

StateTest ReadStateTest(Value value, std::optional<BlockId> block) {
  std::vector<places::PropertyRange> ranges = places::ReadRanges(value);
  for (const places::PropertyRange& range : ranges) {
    if (block && !FindProperty(*block, range.name))
      value.Fail(fmt::format("{} has no property {}", BlockName(*block), range.name));
  }
  return [ranges = std::move(ranges)](BlockState state) {
    return std::ranges::all_of(ranges, [state](const places::PropertyRange& range) {
      const BlockProperty property = FindProperty(BlockOf(state), range.name);
      return property && range.Holds(property.values(), property.Value(state));
    });
  };
}

DistanceTest ReadDistanceTest(Value value) {
  return [x = Bounds::At(value, "x"), y = Bounds::At(value, "y"), z = Bounds::At(value, "z"),
          horizontal = Bounds::At(value, "horizontal"),
          absolute = Bounds::At(value, "absolute")](const Vec3& from, const Vec3& to) {
    const auto dx = static_cast<float>(from.x - to.x);
    const auto dy = static_cast<float>(from.y - to.y);
    const auto dz = static_cast<float>(from.z - to.z);
    return x.Contains(std::abs(dx)) && y.Contains(std::abs(dy)) && z.Contains(std::abs(dz)) &&
           horizontal.ContainsSquare(dx * dx + dz * dz) &&
           absolute.ContainsSquare(dx * dx + dy * dy + dz * dz);
  };
}

}  // namespace tickscope::world::loot
