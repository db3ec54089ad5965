#include "world_service/formats/saved_packs.h"

#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/str_split.h>
#include <fmt/format.h>
#include <xxhash.h>

#include "common/packs/choose_rules.h"
#include "common/packs/pack.h"
#include "common/text/id.h"
#include "common/text/unicode.h"
#include "world_service/formats/pack_dimensions.h"
#include "world_service/formats/upgrades.h"

namespace tickscope::world {
namespace {

// Each is both a built-in pack and a feature.
constexpr auto kExperiments = std::to_array<std::string_view>(
    {"minecart_improvements", "redstone_experiments", "trade_rebalance"});

// By id.
std::map<std::string, std::filesystem::path> ListPackPaths(const SaveLayout& layout,
                                                           SaveNotes& notes) {
  std::map<std::string, std::filesystem::path> paths;
  for (const std::filesystem::path& path : layout.List(layout.folder / "datapacks", notes)) {
    std::error_code error;
    const bool may_be_pack = path.extension() == ".zip" ||
                             std::filesystem::is_symlink(path, error) ||
                             std::filesystem::is_directory(path, error);
    if (!may_be_pack || IsHidden(path) || packs::IsSystemLitter(path.filename().native())) continue;
    if (paths.size() == packs::kMaxPacks) {
      notes.NoteData(fmt::format("data packs beyond the first {}", packs::kMaxPacks));
    } else {
      paths.emplace(ToValidUtf8("file/" + path.filename().native()), path);
    }
  }
  return paths;
}

// `generated` has the layout of a pack's `data`, but for its plural folder.
std::shared_ptr<const packs::Pack> ReadSavedStructures(const SaveLayout& layout, SaveNotes& notes) {
  const std::filesystem::path folder = layout.folder / "generated";
  if (!layout.root.Exists(folder)) return nullptr;
  const absl::StatusOr<std::filesystem::path> real = layout.root.Resolve(folder);
  absl::StatusOr<packs::PackFiles> files = real.ok() ? packs::ReadDataFolder(*real) : real.status();
  if (!files.ok()) {
    layout.SkipFile(folder, files.status(), notes);
    return nullptr;
  }
  packs::Pack pack;
  for (auto& [path, bytes] : *files) {
    const std::vector<std::string> parts = absl::StrSplit(path, absl::MaxSplits('/', 3));
    if (parts.size() < 4 || !parts[2].starts_with("structure") || !path.ends_with(".nbt")) continue;
    pack.digest = XXH3_64bits_withSeed(path.data(), path.size(), pack.digest);
    pack.digest = XXH3_64bits_withSeed(bytes.data(), bytes.size(), pack.digest);
    pack.files.push_back(
        {{"structure", fmt::format("{}:{}", parts[1], parts[3].substr(0, parts[3].rfind('.')))},
         {fmt::format("generated/{}", fmt::join(parts.begin() + 1, parts.end(), "/")),
          std::move(bytes)}});
  }
  return pack.files.empty() ? nullptr : std::make_shared<const packs::Pack>(std::move(pack));
}

class SavedPackReader {
 public:
  SavedPackReader(const SaveLayout& layout, SaveNotes& notes)
      : layout_(layout), notes_(notes), unread_(ListPackPaths(layout, notes)) {}

  SavedPacks Read(const nbt::Compound& level) {
    const nbt::Compound& lists = level.GetCompound("DataPacks");
    PackStack& stack = saved_.stack;
    std::set<std::string> seen;
    for (const nbt::Tag& tag : lists.GetList("Enabled")) {
      const auto* id = tag.As<std::string>();
      if (id != nullptr && seen.insert(*id).second) Enable(*id);
    }
    if (std::ranges::none_of(stack.enabled, &packs::Pack::is_game))
      stack.enabled.insert(stack.enabled.begin(), packs::EmptyGamePack());
    // As a server starts, it enables the packs that are new to it.
    const nbt::List& disabled = lists.GetList("Disabled");
    for (const auto& [id, path] : unread_)
      Take(id, path, std::ranges::count(disabled, nbt::Tag(id)) == 0);
    for (const std::string_view name : kExperiments) {
      if (std::ranges::count(level.GetList("enabled_features"), nbt::Tag(WithNamespace(name))) > 0)
        experiments_.emplace(name);
    }
    for (const std::string& name : experiments_)
      Report({Unmodelled::Kind::kMechanic, "experiment " + Quoted(name)}, true);
    if (!experiments_.empty()) {
      notes_.WarnFirst(
          fmt::format("The save has experiments on that Tickscope does not follow: {}. It runs as "
                      "if they were off.",
                      fmt::join(experiments_, ", ")));
    }
    return std::move(saved_);
  }

 private:
  void Enable(const std::string& id) {
    if (id == packs::kGamePackId) {
      saved_.stack.enabled.push_back(packs::EmptyGamePack());
    } else if (const auto found = unread_.extract(id)) {
      Take(id, found.mapped(), true);
    } else if (std::ranges::count(kExperiments, id) > 0) {
      experiments_.insert(id);
    } else if (id != "file/bukkit" && id != "paper") {
      // Those two are empty packs that servers add.
      Lose(id);
    }
  }

  void Take(const std::string& id, const std::filesystem::path& path, bool enabled) {
    const std::string name = ToValidUtf8(layout_.Shown(path));
    const absl::StatusOr<std::filesystem::path> real = layout_.root.Resolve(path);
    absl::StatusOr<packs::PackFiles> files =
        real.ok() ? packs::ReadPackPath(*real, packs::Origin::kUser) : real.status();
    packs::Finding refusal = packs::Unreadable(name, files.status());
    if (!files.ok()) {
      if (enabled) Lose(id);
    } else if (auto pack = packs::MakePack(id, name, *std::move(files), refusal)) {
      (enabled ? saved_.stack.enabled : saved_.stack.disabled).push_back(std::move(pack));
      return;
    }
    if (enabled) saved_.stack.refusals.push_back(std::move(refusal));
  }

  void Lose(const std::string& id) {
    Report({Unmodelled::Kind::kData, "missing data pack " + Quoted(id)}, id.starts_with("file/"));
    saved_.any_lost = true;
  }

  void Report(const Unmodelled& what, bool acts_in_ticks) {
    notes_.unmodelled.Note(what.kind, what.name);
    if (acts_in_ticks) saved_.unmodelled_in_ticks.insert(what);
  }

  const SaveLayout& layout_;
  SaveNotes& notes_;
  std::map<std::string, std::filesystem::path> unread_;
  std::set<std::string> experiments_;
  SavedPacks saved_;
};

}  // namespace

SavedPacks ReadSavedPacks(const SaveLayout& layout, LevelData& level, const Rules* asked,
                          SaveNotes& notes) {
  SavedPacks saved = SavedPackReader(layout, notes).Read(level.data);
  const Rules& rules = asked != nullptr ? *asked
                       : level.data_version > kVersion1_21_11
                           ? RulesOfData(level.data_version)
                           : packs::RulesOfPacks(saved.stack.enabled);
  saved.stack.saved_structures = ReadSavedStructures(layout, notes);
  nbt::Compound dimensions = level.generation.GetCompound("dimensions");
  // Loading the packs finds these again.
  packs::Findings findings;
  for (auto& [id, settings] :
       ReadPackDimensions(packs::Resources(saved.stack.enabled, rules), dimensions, findings))
    dimensions.Set(id, std::move(settings));
  level.generation.Set("dimensions", std::move(dimensions));
  return saved;
}

}  // namespace tickscope::world
