#include "world_service/host/sources.h"

#include <fmt/format.h>

#include "common/text/unicode.h"
#include "world_service/host/wire.h"

namespace tickscope::world {

absl::StatusOr<ResolvedSource> ResolvedSource::Resolve(const World& world,
                                                       const internal::v1::Source& source,
                                                       UnmodelledLog& unmodelled) {
  v1::Source given = source.given();
  Source start{.dimension = world.spawn_dimension, .position = LowCorner(world.spawn)};
  if (!given.dimension().empty()) {
    TICKSCOPE_TRY(dimension, DimensionNamed(world, given.dimension()));
    start.dimension = dimension;
  }
  if (given.has_position())
    start.position = {given.position().x(), given.position().y(), given.position().z()};
  start.rotation = {given.rotation().yaw(), given.rotation().pitch()};
  if (!start.position.IsFinite() || !std::isfinite(start.rotation.yaw) ||
      !std::isfinite(start.rotation.pitch)) {
    return absl::InvalidArgumentError(
        "The position and rotation of a source must be finite numbers.");
  }
  if (!source.has_executor()) {
    given.clear_executor();
    given.set_dimension(world.dimensions[start.dimension].id);
    ToWire(start.position, *given.mutable_position());
    return ResolvedSource(std::move(given));
  }

  TICKSCOPE_TRY(plan, BindPlanOnce(source.executor(), world));
  JavaRandom scratch = world.selector_random;
  std::vector<EntityHandle> matches;
  Select({world, start, scratch, unmodelled}, plan, matches);
  if (matches.empty()) {
    return absl::NotFoundError(fmt::format(
        "No loaded entity or online player matches the executor {}.", Quoted(given.executor())));
  }
  given.set_executor(world.entities.uuid(matches.front()).ToString());
  return ResolvedSource(std::move(given));
}

ResolvedSource::ResolvedSource(v1::Source stored) : given_(std::move(stored)) {
  if (!given_.executor().empty()) executor_ = Uuid::Parse(given_.executor());
  source_.position = {given_.position().x(), given_.position().y(), given_.position().z()};
  source_.rotation = {given_.rotation().yaw(), given_.rotation().pitch()};
}

bool ResolvedSource::Fits(const World& world) const {
  return given_.dimension().empty() || world.FindDimension(given_.dimension());
}

const Source& ResolvedSource::In(const World& world) {
  const EntityHandle executor = executor_ ? world.entities.Find(*executor_) : EntityHandle{};
  source_.executor = executor;
  if (!given_.dimension().empty()) source_.dimension = *world.FindDimension(given_.dimension());
  if (!executor) return source_;
  if (given_.dimension().empty()) source_.dimension = world.entities.dimension(executor);
  if (!given_.has_position()) source_.position = world.entities.position(executor);
  if (!given_.has_rotation()) source_.rotation = world.entities.rotation(executor);
  return source_;
}

}  // namespace tickscope::world
