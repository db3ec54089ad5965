#include "world_service/host/query_analyst.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <absl/container/flat_hash_set.h>
#include <fmt/format.h>

#include "common/text/unicode.h"
#include "world_service/host/entity_reads.h"
#include "world_service/host/wire.h"
#include "world_service/query/verdict.h"
#include "world_service/state/player_list.h"

namespace tickscope::world {
namespace analyst {
namespace {

using Analysis = internal::v1::QueryResponse::Analysis;
using Comparison = v1::ExplainResponse::Comparison;
using Verdict = v1::ExplainResponse::Verdict;

void Identify(const World& world, EntityHandle entity, v1::Entity& out) {
  EntityFields::Named({})->Fill(world, entity, out);
}

Verdict NamedVerdictOn(EntityHandle entity, const PlanRun& run) {
  Verdict verdict = VerdictOn(entity, run);
  Identify(run.world(), entity, *verdict.mutable_entity());
  return verdict;
}

// Recursion is bounded by the depth of NBT.
const nbt::Compound* FindInStack(const nbt::Compound& saved, const Uuid& uuid) {
  const auto* ints = saved.Get<nbt::IntArray>("UUID");
  if (ints != nullptr && Uuid::FromInts(*ints) == uuid) return &saved;
  for (const nbt::Tag& passenger : saved.GetList("Passengers")) {
    const auto* rider = passenger.As<nbt::Compound>();
    if (const nbt::Compound* found = rider != nullptr ? FindInStack(*rider, uuid) : nullptr)
      return found;
  }
  return nullptr;
}

Verdict Absent(const Uuid& uuid, const char* rule, const char* wanted, const std::string& found) {
  Verdict verdict;
  verdict.mutable_entity()->set_uuid(uuid.ToString());
  Verdict::Reason& reason = *verdict.add_reasons();
  reason.set_rule(rule);
  reason.set_wanted(wanted);
  reason.set_found(found);
  return verdict;
}

// For a name or UUID that the world has, but no selector can find.
std::optional<Verdict> VerdictOnAbsent(const World& world, const std::string& target) {
  if (const StoredPlayer* player = FindStoredPlayer(world, target)) {
    Verdict verdict = Absent(player->uuid, "online", "is online", "that player is offline");
    verdict.mutable_entity()->set_type("minecraft:player");
    verdict.mutable_entity()->set_name(ToValidUtf8(player->name));
    return verdict;
  }
  const std::optional<Uuid> uuid = Uuid::Parse(target);
  if (!uuid) return std::nullopt;
  constexpr const char* kWanted = "is in a loaded chunk";
  if (world.entities.IsInUse(*uuid))
    return Absent(*uuid, "loaded", kWanted, "its chunk is no longer fully loaded");
  for (const Dimension& dimension : world.dimensions) {
    for (const auto& [chunk, stacks] : dimension.stored_entities) {
      for (const StoredEntity& stack : stacks) {
        const nbt::Compound* saved = FindInStack(stack.nbt, *uuid);
        if (saved == nullptr) continue;
        Verdict verdict = Absent(
            *uuid, "loaded", kWanted,
            fmt::format("its chunk ({}, {}) of {} is not loaded", chunk.x, chunk.z, dimension.id));
        verdict.mutable_entity()->set_type(ToValidUtf8(saved->GetString("id")));
        verdict.mutable_entity()->set_dimension(dimension.id);
        return verdict;
      }
    }
  }
  return std::nullopt;
}

absl::Status AddVerdicts(const internal::v1::Plan& asked_about, const PlanRun& run,
                         Analysis& analysis) {
  constexpr size_t kMostVerdicts = 20;
  TICKSCOPE_TRY(plan, BindPlanOnce(asked_about, run.world()));
  std::vector<EntityHandle> entities = run.MatchesOf(plan);
  if (entities.empty() && !asked_about.target().empty()) {
    if (std::optional<Verdict> absent = VerdictOnAbsent(run.world(), asked_about.target())) {
      *analysis.add_verdicts() = *std::move(absent);
      analysis.set_entities_asked_about(1);
      return absl::OkStatus();
    }
    // A name that is no player's may be an entity's.
    if (plan.route == BoundPlan::Route::kPlayerName)
      entities = run.MatchesOf({.filters = {filter::Name{asked_about.target(), false}}});
  }
  if (entities.empty()) {
    return absl::NotFoundError(
        fmt::format("No entity or player matches {}, so there is none to "
                    "ask about.",
                    Quoted(asked_about.text())));
  }
  analysis.set_entities_asked_about(entities.size());
  entities.resize(std::min(entities.size(), kMostVerdicts));
  for (const EntityHandle entity : entities) *analysis.add_verdicts() = NamedVerdictOn(entity, run);
  return absl::OkStatus();
}

// In the order of `run`.
std::vector<EntityHandle> OnlyIn(const PlanRun& run, const PlanRun& other) {
  absl::flat_hash_set<uint32_t> slots;
  for (const EntityHandle entity : other.matches()) slots.insert(entity.slot);
  std::vector<EntityHandle> only = run.matches();
  std::erase_if(only, [&](EntityHandle entity) { return slots.contains(entity.slot); });
  return only;
}

Comparison Compare(const PlanRun& first, const PlanRun& later) {
  Comparison comparison;
  const std::vector<EntityHandle> lost = OnlyIn(first, later);
  const std::vector<EntityHandle> gained = OnlyIn(later, first);
  comparison.set_only_in_first(lost.size());
  comparison.set_only_in_this(gained.size());
  if (!lost.empty()) *comparison.mutable_example_only_in_first() = NamedVerdictOn(lost[0], later);
  if (!gained.empty())
    *comparison.mutable_example_only_in_this() = NamedVerdictOn(gained[0], first);
  if (!lost.empty() || !gained.empty()) {
    comparison.set_outcome(Comparison::DIFFERENT);
  } else if (first.matches() == later.matches()) {
    comparison.set_outcome(Comparison::SAME);
  } else {
    comparison.set_outcome(Comparison::SAME_BUT_FOR_ORDER);
    const auto [in_first, in_later] = std::ranges::mismatch(first.matches(), later.matches());
    comparison.set_first_difference(in_first - first.matches().begin() + 1);
    Identify(first.world(), *in_first, *comparison.mutable_there_in_first());
    Identify(first.world(), *in_later, *comparison.mutable_there_in_this());
  }
  return comparison;
}

}  // namespace
}  // namespace analyst

absl::Status QueryAnalyst::Analyse(const internal::v1::QueryRequest::Query& query,
                                   const Source& source, const UnmodelledLog& of_source,
                                   internal::v1::QueryResponse::Analysis& analysis) {
  TICKSCOPE_TRY(run, PlanRun::Make(query.plan(), world_, source, logs_.emplace_back(of_source)));
  run.Count(analysis);
  if (query.has_asked_about()) {
    if (absl::Status added = analyst::AddVerdicts(query.asked_about(), run, analysis); !added.ok())
      return added;
  }
  if (first_) {
    *analysis.mutable_comparison() = analyst::Compare(*first_, run);
  } else {
    first_ = std::move(run);
  }
  ToWire(logs_.back(), *analysis.mutable_unmodelled());
  return absl::OkStatus();
}

}  // namespace tickscope::world
