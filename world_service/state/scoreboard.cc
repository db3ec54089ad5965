#include "world_service/state/scoreboard.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "common/text/string_views.h"
#include "world_service/state/entity_store.h"
#include "world_service/state/parts/player.h"

namespace tickscope::world {
namespace {

template <typename Map>
auto FindDefinition(Map& definitions, Symbol symbol) {
  const auto entry = definitions.find(symbol);
  return entry == definitions.end() ? nullptr : &entry->second;
}

std::vector<Symbol> SortedByName(std::vector<Symbol> sorted, const SymbolTable& symbols) {
  std::ranges::sort(sorted, {},
                    [&](Symbol symbol) -> const std::string& { return symbols.Name(symbol); });
  return sorted;
}

EntityHandle EntityHolding(const EntityStore& entities, std::string_view name) {
  for (const EntityHandle player : entities.players()) {
    if (entities.player(player)->name == name) return player;
  }
  const std::optional<Uuid> uuid = Uuid::Parse(name);
  const EntityHandle entity = uuid ? entities.Find(*uuid) : EntityHandle{};
  return entity && HolderName(entities, entity) == name ? entity : EntityHandle{};
}

}  // namespace

std::string HolderName(const EntityStore& entities, EntityHandle entity) {
  const Player* player = entities.player(entity);
  return player != nullptr ? player->name : entities.uuid(entity).ToString();
}

bool Scoreboard::AddObjective(Symbol objective, Objective definition) {
  if (FindObjective(objective) != nullptr) return false;
  const auto index = static_cast<size_t>(objective);
  objectives_.resize(std::max(objectives_.size(), index + 1));
  objectives_[index] = Boxed(std::move(definition));
  ++objective_count_;
  return true;
}

void Scoreboard::RemoveObjective(EntityStore& entities, Symbol objective) {
  if (FindObjective(objective) == nullptr) return;
  for (uint32_t slot = 0; slot < holders_.end_slot(); ++slot) {
    ResetScore(entities, HolderId{slot}, objective);
  }
  absl::erase_if(display_slots_, [&](const auto& slot) { return slot.second == objective; });
  objectives_[static_cast<size_t>(objective)] = {};
  --objective_count_;
}

std::vector<Symbol> Scoreboard::Objectives(const SymbolTable& symbols) const {
  std::vector<Symbol> all;
  for (uint32_t index = 0; index < objectives_.size(); ++index) {
    if (objectives_[index]) all.push_back(Symbol{index});
  }
  return SortedByName(std::move(all), symbols);
}

const Team* Scoreboard::FindTeam(Symbol team) const { return FindDefinition(teams_, team); }

Team* Scoreboard::FindTeam(Symbol team) { return FindDefinition(teams_, team); }

bool Scoreboard::AddTeam(Symbol team, Team definition) {
  return teams_.insert({team, std::move(definition)}).second;
}

void Scoreboard::RemoveTeam(EntityStore& entities, Symbol team) {
  for (const HolderId member : MembersOf(team)) SetTeam(entities, member, Symbol::kNone);
  teams_.erase(team);
}

std::vector<Symbol> Scoreboard::Teams(const SymbolTable& symbols) const {
  const auto all = std::views::keys(teams_);
  return SortedByName({all.begin(), all.end()}, symbols);
}

HolderId Scoreboard::Intern(EntityStore& entities, std::string_view name) {
  if (const HolderId known = FindHolder(entities, name); known != HolderId::kNone) return known;
  const EntityHandle entity = EntityHolding(entities, name);
  const HolderId id{holders_.Add({.entity = entity})};
  if (entity) entities.SetHolder(entity, id);
  if (entity && entities.player(entity) == nullptr) {
    Edit(id).name = entities.uuid(entity);
  } else {
    Edit(id).name = by_name_.emplace(name, id).first->first;
  }
  return id;
}

HolderId Scoreboard::Intern(EntityStore& entities, EntityHandle entity) {
  if (entities.holder(entity) == HolderId::kNone) {
    entities.SetHolder(entity, Intern(entities, HolderName(entities, entity)));
    // Its name does not lead to it.
    if (entities.IsHidden(entity)) Attach(entities, entity);
  }
  return entities.holder(entity);
}

HolderId Scoreboard::FindHolder(const EntityStore& entities, std::string_view name) const {
  if (const auto entry = by_name_.find(ToAbsl(name)); entry != by_name_.end()) return entry->second;
  const std::optional<Uuid> uuid = Uuid::Parse(name);
  // Hidden entities too.
  const auto entity = uuid ? entities.by_uuid_.find(*uuid) : entities.by_uuid_.end();
  const HolderId id =
      entity != entities.by_uuid_.end() ? entities.holder(entity->second) : HolderId::kNone;
  return id != HolderId::kNone && NameOf(id) == name ? id : HolderId::kNone;
}

std::string Scoreboard::NameOf(HolderId holder) const {
  const auto* uuid = std::get_if<Uuid>(&At(holder).name);
  return uuid != nullptr ? uuid->ToString() : std::get<std::string>(At(holder).name);
}

template <typename Predicate>
std::vector<HolderId> Scoreboard::HoldersWhere(Predicate wanted) const {
  std::vector<std::pair<std::string, HolderId>> found;
  for (uint32_t slot = 0; slot < holders_.end_slot(); ++slot) {
    if (wanted(holders_[slot])) found.emplace_back(NameOf(HolderId{slot}), HolderId{slot});
  }
  std::ranges::sort(found);
  const auto ids = std::views::values(found);
  return {ids.begin(), ids.end()};
}

std::vector<HolderId> Scoreboard::Holders() const {
  return HoldersWhere(
      [](const Holder& holder) { return !holder.scores.empty() || holder.team != Symbol::kNone; });
}

std::vector<HolderId> Scoreboard::MembersOf(Symbol team) const {
  return HoldersWhere(
      [&](const Holder& holder) { return team != Symbol::kNone && holder.team == team; });
}

Score& Scoreboard::AddScore(EntityStore& entities, HolderId holder, Symbol objective) {
  auto& scores = Edit(holder).scores;
  const auto* score = std::ranges::lower_bound(scores, objective, {}, &Score::objective);
  if (const EntityHandle entity = EntityOf(holder)) entities.SetScored(entity, objective, true);
  return *scores.insert(score, Score{.objective = objective});
}

void Scoreboard::ResetScore(EntityStore& entities, HolderId holder, Symbol objective) {
  const Score* score = FindScore(holder, objective);
  if (score == nullptr) return;
  auto& scores = Edit(holder).scores;
  scores.erase(scores.begin() + (score - scores.data()));
  if (const EntityHandle entity = EntityOf(holder)) entities.SetScored(entity, objective, false);
}

void Scoreboard::ResetScores(EntityStore& entities, HolderId holder) {
  while (!ScoresOf(holder).empty()) ResetScore(entities, holder, ScoresOf(holder).back().objective);
}

void Scoreboard::SetTeam(EntityStore& entities, HolderId holder, Symbol team) {
  if (TeamOf(holder) == team) return;
  Edit(holder).team = team;
  if (const EntityHandle entity = EntityOf(holder)) entities.SetTeam(entity, team);
}

void Scoreboard::Attach(EntityStore& entities, EntityHandle entity) {
  const HolderId holder =
      by_name_.empty() ? HolderId::kNone : FindHolder(entities, HolderName(entities, entity));
  if (holder == HolderId::kNone) return;
  Edit(holder).entity = entity;
  entities.SetHolder(entity, holder);
  entities.SetTeam(entity, TeamOf(holder));
  for (const Score& score : ScoresOf(holder)) entities.SetScored(entity, score.objective, true);
}

void Scoreboard::Detach(const EntityStore& entities, EntityHandle entity) {
  const HolderId holder = entities.holder(entity);
  if (holder == HolderId::kNone) return;
  Edit(holder).entity = {};
  if (std::holds_alternative<Uuid>(At(holder).name))
    Edit(holder).name = by_name_.emplace(NameOf(holder), holder).first->first;
}

void Scoreboard::Forget(EntityStore& entities, EntityHandle entity) {
  const HolderId holder = entities.holder(entity);
  if (holder == HolderId::kNone) return;
  ResetScores(entities, holder);
  SetTeam(entities, holder, Symbol::kNone);
  Detach(entities, entity);
  forgotten_.push_back(holder);
}

void Scoreboard::Sweep() {
  for (const HolderId id : forgotten_) {
    // A command may have given the name a score again, or a new entity may have the UUID.
    const Holder& holder = At(id);
    const bool in_use = holder.entity || !holder.scores.empty() || holder.team != Symbol::kNone;
    const auto entry = by_name_.find(NameOf(id));
    if (in_use || entry == by_name_.end() || entry->second != id) continue;
    by_name_.erase(entry);
    holders_.Free(static_cast<uint32_t>(id));
  }
  forgotten_.clear();
}

}  // namespace tickscope::world
