#include "world_service/formats/save_layout.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "common/text/id.h"
#include "common/text/string_views.h"
#include "world_service/formats/compression.h"

namespace tickscope::world {
namespace {

namespace fs = std::filesystem;

struct VanillaDimension {
  std::string_view name;
  // Before 26.1.
  std::string_view old_folder;
  std::string_view bukkit_suffix;
};

constexpr VanillaDimension kVanillaDimensions[] = {
    {"overworld", "", ""}, {"the_nether", "DIM-1", "_nether"}, {"the_end", "DIM1", "_the_end"}};

bool HoldsChunks(const ImportRoot& root, const fs::path& folder) {
  return root.Exists(folder / "region") || root.Exists(folder / "entities");
}

DimensionFolder FindVanillaDimension(const SaveLayout& layout, const VanillaDimension& dimension) {
  const ImportRoot& root = layout.root;
  const std::string id = WithNamespace(dimension.name);
  const fs::path newer = layout.folder / "dimensions/minecraft" / dimension.name;
  const fs::path older =
      dimension.old_folder.empty() ? layout.folder : layout.folder / dimension.old_folder;
  if (HoldsChunks(root, newer) || root.Exists(newer / "data")) return {id, newer};
  if (dimension.bukkit_suffix.empty()) return {id, older};

  fs::path sibling = layout.folder;
  sibling += dimension.bukkit_suffix;
  // Bukkit, which marks its saves with uid.dat, never reads a dimension from the main save.
  const bool is_bukkit = root.Exists(layout.folder / "uid.dat");
  if (root.Exists(sibling / dimension.old_folder) && (is_bukkit || !HoldsChunks(root, older))) {
    return {id, sibling / dimension.old_folder, sibling};
  }
  return {id, older};
}

// An id's path may have slashes, and so be several folders deep.
void FindCustomDimensions(SaveLayout& layout, const fs::path& folder, const std::string& id,
                          int depth, SaveNotes& notes) {
  constexpr int kMaxDepth = 8;
  if (depth >= 2 && (HoldsChunks(layout.root, folder) || layout.root.Exists(folder / "data"))) {
    if (ParseId(id) != id) {
      layout.SkipFile(folder, absl::InvalidArgumentError("its name is no dimension's id"), notes);
    } else if (std::ranges::count(layout.dimensions, id, &DimensionFolder::id) == 0) {
      layout.dimensions.push_back({id, folder});
    }
    return;
  }
  // Links below the first level could form a loop.
  std::error_code ignored;
  if (depth == kMaxDepth || (depth >= 2 && fs::is_symlink(folder, ignored))) return;
  const std::string_view separator = depth == 0 ? "" : depth == 1 ? ":" : "/";
  for (const fs::path& child : layout.List(folder, notes)) {
    FindCustomDimensions(layout, child,
                         fmt::format("{}{}{}", id, separator, child.filename().string()), depth + 1,
                         notes);
  }
}

}  // namespace

fs::path SaveLayout::RegionFolder(size_t dimension) const {
  const fs::path& holder = dimensions[dimension].path;
  // Region files that were copied out of a save may lie loose in a folder.
  const bool loose =
      holder == folder && !root.Exists(holder / "region") && !root.Exists(holder / "level.dat");
  return loose ? holder : holder / "region";
}

std::vector<std::filesystem::path> SaveLayout::RegionFiles(size_t dimension,
                                                           SaveNotes& notes) const {
  std::vector<std::filesystem::path> files;
  for (const auto& holder : {RegionFolder(dimension), dimensions[dimension].path / "entities"}) {
    for (const std::filesystem::path& file : List(holder, notes)) {
      if (file.extension() == ".mca" && !IsHidden(file)) files.push_back(file);
      if (file.extension() == ".linear")
        SkipFile(file, absl::UnimplementedError("only the game's .mca format is read"), notes);
    }
  }
  return files;
}

std::string SaveLayout::Shown(const fs::path& path) const { return path.lexically_relative(base); }

void SaveLayout::SkipFile(const fs::path& file, const absl::Status& cause, SaveNotes& notes) const {
  notes.Skip(kUnreadableFiles, Shown(file), ToStd(cause.message()));
}

std::vector<fs::path> SaveLayout::List(const fs::path& path, SaveNotes& notes) const {
  absl::StatusOr<std::vector<fs::path>> entries = root.List(path);
  if (entries.ok()) return *std::move(entries);
  SkipFile(path, entries.status(), notes);
  return {};
}

std::optional<nbt::Compound> SaveLayout::ReadNbt(const fs::path& file, SaveNotes& notes) const {
  if (!root.Exists(file)) return std::nullopt;
  absl::StatusOr<nbt::Compound> content = ReadNbtFile(root, file);
  if (content.ok()) return *std::move(content);
  SkipFile(file, content.status(), notes);
  return std::nullopt;
}

std::optional<DataFile> SaveLayout::ReadData(const fs::path& holder, std::string_view name,
                                             SaveNotes& notes) const {
  const fs::path newer = holder / "data/minecraft" / name;
  const std::optional<nbt::Compound> content =
      ReadNbt(root.Exists(newer) ? newer : holder / "data" / name, notes);
  if (!content) return std::nullopt;
  return DataFile{content->GetCompound("data"), content->GetInt("DataVersion")};
}

absl::StatusOr<nbt::Compound> ReadNbtFile(const ImportRoot& root, const fs::path& file) {
  const absl::StatusOr<std::string> bytes = root.Read(file);
  if (!bytes.ok()) return bytes.status();
  // Editors save these unpacked on request, and the game takes its data files either way.
  const bool is_plain = bytes->front() == static_cast<char>(nbt::Type::kCompound);
  return ReadPackedNbt(is_plain ? Compression::kNone : Compression::kGzip, *bytes);
}

SaveLayout LayoutOf(const ImportRoot& root, const fs::path& folder, SaveNotes& notes) {
  const bool is_bukkit = root.Exists(folder / "uid.dat");
  SaveLayout layout{
      .root = root,
      .folder = folder,
      .base = folder,
      .is_server = is_bukkit || root.Exists(folder.parent_path() / "server.properties")};
  for (const VanillaDimension& dimension : kVanillaDimensions) {
    layout.dimensions.push_back(FindVanillaDimension(layout, dimension));
    if (layout.dimensions.back().own_save) layout.base = folder.parent_path();
  }
  if (is_bukkit && !root.Contains(folder.parent_path())) {
    notes.Warn(
        "This Bukkit save keeps its nether and end beside it, outside --import-root, so "
        "they are not read.");
  }
  FindCustomDimensions(layout, folder / "dimensions", "", 0, notes);
  return layout;
}

}  // namespace tickscope::world
