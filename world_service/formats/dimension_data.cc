#include "world_service/formats/dimension_data.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include <fmt/format.h>

#include "common/registry/biomes.h"
#include "common/registry/dimension_types.h"
#include "common/text/id.h"
#include "common/text/unicode.h"
#include "world_service/formats/named_state.h"
#include "world_service/formats/upgrades.h"

namespace tickscope::world {
namespace {

SectionRange SectionsOf(const DimensionType& type) {
  return {type.min_y / 16, (type.min_y + type.height) / 16 - 1};
}

void SetSections(SectionRange sections, DimensionType& type) {
  type.min_y = sections.lowest * 16;
  type.height = (sections.highest - sections.lowest + 1) * 16;
}

// That of a pack, or of a save from before 1.18.2, which spelt its custom types out.
SectionRange ReadInlineType(const nbt::Compound& stored, DimensionType& type) {
  type.has_sky_light = stored.GetBool("has_skylight", true);
  type.has_ceiling = stored.GetBool("has_ceiling");
  const std::string_view clock = stored.GetString("default_clock");
  type.clock = clock.empty() ? "" : WithNamespace(clock);
  const double scale = stored.GetDouble("coordinate_scale", 1);
  type.coordinate_scale = scale > 0 && std::isfinite(scale) ? scale : 1;
  const int32_t lowest = std::clamp(stored.GetInt("min_y") / 16, -127, 126);
  return {lowest, std::clamp(lowest + stored.GetInt("height", 256) / 16 - 1, lowest, 126)};
}

// A lost data pack may have defined or changed the type, so the chunks have the last word on the
// height.
DimensionType TypeOf(std::string_view id, const nbt::Compound& settings,
                     const RegionContents& contents, SaveNotes& notes) {
  const std::string_view name = settings.GetString("type", id);
  DimensionType type = DimensionType::Named(name);
  SectionRange sections = SectionsOf(type);
  if (const auto* stored = settings.Get<nbt::Compound>("type")) {
    sections = ReadInlineType(*stored, type);
  } else if (FindDimensionType(name) == nullptr) {
    notes.NoteData(fmt::format("dimension type {}", Quoted(name)));
    // Only since 1.18 does a chunk store its empty sections too.
    if (!contents.stored_sections.empty() && contents.chunks_without_depths == 0) {
      sections = contents.stored_sections;
    }
  }
  const SectionRange declared = sections;
  sections.Cover(contents.sections_with_blocks);
  SetSections(sections, type);
  if (sections.lowest != declared.lowest || sections.highest != declared.highest) {
    notes.Warn(
        fmt::format("{} has blocks beyond its usual height, so it is taken to span y {} to {}.", id,
                    type.min_y, type.min_y + type.height - 1));
  }
  return type;
}

// Each of the border's values has one key in its own file and another in an older level.dat.
Border ReadBorder(const nbt::Compound& data, int data_version) {
  const auto number = [&](std::string_view key, std::string_view old_key, double fallback) {
    const double value = data.GetDouble(key, data.GetDouble(old_key, fallback));
    return std::isfinite(value) ? value : fallback;
  };
  const auto count = [&](std::string_view key, std::string_view old_key, double fallback) {
    return static_cast<int64_t>(std::clamp(number(key, old_key, fallback), 0.0, 1e15));
  };
  const auto to_int = [](int64_t value) {
    return static_cast<int32_t>(std::min<int64_t>(value, INT32_MAX));
  };
  constexpr double kMaxCenter = Border::kMaxSize / 2;
  // Before 1.21.11 it resized in milliseconds and warned in seconds.
  const bool in_ticks = data_version >= kVersion1_21_11;
  Border border;
  border.center_x = std::clamp(number("center_x", "BorderCenterX", 0), -kMaxCenter, kMaxCenter);
  border.center_z = std::clamp(number("center_z", "BorderCenterZ", 0), -kMaxCenter, kMaxCenter);
  border.damage_per_block =
      number("damage_per_block", "BorderDamagePerBlock", border.damage_per_block);
  border.safe_zone = number("safe_zone", "BorderSafeZone", border.safe_zone);
  border.warning_blocks =
      to_int(count("warning_blocks", "BorderWarningBlocks", border.warning_blocks));
  border.warning_ticks = to_int(in_ticks ? count("warning_time", "BorderWarningTime", 300)
                                         : count("warning_time", "BorderWarningTime", 15) * 20);
  border.Resize(number("size", "BorderSize", Border::kMaxSize), 0);
  if (const int64_t time = count("lerp_time", "BorderSizeLerpTime", 0); time > 0) {
    border.Resize(number("lerp_target", "BorderSizeLerpTarget", border.size),
                  in_ticks ? time : time / 50);
  }
  return border;
}

void ReadForcedChunks(const nbt::Compound& data, Tickets& tickets, SaveNotes& notes) {
  const auto force = [&](int32_t x, int32_t z) {
    constexpr int32_t kEdge = 30'000'000 / 16;
    if (x >= -kEdge && x <= kEdge && z >= -kEdge && z <= kEdge) {
      tickets.forced.insert({x, z});
    } else {
      notes.Warn(fmt::format("The forced chunk {},{} is skipped: it is outside the world.", x, z));
    }
  };
  if (const auto* packed = data.Get<nbt::LongArray>("Forced")) {
    for (const int64_t chunk : *packed)
      force(static_cast<int32_t>(chunk), static_cast<int32_t>(chunk >> 32));
  }
  for (const nbt::Tag& tag : data.GetList("tickets")) {
    const auto* ticket = tag.As<nbt::Compound>();
    const auto* chunk = ticket != nullptr ? ticket->Get<nbt::IntArray>("chunk_pos") : nullptr;
    if (chunk == nullptr || chunk->size() != 2) continue;
    if (WithoutDefaultNamespace(ticket->GetString("type")) == "forced") {
      force(chunk->front(), chunk->back());
    } else {
      notes.NoteData(fmt::format("chunk tickets of type {}", Quoted(ticket->GetString("type"))));
    }
  }
}

void NoteRunning(std::string_view phase, size_t count, World& world, SaveNotes& notes) {
  notes.unmodelled.Note(Unmodelled::Kind::kPhase, phase, count);
  if (count > 0) world.unmodelled_in_ticks.insert({Unmodelled::Kind::kPhase, std::string(phase)});
}

size_t CountRaids(const SaveLayout& layout, const std::filesystem::path& folder, SaveNotes& notes) {
  size_t raids = 0;
  for (const std::string_view name : {"raids.dat", "raids_nether.dat", "raids_end.dat"}) {
    if (const std::optional<DataFile> file = layout.ReadData(folder, name, notes)) {
      raids += file->data.GetList("Raids").size() + file->data.GetList("raids").size();
    }
  }
  return raids;
}

bool DragonLives(const SaveLayout& layout, const nbt::Compound& level, SaveNotes& notes) {
  const std::optional<DataFile> fight =
      layout.ReadData(layout.dimensions[kEnd].path, "ender_dragon_fight.dat", notes);
  return !(fight ? fight->data.GetBool("dragon_killed")
                 : level.GetCompound("DragonFight").GetBool("DragonKilled"));
}

// Bukkit's nether and end have a border, rules and a dragon fight of their own.
std::optional<nbt::Compound> ReadOwnLevel(const LevelData& level, const SaveLayout& layout,
                                          const DimensionFolder& folder, SaveNotes& notes) {
  const auto file =
      folder.own_save ? layout.ReadNbt(*folder.own_save / "level.dat", notes) : std::nullopt;
  if (!file) return std::nullopt;
  const nbt::Compound& own = file->GetCompound("Data");
  for (const std::string_view key : {"GameRules", "game_rules"}) {
    if (own.GetCompound(key) != level.data.GetCompound(key)) {
      notes.NoteData(fmt::format("separate game rules of {}", folder.id));
    }
  }
  return own;
}

}  // namespace

DimensionType DeclaredType(const nbt::Compound& settings) {
  DimensionType type = DimensionType::Named(settings.GetString("type"));
  if (const auto* stored = settings.Get<nbt::Compound>("type"))
    SetSections(ReadInlineType(*stored, type), type);
  return type;
}

bool IsFlat(const nbt::Compound& generator) {
  return WithoutDefaultNamespace(generator.GetString("type")) == "flat";
}

Chunk GroundOf(const Dimension& dimension, const nbt::Compound& generator, int data_version,
               ForeignStates& foreign) {
  const DimensionType& type = dimension.type;
  std::vector<BlockState> layers;
  std::string biome = dimension.chunks.ground().biome_palette.front();
  if (IsFlat(generator)) {
    const nbt::Compound& flat = generator.GetCompound("settings");
    // The layers of an older overworld stay where they were when 1.18 deepens it.
    if (data_version < kVersion1_18 && dimension.id == "minecraft:overworld") {
      layers.resize(std::max(0, -type.min_y), kAir);
    }
    for (const nbt::Tag& tag : flat.GetList("layers")) {
      const auto* layer = tag.As<nbt::Compound>();
      if (layer == nullptr) continue;
      const NamedState block{.id = WithNamespace(layer->GetString("block", "air"))};
      const int64_t room = std::max<int64_t>(0, type.height - std::ssize(layers));
      layers.insert(layers.end(), std::clamp<int64_t>(layer->GetInt("height"), 0, room),
                    NumberState(block, data_version, foreign).value_or(kAir));
    }
    biome = ToValidUtf8(WithNamespace(flat.GetString("biome", "plains")));
    const std::optional<Biome> successor = FindBiomeByOldName(biome);
    if (successor && data_version < kVersion1_18) biome = InfoOf(*successor).id;
  }
  Chunk ground = FlatChunk(type.min_y, type.height, layers, biome);
  ground.stands_in = true;
  return ground;
}

void SetUpDimension(const LevelData& level, const SaveLayout& layout, DimensionId id,
                    RegionContents& contents, World& world, SaveNotes& notes) {
  const DimensionFolder& folder = layout.dimensions[id];
  const nbt::Compound& settings = level.generation.GetCompound("dimensions").GetCompound(folder.id);
  const nbt::Compound& generator = settings.GetCompound("generator");
  const std::optional<nbt::Compound> own_level = ReadOwnLevel(level, layout, folder, notes);
  const nbt::Compound& level_data = own_level ? *own_level : level.data;

  NoteRunning("raids", CountRaids(layout, folder.path, notes), world, notes);
  if (id == kEnd && !contents.finished_chunks.empty() && DragonLives(layout, level_data, notes)) {
    NoteRunning("dragon fight", 1, world, notes);
  }
  if (id == kOverworld && !IsFlat(generator)) {
    notes.NoteData("terrain that 1.18 adds below older chunks", contents.chunks_without_depths);
  }

  Dimension& dimension = world.dimensions[id];
  dimension.type = TypeOf(folder.id, settings, contents, notes);
  const Chunk ground = GroundOf(dimension, generator, level.data_version, *world.foreign_states);
  dimension.chunks =
      ChunkStore(ground, std::make_shared<SavedChunks>(layout.root, layout.RegionFolder(id),
                                                       std::move(contents.finished_chunks), ground,
                                                       world.foreign_states));
  dimension.block_ticks.stored = std::move(contents.block_ticks);
  dimension.fluid_ticks.stored = std::move(contents.fluid_ticks);

  if (const std::optional<DataFile> border =
          layout.ReadData(folder.path, "world_border.dat", notes)) {
    dimension.border = ReadBorder(border->data, border->data_version);
  } else {
    dimension.border = ReadBorder(level_data, level.data_version);
    // The one border that all dimensions shared is in the overworld's coordinates.
    const double scale = own_level ? 1 : dimension.type.coordinate_scale;
    dimension.border.center_x /= scale;
    dimension.border.center_z /= scale;
  }
  for (const std::string_view name : {"chunk_tickets.dat", "chunks.dat"}) {
    if (const std::optional<DataFile> file = layout.ReadData(folder.path, name, notes)) {
      ReadForcedChunks(file->data, dimension.tickets, notes);
      break;
    }
  }
}

}  // namespace tickscope::world
