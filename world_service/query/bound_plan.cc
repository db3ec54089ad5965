#include "world_service/query/bound_plan.h"

#include <algorithm>
#include <utility>

#include <absl/functional/function_ref.h>

#include "common/nbt/binary.h"
#include "common/registry/changed_names.h"
#include "tickscope/internal/v1/plan.pb.h"
#include "world_service/state/entity_predicate.h"
#include "world_service/state/missing_files.h"
#include "world_service/state/pack_data.h"
#include "world_service/state/pack_tags.h"

namespace tickscope::world {
namespace {

namespace wire = internal::v1;
using SymbolResolver = absl::FunctionRef<Symbol(SymbolKind, std::string_view)>;

absl::Status Malformed(std::string_view fault) {
  return absl::InvalidArgumentError("The plan is malformed: " + std::string(fault) + ".");
}

filter::Range<int32_t> BindRange(const wire::IntRange& range) {
  return {range.has_min() ? range.min() : INT32_MIN, range.has_max() ? range.max() : INT32_MAX};
}

// An open end is not open here: the game takes 0 and 359.
filter::Angle BindAngle(float Rotation::* angle, const wire::AngleRange& range) {
  return {angle, WrapDegrees(range.has_min() ? range.min() : 0),
          WrapDegrees(range.has_max() ? range.max() : 359)};
}

Vec3 OffsetOf(const v1::Vector& vector) { return {vector.x(), vector.y(), vector.z()}; }

class PlanBinder {
 public:
  PlanBinder(const World& world, SymbolResolver resolve) : world_(world), resolve_(resolve) {}

  absl::StatusOr<BoundPlan> Bind(const wire::Plan& plan) {
    if (plan.route() == 0 || !wire::Plan::Route_IsValid(plan.route()))
      return Malformed("it has no route");
    bound_.route = static_cast<BoundPlan::Route>(plan.route());
    if (plan.sort() != 0 && wire::Plan::Sort_IsValid(plan.sort()))
      bound_.sort = static_cast<BoundPlan::Sort>(plan.sort());
    if (plan.has_limit() && plan.limit() < 1) return Malformed("its limit is below 1");
    if (plan.has_limit()) bound_.limit = plan.limit();
    bound_.text = plan.text();
    bound_.player_name = plan.target();
    bound_.uuid = Uuid::Parse(plan.target()).value_or(Uuid{});
    bound_.players_required = plan.players_required();
    if (plan.has_x()) bound_.x = plan.x();
    if (plan.has_y()) bound_.y = plan.y();
    if (plan.has_z()) bound_.z = plan.z();
    if (std::isnan(plan.x()) || std::isnan(plan.y()) || std::isnan(plan.z()))
      return Malformed("its origin is not a number");
    for (const wire::Filter& filter : plan.filters()) {
      if (absl::Status status = BindFilter(filter); !status.ok()) return status;
    }
    if (bound_.route == BoundPlan::Route::kSectionWalk && !bound_.box)
      return Malformed("a section walk needs a box");
    return std::move(bound_);
  }

 private:
  absl::Status BindFilter(const wire::Filter& test) {
    std::vector<Filter>& filters = bound_.filters;
    const bool negated = test.negated();
    switch (test.test_case()) {
      case wire::Filter::kAlive:
        filters.emplace_back(filter::Alive{});
        break;
      case wire::Filter::kName:
        filters.emplace_back(filter::Name{test.name(), negated});
        break;
      case wire::Filter::kGamemode:
        filters.emplace_back(filter::Mode{static_cast<GameMode>(test.gamemode() & 3), negated});
        break;
      case wire::Filter::kTeam:
        filters.emplace_back(
            filter::InTeam{SymbolUnlessEmpty(SymbolKind::kTeam, test.team()), negated});
        break;
      case wire::Filter::kTag:
        filters.emplace_back(
            filter::HasTag{SymbolUnlessEmpty(SymbolKind::kTag, test.tag()), negated});
        break;
      case wire::Filter::kType: {
        const std::optional<EntityType> type = FindEntityType(test.type());
        if (!type && IsNewerName("entity_type", test.type(), world_.rules)) {
          filters.emplace_back(filter::NewerType{test.type(), negated});
          break;
        }
        if (!type) return Malformed("it names an unknown entity type");
        filters.emplace_back(filter::Type{*type, negated});
        if (!negated) bound_.type = type;
        break;
      }
      case wire::Filter::kTypeTag:
        filters.emplace_back(TypesTagged(test.type_tag(), negated));
        break;
      case wire::Filter::kNbt: {
        absl::StatusOr<nbt::Compound> pattern = nbt::ReadBinary(test.nbt());
        if (!pattern.ok()) return Malformed("its NBT cannot be read");
        filters.emplace_back(filter::Nbt{*std::move(pattern), negated});
        break;
      }
      case wire::Filter::kScores:
        for (const auto& entry : test.scores().entries()) {
          filters.emplace_back(filter::ScoreIn{resolve_(SymbolKind::kObjective, entry.objective()),
                                               BindRange(entry.range())});
        }
        break;
      case wire::Filter::kAdvancements:
        for (const auto& entry : test.advancements().entries()) {
          filters.emplace_back(
              filter::Advancement{entry.id(),
                                  entry.has_done() ? std::optional(entry.done()) : std::nullopt,
                                  {entry.criteria().begin(), entry.criteria().end()}});
        }
        break;
      case wire::Filter::kPredicate:
        filters.emplace_back(filter::Predicate{PredicateNamed(test.predicate()), negated});
        break;
      case wire::Filter::kXRotation:
        filters.emplace_back(BindAngle(&Rotation::pitch, test.x_rotation()));
        break;
      case wire::Filter::kYRotation:
        filters.emplace_back(BindAngle(&Rotation::yaw, test.y_rotation()));
        break;
      case wire::Filter::kLevel:
        filters.emplace_back(filter::XpLevel{BindRange(test.level())});
        break;
      case wire::Filter::kBox:
        bound_.box = {OffsetOf(test.box().min()), OffsetOf(test.box().max())};
        filters.emplace_back(filter::InBox{});
        break;
      case wire::Filter::kDistance: {
        const wire::DoubleRange& range = test.distance();
        bound_.distance_squared = {range.min() * range.min(),
                                   range.has_max() ? range.max() * range.max() : HUGE_VAL};
        filters.emplace_back(filter::InDistance{});
        break;
      }
      case wire::Filter::TEST_NOT_SET:
        return Malformed("a filter is empty");
    }
    return absl::OkStatus();
  }

  std::optional<Symbol> SymbolUnlessEmpty(SymbolKind kind, std::string_view name) const {
    return name.empty() ? std::nullopt : std::optional(resolve_(kind, name));
  }

  std::shared_ptr<const EntityPredicate> PredicateNamed(const std::string& id) {
    if (world_.packs && world_.packs->entity_predicates.contains(id)) {
      const auto& predicate = world_.packs->entity_predicates.at(id);
      bound_.draws |= predicate->draws;
      return predicate;
    }
    if (GapOfMissingFile(world_, "predicate", id))
      bound_.unmodelled.push_back({Unmodelled::Kind::kPredicate, id});
    return nullptr;
  }

  // An unknown tag is empty.
  filter::TypeTag TypesTagged(const std::string& id, bool negated) {
    const FoundTag found = FindTag(world_, "entity_type", id);
    if (found.gap) bound_.unmodelled.push_back(*found.gap);
    EntityTypeSet types;
    for (size_t type = 0; found.tag && type < types.size(); ++type)
      types[type] = found.tag->Has(type);
    return {types, negated, found.tag};
  }

  const World& world_;
  SymbolResolver resolve_;
  BoundPlan bound_;
};

}  // namespace

absl::StatusOr<BoundPlan> BindPlan(const wire::Plan& plan, World& world) {
  const auto intern = [&](SymbolKind kind, std::string_view name) {
    return world.symbols.Intern(kind, name);
  };
  return PlanBinder(world, intern).Bind(plan);
}

absl::StatusOr<BoundPlan> BindPlanOnce(const wire::Plan& plan, const World& world) {
  const auto find = [&](SymbolKind kind, std::string_view name) {
    return world.symbols.Find(kind, name);
  };
  return PlanBinder(world, find).Bind(plan);
}

}  // namespace tickscope::world
