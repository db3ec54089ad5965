#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "common/geometry/block_pos.h"
#include "common/registry/blocks.h"
#include "world_service/state/block_entity_map.h"

namespace tickscope::world {

// 16 x 16 x 16 blocks, at index 256 y + 16 z + x.
using BlockSection = std::array<BlockState, 4096>;

// A column of blocks. A copy shares its sections until either side writes to one.
struct Chunk {
  // Makes a chunk of air. Both numbers are multiples of 16.
  Chunk(int32_t min_y, int32_t height)
      : min_y(min_y),
        sections(height / 16),
        randomly_ticking(height / 16),
        emitting_light(height / 16) {}

  // Positions are the world's, and must be within the chunk's height.
  const BlockSection* SectionAt(BlockPos pos) const { return sections[(pos.y - min_y) >> 4].get(); }
  BlockState Get(BlockPos pos) const {
    const BlockSection* section = SectionAt(pos);
    return section == nullptr ? kAir : (*section)[CellOf(pos)];
  }
  void Set(BlockPos pos, BlockState state);
  void SetSection(size_t index, std::shared_ptr<BlockSection> section);
  // A height outside the chunk gives the nearest biome within it.
  std::string_view BiomeAt(BlockPos pos) const;

  static size_t CellOf(BlockPos pos) {
    return ((pos.y & 15) << 8) | ((pos.z & 15) << 4) | (pos.x & 15);
  }

  int32_t min_y;
  // From the bottom up; null is all air.
  std::vector<std::shared_ptr<BlockSection>> sections;
  // How many blocks of each section take random ticks, and give light. The setters keep them right.
  std::vector<uint16_t> randomly_ticking;
  std::vector<uint16_t> emitting_light;
  BlockEntityMap block_entities;
  // Ids with their namespace; never empty.
  std::vector<std::string> biome_palette{"minecraft:plains"};
  // For each cell of 4 x 4 x 4 blocks, at index 16 y + 4 z + x from the bottom up: its place in
  // the palette. If empty, all are the first.
  std::vector<uint16_t> biomes;
  // The game would have generated this chunk; it holds the flat layers or air instead.
  bool stands_in = false;
  TICKSCOPE_FIELDS(min_y, sections, block_entities, biome_palette, biomes, stands_in)
  void Reindex();
};

// A chunk whose blocks, from `min_y` up, are `layers`. Those beyond `height` are left out.
Chunk FlatChunk(int32_t min_y, int32_t height, const std::vector<BlockState>& layers,
                std::string_view biome);

}  // namespace tickscope::world
