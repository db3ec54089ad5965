#include "world_service/host/wire.h"

#include <fmt/format.h>

#include "common/text/syntax_error.h"
#include "common/text/unicode.h"

namespace tickscope::world {

static_assert(static_cast<int>(Unmodelled::Kind::kMechanic) == v1::Unmodelled::Kind_MAX);

void ToWire(BlockPos pos, v1::BlockPosition& out) {
  out.set_x(pos.x);
  out.set_y(pos.y);
  out.set_z(pos.z);
}

void ToWire(const Pace& pace, v1::Pace& out) {
  out.set_rate(pace.rate);
  out.set_frozen(pace.frozen);
  out.set_sprint_left(pace.sprint_left);
}

void ToWire(const Vec3& vector, v1::Vector& out) {
  out.set_x(vector.x);
  out.set_y(vector.y);
  out.set_z(vector.z);
}

void ToWire(const UnmodelledLog& log, google::protobuf::RepeatedPtrField<v1::Unmodelled>& out) {
  for (const auto& [gap, count] : log.counts()) {
    v1::Unmodelled& entry = *out.Add();
    entry.set_kind(static_cast<v1::Unmodelled::Kind>(gap.kind));
    entry.set_name(ToValidUtf8(gap.name));
    entry.set_count(count);
  }
}

absl::StatusOr<DimensionId> DimensionNamed(const World& world, std::string_view id) {
  if (id.empty()) return kOverworld;
  if (const std::optional<DimensionId> dimension = world.FindDimension(id)) return *dimension;
  std::vector<std::string_view> ids;
  ids.reserve(world.dimensions.size());
  for (const Dimension& dimension : world.dimensions) ids.emplace_back(dimension.id);
  return absl::NotFoundError(
      fmt::format("The world has no dimension {}, only {}.", Quoted(id), fmt::join(ids, ", ")));
}

absl::StatusOr<ParsedBlockState> BlockStateNamed(std::string_view text) {
  try {
    return ParseBlockState(text);
  } catch (const SyntaxError& error) {
    if (error.suggestion.empty()) return absl::InvalidArgumentError(error.message);
    return absl::InvalidArgumentError(
        fmt::format("{} Did you mean {}?", error.message, Quoted(error.suggestion)));
  }
}

absl::StatusOr<Uuid> UuidNamed(std::string_view text) {
  if (const std::optional<Uuid> uuid = Uuid::Parse(text)) return *uuid;
  return absl::InvalidArgumentError(fmt::format("{} is not a UUID.", Quoted(text)));
}

}  // namespace tickscope::world
