#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <absl/container/inlined_vector.h>

#include "world_service/commands/arguments.h"
#include "world_service/commands/context.h"

namespace tickscope::world {

// An entity, or else a plain name. Reading an entity's scores interns nothing.
struct ScoreHolder {
  EntityHandle entity;
  HolderId name = HolderId::kNone;

  // kNone for an entity that has never had a score or a team.
  HolderId ForReading(const Context& context) const {
    return entity ? context.entities().holder(entity) : name;
  }
  HolderId ForWriting(const Context& context) const {
    return entity ? context.scoreboard().Intern(context.entities(), entity) : name;
  }
  const Score* FindScore(const Context& context, Symbol objective) const {
    return context.scoreboard().FindScore(ForReading(context), objective);
  }
  // Sets it to 0 if it is not set.
  Score& ScoreFor(const Context& context, Symbol objective) const {
    return context.scoreboard().ScoreFor(context.entities(), ForWriting(context), objective);
  }
  std::string FeedbackName(const Context& context) const;
};

using ScoreHolders = absl::InlinedVector<ScoreHolder, 2>;

// A selector, a name, a UUID or `*`.
class HolderArgument {
 public:
  HolderArgument(const Arguments& arguments, std::string_view name);

  // If these are empty, the game's error has been given. `*` is not one holder.
  ScoreHolders Require(Context& context) const;
  std::optional<ScoreHolder> RequireOne(Context& context) const {
    return is_name_ ? ByName(context) : RequireOneOtherwise(context);
  }

  // It is no selector, UUID or `*`.
  bool is_name() const { return is_name_; }
  // For such a one. It stands for an online player in any case.
  ScoreHolder ByName(const Context& context) const {
    const EntityStore& entities = context.entities();
    return {
        may_be_player_ && !entities.players().empty() ? entities.FindPlayer(name_) : EntityHandle(),
        interned_};
  }

 private:
  std::optional<ScoreHolder> RequireOneOtherwise(Context& context) const;

  bool is_name_ = false;
  bool may_be_player_ = false;
  // Not for a UUID, whose id does not last.
  HolderId interned_ = HolderId::kNone;
  std::shared_ptr<const BoundPlan> plan_;
  std::string name_;
  std::optional<Uuid> uuid_;
};

// Everything that has a score, sorted by name.
ScoreHolders TrackedHolders(const Context& context);

inline auto Named(const Context& context, const ScoreHolder& holder) {
  return Deferred{[&context, holder] { return holder.FeedbackName(context); }};
}

inline auto NamedOrCounted(const Context& context, const ScoreHolders& holders,
                           std::string_view plural = "entities") {
  return Deferred{[&context, &holders, plural] {
    return holders.size() == 1 ? holders.front().FeedbackName(context)
                               : fmt::format("{} {}", holders.size(), plural);
  }};
}

// These give null, and the game's error, if there is none or its scores cannot be written.
inline Objective* RequireObjective(Context& context, Symbol objective) {
  Objective* found = context.scoreboard().FindObjective(objective);
  if (found == nullptr)
    context.Fail("Unknown scoreboard objective '{}'", context.world().symbols.Name(objective));
  return found;
}
Objective* RequireWritableObjective(Context& context, Symbol objective);

}  // namespace tickscope::world
