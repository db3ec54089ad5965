#include <algorithm>
#include <optional>
#include <string>

#include "common/registry/biomes.h"
#include "world_service/commands/blocks/handlers.h"
#include "world_service/commands/coordinates.h"
#include "world_service/commands/pack_ids.h"
#include "world_service/commands/parse_refusal.h"
#include "world_service/state/pack_tags.h"

namespace tickscope::world {
namespace {

constexpr std::string_view kBiomeRegistry = "worldgen/biome";

std::string BindBiome(const Arguments& arguments, std::string_view name) {
  const std::string& id = arguments.Text(name);
  if (!FindBiome(id)) RequirePackEntry(arguments.world(), kBiomeRegistry, id);
  return id;
}

void SetBiome(Chunk& chunk, BlockPos pos, const std::string& biome) {
  chunk.biomes.resize(chunk.sections.size() * 64);
  auto& palette = chunk.biome_palette;
  const auto place = static_cast<size_t>(std::ranges::find(palette, biome) - palette.begin());
  if (place == palette.size()) palette.push_back(biome);
  chunk.biomes[((pos.y - chunk.min_y) >> 2) * 16 + ((pos.z & 15) >> 2) * 4 + ((pos.x & 15) >> 2)] =
      static_cast<uint16_t>(place);
}

class FillBiomeCommand {
 public:
  explicit FillBiomeCommand(const Arguments& arguments)
      : from_(arguments, "from"), to_(arguments, "to"), biome_(BindBiome(arguments, "biome")) {
    if (!arguments.Has("filter")) return;
    const std::string& filter = arguments.Text("filter");
    if (!filter.starts_with('#')) {
      only_ = BindBiome(arguments, "filter");
      return;
    }
    const std::string id = filter.substr(1);
    tag_ = FindTag(arguments.world(), kBiomeRegistry, id);
    if (tag_.tag) return;
    const std::string line =
        fmt::format("Can't find tag '{}' of type 'minecraft:worldgen/biome'", id);
    if (tag_.gap) throw Refusal(line, tag_.gap);
    throw ParseRefusal("argument.resource_tag.not_found", line, "#");
  }

  Outcome operator()(Context& context) const {
    const std::optional<BlockPos> from = from_.RequireLoadedBlock(context);
    const std::optional<BlockPos> to = from ? to_.RequireLoadedBlock(context) : std::nullopt;
    if (!to) return kFailed;
    // A biome fills a cell of 4 x 4 x 4 blocks.
    const auto cell_of = [](BlockPos pos) { return BlockPos{pos.x & ~3, pos.y & ~3, pos.z & ~3}; };
    const auto [min, max] = BlockBox::Between(cell_of(*from), cell_of(*to));
    const int64_t volume = int64_t{max.x - min.x + 1} * (max.y - min.y + 1) * (max.z - min.z + 1);
    const int32_t limit = context.world().rule(GameRuleNamed("max_block_modifications"));
    if (volume > limit) {
      return context.Fail("Too many blocks in the specified volume (maximum {}, but specified {})",
                          limit, volume);
    }
    Dimension& dimension = context.level().dimension();
    for (int32_t x = min.x >> 4; x <= max.x >> 4; ++x) {
      for (int32_t z = min.z >> 4; z <= max.z >> 4; ++z) {
        if (!dimension.tickets.IsLoaded({x, z})) return context.Fail("That position is not loaded");
      }
    }
    if (tag_.gap) context.NoteUnmodelled(tag_.gap->kind, tag_.gap->name);
    int32_t count = 0;
    bool changes = false;
    for (BlockPos pos = min; pos.x <= max.x; pos.x += 4) {
      for (pos.z = min.z; pos.z <= max.z; pos.z += 4) {
        Chunk& chunk = dimension.chunks.Edit(ChunkPos::Of(pos));
        for (pos.y = min.y; pos.y <= max.y; pos.y += 4) {
          if (!Replaces(chunk.BiomeAt(pos))) continue;
          changes |= chunk.BiomeAt(pos) != biome_;
          SetBiome(chunk, pos, biome_);
          ++count;
        }
      }
    }
    if (!changes && context.world().rules.idle_commands_fail)
      return context.Fail("No biome entries were changed");
    return context.Succeed(count, "{} biome entry/entries set between {}, {}, {} and {}, {}, {}",
                           count, min.x, min.y, min.z, max.x, max.y, max.z);
  }

 private:
  bool Replaces(std::string_view biome) const {
    return tag_.tag ? tag_.tag->Contains(biome) : only_.empty() || only_ == biome;
  }

  Coordinates from_;
  Coordinates to_;
  std::string biome_;
  // The filter is one of these two, if there is one.
  std::string only_;
  FoundTag tag_;
};

}  // namespace

Command BindFillBiome(const Arguments& arguments) { return FillBiomeCommand(arguments); }

}  // namespace tickscope::world
