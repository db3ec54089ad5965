#include "world_service/commands/scores/score_holders.h"

#include <algorithm>
#include <array>

#include "world_service/commands/wording.h"

namespace tickscope::world {
namespace {

constexpr std::string_view kNoHolders = "No relevant score holders could be found";

bool IsReadOnly(std::string_view criterion) {
  constexpr std::array<std::string_view, 6> kReadOnly = {"health", "food", "air",
                                                         "armor",  "xp",   "level"};
  return criterion != "dummy" && std::ranges::count(kReadOnly, criterion) != 0;
}

}  // namespace

std::string ScoreHolder::FeedbackName(const Context& context) const {
  return entity ? DisplayName(context.world(), entity) : context.scoreboard().NameOf(name);
}

HolderArgument::HolderArgument(const Arguments& arguments, std::string_view name) {
  const auto& given = arguments.Get(name, Arguments::Argument::kHolders).holders();
  if (given.has_entities()) {
    plan_ = std::make_shared<BoundPlan>(arguments.Bind(given.entities()));
    return;
  }
  name_ = given.name();
  uuid_ = Uuid::Parse(name_);
  if (!uuid_) interned_ = arguments.world().scoreboard.Intern(arguments.world().entities, name_);
  is_name_ = !uuid_ && name_ != "*";
  may_be_player_ = !name_.starts_with('#');
}

ScoreHolders HolderArgument::Require(Context& context) const {
  ScoreHolders holders;
  if (plan_) {
    for (const EntityHandle entity : context.Require(*plan_)) holders.push_back({entity});
  } else if (name_ != "*") {
    holders.push_back(*RequireOne(context));
  } else {
    holders = TrackedHolders(context);
    if (holders.empty()) context.Fail(kNoHolders);
  }
  return holders;
}

std::optional<ScoreHolder> HolderArgument::RequireOneOtherwise(Context& context) const {
  if (plan_) {
    const EntityHandle entity = context.RequireOne(*plan_);
    return entity ? std::optional(ScoreHolder{entity}) : std::nullopt;
  }
  if (uuid_) {
    // In any form, it stands for a loaded entity.
    const EntityHandle entity = context.entities().Find(*uuid_);
    return entity ? ScoreHolder{entity}
                  : ScoreHolder{.name = context.scoreboard().Intern(context.entities(), name_)};
  }
  context.Fail(kNoHolders);
  return std::nullopt;
}

ScoreHolders TrackedHolders(const Context& context) {
  ScoreHolders holders;
  for (const HolderId holder : context.scoreboard().Holders()) {
    if (!context.scoreboard().ScoresOf(holder).empty()) holders.push_back({.name = holder});
  }
  return holders;
}

Objective* RequireWritableObjective(Context& context, Symbol objective) {
  Objective* found = RequireObjective(context, objective);
  if (found == nullptr || !IsReadOnly(found->criterion)) return found;
  context.Fail("Scoreboard objective '{}' is read-only", context.world().symbols.Name(objective));
  return nullptr;
}

}  // namespace tickscope::world
