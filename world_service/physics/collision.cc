#include "world_service/physics/collision.h"

#include <tuple>

#include "world_service/physics/block_reader.h"
#include "world_service/physics/entity_actions.h"
#include "world_service/physics/entity_search.h"
#include "world_service/state/section_cursor.h"

namespace tickscope::world {
namespace {

// Beyond this, a move gathers its obstacles piece by piece instead of from its whole bounds.
constexpr double kLongMove = 8;

const std::vector<EntityType>& SolidTypes() {
  static const std::vector<EntityType> kSolid = [] {
    std::vector<EntityType> types = {EntityTypeNamed("shulker"), EntityTypeNamed("happy_ghast")};
    for (size_t type = 0; type < kEntityTypeCount; ++type) {
      if (kEntityTypeNames[type].ends_with("_boat") || kEntityTypeNames[type].ends_with("_raft"))
        types.push_back(static_cast<EntityType>(type));
    }
    return types;
  }();
  return kSolid;
}

// Most worlds have nothing solid, and in a pile of items the few solid things are quicker to test
// one by one than the pile is.
bool AreSolidsFewerThanNeighbours(const EntityTable& table, const SectionRange& searched) {
  size_t solids = 0;
  for (const EntityType type : SolidTypes()) solids += table.RowsOf(type).size();
  size_t neighbours = 0;
  return solids == 0 || !ForEachSection(table.sections, searched,
                                        [&](SectionKey, const SectionIndex::Section& section) {
                                          neighbours += section.members.size();
                                          return neighbours < 8 * solids;
                                        });
}

void AddEntities(Level level, const Aabb& box, Actor mover, Obstacles& obstacles) {
  const bool any_pushable = mover && mover.behaviour().stopped_by_pushables;
  const auto consider = [&](Actor other) {
    if ((Asks<&EntityBehaviour::solid>(other) || (any_pushable && IsPushable(other))) &&
        !other.IsSpectator() && !(mover && mover.SharesStackWith(other)))
      obstacles.AddBox(other.box());
    return false;
  };
  const Aabb grown = box.GrownBy(1e-7);
  const SectionRange searched = SectionsSearchedFor(grown);
  const EntityTable& table = level.world().entities.table(level.id());
  if (any_pushable || !AreSolidsFewerThanNeighbours(table, searched)) {
    FirstEntityIn(level, grown, consider);
    return;
  }
  for (const EntityType type : SolidTypes()) {
    if (table.RowsOf(type).empty()) continue;
    table.RowsOf(type).ForEach([&](Row row) {
      const Vec3 position = table.PositionOf(row);
      if (table.ShapeOf(row).At(position).Overlaps(grown) &&
          searched.Contains(SectionKey::Of(position).Coordinates()))
        consider({level.simulation(), table.handles[row]});
    });
  }
}

// The border holds only what is inside it, or barely outside.
void AddBorder(Actor mover, const Aabb& box, Obstacles& obstacles) {
  constexpr double kEdge = Border::kMaxSize / 2;
  constexpr double kFar = 1e18;
  const Border& border = mover.level().dimension().border;
  const Vec3 centre{border.center_x, 0, border.center_z};
  const Vec3 position = mover.position();
  const double margin = std::max({box.Size().x, box.Size().z, 1.0});
  Aabb inside{{-kFar, -kFar, -kFar}, {kFar, kFar, kFar}};
  const Aabb everything = inside;
  double distance = kFar;
  for (const Axis axis : {Axis::kX, Axis::kZ}) {
    inside.min[axis] = std::max(centre[axis] - border.size / 2, -kEdge);
    inside.max[axis] = std::min(centre[axis] + border.size / 2, kEdge);
    distance =
        std::min({distance, position[axis] - inside.min[axis], inside.max[axis] - position[axis]});
  }
  if (distance >= margin * 2 || distance < -margin) return;
  for (const Axis axis : {Axis::kX, Axis::kZ}) {
    Aabb low = everything;
    Aabb high = everything;
    low.max[axis] = std::floor(inside.min[axis]);
    high.min[axis] = std::ceil(inside.max[axis]);
    obstacles.AddBox(low);
    obstacles.AddBox(high);
  }
}

Obstacles ObstaclesIn(Level level, const Aabb& box, Actor mover) {
  Obstacles obstacles;
  AddEntities(level, box, mover, obstacles);
  if (mover) AddBorder(mover, box, obstacles);
  obstacles.AddBlocksIn(level, box, mover);
  return obstacles;
}

// `limit` takes a box, an axis and a distance, and gives how much of that is free.
template <typename Limit>
Vec3 Slide(const Aabb& box, const Vec3& wanted, Limit limit) {
  Vec3 made;
  for (const Axis axis : AxesInOrder(wanted)) {
    if (wanted[axis] != 0) made[axis] = limit(box.MovedBy(made), axis, wanted[axis]);
  }
  return made;
}

Vec3 SlideAmong(const Obstacles& obstacles, const Aabb& box, const Vec3& wanted) {
  return Slide(box, wanted, [&](const Aabb& at, Axis axis, double distance) {
    return obstacles.Limit(at, axis, distance);
  });
}

double LimitLongMove(Actor entity, const Aabb& box, Axis axis, double wanted) {
  const int pieces = static_cast<int>(std::ceil(std::abs(wanted) / kLongMove));
  Vec3 piece;
  piece[axis] = wanted / pieces;
  for (int index = 0; index < pieces; ++index) {
    const Obstacles obstacles =
        ObstaclesIn(entity.level(), box.MovedBy(piece * index).SweptBy(piece), entity);
    const double free = obstacles.Limit(box, axis, wanted);
    if (std::abs(free) <= std::abs(piece[axis]) * (index + 1) && free != wanted) return free;
  }
  return wanted;
}

// `made` is the move without a step.
Vec3 StepUp(Actor entity, const Vec3& wanted, const Vec3& made, float step_height) {
  const bool lands = wanted.y < 0 && made.y != wanted.y;
  if (!lands && !entity->on_ground) return made;
  const Aabb start = entity.box();
  const Aabb base = lands ? start.MovedBy({0, made.y, 0}) : start;
  const Obstacles obstacles = ObstaclesIn(
      entity.level(), base.SweptBy(wanted.WithY(step_height)).SweptBy({0, lands ? 0 : -1e-5F, 0}),
      entity);
  absl::InlinedVector<float, 16> heights;
  for (const Obstacles::Obstacle& obstacle : obstacles.all()) {
    for (const double face : {obstacle.box.min.y, obstacle.box.max.y}) {
      const auto height = static_cast<float>(face - base.min.y);
      if (height >= 0 && height <= step_height && height != static_cast<float>(made.y))
        heights.push_back(height);
    }
  }
  std::ranges::sort(heights);
  heights.erase(std::ranges::unique(heights).begin(), heights.end());
  for (const float height : heights) {
    const Vec3 stepped = SlideAmong(obstacles, base, wanted.WithY(height));
    if (stepped.HorizontalSquared() > made.HorizontalSquared())
      return stepped - Vec3{0, start.min.y - base.min.y, 0};
  }
  return made;
}

}  // namespace

bool IsFreeOfBlocks(Level level, const Aabb& box, Actor mover) {
  Obstacles obstacles;
  obstacles.AddBlocksIn(level, box, mover);
  return obstacles.all().empty();
}

bool IsFree(Level level, const Aabb& box, Actor mover) {
  return !ObstaclesIn(level, box, mover).AnyOverlaps(box);
}

Vec3 Collide(Actor entity, const Vec3& wanted) {
  if (wanted.LengthSquared() == 0) return wanted;
  const Aabb box = entity.box();
  if (wanted.Length() > 4 * kLongMove) {
    return Slide(box, wanted, [&](const Aabb& at, Axis axis, double distance) {
      return LimitLongMove(entity, at, axis, distance);
    });
  }
  const Vec3 made =
      SlideAmong(ObstaclesIn(entity.level(), box.SweptBy(wanted), entity), box, wanted);
  const auto step_height = entity.behaviour().step_height;
  if (step_height == nullptr || (made.x == wanted.x && made.z == wanted.z)) return made;
  const float height = step_height(entity);
  return height > 0 ? StepUp(entity, wanted, made, height) : made;
}

std::optional<BlockPos> FindSupport(Actor entity, const Aabb& box) {
  const Level level = entity.level();
  const Vec3 position = entity.position();
  std::optional<BlockPos> support;
  double least = std::numeric_limits<double>::infinity();
  BlockReader(level).ForEach(CellsOf(box.SweptBy({0, -1, 0})), [&](BlockPos pos, BlockState state) {
    const double distance = DistanceSquared(CentreOf(pos), position);
    if (distance > least || (distance == least && std::tie(pos.y, pos.z, pos.x) <
                                                      std::tie(support->y, support->z, support->x)))
      return;
    Obstacles shape;
    shape.AddBlock({level, pos, state}, entity);
    if (!shape.AnyOverlaps(box)) return;
    support = pos;
    least = distance;
  });
  return support;
}

std::optional<double> TopOfShape(const Block& block, Actor mover) {
  Obstacles shape;
  shape.AddBlock(block, mover);
  std::optional<double> top;
  for (const Obstacles::Obstacle& obstacle : shape.all())
    top = std::max(top, std::optional(obstacle.box.max.y - block.pos.y));
  return top;
}

}  // namespace tickscope::world
