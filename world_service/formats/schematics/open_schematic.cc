#include "world_service/formats/schematics/open_schematic.h"

#include <string>
#include <system_error>

#include "world_service/formats/find_save.h"
#include "world_service/formats/import_root.h"
#include "world_service/formats/schematics/schematic_file.h"

namespace tickscope::world {

absl::StatusOr<std::optional<Schematic>> OpenSchematic(const std::filesystem::path& path,
                                                       const std::filesystem::path& import_root) {
  const absl::StatusOr<ImportRoot> root = ImportRoot::At(import_root);
  if (!root.ok()) return std::nullopt;
  const absl::StatusOr<std::filesystem::path> file =
      root->Resolve(path.has_filename() ? path : path.parent_path());
  std::error_code ignored;
  if (!file.ok() || !std::filesystem::is_regular_file(*file, ignored) ||
      file->filename() == "level.dat") {
    return std::nullopt;
  }
  const absl::StatusOr<std::string> bytes = root->Read(*file);
  absl::StatusOr<Schematic> schematic = bytes.ok() ? ReadSchematic(*bytes) : bytes.status();
  if (schematic.ok()) return *std::move(schematic);
  // The name counts only once the content has failed, to say what the file is instead.
  const absl::Status by_name = CheckFileKind(*file);
  return by_name.ok() ? schematic.status() : by_name;
}

}  // namespace tickscope::world
