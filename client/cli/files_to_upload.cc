#include "client/cli/files_to_upload.h"

#include <algorithm>
#include <fstream>
#include <initializer_list>
#include <set>
#include <sstream>
#include <string_view>
#include <system_error>

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include "client/cli/failure.h"
#include "common/program/exit_status.h"
#include "common/text/java_properties.h"
#include "common/text/unicode.h"

namespace tickscope::client {
namespace {

namespace fs = std::filesystem;

bool IsAmong(const fs::path& name, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, name.native()) != 0;
}

bool IsPartOfASave(const fs::path& folder_name) {
  return IsAmong(folder_name,
                 {"region", "entities", "data", "playerdata", "players", "advancements", "stats",
                  "datapacks", "generated", "dimensions", "DIM-1", "DIM1"});
}

bool IsChunkFile(const fs::path& file) {
  return IsAmong(file.extension(), {".mca", ".mcc", ".linear"});
}

// Empty if the folder is no server's.
std::string LevelNameOf(const fs::path& folder) {
  std::ifstream settings(folder / "server.properties");
  if (!settings) return "";
  std::ostringstream text;
  text << settings.rdbuf();
  return PropertyOf(text.view(), "level-name").value_or("world");
}

// The save that a folder is a dimension of, or else that folder.
fs::path SaveAround(const fs::path& folder) {
  if (fs::exists(folder / "level.dat")) return folder;
  for (fs::path part = folder; part.has_filename(); part = part.parent_path()) {
    if (IsAmong(part.filename(), {"region", "entities", "DIM-1", "DIM1", "dimensions"}) &&
        fs::exists(part.parent_path() / "level.dat")) {
      return part.parent_path();
    }
  }
  return IsAmong(folder.filename(), {"region", "entities"}) ? folder.parent_path() : folder;
}

// Bukkit keeps the nether and the end in saves of their own, beside the main one.
std::vector<fs::path> WithBukkitSiblings(const fs::path& save) {
  std::string main = save;
  for (const std::string_view suffix : {"_nether", "_the_end"}) {
    if (save.native().ends_with(suffix)) main.erase(main.rfind(suffix));
  }
  std::vector<fs::path> saves = {main, main + "_nether", main + "_the_end"};
  std::erase_if(saves, [](const fs::path& folder) { return !fs::is_directory(folder); });
  return saves;
}

// The saves that a folder stands for: its own, a server's, or those in it.
std::vector<fs::path> SavesAt(const fs::path& folder) {
  if (fs::exists(folder / "level.dat")) return WithBukkitSiblings(folder);
  if (const std::string name = LevelNameOf(folder); !name.empty()) {
    const fs::path save = (folder / name / "").lexically_normal().parent_path();
    if (fs::exists(save / "level.dat")) return WithBukkitSiblings(save);
  }
  std::vector<fs::path> saves = {folder};
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    std::error_code ignored;
    if (fs::exists(entry.path() / "level.dat", ignored)) saves.push_back(entry.path());
  }
  return saves;
}

// Gathers files under their paths from `base`.
class UploadChooser {
 public:
  explicit UploadChooser(fs::path base) : base_(std::move(base)) {}

  void AddFile(const fs::path& file, bool unpack = false) {
    if (!seen_.insert(file).second) return;
    chosen_.bytes += fs::file_size(file);
    chosen_.files.push_back({.path = NameOf(file), .source = file, .unpack = unpack});
  }

  // Of a server's settings, only the name of its save is sent.
  void AddServerFiles(const fs::path& folder) {
    if (fs::exists(folder / "usercache.json")) AddFile(folder / "usercache.json");
    const fs::path file = folder / "server.properties";
    if (fs::exists(file) && seen_.insert(file).second)
      chosen_.files.push_back(
          {.path = NameOf(file), .content = PropertyLine("level-name", LevelNameOf(folder))});
  }

  void AddSave(const fs::path& folder) {
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
      const fs::path name = entry.path().filename();
      if (IsPartOfASave(name) && entry.is_directory()) {
        AddTree(entry.path());
      } else if (IsChunkFile(name) ||
                 IsAmong(name, {"level.dat", "level.dat_old", "uid.dat", "usercache.json"})) {
        AddFile(entry.path());
      }
    }
  }

  uint64_t bytes() const { return chosen_.bytes; }

  FilesToUpload Finish(const fs::path& opened) {
    chosen_.path = NameOf(opened);
    return std::move(chosen_);
  }

 private:
  // A loop of links ends in an error of the system's.
  void AddTree(const fs::path& folder) {
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
      const fs::path name = entry.path().filename();
      if (name.native().starts_with('.')) continue;
      if (entry.is_directory()) {
        AddTree(entry.path());
      } else if ((IsChunkFile(name) && folder.filename() != "poi") ||
                 IsAmong(name.extension(),
                         {".dat", ".json", ".zip", ".mcmeta", ".mcfunction", ".nbt", ".snbt"})) {
        AddFile(entry.path());
      }
    }
  }

  std::string NameOf(const fs::path& file) const {
    return ToValidUtf8(file.lexically_relative(base_).native());
  }

  const fs::path base_;
  std::set<fs::path> seen_;
  FilesToUpload chosen_;
};

FilesToUpload ChooseFilesAt(const fs::path& given) {
  const bool is_folder = fs::is_directory(given);
  if (!is_folder && given.filename() != "level.dat") {
    UploadChooser chooser(given.parent_path());
    chooser.AddFile(given, IsZip(given));
    return chooser.Finish(given);
  }
  const fs::path save = SaveAround(is_folder ? given : given.parent_path());
  // The game keeps its players' names beside its `saves` folder.
  const fs::path around = save.parent_path();
  const fs::path base = around.filename() == "saves" ? around.parent_path() : around;
  UploadChooser chooser(base);
  for (const fs::path& folder : SavesAt(save)) chooser.AddSave(folder);
  if (chooser.bytes() == 0) {
    throw Failure{kExitFailed,
                  fmt::format("Cannot open {}: it is no save, as it has no level.dat and no region "
                              "files.",
                              Quoted(given.native()))};
  }
  for (const fs::path& folder : {save, around, base}) chooser.AddServerFiles(folder);
  return chooser.Finish(save);
}

}  // namespace

bool IsZip(const fs::path& path) {
  std::error_code ignored;
  if (absl::AsciiStrToLower(path.extension().native()) != ".zip" ||
      !fs::is_regular_file(path, ignored))
    return false;
  // A schematic is known by its content, whatever its name.
  std::string start(2, '\0');
  return std::ifstream(path, std::ios::binary).read(start.data(), 2) && start == "PK";
}

FilesToUpload ChooseFilesToUpload(const fs::path& path) {
  try {
    // A zip is known by the name that it was given by, which may be a link's.
    return ChooseFilesAt(IsZip(path) ? fs::absolute(path) : fs::canonical(path));
  } catch (const fs::filesystem_error& error) {
    throw Failure{kExitFailed, fmt::format("Cannot read {}: {}.", Quoted(error.path1().native()),
                                           error.code().message())};
  }
}

}  // namespace tickscope::client
