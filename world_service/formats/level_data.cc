#include "world_service/formats/level_data.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "common/text/id.h"
#include "common/text/string_views.h"
#include "common/text/unicode.h"
#include "world_service/formats/saved_command_data.h"
#include "world_service/formats/upgrades.h"

namespace tickscope::world {
namespace {

std::vector<std::string_view> StringsOf(const nbt::List& list) {
  std::vector<std::string_view> strings;
  for (const nbt::Tag& tag : list) {
    if (const auto* text = tag.As<std::string>()) strings.emplace_back(*text);
  }
  return strings;
}

BlockPos SpawnOf(const nbt::Compound& data) {
  const auto* pos = data.GetCompound("spawn").Get<nbt::IntArray>("pos");
  if (pos != nullptr && pos->size() == 3) return {(*pos)[0], (*pos)[1], (*pos)[2]};
  return {data.GetInt("SpawnX"), data.GetInt("SpawnY"), data.GetInt("SpawnZ")};
}

Difficulty DifficultyOf(const nbt::Compound& data) {
  constexpr std::string_view kNames[] = {"peaceful", "easy", "normal", "hard"};
  const auto* named =
      std::ranges::find(kNames, data.GetCompound("difficulty_settings").GetString("difficulty"));
  if (named != std::end(kNames)) return static_cast<Difficulty>(named - kNames);
  return static_cast<Difficulty>(data.GetInt("Difficulty", 2) & 3);
}

void ApplyTime(const LevelData& level, const SaveLayout& layout, World& world, SaveNotes& notes) {
  world.game_time = level.data.GetLong("Time");
  world.day_time = level.data.GetLong("DayTime", world.game_time);
  const std::optional<DataFile> clocks = ReadSharedData(layout, "world_clocks.dat", notes);
  if (!clocks) return;
  for (const nbt::Entry& entry : clocks->data) {
    const std::optional<std::string> id = ParseId(entry.key);
    if (!id) continue;
    const nbt::Compound& saved = clocks->data.GetCompound(entry.key);
    const double rate = saved.GetDouble("rate", 1);
    const double remainder = saved.GetDouble("partial_tick");
    world.clocks[*id] = {
        .remainder = remainder > 0 && remainder < 1 ? static_cast<float>(remainder) : 0,
        .rate = rate > 0 && rate <= Clock::kHighestRate ? static_cast<float>(rate) : 1,
        .paused = saved.GetBool("paused")};
    world.ClockTotal(*id) = saved.GetLong("total_ticks");
  }
}

void ApplyWeather(const LevelData& level, const SaveLayout& layout, World& world,
                  SaveNotes& notes) {
  const std::optional<DataFile> file = ReadSharedData(layout, "weather.dat", notes);
  const nbt::Compound& data = file ? file->data : level.data;
  world.weather = {.clear_time = data.GetInt(file ? "clear_weather_time" : "clearWeatherTime"),
                   .rain_time = data.GetInt(file ? "rain_time" : "rainTime"),
                   .thunder_time = data.GetInt(file ? "thunder_time" : "thunderTime"),
                   .raining = data.GetBool("raining"),
                   .thundering = data.GetBool("thundering")};
  // The levels are not saved: rain starts at full strength.
  for (Dimension& dimension : world.dimensions) {
    if (!dimension.HasWeather() || !world.weather.raining) continue;
    dimension.weather = {.rain = 1, .thunder = world.weather.thundering ? 1.0F : 0.0F};
  }
}

void ApplyGameRules(const LevelData& level, const SaveLayout& layout, World& world,
                    SaveNotes& notes) {
  std::map<std::string, std::string> old_rules;
  for (const auto& [name, value] : level.data.GetCompound("GameRules")) {
    if (const auto* text = value.As<std::string>()) old_rules[name] = *text;
  }
  std::vector<std::string> unknown = ConvertOldGameRules(old_rules, world.game_rules);

  const std::optional<DataFile> file = ReadSharedData(layout, "game_rules.dat", notes);
  for (const auto& [name, value] : file ? file->data : level.data.GetCompound("game_rules")) {
    const std::optional<GameRule> rule = FindGameRule(name);
    if (!rule) {
      unknown.push_back(name);
    } else if (const std::optional<int32_t> number = value.AsInt()) {
      world.game_rules[static_cast<size_t>(*rule)] =
          std::clamp(*number, InfoOf(*rule).min, InfoOf(*rule).max);
    }
  }
  for (const std::string& name : unknown) notes.NoteData(fmt::format("game rule {}", Quoted(name)));
}

}  // namespace

std::optional<DataFile> ReadSharedData(const SaveLayout& layout, std::string_view name,
                                       SaveNotes& notes) {
  const std::filesystem::path& overworld = layout.dimensions[kOverworld].path;
  const bool is_shared =
      overworld == layout.folder || layout.root.Exists(layout.folder / "data/minecraft" / name);
  return layout.ReadData(is_shared ? layout.folder : overworld, name, notes);
}

absl::StatusOr<LevelData> ReadLevelData(const SaveLayout& layout, SaveNotes& notes) {
  const std::filesystem::path file = layout.folder / "level.dat";
  if (!layout.root.Exists(file)) {
    notes.Warn(
        "The save has no level.dat, so its time, weather, game rules and spawn are the defaults.");
    return LevelData();
  }
  const absl::StatusOr<nbt::Compound> content = ReadNbtFile(layout.root, file);
  if (!content.ok()) {
    const bool has_backup = layout.root.Exists(layout.folder / "level.dat_old");
    return absl::InvalidArgumentError(
        fmt::format("its level.dat is unreadable, as {}{}", ToStd(content.status().message()),
                    has_backup ? "; level.dat_old is the game's backup of it" : ""));
  }
  if (content->Get<nbt::Compound>("Data") == nullptr) {
    return absl::InvalidArgumentError(
        "its level.dat has no Data, so it is not that of a Java Edition save");
  }
  LevelData level{.has_level_file = true, .data = content->GetCompound("Data")};
  level.data_version = level.data.GetInt("DataVersion");
  if (level.data_version < kVersion1_16) {
    return absl::InvalidArgumentError(
        fmt::format("it is from {}, and saves from before 1.16 must first be upgraded with the "
                    "game's Optimize World",
                    DescribeDataVersion(level.data_version)));
  }
  const std::optional<DataFile> generation =
      ReadSharedData(layout, "world_gen_settings.dat", notes);
  level.generation = generation ? generation->data : level.data.GetCompound("WorldGenSettings");
  return level;
}

void ApplyLevelData(const LevelData& level, const SaveLayout& layout, World& world,
                    SaveNotes& notes) {
  world.spawn = SpawnOf(level.data);
  world.spawn_dimension =
      world.FindDimension(level.data.GetCompound("spawn").GetString("dimension"))
          .value_or(kOverworld);
  world.difficulty = DifficultyOf(level.data);
  ApplyTime(level, layout, world, notes);
  ApplyWeather(level, layout, world, notes);
  ApplyGameRules(level, layout, world, notes);
  ReadCommandData(level, layout, world, notes);
}

void ReportLevel(const LevelData& level, ReportWriter& writer) {
  if (!level.has_level_file) return;
  v1::SaveReport::Level& row = *writer.report().mutable_level();
  row.set_name(writer.Text(level.data.GetString("LevelName")));
  row.set_data_version(level.data_version);
  row.set_version_name(writer.Text(level.data.GetCompound("Version").GetString("Name")));
  row.set_game_time(level.data.GetLong("Time"));
  const BlockPos spawn = SpawnOf(level.data);
  row.mutable_spawn()->set_x(spawn.x);
  row.mutable_spawn()->set_y(spawn.y);
  row.mutable_spawn()->set_z(spawn.z);
  for (const std::string_view brand : StringsOf(level.data.GetList("ServerBrands"))) {
    if (writer.HasRoom(row.server_brands_size())) row.add_server_brands(writer.Text(brand));
  }
  for (const std::string_view pack :
       StringsOf(level.data.GetCompound("DataPacks").GetList("Enabled"))) {
    if (writer.HasRoom(row.enabled_packs_size())) row.add_enabled_packs(writer.Text(pack));
  }
}

}  // namespace tickscope::world
