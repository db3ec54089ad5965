#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <absl/status/statusor.h>

#include "world_service/state/advancement_filter.h"
#include "world_service/state/world.h"

namespace tickscope::packs {
struct Tag;
}

namespace tickscope::world {

struct EntityPredicate;

// The tests of a selector, with names resolved. Ranges include both ends.
namespace filter {

template <typename Number>
struct Range {
  Number min = std::numeric_limits<Number>::lowest();
  Number max = std::numeric_limits<Number>::max();

  bool Contains(Number value) const { return value >= min && value <= max; }
};

struct Alive {};
struct Name {
  std::string name;
  bool negated;
};
struct Mode {
  GameMode mode;
  bool negated;
};
// With no symbol these ask for no team, and for no tags. Symbol::kNone is a name that nothing has.
struct InTeam {
  std::optional<Symbol> team;
  bool negated;
};
struct HasTag {
  std::optional<Symbol> tag;
  bool negated;
};
struct Type {
  EntityType type;
  bool negated;
};
// One of a later version than our tables, which has no fixed number.
struct NewerType {
  std::string id;
  bool negated;
};
struct TypeTag {
  EntityTypeSet types;
  bool negated;
  // For the types that have no fixed number. Null if there is no such tag.
  std::shared_ptr<const packs::Tag> tag;
};
struct Nbt {
  nbt::Compound pattern;
  bool negated;
};
// One entry of `scores`.
struct ScoreIn {
  Symbol objective;
  Range<int32_t> range;
};
using Advancement = AdvancementFilter;
struct Predicate {
  // Null if it does not exist. It then fails, negated or not.
  std::shared_ptr<const EntityPredicate> predicate;
  bool negated;
};
// The bounds are wrapped already.
struct Angle {
  float Rotation::* angle;
  float min;
  float max;
};
struct XpLevel {
  Range<int32_t> range;
};
// These two take their numbers from the plan.
struct InBox {};
struct InDistance {};

}  // namespace filter

using Filter = std::variant<filter::Alive, filter::Name, filter::Mode, filter::InTeam,
                            filter::HasTag, filter::Type, filter::NewerType, filter::TypeTag,
                            filter::Nbt, filter::ScoreIn, filter::Advancement, filter::Predicate,
                            filter::Angle, filter::XpLevel, filter::InBox, filter::InDistance>;

// A plan, tied to one world and its forks.
struct BoundPlan {
  // The values of these two are those of the plan.
  enum class Route : uint8_t {
    kPlayerName = 1,
    kUuid,
    kExecutor,
    kServerPlayerList,
    kDimensionPlayerList,
    kSectionWalk,
    kDimensionEntityList,
    kAllEntityLists,
  };
  enum class Sort : uint8_t { kArbitrary = 1, kNearest, kFurthest, kRandom };

  Route route = Route::kAllEntityLists;
  std::string player_name;
  Uuid uuid;
  std::optional<double> x, y, z;
  // In the game's order.
  std::vector<Filter> filters;
  // The positive plain type, which the game tests before all else when it searches entities.
  std::optional<EntityType> type;
  // As offsets from the origin.
  std::optional<Aabb> box;
  std::optional<filter::Range<double>> distance_squared;
  Sort sort = Sort::kArbitrary;
  size_t limit = SIZE_MAX;
  bool players_required = false;
  // A filter draws on a generator.
  bool draws = false;
  // Reported each time that it runs.
  std::vector<Unmodelled> unmodelled;
  // As written.
  std::string text;
};

// Interns the plan's names, so that it stays right as the world changes. A plan that no selector
// could have given is INVALID_ARGUMENT.
absl::StatusOr<BoundPlan> BindPlan(const internal::v1::Plan& plan, World& world);

// The same with nothing interned. The result holds only until the world next changes.
absl::StatusOr<BoundPlan> BindPlanOnce(const internal::v1::Plan& plan, const World& world);

}  // namespace tickscope::world
