#include "world_service/ai/navigation.h"

#include <algorithm>

#include "world_service/ai/paths/find_path.h"
#include "world_service/ai/species.h"
#include "world_service/blocks/behaviour.h"
#include "world_service/light/light.h"
#include "world_service/state/parts/monsters.h"
#include "world_service/state/vitals.h"

namespace tickscope::world {
namespace {

constexpr int64_t kTicksBetweenRepaths = 20;

int32_t LongestDrop(const Agent& agent) {
  constexpr int32_t kHarmless = 3;
  if (!agent.Target()) return kHarmless;
  if (agent.species.daring != nullptr) return kHarmless + agent.species.daring(agent);
  const int32_t steps_below_hard = 3 - static_cast<int32_t>(agent.self.world().difficulty);
  const auto spare_health =
      static_cast<int32_t>(agent.living.health - MaxHealth(agent.self) * 0.33F);
  return kHarmless + std::max(spare_health - 4 * steps_below_hard, 0);
}

Walker WalkerOf(const Agent& agent) {
  const Actor self = agent.self;
  const auto* zombie = self.Find<Zombie>();
  return {.position = self.position(),
          .box = self.box(),
          .width = self.width(),
          .height = self.height(),
          .step_height = static_cast<float>(agent.Value(AttributeNamed("step_height"))),
          .max_drop = LongestDrop(agent),
          .on_ground = self->on_ground,
          .in_water = self->contact.in_water,
          .floats = agent.species.floats,
          .opens_doors = zombie != nullptr && zombie->breaks_doors,
          .penalties = agent.species.penalties};
}

// A goal in the air drops to the ground, and one in the ground rises out of it.
BlockPos OnSurface(Terrain& terrain, BlockPos pos) {
  if (IsAir(terrain.BlockAt(pos))) {
    BlockPos below{pos.x, std::min(pos.y - 1, terrain.max_y()), pos.z};
    while (below.y >= terrain.min_y() && IsAir(terrain.BlockAt(below))) --below.y;
    if (below.y >= terrain.min_y()) return below.Above();
    pos.y = std::max(pos.y + 1, terrain.min_y());
    while (pos.y <= terrain.max_y() && IsAir(terrain.BlockAt(pos))) ++pos.y;
  }
  while (IsSolid(terrain.BlockAt(pos))) ++pos.y;
  return pos;
}

// `path` may be the mob's own.
bool PlanOwnPath(const Agent& agent, BlockPos goal, int32_t slack, Path& path) {
  constexpr Attribute kFollowRange = AttributeNamed("follow_range");
  constexpr float kLeastRange = 16;
  Navigation& navigation = agent.mind.navigation;
  if (agent.species.climbs) navigation.climb_goal = goal;
  Terrain terrain(agent.level());
  if (!agent.level().dimension().IsLoaded(goal) || agent.self.position().y < terrain.min_y() ||
      !HasFooting(agent.self)) {
    return false;
  }
  goal = OnSurface(terrain, goal);
  if (!navigation.path.done() && navigation.goal == goal) {
    path = navigation.path;
    return true;
  }
  const auto base_range = static_cast<float>(agent.living.attributes.Base(kFollowRange));
  FindPath(terrain, WalkerOf(agent),
           {.target = goal,
            .slack = slack,
            .range = std::max(static_cast<float>(agent.FollowRange()), kLeastRange),
            .budget = FloorToInt(std::clamp(base_range, kLeastRange, 2048.0F) * 16)},
           path);
  navigation.goal = goal;
  navigation.slack = slack;
  navigation.progress.node = {};
  navigation.progress.node_ticks = 0;
  navigation.progress.node_tick_limit = 0;
  return true;
}

// It walks over the rim of a cauldron, and not through it.
void LiftOverCauldrons(Level level, std::vector<PathNode>& nodes) {
  static const BlockTag kCauldrons = *FindBlockTag("cauldrons");
  Terrain terrain(level);
  for (size_t index = 0; index < nodes.size(); ++index) {
    if (!HasTag(BlockOf(terrain.BlockAt(nodes[index].pos)), kCauldrons)) continue;
    const int32_t rim = ++nodes[index].pos.y;
    if (index + 1 < nodes.size()) nodes[index + 1].pos.y = std::max(nodes[index + 1].pos.y, rim);
  }
}

void KeepToShade(Actor mob, std::vector<PathNode>& nodes) {
  const Level level = mob.level();
  if (SeesSky(level, BlockAt(mob.position() + Vec3{0, 0.5, 0}))) return;
  nodes.erase(std::ranges::find_if(
                  nodes, [level](const PathNode& node) { return SeesSky(level, node.pos); }),
              nodes.end());
}

Path& ScratchPath() {
  thread_local Path path;
  return path;
}

bool IsNearPath(const Vec3& position, const Path& path, BlockPos changed) {
  const Vec3 middle = (LowCorner(path.nodes.back().pos) + position) * 0.5;
  const auto nodes_left = static_cast<double>(path.nodes.size() - path.next);
  return DistanceSquared(CentreOf(changed), middle) < nodes_left * nodes_left;
}

}  // namespace

bool HasFooting(Actor mob) {
  return mob->on_ground || mob->contact.in_water || mob.IsInLava() || mob.vehicle();
}

bool PlanPath(const Agent& agent, BlockPos goal, int32_t slack, Path& path) {
  return PlanOwnPath(agent.Legs(), goal, slack, path);
}

bool FollowPath(const Agent& agent, const Path& path, double pace) {
  const Agent legs = agent.Legs();
  Navigation& navigation = legs.mind.navigation;
  // The same nodes again do not send it back to their start.
  if (!std::ranges::equal(path.nodes, navigation.path.nodes, {}, &PathNode::pos, &PathNode::pos))
    navigation.path = path;
  if (navigation.path.done()) return false;
  LiftOverCauldrons(legs.level(), navigation.path.nodes);
  if (navigation.avoids_sun) KeepToShade(legs.self, navigation.path.nodes);
  if (navigation.path.nodes.empty()) return false;
  navigation.pace = pace;
  navigation.progress.checked_at_tick = navigation.progress.ticks;
  navigation.progress.checked_at = legs.self.position();
  return true;
}

bool WalkTo(const Agent& agent, const Vec3& point, double pace) {
  if (PlanPath(agent, BlockAt(point), 1, ScratchPath()))
    return FollowPath(agent, ScratchPath(), pace);
  StopWalking(agent);
  return false;
}

bool WalkTo(const Agent& agent, Actor other, double pace) {
  const Agent legs = agent.Legs();
  if (PlanOwnPath(legs, other.block_pos(), legs.species.climbs ? 0 : 1, ScratchPath()))
    return FollowPath(agent, ScratchPath(), pace);
  if (legs.species.climbs) legs.mind.navigation.pace = pace;
  return legs.species.climbs;
}

void StopWalking(const Agent& agent) { agent.Legs().mind.navigation.path.Clear(); }

bool IsWalking(const Agent& agent) { return !agent.Legs().mind.navigation.path.done(); }

void Repath(const Agent& agent) {
  Navigation& navigation = agent.mind.navigation;
  const int64_t now = agent.self.world().game_time;
  navigation.repath_due = now - navigation.repath_time <= kTicksBetweenRepaths;
  if (navigation.repath_due || !navigation.goal) return;
  navigation.repath_time = now;
  navigation.path.Clear();
  PlanOwnPath(agent, *navigation.goal, navigation.slack, navigation.path);
}

void RepathAround(Level level, BlockPos changed) {
  const EntityStore& entities = level.world().entities;
  const EntityTable& table = entities.table(level.id());
  if (table.HoldsOnlyMarkers()) return;
  for (const EntityType type : TypesWithGoals()) {
    table.RowsOf(type).ForEach([&](Row row) {
      const Vec3 position = table.PositionOf(row);
      const Navigation& navigation =
          entities.entity(table.handles[row]).parts.Find<Mind>()->navigation;
      if (!navigation.path.done() && !navigation.repath_due &&
          IsNearPath(position, navigation.path, changed))
        Repath(Agent({level.simulation(), table.handles[row]}));
    });
  }
}

}  // namespace tickscope::world
