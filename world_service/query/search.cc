#include "world_service/query/search.h"

#include <algorithm>
#include <utility>

#include "world_service/state/entity_identity.h"
#include "world_service/state/entity_nbt.h"
#include "world_service/state/entity_predicate.h"
#include "world_service/state/entity_traits.h"
#include "world_service/state/pack_tags.h"
#include "world_service/state/parts/player.h"

namespace tickscope::world {
namespace {

bool Satisfies(const QueryContext& context, EntityHandle handle, const EntityPredicate& predicate) {
  if (context.simulation != nullptr) {
    const Actor entity(*context.simulation, handle);
    return predicate.holds(entity, entity.level().dimension().random);
  }
  // A predicate changes nothing but the generator that it is given.
  Simulation reading(const_cast<World&>(context.world), predicate.hooks);
  const bool holds = predicate.holds({reading, handle}, context.random);
  for (const auto& [gap, count] : reading.unmodelled.counts())
    context.unmodelled.NotePresent(gap.kind, gap.name, count);
  return holds;
}

struct FilterTest {
  const Search& search;
  const World& world;
  const EntityTable& table;
  Row row;

  EntityHandle entity() const { return table.handles[row]; }
  const Player* player() const { return world.entities.player(entity()); }

  bool operator()(filter::Alive /*unused*/) const {
    return table.alive.Contains(row) ||
           (!table.listed.Contains(row) && world.entities.IsAlive(entity()));
  }
  bool operator()(const filter::Name& test) const {
    return (PlainName(world, entity()) == test.name) != test.negated;
  }
  // What is not a player fails, negated or not.
  bool operator()(const filter::Mode& test) const {
    return player() != nullptr && (player()->game_mode == test.mode) != test.negated;
  }
  bool operator()(const filter::InTeam& test) const {
    const Symbol team = TeamOf(world, entity());
    return (team == Symbol::kNone ? !test.team : team == test.team) != test.negated;
  }
  bool operator()(const filter::HasTag& test) const {
    const std::span<const Symbol> tags = world.entities.tags(entity());
    return (test.tag ? std::ranges::find(tags, *test.tag) != tags.end() : tags.empty()) !=
           test.negated;
  }
  bool operator()(const filter::Type& test) const {
    return (table.types[row] == test.type) != test.negated;
  }
  bool operator()(const filter::NewerType& test) const {
    return (world.entities.TypeId(table.types[row]) == test.id) != test.negated;
  }
  bool operator()(const filter::TypeTag& test) const {
    const EntityType type = table.types[row];
    if (IsKnownType(type)) return test.types[static_cast<size_t>(type)] != test.negated;
    return (test.tag && HasUnnumbered(world.rules, *test.tag, "entity_type",
                                      world.entities.TypeId(type), search.context.unmodelled)) !=
           test.negated;
  }
  bool operator()(const filter::Nbt& test) const {
    return MatchesNbt(world, entity(), test.pattern, search.context.unmodelled) != test.negated;
  }
  bool operator()(const filter::ScoreIn& test) const {
    const Score* score =
        world.scoreboard.FindScore(world.entities.holder(entity()), test.objective);
    return score != nullptr && test.range.Contains(score->value);
  }
  bool operator()(const filter::Advancement& test) const {
    return player() != nullptr &&
           test.Passes(search.context.world, *player(), search.context.unmodelled);
  }
  bool operator()(const filter::Predicate& test) const {
    return test.predicate && Satisfies(search.context, entity(), *test.predicate) != test.negated;
  }
  bool operator()(const filter::Angle& test) const {
    const float angle = WrapDegrees(table.rotations[row].*test.angle);
    return test.min <= test.max ? angle >= test.min && angle <= test.max
                                : angle >= test.min || angle <= test.max;
  }
  bool operator()(const filter::XpLevel& test) const {
    return player() != nullptr && test.range.Contains(player()->xp_level);
  }
  bool operator()(filter::InBox /*unused*/) const { return search.MeetsBox(table, row); }
  bool operator()(filter::InDistance /*unused*/) const {
    return search.plan.distance_squared->Contains(search.DistanceSquared(table, row));
  }
};

}  // namespace

Search::Search(const QueryContext& context, const BoundPlan& plan)
    : context(context),
      entities(context.world.entities),
      plan(plan),
      origin{plan.x.value_or(context.source.position.x), plan.y.value_or(context.source.position.y),
             plan.z.value_or(context.source.position.z)},
      box(plan.box.value_or(Aabb{}).MovedBy(origin)) {
  for (const Unmodelled& gap : plan.unmodelled) context.unmodelled.NotePresent(gap.kind, gap.name);
}

bool Search::Passes(const Filter& filter, const EntityTable& table, Row row) const {
  return std::visit(FilterTest{*this, context.world, table, row}, filter);
}

uint64_t Search::SlicesLookedUp(std::span<const EntityHandle> matches) const {
  if (plan.route != BoundPlan::Route::kSectionWalk) return 0;
  const SectionRange range = SectionsSearchedFor(box);
  int64_t last = range.max.x;
  if (plan.sort == BoundPlan::Sort::kArbitrary && matches.size() == plan.limit) {
    const EntityHandle dragon = entities.whole(matches.back());
    last = SectionKey::Of(entities.position(dragon ? dragon : matches.back())).x;
  }
  return last - range.min.x + 1;
}

void Shuffle(std::vector<EntityHandle>& matches, JavaRandom& random) {
  for (auto count = static_cast<int32_t>(matches.size()); count > 1; --count) {
    std::swap(matches[count - 1], matches[random.NextInt(count)]);
  }
}

}  // namespace tickscope::world
