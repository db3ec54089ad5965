#include "world_service/commands/packs/structures.h"

#include <map>
#include <mutex>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "common/packs/pack.h"
#include "common/text/id.h"
#include "common/text/string_views.h"
#include "world_service/formats/schematics/schematic_file.h"
#include "world_service/state/pack_data.h"

namespace tickscope::world {

using FoundStructure = absl::StatusOr<std::shared_ptr<const Schematic>>;

struct Structures {
  // Forks of a world share this.
  mutable std::mutex mutex;
  mutable std::map<std::string, FoundStructure> by_id;
};

namespace {

const packs::Resource* StructureFile(const PackData& data, const std::string& id) {
  if (const auto& saved = data.stack.saved_structures) {
    for (const auto& [name, file, overlay] : saved->files) {
      if (name.id == id) return &file;
    }
  }
  const auto& files = data.resources->Of("structure");
  const auto file = files.find(id);
  return file != files.end() ? &file->second : nullptr;
}

FoundStructure ReadStructureFile(const packs::Resource& file) {
  absl::StatusOr<Schematic> read = ReadSchematic(file.bytes);
  if (read.ok() && read->format != v1::Schematic::STRUCTURE &&
      read->format != v1::Schematic::STRUCTURE_TEXT) {
    read = absl::InvalidArgumentError("it is a schematic, and not the game's structure file");
  }
  if (!read.ok()) {
    return absl::InvalidArgumentError(
        fmt::format("{} cannot be read, as {}.", file.file, ToStd(read.status().message())));
  }
  // A file that names no version was typed.
  if (read->data_version == 0) read->data_version = kVersion1_21_11;
  SchematicRegion& region = read->regions.front();
  for (auto& [pos, data] : region.block_entities) UpgradeBlockEntity(data, read->data_version);
  for (nbt::Compound& entity : region.entities) UpgradeEntity(entity, read->data_version);
  return std::make_shared<const Schematic>(*std::move(read));
}

std::shared_ptr<const Schematic> EmptyStructure() {
  static const auto kEmpty = std::make_shared<const Schematic>(Schematic{
      .format = v1::Schematic::STRUCTURE,
      .data_version = kVersion1_21_11,
      .regions = {{.size = {1, 1, 1}, .palette = {{.id = "minecraft:air"}}, .cells = {0}}}});
  return kEmpty;
}

}  // namespace

std::shared_ptr<const Structures> NewStructures() { return std::make_shared<Structures>(); }

absl::StatusOr<std::shared_ptr<const Schematic>> FindStructure(const World& world,
                                                               std::string_view id) {
  const std::string full_id = WithNamespace(id);
  if (const packs::Resource* file = world.packs ? StructureFile(*world.packs, full_id) : nullptr) {
    const Structures& structures = *world.packs->structures;
    const std::lock_guard lock(structures.mutex);
    const auto [entry, is_new] = structures.by_id.try_emplace(full_id);
    if (is_new) entry->second = ReadStructureFile(*file);
    return entry->second;
  }
  if (full_id == "minecraft:empty") return EmptyStructure();
  return absl::NotFoundError(fmt::format("There is no structure {}.", full_id));
}

}  // namespace tickscope::world
