#include "world_service/packs/add_dimensions.h"

#include <utility>
#include <vector>

#include <fmt/format.h>

#include "world_service/formats/dimension_data.h"
#include "world_service/formats/pack_dimensions.h"

namespace tickscope::world {
namespace {

// The same layers, from the new bottom up.
Chunk Refitted(const Chunk& ground, const DimensionType& old_type, const DimensionType& type) {
  std::vector<BlockState> layers;
  layers.reserve(old_type.height);
  for (int32_t y = 0; y < old_type.height; ++y)
    layers.push_back(ground.Get({0, old_type.min_y + y, 0}));
  return FlatChunk(type.min_y, type.height, layers, ground.biome_palette.front());
}

void ApplySettings(Simulation& simulation, Dimension& dimension, const nbt::Compound& settings) {
  World& world = simulation.world;
  const DimensionType old_type = std::exchange(dimension.type, DeclaredType(settings));
  DimensionType& type = dimension.type;
  const auto* generator = settings.Get<nbt::Compound>("generator");
  if (!dimension.chunks.Positions().empty()) {
    if (type.min_y < old_type.min_y ||
        type.min_y + type.height > old_type.min_y + old_type.height) {
      simulation.unmodelled.NotePresent(
          Unmodelled::Kind::kData,
          fmt::format("the greater height that a pack gives {}, which has chunks", dimension.id));
    }
    type.min_y = old_type.min_y;
    type.height = old_type.height;
    return;
  }
  Chunk ground = generator != nullptr ? GroundOf(dimension, *generator, world.rules.data_version,
                                                 *world.foreign_states)
                                      : Refitted(dimension.chunks.ground(), old_type, type);
  ground.stands_in = dimension.chunks.ground().stands_in;
  dimension.chunks = ChunkStore(std::move(ground));
  if (generator != nullptr && !IsFlat(*generator))
    simulation.unmodelled.NotePresent(Unmodelled::Kind::kData, "the terrain of " + dimension.id);
}

}  // namespace

void AddPackDimensions(Simulation& simulation, const packs::Resources& resources,
                       packs::Findings& findings) {
  World& world = simulation.world;
  for (const auto& [id, settings] : ReadPackDimensions(resources, {}, findings)) {
    std::optional<DimensionId> dimension = world.FindDimension(id);
    if (!dimension && world.dimensions.size() >= kMaxDimensions) {
      simulation.unmodelled.Note(Unmodelled::Kind::kData,
                                 fmt::format("dimensions beyond the first {}", kMaxDimensions));
      continue;
    }
    if (!dimension) {
      dimension = world.AddDimension(id, DeclaredType(*settings.As<nbt::Compound>()));
      world.dimensions[*dimension].tickets.followed = world.dimensions[kOverworld].tickets.followed;
    }
    ApplySettings(simulation, world.dimensions[*dimension], *settings.As<nbt::Compound>());
  }
}

}  // namespace tickscope::world
