#include "world_service/formats/saved_entities.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "common/text/id.h"
#include "common/text/unicode.h"
#include "world_service/formats/upgrades.h"

namespace tickscope::world {
namespace {

bool AllFinite(const nbt::List& numbers) {
  return std::ranges::all_of(
      numbers, [](const nbt::Tag& tag) { return std::isfinite(tag.AsDouble().value_or(0)); });
}

struct EntityCensus {
  void Count(const nbt::Compound& entity) {
    ++total;
    by_type.Add(entity.GetString("id"));
    for (const nbt::Tag& tag : entity.GetList("Tags")) {
      if (const auto* text = tag.As<std::string>()) by_tag.Add(*text);
    }
    if (entity.GetList("Tags").empty()) ++without_tags;
    if (entity.Contains("CustomName")) ++with_custom_name;
    if (!AllFinite(entity.GetList("Motion"))) ++with_non_finite_motion;
    if (const std::optional<Uuid> uuid = StoredUuid(entity)) {
      uuids.insert(*uuid);
      const HolderId holder = world.scoreboard.FindHolder(world.entities, uuid->ToString());
      if (!world.scoreboard.ScoresOf(holder).empty()) ++with_scores;
      const Symbol team = world.scoreboard.TeamOf(holder);
      if (team != Symbol::kNone) by_team.Add(world.symbols.Name(team));
    }
    for (const nbt::Tag& tag : entity.GetList("Passengers")) {
      if (const auto* passenger = tag.As<nbt::Compound>()) {
        ++passengers;
        Count(*passenger);
      }
    }
  }

  const World& world;
  absl::flat_hash_set<Uuid> uuids;
  NamedCounts by_type;
  NamedCounts by_tag;
  NamedCounts by_team;
  uint64_t total = 0;
  uint64_t passengers = 0;
  uint64_t without_tags = 0;
  uint64_t with_custom_name = 0;
  uint64_t with_scores = 0;
  uint64_t with_non_finite_motion = 0;
};

}  // namespace

std::optional<Uuid> StoredUuid(const nbt::Compound& holder, std::string_view key) {
  const auto* ints = holder.Get<nbt::IntArray>(key);
  return ints != nullptr ? Uuid::FromInts(*ints) : std::nullopt;
}

void ReportEntities(const std::vector<EntityBatch>& batches, const World& world,
                    v1::SaveReport::Entities& report, ReportWriter& writer) {
  EntityCensus census{world};
  for (const EntityBatch& batch : batches) {
    for (const nbt::Compound& entity : batch.entities) census.Count(entity);
  }
  report.set_total(census.total);
  report.set_passengers(census.passengers);
  report.set_distinct_uuids(census.uuids.size());
  report.set_without_tags(census.without_tags);
  report.set_with_custom_name(census.with_custom_name);
  report.set_with_scores(census.with_scores);
  report.set_with_non_finite_motion(census.with_non_finite_motion);
  writer.Write(census.by_type, *report.mutable_by_type());
  writer.Write(census.by_team, *report.mutable_by_team());
  writer.Write(census.by_tag, *report.mutable_by_tag());
}

void EntityImporter::Import(DimensionId dimension, std::vector<EntityBatch> batches) {
  std::ranges::sort(batches, {}, [](const EntityBatch& batch) {
    return std::tuple(batch.chunk, !batch.inside_block_chunk, batch.data_version);
  });
  dimension_ = world_.dimensions[dimension].id;
  for (EntityBatch& batch : batches) {
    chunk_ = batch.chunk;
    for (nbt::Compound& saved : batch.entities) {
      UpgradeEntity(saved, batch.data_version);
      std::vector<nbt::Compound> roots;
      if (Admit(saved, roots)) roots.insert(roots.begin(), std::move(saved));
      for (nbt::Compound& root : roots) {
        world_.dimensions[dimension].stored_entities[chunk_].push_back(
            {std::move(root), IsOfRules(batch.data_version, world_.rules)});
      }
    }
    batch.entities = std::vector<nbt::Compound>();
  }
}

// The passengers of an entity that is skipped are kept, on their own feet.
bool EntityImporter::Admit(nbt::Compound& entity, std::vector<nbt::Compound>& dismounted) {
  const std::string_view id = entity.GetString("id");
  const std::optional<std::string_view> fault = FaultOf(entity);
  if (fault) {
    const std::optional<Uuid> uuid = StoredUuid(entity);
    notes_.Skip(
        kSkippedEntities,
        fmt::format("The {} {} in chunk {},{} of {}", Quoted(id),
                    uuid ? uuid->ToString() : "with no UUID", chunk_.x, chunk_.z, dimension_),
        *fault);
  } else if (!FindEntityType(id)) {
    notes_.unmodelled.Note(Unmodelled::Kind::kEntity, WithNamespace(id));
  }

  auto* passengers = entity.Get<nbt::List>("Passengers");
  if (passengers == nullptr) return !fault;
  nbt::List seated;
  for (nbt::Tag& tag : *passengers) {
    auto* passenger = tag.As<nbt::Compound>();
    if (passenger == nullptr || !Admit(*passenger, dismounted)) continue;
    if (fault) {
      dismounted.push_back(std::move(*passenger));
    } else {
      seated.push_back(std::move(tag));
    }
  }
  *passengers = std::move(seated);
  if (passengers->empty()) entity.Erase("Passengers");
  return !fault;
}

std::optional<std::string_view> EntityImporter::FaultOf(const nbt::Compound& entity) {
  const std::string_view id = entity.GetString("id");
  if (id.empty() || !ParseId(id) || FindEntityType(id) == kPlayerType) {
    return "no saved entity can have that id";
  }
  if (!AllFinite(entity.GetList("Pos"))) return "its position is not a number";
  const std::optional<Uuid> uuid = StoredUuid(entity);
  if (uuid && !uuids_.insert(*uuid).second) return "an earlier entity has its UUID";
  return std::nullopt;
}

}  // namespace tickscope::world
