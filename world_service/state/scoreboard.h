#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <absl/container/btree_map.h>
#include <absl/container/flat_hash_map.h>
#include <absl/container/inlined_vector.h>

#include "common/geometry/fields.h"
#include "common/nbt/tag.h"
#include "common/text/uuid.h"
#include "world_service/state/boxed.h"
#include "world_service/state/handles.h"
#include "world_service/state/pool.h"
#include "world_service/state/symbols.h"

namespace tickscope::world {

class EntityStore;

// Text is held as components, and options by the names that saves use.
struct Objective {
  std::string criterion = "dummy";
  nbt::Tag display_name;
  std::string render_type = "integer";
  bool display_auto_update = false;
  std::optional<nbt::Tag> number_format;
  TICKSCOPE_FIELDS(criterion, display_name, render_type, display_auto_update, number_format)
};

struct Team {
  nbt::Tag display_name;
  nbt::Tag prefix = "";
  nbt::Tag suffix = "";
  std::string color = "reset";
  bool friendly_fire = true;
  bool see_friendly_invisibles = true;
  std::string name_tag_visibility = "always";
  std::string death_message_visibility = "always";
  std::string collision_rule = "always";
  TICKSCOPE_FIELDS(display_name, prefix, suffix, color, friendly_fire, see_friendly_invisibles,
                   name_tag_visibility, death_message_visibility, collision_rule)
};

struct Score {
  Symbol objective = Symbol::kNone;
  int32_t value = 0;
  // A trigger that is not locked is enabled.
  bool locked = true;
  // `display` and `format`, where set.
  nbt::Compound appearance;
  TICKSCOPE_FIELDS(objective, value, locked, appearance)
};

// Objectives, teams and their holders. Objectives and teams are symbols of those kinds. Changes
// take the world's entities, whose indexes they keep right.
class Scoreboard {
 public:
  // Null if there is none. Adding or removing another invalidates the pointer.
  const Objective* FindObjective(Symbol objective) const { return ObjectiveAt(objective); }
  Objective* FindObjective(Symbol objective) { return ObjectiveAt(objective); }
  // False if it exists.
  bool AddObjective(Symbol objective, Objective definition);
  // Also resets its scores, and clears the display slots that show it.
  void RemoveObjective(EntityStore& entities, Symbol objective);
  // Sorted by name.
  std::vector<Symbol> Objectives(const SymbolTable& symbols) const;
  size_t objective_count() const { return objective_count_; }

  // By the slot's name in commands, such as "sidebar".
  const absl::btree_map<std::string, Symbol>& display_slots() const { return display_slots_; }
  absl::btree_map<std::string, Symbol>& display_slots() { return display_slots_; }

  // The same for teams.
  const Team* FindTeam(Symbol team) const;
  Team* FindTeam(Symbol team);
  bool AddTeam(Symbol team, Team definition);
  void RemoveTeam(EntityStore& entities, Symbol team);
  std::vector<Symbol> Teams(const SymbolTable& symbols) const;
  size_t team_count() const { return teams_.size(); }

  // Holders. Interning one is no change of state, and the id stays valid, except that an entity's
  // UUID is forgotten at the sweep after the entity is destroyed: so never keep the id of a name
  // that is a UUID from one command to the next.
  HolderId Intern(EntityStore& entities, std::string_view name);
  HolderId Intern(EntityStore& entities, EntityHandle entity);
  // kNone if it was never interned. Every read below takes kNone.
  HolderId FindHolder(const EntityStore& entities, std::string_view name) const;
  std::string NameOf(HolderId holder) const;
  // The loaded entity or online player of that name, if there is one.
  EntityHandle EntityOf(HolderId holder) const { return At(holder).entity; }
  // Those with a score or a team, sorted by name.
  std::vector<HolderId> Holders() const;

  // In no meaningful order.
  std::span<const Score> ScoresOf(HolderId holder) const { return At(holder).scores; }
  // Null if it is not set.
  const Score* FindScore(HolderId holder, Symbol objective) const {
    const std::span<const Score> scores = ScoresOf(holder);
    const auto score = std::ranges::lower_bound(scores, objective, {}, &Score::objective);
    return score != scores.end() && score->objective == objective ? &*score : nullptr;
  }
  // Sets it to 0 if it is not set. The objective must exist. The reference lasts until that
  // holder gains or loses a score.
  Score& ScoreFor(EntityStore& entities, HolderId holder, Symbol objective) {
    const Score* score = FindScore(holder, objective);
    return score != nullptr ? const_cast<Score&>(*score) : AddScore(entities, holder, objective);
  }
  void ResetScore(EntityStore& entities, HolderId holder, Symbol objective);
  void ResetScores(EntityStore& entities, HolderId holder);

  Symbol TeamOf(HolderId holder) const { return At(holder).team; }
  // kNone leaves the team.
  void SetTeam(EntityStore& entities, HolderId holder, Symbol team);
  // Sorted by name.
  std::vector<HolderId> MembersOf(Symbol team) const;

  // For entity_lifecycle.h: an entity was added, left with its scores kept, or was destroyed.
  void Attach(EntityStore& entities, EntityHandle entity);
  void Detach(const EntityStore& entities, EntityHandle entity);
  void Forget(EntityStore& entities, EntityHandle entity);
  void Sweep();

 private:
  struct Holder {
    // A UUID while its entity is loaded, by which it is then found. That spares the memory of text.
    std::variant<std::string, Uuid> name;
    // Sorted by objective.
    absl::InlinedVector<Score, 1> scores;
    Symbol team = Symbol::kNone;
    EntityHandle entity;
  };

  const Holder& At(HolderId holder) const {
    return holder == HolderId::kNone ? nobody_ : holders_[static_cast<uint32_t>(holder)];
  }
  Holder& Edit(HolderId holder) { return holders_[static_cast<uint32_t>(holder)]; }
  Objective* ObjectiveAt(Symbol objective) const {
    const auto index = static_cast<size_t>(objective);
    return index < objectives_.size() ? objectives_[index].get() : nullptr;
  }
  Score& AddScore(EntityStore& entities, HolderId holder, Symbol objective);
  template <typename Predicate>
  std::vector<HolderId> HoldersWhere(Predicate wanted) const;

  // By symbol.
  std::vector<Boxed<Objective>> objectives_;
  size_t objective_count_ = 0;
  absl::flat_hash_map<Symbol, Team> teams_;
  absl::btree_map<std::string, Symbol> display_slots_;
  Pool<Holder> holders_;
  absl::flat_hash_map<std::string, HolderId> by_name_;
  std::vector<HolderId> forgotten_;
  Holder nobody_;
};

// A player's name, or any other entity's UUID.
std::string HolderName(const EntityStore& entities, EntityHandle entity);

}  // namespace tickscope::world
