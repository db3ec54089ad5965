#include "tests/bench/large_save.h"

#include <array>
#include <filesystem>
#include <random>

#include <fmt/format.h>

#include "common/nbt/binary.h"
#include "tests/save_writer/save_writer.h"
#include "tests/support/paths.h"

namespace tickscope::bench {
namespace {

namespace fs = std::filesystem;

constexpr size_t kSectorBytes = 4096;

// Stone with ores and caves up to y = 63, and air above.
nbt::Compound Terrain() {
  constexpr std::array kOthers = {"air",     "andesite", "coal_ore", "diorite", "dirt",
                                  "granite", "gravel",   "iron_ore", "tuff",    "water[level=0]"};
  std::mt19937 random(1);
  test::ChunkDraft draft;
  for (int cell = 0; cell < 128 * 256; ++cell) {
    draft.blocks[{cell % 16, cell / 256 - 64, cell / 16 % 16}] = fmt::format(
        "minecraft:{}", random() % 7 == 0 ? kOthers[random() % kOthers.size()] : "stone");
  }
  return draft.ToNbt();
}

// `record` gives the NBT of a chunk, or nothing.
template <typename Record>
void WriteRegion(const fs::path& folder, int region_x, Record record) {
  std::string file(2 * kSectorBytes, '\0');
  const auto put = [&](size_t offset, size_t number) {
    for (size_t byte = 0; byte < 4; ++byte)
      file[offset + byte] = static_cast<char>(number >> (24 - 8 * byte));
  };
  for (int slot = 0; slot < 1024; ++slot) {
    const std::string content = record(ChunkPos{region_x * 32 + slot % 32, slot / 32});
    if (content.empty()) continue;
    const std::string packed = test::Pack(test::kZlib, content);
    const size_t start = file.size();
    const size_t sectors = (packed.size() + 5 + kSectorBytes - 1) / kSectorBytes;
    file += std::string(4, '\0') + static_cast<char>(test::kZlib) + packed;
    file.resize(start + sectors * kSectorBytes);
    put(start, packed.size() + 1);
    put(slot * 4, start / kSectorBytes << 8 | sectors);
  }
  test::WriteBytes(folder / fmt::format("r.{}.0.mca", region_x), file);
}

}  // namespace

std::string LargeSave(uint64_t bytes) {
  const fs::path save = test::ProgramPath("..") / fmt::format("save-{}", bytes);
  if (fs::exists(save / "level.dat")) return save;
  // A chunk's place is that of its record, as in the game, so one file of terrain serves for all.
  std::string terrain = *nbt::WriteBinary(Terrain());
  WriteRegion(save / "region", 0, [&](ChunkPos) { return terrain; });
  const fs::path first = save / "region/r.0.0.mca";
  for (int region = 0; region * fs::file_size(first) < bytes; ++region) {
    if (region > 0)
      fs::copy(first, save / fmt::format("region/r.{}.0.mca", region),
               fs::copy_options::overwrite_existing);
    WriteRegion(save / "entities", region, [](ChunkPos chunk) {
      if (chunk.x % 8 != 0) return std::string();
      return *nbt::WriteBinary(test::EntityRecord(
          chunk,
          {fmt::format(R"({{id:"minecraft:cow",Pos:[{}d,64d,{}d],UUID:[I;1,2,{},{}],Health:10f}})",
                       chunk.x * 16, chunk.z * 16, chunk.x, chunk.z)}));
    });
  }
  fs::copy(test::SourcePath("examples/village/level.dat"), save);
  return save;
}

}  // namespace tickscope::bench
