#include "world_service/commands/context.h"

#include "common/text/unicode.h"
#include "world_service/commands/game_cost.h"

namespace tickscope::world {

std::span<const EntityHandle> Context::Select(const BoundPlan& plan) {
  if (selections_in_use_ == selections_.size()) selections_.emplace_back();
  std::vector<EntityHandle>& matches = selections_[selections_in_use_++];
  const ProfileScope profile(
      simulation_, [&](Profiler& profiler) { ProfileSelector(profiler, world(), source_, plan); });
  world::Select({world(), source_, world().selector_random, simulation_.unmodelled, &simulation_},
                plan, matches);
  return matches;
}

std::span<const EntityHandle> Context::Require(const BoundPlan& plan) {
  const std::span<const EntityHandle> matches = Select(plan);
  if (matches.empty()) Fail("No {} was found", plan.players_required ? "player" : "entity");
  return matches;
}

EntityHandle Context::RequireOne(const BoundPlan& plan) {
  const std::span<const EntityHandle> matches = Require(plan);
  return matches.empty() ? EntityHandle{} : matches.front();
}

std::span<const EntityHandle> Context::RequireExecutor() {
  if (source_.executor) return {&source_.executor, 1};
  Fail("An entity is required to run this command here");
  return {};
}

std::span<const EntityHandle> Context::RequirePlayer() {
  if (source_.executor && entities().player(source_.executor) != nullptr)
    return {&source_.executor, 1};
  Fail("A player is required to run this command here");
  return {};
}

void Context::AddLine(fmt::string_view line, fmt::format_args args, bool is_error) {
  feedback_->push_back({ToValidUtf8(fmt::vformat(line, args)), is_error});
}

}  // namespace tickscope::world
