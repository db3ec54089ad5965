#include "tests/bench/standard_mix.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "selector_service/plan/compile_selector.h"
#include "world_service/state/entity_identity.h"
#include "world_service/state/entity_lifecycle.h"

namespace tickscope::bench {
namespace {

constexpr std::array<std::string_view, 20> kTypes = {
    "marker",       "item_display", "armor_stand",   "item",     "zombie",
    "text_display", "interaction",  "block_display", "skeleton", "cow",
    "pig",          "sheep",        "chicken",       "creeper",  "spider",
    "villager",     "arrow",        "slime",         "bat",      "area_effect_cloud"};

struct Shape {
  std::string_view options;
  // Of all selectors that search, in per cent, as the mean of ten packs' own shares.
  double share;
};
constexpr std::array<Shape, 16> kShapes = {{
    {"@e tag type", 6.2},
    {"@e distance limit sort tag type", 5.9},
    {"@n limit sort tag", 4.0},
    {"@n tag", 2.1},
    {"@n limit scores sort tag", 2.0},
    {"@e distance tag type", 1.8},
    {"@e type", 1.5},
    {"@e limit sort tag type", 1.4},
    {"@n distance tag", 1.3},
    {"@e distance limit tag type", 1.3},
    {"@e tag", 1.2},
    {"@e limit tag type", 1.1},
    {"@e box tag type", 1.0},
    {"@n distance tag type", 0.8},
    {"@e limit name tag type", 0.7},
    {"@e distance limit nbt sort type", 0.7},
}};

}  // namespace

std::discrete_distribution<int> StandardMix::Zipf(int count) {
  std::vector<double> weights(count);
  for (int rank = 0; rank < count; ++rank) weights[rank] = 1.0 / (rank + 1);
  return {weights.begin(), weights.end()};
}

std::vector<std::string_view> StandardMix::Shapes() {
  std::vector<std::string_view> shapes(kShapes.size());
  std::ranges::transform(kShapes, shapes.begin(), &Shape::options);
  return shapes;
}

StandardMix::StandardMix(size_t entities) {
  world::Simulation simulation(world_);
  world_.scoreboard.AddObjective(world_.symbols.Intern(world::SymbolKind::kObjective, "id"), {});
  while (entities_.size() < entities) AddEntity(simulation);
}

void StandardMix::AddEntity(world::Simulation& simulation) {
  const Vec3 at = DrawPosition();
  const nbt::Compound data = {{"id", kTypes[types_(draws_)]},
                              {"Pos", nbt::List{at.x, at.y, at.z}},
                              {"OnGround", draws_() % 2 == 0}};
  const world::EntityHandle entity =
      world::AddEntity({simulation, world::kOverworld}, data).value();
  while (world_.entities.tags(entity).size() < 2) world_.entities.AddTag(entity, DrawTag());
  world_.scoreboard
      .ScoreFor(world_.entities, world_.scoreboard.Intern(world_.entities, entity),
                world_.symbols.Find(world::SymbolKind::kObjective, "id"))
      .value = static_cast<int32_t>(draws_() % 10);
  entities_.push_back(entity);
}

double StandardMix::DrawBetween(double low, double high) {
  return std::uniform_real_distribution(low, high)(draws_);
}

Vec3 StandardMix::DrawPosition() {
  return {DrawBetween(-256, 256), DrawBetween(0, 64), DrawBetween(-256, 256)};
}

// The packs' upper bounds of `distance`, by their shares. "Over 64" is taken to end at 256.
double StandardMix::DrawRadius() {
  constexpr std::array<double, 6> kEdges = {0.01, 1, 4, 16, 64, 256};
  const int band = std::discrete_distribution<int>({35.2, 20.0, 20.4, 13.0, 11.4})(draws_);
  return DrawBetween(kEdges[band], kEdges[band + 1]);
}

world::Symbol StandardMix::DrawTag() {
  return world_.symbols.Intern(world::SymbolKind::kTag, fmt::format("tag{}", tags_(draws_)));
}

StandardMix::Query StandardMix::DrawQuery(std::string_view shape, bool aimed) {
  const world::EntityStore& entities = world_.entities;
  const world::EntityHandle target = entities_[draws_() % entities_.size()];
  const double radius = DrawRadius();
  const auto has = [&](std::string_view option) {
    return shape.find(option) != std::string_view::npos;
  };
  std::vector<std::string> options;
  // A query that misses asks for what no entity has now, as a pack's do between uses.
  if (has("type"))
    options.push_back(fmt::format(
        "type={}", aimed || has("tag") ? entities.TypeId(entities.type(target)) : "ghast"));
  if (has("tag"))
    options.push_back(
        "tag=" + (aimed ? world_.symbols.Name(entities.tags(target)[draws_() % 2]) : "unused"));
  if (has("scores"))
    options.push_back(fmt::format("scores={{id={}}}",
                                  world_.scoreboard.ScoresOf(entities.holder(target))[0].value));
  if (has("name")) options.push_back(fmt::format("name=\"{}\"", world::PlainName(world_, target)));
  if (has("nbt"))
    options.push_back(fmt::format("nbt={{OnGround:{}}}", entities.entity(target).on_ground));
  if (has("distance")) options.push_back(fmt::format("distance=..{:.3f}", radius));
  if (has("box")) options.push_back(fmt::format("dx={0:.3f},dy={0:.3f},dz={0:.3f}", radius));
  if (has("sort")) options.emplace_back("sort=nearest");
  if (has("limit")) options.emplace_back("limit=1");
  const std::string selector = fmt::format("{}[{}]", shape.substr(0, 2), fmt::join(options, ","));

  // With no range, it runs anywhere. With one, somewhere that has the target in range.
  const auto offset = [&] { return DrawBetween(0.001, radius / 2); };
  const Vec3 origin = has("distance") || has("box")
                          ? entities.position(target) - Vec3{offset(), offset(), offset()}
                          : DrawPosition();
  return {world::BindPlan(selector::CompileSelector(selector, v1::ANY), world_).value(),
          {.position = origin}};
}

std::vector<StandardMix::Query> StandardMix::DrawQueries(size_t count) {
  std::array<double, kShapes.size()> shares{};
  std::ranges::transform(kShapes, shares.begin(), &Shape::share);
  std::discrete_distribution<size_t> shapes(shares.begin(), shares.end());
  std::vector<Query> queries;
  while (queries.size() < count)
    queries.push_back(DrawQuery(kShapes[shapes(draws_)].options, queries.size() % 10 != 9));
  return queries;
}

std::vector<StandardMix::Change> StandardMix::DrawChanges(size_t count) {
  std::vector<Change> changes(count);
  for (Change& change : changes) {
    change = {entities_[draws_() % entities_.size()], DrawPosition(),
              draws_() % 2 == 0 ? DrawTag() : world::Symbol::kNone};
  }
  return changes;
}

void StandardMix::Apply(const Change& change) {
  world::EntityStore& entities = world_.entities;
  if (change.new_tag == world::Symbol::kNone) {
    entities.SetPosition(change.entity, change.position);
  } else if (entities.AddTag(change.entity, change.new_tag)) {
    entities.RemoveTag(change.entity, entities.tags(change.entity).front());
  }
}

}  // namespace tickscope::bench
