#include "world_service/formats/find_save.h"

#include <algorithm>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <string>
#include <vector>

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include "common/text/java_properties.h"
#include "common/text/unicode.h"

namespace tickscope::world {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kDimensionFolders[] = {"region", "entities", "DIM-1", "DIM1",
                                                  "dimensions"};

bool IsOneOf(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, name) != 0;
}

bool IsNamedAsSchematic(const fs::path& file) {
  return IsOneOf(absl::AsciiStrToLower(file.extension().string()),
                 {".litematic", ".schem", ".nbt", ".snbt"});
}

absl::Status BedrockError() {
  return absl::InvalidArgumentError(
      "it is a Bedrock Edition world, and only Java Edition saves can be opened");
}

absl::Status NotAFolderError() {
  return absl::InvalidArgumentError(
      "it is a file; give the folder that holds the save's level.dat");
}

bool HasLevelFile(const ImportRoot& root, const fs::path& folder) {
  return root.Exists(folder / "level.dat");
}

// For Bukkit's world_nether and world_the_end, this is world.
fs::path MainSaveOf(const ImportRoot& root, const fs::path& folder) {
  const std::string name = folder.filename();
  for (const auto& [suffix, inside] :
       {std::pair<std::string_view, const char*>{"_nether", "DIM-1"}, {"_the_end", "DIM1"}}) {
    if (!name.ends_with(suffix) || !root.Exists(folder / inside)) continue;
    fs::path main = folder.parent_path() / name.substr(0, name.size() - suffix.size());
    if (!root.Exists(folder / "region") && HasLevelFile(root, main)) return main;
  }
  return folder;
}

std::optional<fs::path> SaveAroundDimension(const ImportRoot& root, const fs::path& folder) {
  for (fs::path part = folder; part.has_filename(); part = part.parent_path()) {
    if (std::ranges::count(kDimensionFolders, part.filename().string()) != 0 &&
        HasLevelFile(root, part.parent_path())) {
      return part.parent_path();
    }
  }
  return std::nullopt;
}

std::optional<fs::path> SaveNamedByServer(const ImportRoot& root, const fs::path& folder) {
  const absl::StatusOr<std::string> properties = root.Read(folder / "server.properties");
  if (!properties.ok()) return std::nullopt;
  const std::string name = PropertyOf(*properties, "level-name").value_or("world");
  const absl::StatusOr<fs::path> save = root.Resolve(folder / name);
  return save.ok() && HasLevelFile(root, *save) ? std::optional(*save) : std::nullopt;
}

std::string ListOfNames(const std::vector<fs::path>& paths) {
  constexpr size_t kShown = 5;
  std::vector<std::string> names;
  for (const fs::path& path : paths) {
    if (names.size() < kShown) names.push_back(Quoted(path.filename().string()));
  }
  return fmt::format("{}{}", fmt::join(names, ", "), paths.size() > kShown ? " and more" : "");
}

absl::StatusOr<fs::path> SaveInOrAround(const ImportRoot& root, const fs::path& folder,
                                        SaveNotes& notes) {
  absl::StatusOr<std::vector<fs::path>> saves = root.List(folder);
  if (!saves.ok()) return saves.status();
  if (HasLevelFile(root, folder)) return MainSaveOf(root, folder);
  if (const auto save = SaveAroundDimension(root, folder)) return MainSaveOf(root, *save);
  if (std::ranges::any_of(kDimensionFolders,
                          [&](auto name) { return root.Exists(folder / name); })) {
    return folder;
  }
  if (std::ranges::count(*saves, ".mca", &fs::path::extension) != 0) {
    if (IsOneOf(folder.filename().string(), {"region", "entities"})) return folder.parent_path();
    return folder;
  }

  std::vector<fs::path> schematics;
  std::ranges::copy_if(*saves, std::back_inserter(schematics), IsNamedAsSchematic);
  std::erase_if(*saves, [&](const fs::path& child) {
    // Such as lost+found, which cannot be looked into.
    std::error_code ignored;
    return !fs::exists(child / "level.dat", ignored) || MainSaveOf(root, child) != child;
  });
  if (const std::optional<fs::path> named = SaveNamedByServer(root, folder)) {
    std::erase_if(
        *saves, [&](const fs::path& save) { return root.Resolve(save).value_or(save) == *named; });
    if (!saves->empty()) {
      notes.Warn(fmt::format("The server's other worlds are not opened: {}.", ListOfNames(*saves)));
    }
    return *named;
  }
  if (saves->size() == 1) return saves->front();
  if (saves->empty() && !schematics.empty()) {
    return absl::InvalidArgumentError(fmt::format(
        "it is no save, but holds schematics ({}); give one of them", ListOfNames(schematics)));
  }
  if (saves->empty()) {
    return absl::InvalidArgumentError("it is no save, as it has no level.dat and no region files");
  }
  return absl::InvalidArgumentError(
      fmt::format("it holds several saves ({}); give one of them", ListOfNames(*saves)));
}

}  // namespace

absl::Status CheckFileKind(const fs::path& file) {
  const std::string extension = absl::AsciiStrToLower(file.extension().string());
  if (IsOneOf(extension, {".mcworld", ".mctemplate", ".mcstructure"})) return BedrockError();
  if (IsOneOf(extension, {".zip", ".gz", ".tgz", ".tar", ".xz", ".zst", ".7z", ".rar"})) {
    return absl::InvalidArgumentError("it is an archive; unpack it and give the save's folder");
  }
  if (IsOneOf(extension, {".mca", ".dat", ".dat_old"})) return NotAFolderError();
  return absl::OkStatus();
}

absl::StatusOr<fs::path> FindSaveFolder(const ImportRoot& root, const fs::path& path,
                                        SaveNotes& notes) {
  if (path.empty()) return absl::InvalidArgumentError("the path is empty");
  absl::StatusOr<fs::path> given = root.Resolve(path);
  if (!given.ok()) return given.status();
  if (!given->has_filename()) *given = given->parent_path();
  if (!root.Exists(*given)) return absl::NotFoundError("there is no such file or folder");
  std::error_code ignored;
  if (!fs::is_directory(*given, ignored)) {
    if (given->filename() != "level.dat") {
      const absl::Status by_name = CheckFileKind(*given);
      return by_name.ok() ? NotAFolderError() : by_name;
    }
    *given = given->parent_path();
  }
  absl::StatusOr<fs::path> save = SaveInOrAround(root, *given, notes);
  if (save.ok() && root.Exists(*save / "db") && !root.Exists(*save / "region"))
    return BedrockError();
  return save;
}

}  // namespace tickscope::world
