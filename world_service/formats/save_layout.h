#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <absl/status/statusor.h>

#include "common/nbt/tag.h"
#include "world_service/formats/import_root.h"
#include "world_service/formats/save_notes.h"

namespace tickscope::world {

struct DimensionFolder {
  std::string id;
  // It need not exist.
  std::filesystem::path path;
  // In Bukkit's layout, the sibling save that holds it and has a level.dat of its own.
  std::optional<std::filesystem::path> own_save;
};

// A file of a `data` folder.
struct DataFile {
  nbt::Compound data;
  int data_version = 0;
};

// Where the parts of a save are, in any version's or server's layout.
struct SaveLayout {
  ImportRoot root;
  // Holds level.dat, if there is one.
  std::filesystem::path folder;
  // What paths in messages are relative to.
  std::filesystem::path base;
  bool is_server = false;
  // The overworld, the nether, the end, and then the others.
  std::vector<DimensionFolder> dimensions;

  // Holds the block chunks of one of those.
  std::filesystem::path RegionFolder(size_t dimension) const;
  // Its files of block chunks, and then those of entities.
  std::vector<std::filesystem::path> RegionFiles(size_t dimension, SaveNotes& notes) const;
  std::string Shown(const std::filesystem::path& path) const;

  // These give nothing if it is absent or, with a warning, if it cannot be read.
  std::vector<std::filesystem::path> List(const std::filesystem::path& path,
                                          SaveNotes& notes) const;
  std::optional<nbt::Compound> ReadNbt(const std::filesystem::path& file, SaveNotes& notes) const;
  // `name` in the `data/minecraft` of a save or dimension, or else in its `data`.
  std::optional<DataFile> ReadData(const std::filesystem::path& holder, std::string_view name,
                                   SaveNotes& notes) const;
  void SkipFile(const std::filesystem::path& file, const absl::Status& cause,
                SaveNotes& notes) const;
};

// Such as the `._name` files that macOS adds to copies.
inline bool IsHidden(const std::filesystem::path& file) {
  return file.filename().string().starts_with('.');
}

// A gzipped NBT file. The error is a clause.
absl::StatusOr<nbt::Compound> ReadNbtFile(const ImportRoot& root,
                                          const std::filesystem::path& file);

// `folder` is one that FindSaveFolder gave.
SaveLayout LayoutOf(const ImportRoot& root, const std::filesystem::path& folder, SaveNotes& notes);

}  // namespace tickscope::world
