#include "world_service/formats/saved_players.h"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "common/text/unicode.h"
#include "world_service/formats/player_json.h"
#include "world_service/formats/player_names.h"
#include "world_service/formats/saved_entities.h"
#include "world_service/formats/upgrades.h"
#include "world_service/state/parts/player.h"

namespace tickscope::world {
namespace {

namespace fs = std::filesystem;

PlayerAdvancements ReadAdvancements(const SaveLayout& layout, const Uuid& uuid, SaveNotes& notes) {
  for (const std::string_view folder : {"players/advancements", "advancements"}) {
    const fs::path file = layout.folder / folder / (uuid.ToString() + ".json");
    if (!layout.root.Exists(file)) continue;
    const absl::StatusOr<std::string> text = layout.root.Read(file);
    absl::StatusOr<PlayerAdvancements> advancements =
        text.ok() ? ParseAdvancements(*text) : text.status();
    if (advancements.ok()) return *std::move(advancements);
    layout.SkipFile(file, advancements.status(), notes);
    break;
  }
  return {};
}

PlayerRecord RecordOf(const fs::path& file, const Uuid& uuid, nbt::Compound data,
                      int data_version) {
  data.Erase("DataVersion");
  UpgradeEntity(data, data_version);
  return {file, data_version, {.uuid = uuid, .nbt = std::move(data)}};
}

std::optional<PlayerRecord> OwnerInLevelFile(const LevelData& level, const SaveLayout& layout,
                                             const std::vector<PlayerRecord>& records,
                                             SaveNotes& notes) {
  const auto* data = level.data.Get<nbt::Compound>("Player");
  if (data == nullptr) return std::nullopt;
  const std::optional<Uuid> uuid = StoredUuid(*data);
  if (!uuid) {
    notes.Skip(kSkippedEntities, "The player in level.dat", "it has no UUID");
    return std::nullopt;
  }
  PlayerRecord owner = RecordOf(layout.folder / "level.dat", *uuid, *data,
                                data->GetInt("DataVersion", level.data_version));
  const auto twin =
      std::ranges::find(records, *uuid, [](const auto& record) { return record.player.uuid; });
  owner.player.advancements =
      twin != records.end() ? twin->player.advancements : ReadAdvancements(layout, *uuid, notes);
  return owner;
}

void StorePlayer(PlayerRecord& record, World& world, SaveNotes& notes) {
  StoredPlayer& player = record.player;
  if (world.stored_players.contains(player.uuid)) return;
  player.has_all_keys = IsOfRules(record.data_version, world.rules);
  notes.NoteData("ender pearls saved with players", player.nbt.GetList("ender_pearls").size());
  const std::string_view dimension = player.nbt.GetString("Dimension", "overworld");
  if (!world.FindDimension(dimension)) {
    notes.Warn(
        fmt::format("The player {} is in {}, which the save lacks, and would join at the spawn.",
                    player.uuid.ToString(), Quoted(dimension)));
  }
  for (const auto& [id, progress] : player.advancements) {
    world.advancements[id].criteria.insert(progress.met_criteria.begin(),
                                           progress.met_criteria.end());
  }
  const Uuid uuid = player.uuid;
  world.stored_players.emplace(uuid, std::move(player));
}

void ReportPlayer(std::string_view file, const StoredPlayer& player, ReportWriter& writer) {
  if (!writer.HasRoom(writer.report().players_size())) return;
  const nbt::Compound& data = player.nbt;
  const auto number = [&](std::string_view key, size_t index) {
    const nbt::List& numbers = data.GetList(key);
    return index < numbers.size() ? numbers[index].AsDouble().value_or(0) : 0;
  };
  v1::SaveReport::Player& row = *writer.report().add_players();
  row.set_uuid(writer.Text(player.uuid.ToString()));
  row.set_file(writer.Text(file));
  row.set_dimension(writer.Text(data.GetString("Dimension")));
  row.mutable_position()->set_x(number("Pos", 0));
  row.mutable_position()->set_y(number("Pos", 1));
  row.mutable_position()->set_z(number("Pos", 2));
  row.mutable_rotation()->set_yaw(static_cast<float>(number("Rotation", 0)));
  row.mutable_rotation()->set_pitch(static_cast<float>(number("Rotation", 1)));
  row.set_game_type(data.GetInt("playerGameType"));
  row.set_level(data.GetInt("XpLevel"));
  std::set<std::string_view> tags;
  for (const nbt::Tag& tag : data.GetList("Tags")) {
    if (const auto* text = tag.As<std::string>()) tags.insert(*text);
  }
  for (const std::string_view tag : tags) {
    if (writer.HasRoom(row.tags_size())) row.add_tags(writer.Text(tag));
  }
}

}  // namespace

std::vector<fs::path> ListPlayerFiles(const SaveLayout& layout, SaveNotes& notes) {
  const fs::path newer = layout.folder / "players/data";
  std::vector<fs::path> files =
      layout.List(layout.root.Exists(newer) ? newer : layout.folder / "playerdata", notes);
  std::erase_if(files,
                [](const fs::path& file) { return file.extension() != ".dat" || IsHidden(file); });
  return files;
}

std::optional<PlayerRecord> ReadPlayerFile(const SaveLayout& layout, const fs::path& file,
                                           SaveNotes& notes) {
  // The name of the file decides whose it is, whatever UUID is inside.
  const std::optional<Uuid> uuid = Uuid::Parse(file.stem().string());
  if (!uuid || uuid->ToString() != file.stem()) {
    notes.Warn(fmt::format("{} is skipped: its name is no UUID, so the game would not read it.",
                           layout.Shown(file)));
    return std::nullopt;
  }
  std::optional<nbt::Compound> data = layout.ReadNbt(file, notes);
  if (!data) return std::nullopt;
  const int data_version = data->GetInt("DataVersion");
  if (data_version < kVersion1_16) {
    layout.SkipFile(file, absl::DataLossError("it is from before 1.16"), notes);
    return std::nullopt;
  }
  PlayerRecord record = RecordOf(file, *uuid, *std::move(data), data_version);
  record.player.advancements = ReadAdvancements(layout, *uuid, notes);
  return record;
}

std::optional<Uuid> ImportPlayers(std::vector<PlayerRecord> records, const LevelData& level,
                                  const SaveLayout& layout,
                                  const std::map<Uuid, std::string>& given_names, World& world,
                                  ReportWriter& writer, SaveNotes& notes) {
  std::optional<Uuid> owner = StoredUuid(level.data, "singleplayer_uuid");
  // The first record of a player counts. A server ignores the copy in level.dat, which is then
  // left over from single player.
  if (std::optional<PlayerRecord> in_level = OwnerInLevelFile(level, layout, records, notes)) {
    owner = in_level->player.uuid;
    records.insert(layout.is_server ? records.end() : records.begin(), *std::move(in_level));
  }
  std::map<std::string, const StoredPlayer*> by_file;
  for (const PlayerRecord& record : records)
    by_file.emplace(layout.Shown(record.file), &record.player);
  for (const auto& [file, player] : by_file) ReportPlayer(file, *player, writer);

  for (PlayerRecord& record : records) StorePlayer(record, world, notes);
  NamePlayers(given_names, layout, world.stored_players, notes);
  writer.report().set_saved_players(world.stored_players.size());
  for (v1::SaveReport::Player& row : *writer.report().mutable_players()) {
    const std::string& name = world.stored_players.at(*Uuid::Parse(row.uuid())).name;
    if (name != row.uuid()) row.set_name(writer.Text(name));
  }
  return !layout.is_server && owner && world.stored_players.contains(*owner) ? owner : std::nullopt;
}

}  // namespace tickscope::world
