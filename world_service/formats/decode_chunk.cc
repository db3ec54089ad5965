#include "world_service/formats/decode_chunk.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "common/registry/biomes.h"
#include "common/text/id.h"
#include "common/text/unicode.h"
#include "world_service/formats/named_state.h"
#include "world_service/formats/upgrades.h"

namespace tickscope::world {
namespace {

constexpr size_t kBiomesPerLayer = 16;
constexpr size_t kBiomesPerSection = 64;

uint16_t BiomeIndex(Chunk& chunk, std::string_view id) {
  const auto found = std::ranges::find(chunk.biome_palette, id);
  const auto index = static_cast<uint16_t>(found - chunk.biome_palette.begin());
  if (found == chunk.biome_palette.end()) chunk.biome_palette.emplace_back(id);
  return index;
}

void DecodeBiomes(const PalettedCells& cells, size_t section, Chunk& chunk) {
  if (cells.palette().empty()) return;
  std::vector<uint16_t> indexes;
  for (const nbt::Tag& entry : cells.palette()) {
    const auto* id = entry.As<std::string>();
    indexes.push_back(id != nullptr ? BiomeIndex(chunk, ToValidUtf8(WithNamespace(*id))) : 0);
  }
  uint16_t* next = &chunk.biomes[section * kBiomesPerSection];
  cells.ForEach([&](size_t index) { *next++ = indexes[index]; });
}

// The lowest and highest layers also fill the heights that 1.18 added.
void DecodeOldBiomes(const nbt::IntArray& numbers, Chunk& chunk) {
  const auto layers = static_cast<int64_t>(numbers.size() / kBiomesPerLayer);
  if (layers == 0) return;
  // A longer array is from a world made deeper by a data pack, and starts at its bottom.
  const int64_t lowest_layer = layers > 64 ? 0 : chunk.min_y / 4;
  std::map<int32_t, uint16_t> indexes;
  for (size_t cell = 0; cell < chunk.biomes.size(); ++cell) {
    const int64_t layer = std::clamp<int64_t>(
        lowest_layer + static_cast<int64_t>(cell / kBiomesPerLayer), 0, layers - 1);
    const int32_t number = numbers[layer * kBiomesPerLayer + cell % kBiomesPerLayer];
    const auto [entry, added] = indexes.try_emplace(number);
    if (added) {
      // The game takes an unknown number for plains.
      const std::optional<Biome> biome = FindBiomeByOldNumber(number);
      entry->second = BiomeIndex(chunk, biome ? InfoOf(*biome).id : "minecraft:plains");
    }
    chunk.biomes[cell] = entry->second;
  }
}

BlockPos PositionOfCell(ChunkPos chunk, int32_t section_y, int32_t cell) {
  return {chunk.x * 16 + (cell & 15), section_y * 16 + (cell >> 8),
          chunk.z * 16 + ((cell >> 4) & 15)};
}

bool NeedsBlockEntity(BlockState state) { return !BlockEntityType(BlockOf(state)).empty(); }

// Each block that needs a block entity gets an empty one, as the game makes one that is missing.
bool DecodeBlocks(const StoredSection& section, int data_version, ChunkPos pos,
                  ForeignStates& foreign, Chunk& chunk) {
  std::vector<BlockState> states;
  for (const nbt::Tag& entry : section.blocks.palette()) {
    const std::optional<BlockState> state =
        NumberState(ReadPaletteEntry(entry), data_version, foreign);
    if (!state) return false;
    states.push_back(*state);
  }
  if (states.size() == 1 && states.front() == kAir) return true;

  auto cells = std::make_shared<BlockSection>();
  BlockState* next = cells->data();
  section.blocks.ForEach([&](size_t index) { *next++ = states[index]; });
  if (std::ranges::any_of(states, NeedsBlockEntity)) {
    for (int32_t cell = 0; cell < std::ssize(*cells); ++cell) {
      if (NeedsBlockEntity((*cells)[cell])) {
        chunk.block_entities[PositionOfCell(pos, section.y, cell)] =
            ReadBlockEntity(BlockEntityType(BlockOf((*cells)[cell])));
      }
    }
  }
  chunk.SetSection(section.y - chunk.min_y / 16, std::move(cells));
  return true;
}

void DecodeBlockEntities(StoredChunk& stored, ChunkPos pos, Chunk& chunk) {
  for (nbt::Tag& tag : stored.BlockEntities()) {
    auto* data = tag.As<nbt::Compound>();
    if (data == nullptr) continue;
    // A record that was moved to another slot takes its block entities along.
    const BlockPos block{pos.x * 16 + (data->GetInt("x") & 15), data->GetInt("y"),
                         pos.z * 16 + (data->GetInt("z") & 15)};
    if (block.y < chunk.min_y || block.y >= chunk.min_y + 16 * std::ssize(chunk.sections)) continue;
    if (chunk.block_entities.Find(block) == nullptr && IsKnown(chunk.Get(block))) continue;
    data->Erase("keepPacked");
    UpgradeBlockEntity(*data, stored.data_version());
    const BlockState state = chunk.Get(block);
    const std::string id(IsKnown(state) ? BlockEntityType(BlockOf(state)) : data->GetString("id"));
    chunk.block_entities[block] = ReadBlockEntity(id, std::move(*data));
  }
}

}  // namespace

std::optional<Chunk> DecodeChunk(StoredChunk stored, ChunkPos pos, const Chunk& ground,
                                 ForeignStates& foreign) {
  const absl::StatusOr<std::vector<StoredSection>> sections = stored.Sections();
  if (!sections.ok()) return std::nullopt;
  Chunk chunk(ground.min_y, static_cast<int32_t>(ground.sections.size()) * 16);
  chunk.biome_palette = {ground.biome_palette.front()};
  chunk.biomes.resize(chunk.sections.size() * kBiomesPerSection);
  if (const nbt::IntArray* numbers = stored.OldBiomes()) DecodeOldBiomes(*numbers, chunk);
  for (const StoredSection& section : *sections) {
    const int64_t index = section.y - chunk.min_y / 16;
    if (index < 0 || index >= std::ssize(chunk.sections)) continue;
    if (!DecodeBlocks(section, stored.data_version(), pos, foreign, chunk)) return std::nullopt;
    DecodeBiomes(section.biomes, index, chunk);
  }
  DecodeBlockEntities(stored, pos, chunk);
  return chunk;
}

}  // namespace tickscope::world
