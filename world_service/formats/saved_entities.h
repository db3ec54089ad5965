#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include <absl/container/flat_hash_set.h>

#include "world_service/formats/region_scan.h"
#include "world_service/state/world.h"

namespace tickscope::world {

std::optional<Uuid> StoredUuid(const nbt::Compound& holder, std::string_view key = "UUID");

// Counts one dimension's entities as they are stored. The world must have its scoreboard.
void ReportEntities(const std::vector<EntityBatch>& batches, const World& world,
                    v1::SaveReport::Entities& report, ReportWriter& writer);

// Upgrades entities and stores them in their chunks, less those that cannot join the world.
class EntityImporter {
 public:
  EntityImporter(World& world, SaveNotes& notes) : world_(world), notes_(notes) {}

  // Of a repeated UUID, the entity that would join first is kept.
  void Import(DimensionId dimension, std::vector<EntityBatch> batches);

 private:
  bool Admit(nbt::Compound& entity, std::vector<nbt::Compound>& dismounted);
  std::optional<std::string_view> FaultOf(const nbt::Compound& entity);

  World& world_;
  SaveNotes& notes_;
  absl::flat_hash_set<Uuid> uuids_;
  // Of the batch in hand.
  std::string_view dimension_;
  ChunkPos chunk_;
};

}  // namespace tickscope::world
