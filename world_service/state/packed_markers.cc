// A packed marker is an Entity with every default, less the few fields that its record keeps.

#include <cstring>
#include <ranges>
#include <tuple>

#include "world_service/state/entity_store.h"
#include "world_service/state/parts/fixtures.h"

namespace tickscope::world {
namespace packed_markers {
namespace {

// By bits, as the state hash sees them. What holds other values counts as equal only if empty.
template <typename T>
bool AreSame(const T& a, const T& b) {
  if constexpr (std::is_scalar_v<T>) {
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): 0.0 and -0.0 must differ.
    return std::memcmp(&a, &b, sizeof a) == 0;
  } else if constexpr (std::is_same_v<T, Parts>) {
    // They follow from the type, and a marker's hold nothing.
    return true;
  } else if constexpr (requires { a.Fields(); }) {
    return std::apply(
        [&](const auto&... ours) {
          return std::apply([&](const auto&... theirs) { return (AreSame(ours, theirs) && ...); },
                            b.Fields());
        },
        a.Fields());
  } else if constexpr (std::ranges::range<T>) {
    return a.empty() && b.empty();
  } else {
    return !a && !b;
  }
}

}  // namespace
}  // namespace packed_markers

Entity EntityStore::Unpacked(EntityHandle handle) const {
  static_assert(std::is_empty_v<Marker>);
  const Record& record = At(handle);
  Entity entity{.id = record.packed_id,
                .random = record.packed_random,
                .previous_position = position(handle),
                .previous_rotation = rotation(handle),
                .has_all_keys = record.packed_has_all_keys};
  entity.parts.Add<Marker>();
  return entity;
}

void EntityStore::UnpackForGood(EntityHandle handle) const {
  At(handle).entity = Boxed(Unpacked(handle));
}

void EntityStore::PackIfPlain(EntityHandle handle) {
  Record& record = At(handle);
  record.packed_id = record.entity->id;
  record.packed_random = record.entity->random;
  record.packed_has_all_keys = record.entity->has_all_keys;
  if (packed_markers::AreSame(*record.entity, Unpacked(handle))) record.entity = {};
}

void EntityStore::VisitEntity(EntityHandle handle,
                              absl::FunctionRef<void(const Entity&)> visit) const {
  IsPacked(handle) ? visit(Unpacked(handle)) : visit(entity(handle));
}

}  // namespace tickscope::world
