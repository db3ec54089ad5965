#include "world_service/state/chunk.h"

#include <algorithm>
#include <utility>

#include "world_service/state/copy_on_write.h"

namespace tickscope::world {

void Chunk::Set(BlockPos pos, BlockState state) {
  const size_t index = (pos.y - min_y) >> 4;
  std::shared_ptr<BlockSection>& section = sections[index];
  if (section == nullptr) {
    section = std::make_shared<BlockSection>();
  } else if (IsShared(section)) {
    section = std::make_shared<BlockSection>(*section);
  }
  const BlockStateFacts gone = FactsOf(std::exchange((*section)[CellOf(pos)], state));
  const BlockStateFacts come = FactsOf(state);
  randomly_ticking[index] += int{come.ticks_randomly} - int{gone.ticks_randomly};
  emitting_light[index] += int{come.light_emitted > 0} - int{gone.light_emitted > 0};
}

void Chunk::Reindex() {
  randomly_ticking.resize(sections.size());
  emitting_light.resize(sections.size());
  for (size_t index = 0; index < sections.size(); ++index) {
    if (sections[index] != nullptr) SetSection(index, sections[index]);
  }
}

void Chunk::SetSection(size_t index, std::shared_ptr<BlockSection> section) {
  randomly_ticking[index] = std::ranges::count_if(*section, TicksRandomly);
  emitting_light[index] = std::ranges::count_if(*section, LightEmitted);
  sections[index] = std::move(section);
}

std::string_view Chunk::BiomeAt(BlockPos pos) const {
  if (biomes.empty()) return biome_palette.front();
  const int64_t layer =
      std::clamp<int64_t>((int64_t{pos.y} - min_y) >> 2, 0, std::ssize(biomes) / 16 - 1);
  return biome_palette[biomes[layer * 16 + ((pos.z & 15) >> 2) * 4 + ((pos.x & 15) >> 2)]];
}

Chunk FlatChunk(int32_t min_y, int32_t height, const std::vector<BlockState>& layers,
                std::string_view biome) {
  Chunk chunk(min_y, height);
  chunk.biome_palette = {std::string(biome)};
  for (int32_t layer = 0; layer < std::min<int64_t>(height, std::ssize(layers)); ++layer) {
    if (layers[layer] == kAir) continue;
    for (int32_t cell = 0; cell < 256; ++cell)
      chunk.Set({cell & 15, min_y + layer, cell >> 4}, layers[layer]);
  }
  return chunk;
}

}  // namespace tickscope::world
