// The readers of users' files. Their seeds are not packed, so that a mutation reaches the content.

#include <filesystem>

#include "common/nbt/binary.h"
#include "common/nbt/snbt.h"
#include "tests/fuzz/sample_world.h"
#include "tests/fuzz/targets.h"
#include "tests/save_writer/save_writer.h"
#include "tests/support/paths.h"
#include "world_service/formats/region_file.h"
#include "world_service/formats/schematics/copy_box.h"
#include "world_service/formats/schematics/schematic_file.h"
#include "world_service/host/world_factory.h"

namespace tickscope::fuzz {
namespace {

namespace fs = std::filesystem;

void RunNbt(std::string_view bytes) {
  const absl::StatusOr<nbt::Compound> root = nbt::ReadBinary(bytes);
  if (!root.ok()) return;
  nbt::ToSnbt(*root);
  if (const absl::StatusOr<std::string> written = nbt::WriteBinary(*root); written.ok())
    Require(nbt::ReadBinary(*written).ok(), "NBT that we wrote cannot be read.");
}

Seeds NbtSeeds() {
  Seeds seeds;
  for (const std::string& text : ScenarioCompounds()) {
    if (const auto root = nbt::ParseSnbtCompound(text); root.ok())
      seeds.push_back(nbt::WriteBinary(*root).value_or(""));
  }
  return seeds;
}

// The first byte says what the rest is: a whole region file, or one record of entities or blocks.
void RunRegion(std::string_view input) {
  if (input.empty()) return;
  const test::TempFolder save;
  fs::copy(test::SourcePath("examples/village/level.dat"), save.path());
  const std::string_view content = input.substr(1);
  if (input[0] == 'f') {
    test::WriteBytes(save.path() / "region/r.0.0.mca", content);
  } else {
    test::WriteRawRecord(save.path() / (input[0] == 'e' ? "entities" : "region"), {0, 0},
                         test::kUnpacked, content);
  }
  v1::OpenWorldRequest request;
  request.set_path(save.path());
  request.set_load(v1::OpenWorldRequest::ALL);
  v1::OpenWorldResponse reply;
  absl::StatusOr<world::World> opened = world::MakeWorldFromPath(
      request, {save.path()}, AllHooks(), [](uint64_t, uint64_t) { return true; }, reply);
  if (!opened.ok()) return;
  opened->dimensions[world::kOverworld].chunks.Get({0, 0});
  world::Simulation simulation(*opened, AllHooks());
  TickAndCheck(simulation);
}

Seeds RegionSeeds() {
  const test::TempFolder folder;
  const world::ImportRoot root = *world::ImportRoot::At(folder.path());
  Seeds seeds;
  for (const int version : {2586, 2860, 3465, 4671}) {
    const test::ChunkDraft draft{
        .data_version = version,
        .lowest_section = 4,
        .highest_section = 4,
        .blocks = {{{0, 64, 0}, "minecraft:hopper"}, {{1, 64, 0}, "minecraft:water[level=0]"}},
        .more = test::Snbt(R"({block_ticks:[{i:"minecraft:hopper",x:0,y:64,z:0,t:1,p:0}],
            block_entities:[{id:"minecraft:hopper",x:0,y:64,z:0,
              Items:[{id:"minecraft:book",Count:1b,tag:{display:{Name:'"a"'}}}]}]})")};
    seeds.push_back("b" + *nbt::WriteBinary(draft.ToNbt()));
    seeds.push_back(
        "e" +
        *nbt::WriteBinary(test::EntityRecord(
            {0, 0},
            {R"({id:"minecraft:zombie",Pos:[1d,65d,1d],UUID:[I;0,0,0,1],Health:9f,Motion:[0d,1d,0d],
             HandItems:[{id:"minecraft:bow",Count:1b}],Passengers:[{id:"minecraft:tnt"}]})"},
            version)));
    for (const uint8_t compression : {test::kGzip, test::kZlib, test::kLz4}) {
      fs::remove(folder.path() / "r.0.0.mca");
      test::WriteRecord(folder.path(), {0, 0}, draft.ToNbt(), compression);
      seeds.push_back("f" + *root.Read(folder.path() / "r.0.0.mca"));
    }
  }
  return seeds;
}

void RunSchematic(std::string_view bytes) {
  // A larger one is valid too, but slow.
  constexpr size_t kMostCells = 1 << 16;
  absl::StatusOr<world::Schematic> schematic = world::ReadSchematic(bytes);
  if (!schematic.ok()) return;
  for (const world::SchematicRegion& region : schematic->regions) {
    if (region.cells.size() > kMostCells) return;
  }
  world::World blank;
  world::Simulation simulation(blank, AllHooks());
  const auto pasting = static_cast<world::Pasting>(bytes.size() % 3);
  if (PasteSchematic({simulation, world::kOverworld}, *schematic, {}, pasting).ok())
    TickAndCheck(simulation);
}

Seeds SchematicSeeds() {
  Seeds seeds;
  for (int format = v1::Schematic::LITEMATIC; format <= v1::Schematic::Format_MAX; ++format) {
    world::Schematic copy = *CopyBox(SampleWorld(), world::kOverworld, std::nullopt);
    const std::string file = *WriteSchematic(copy, static_cast<v1::Schematic::Format>(format));
    seeds.push_back(world::Decompress(world::Compression::kGzip, file).value_or(file));
  }
  return seeds;
}

}  // namespace

const Target kNbt{"nbt", RunNbt, NbtSeeds};
const Target kRegion{"region", RunRegion, RegionSeeds};
const Target kSchematic{"schematic", RunSchematic, SchematicSeeds};

}  // namespace tickscope::fuzz
