#include "world_service/state/world.h"

#include <utility>

#include "common/java/numbers.h"
#include "common/registry/dimension_types.h"
#include "common/text/id.h"
#include "world_service/state/command_data.h"

namespace tickscope::world {
namespace {

// Each generator gets a stream of its own from the one seed.
JavaRandom StreamNamed(int64_t seed, std::string_view name) {
  return JavaRandom(JavaRandom(seed ^ java::HashCode(name)).NextLong());
}

std::string_view VoidBiomeOf(std::string_view dimension) {
  if (dimension == "minecraft:the_nether") return "minecraft:nether_wastes";
  return dimension == "minecraft:the_end" ? "minecraft:the_end" : "minecraft:plains";
}

}  // namespace

DimensionType DimensionType::Named(std::string_view id) {
  const DimensionTypeInfo* info = FindDimensionType(id);
  if (info == nullptr) info = FindDimensionType("overworld");
  const std::string_view clock = info->id == "minecraft:the_nether" ? ""
                                 : info->id == "minecraft:the_end"  ? info->id
                                                                    : kOverworldClock;
  return {info->min_y,       info->height,           info->has_sky_light,
          info->has_ceiling, info->coordinate_scale, std::string(clock)};
}

World::World(int64_t seed, const Rules& rules)
    : rules(rules),
      seed(seed),
      selector_random(StreamNamed(seed, "selectors")),
      uuid_random(StreamNamed(seed, "uuids")),
      entity_random(StreamNamed(seed, "entities")) {
  command_data.Edit();
  for (const std::string_view fluid : {"water", "flowing_water", "lava", "flowing_lava"})
    InternTickType(fluid, true);
  for (const std::string_view id : {"overworld", "the_nether", "the_end"}) {
    AddDimension(id, DimensionType::Named(id));
  }
}

DimensionId World::AddDimension(std::string_view id, const DimensionType& type) {
  const std::string full_id = WithNamespace(id);
  dimensions.push_back(
      {.id = full_id,
       .type = type,
       .chunks = ChunkStore(FlatChunk(type.min_y, type.height, {}, VoidBiomeOf(full_id))),
       .random = dimensions.empty() ? JavaRandom(seed) : StreamNamed(seed, full_id)});
  dimensions.back().position_random = StreamNamed(seed, full_id + " positions").NextInt();
  entities.AddDimension();
  return dimensions.size() - 1;
}

std::optional<DimensionId> World::FindDimension(std::string_view id) const {
  const std::string full_id = WithNamespace(id);
  for (size_t index = 0; index < dimensions.size(); ++index) {
    if (dimensions[index].id == full_id) return index;
  }
  return std::nullopt;
}

TickType World::InternTickType(std::string_view id, bool fluid) {
  if (const std::optional<BlockId> block = fluid ? std::nullopt : FindBlock(id))
    return TickTypeOf(*block);
  const Symbol symbol = symbols.Intern(SymbolKind::kTickType, WithNamespace(id));
  return static_cast<TickType>(kBlockCount + static_cast<size_t>(symbol));
}

std::string_view World::TickTypeId(TickType type) const {
  const auto number = static_cast<size_t>(type);
  if (number < kBlockCount) return BlockName(static_cast<BlockId>(number));
  return symbols.Name(static_cast<Symbol>(number - kBlockCount));
}

void World::Sweep() {
  entities.Sweep();
  scoreboard.Sweep();
}

}  // namespace tickscope::world
