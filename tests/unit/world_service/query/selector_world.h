#pragma once

#include <map>
#include <random>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "common/nbt/binary.h"
#include "tests/unit/world_service/query/query_world.h"
#include "world_service/state/entity_predicate.h"
#include "world_service/state/parts/player.h"
#include "world_service/state/player_list.h"

namespace tickscope::world {

// A world drawn from one selector's own tags, types, scores and so on. Each entity is made to pass
// every filter but, in most of them, one or two.
class SelectorWorld : public QueryWorld {
 public:
  SelectorWorld(const internal::v1::Plan& plan, uint32_t seed) : plan_(plan), draws_(seed) {
    for (uint64_t number = 1; number <= 24; ++number) AddOne(number);
  }

  // What a run can be told from another by.
  struct Outcome {
    std::vector<EntityHandle> matches;
    // Each test of a predicate, in order.
    std::vector<std::pair<std::string, EntityHandle>> predicate_tests;
    int32_t next_draw = 0;

    bool operator==(const Outcome&) const = default;
  };

  // A pack's tags of types all hold zombies and players here, and each predicate is a coin.
  Outcome OutcomeOf(const internal::v1::Plan& plan, EntityHandle executor) {
    Outcome outcome;
    BoundPlan bound = BindPlanOnce(plan, world).value();
    auto written = plan.filters().begin();
    for (Filter& test : bound.filters) {
      if (auto* tag = std::get_if<filter::TypeTag>(&test); tag != nullptr && !tag->tag) {
        tag->types.set(static_cast<size_t>(EntityTypeNamed("zombie")));
        tag->types.set(static_cast<size_t>(kPlayerType));
      } else if (auto* named = std::get_if<filter::Predicate>(&test)) {
        while (!written->has_predicate()) ++written;
        const auto toss = [&outcome, id = (written++)->predicate()](Actor tested,
                                                                    JavaRandom& random) {
          outcome.predicate_tests.emplace_back(id, tested.handle());
          return random.NextInt(2) == 0;
        };
        named->predicate = std::make_shared<EntityPredicate>(EntityPredicate{toss, true});
      }
    }
    JavaRandom random(7);
    SelectAsTheGameDoes({world, {.executor = executor}, random, simulation.unmodelled}, bound,
                        outcome.matches);
    outcome.next_draw = random.NextInt(1 << 30);
    return outcome;
  }

  std::vector<EntityHandle> entities;

 private:
  using Wire = internal::v1::Filter;

  int Below(int bound) { return static_cast<int>(draws_() % bound); }
  double Between(double low, double high) { return low + (high - low) * (Below(8) + 0.5) / 8; }
  // Whether the entity is to pass the next test.
  bool Fits() { return Below(plan_.filters_size() + 2) != 0; }
  bool Has(const Wire& filter) { return Fits() != filter.negated(); }

  std::string ChooseType() {
    const bool of_players = plan_.route() == internal::v1::Plan::SERVER_PLAYER_LIST ||
                            plan_.route() == internal::v1::Plan::DIMENSION_PLAYER_LIST;
    std::string type = of_players || Below(4) == 0 ? "minecraft:player" : "minecraft:zombie";
    for (const Wire& filter : plan_.filters()) {
      if (filter.has_type() && Has(filter)) return filter.type();
      if (!filter.has_type_tag()) continue;
      const EntityTypeSet* members = FindEntityTypeTag(filter.type_tag());
      if (!Has(filter)) return "minecraft:cow";
      for (size_t member = 0; members != nullptr && member < members->size(); ++member) {
        if ((*members)[member] && !of_players) type = kEntityTypeNames[member];
      }
    }
    return type;
  }

  Vec3 ChoosePosition() {
    Vec3 offset{Between(-20, 20), Between(-20, 20), Between(-20, 20)};
    for (const Wire& filter : plan_.filters()) {
      const auto& box = filter.box();
      if (filter.has_box()) {
        offset = {Between(box.min().x(), box.max().x()), Between(box.min().y(), box.max().y()),
                  Between(box.min().z(), box.max().z())};
        if (!Fits()) offset.x = box.max().x() + Below(2);
      } else if (const auto& range = filter.distance(); filter.has_distance()) {
        const double most = range.has_max() ? range.max() : range.min() + 30;
        offset = StepOf(static_cast<Direction>(Below(6))) *
                 (Fits() ? Between(range.min(), most) : most + 0.25);
      }
    }
    return Vec3{plan_.x(), plan_.y(), plan_.z()} + offset;
  }

  void AddOne(uint64_t number) {
    const std::string type = ChooseType();
    const Vec3 at = ChoosePosition();
    nbt::Compound data;
    std::string name = fmt::format("P{}", number);
    Rotation rotation;
    for (const Wire& filter : plan_.filters()) {
      if (filter.has_nbt() && Has(filter)) nbt::Merge(nbt::ReadBinary(filter.nbt()).value(), data);
      if (filter.has_name() && Has(filter)) data.Set("CustomName", filter.name());
      if (filter.has_x_rotation()) rotation.pitch = filter.x_rotation().min() - (Fits() ? 0 : 1);
      if (filter.has_y_rotation()) rotation.yaw = filter.y_rotation().min() - (Fits() ? 0 : 1);
    }
    data.Set("Pos", nbt::List{at.x, at.y, at.z});
    if (!data.Contains("Rotation")) data.Set("Rotation", nbt::List{rotation.yaw, rotation.pitch});
    EntityHandle entity;
    if (type == "minecraft:player") {
      entity = JoinPlayer(simulation, {{0, number}, name, data}).value();
    } else {
      data.Set("id", type);
      const absl::StatusOr<EntityHandle> added =
          AddEntity(Level(simulation, Below(12) == 0 ? kEnd : kOverworld), data);
      if (!added.ok()) return;
      entity = *added;
    }
    entities.push_back(entity);
    for (const Wire& filter : plan_.filters()) Dress(entity, filter);
  }

  void Dress(EntityHandle entity, const Wire& filter) {
    EntityStore& store = world.entities;
    Scoreboard& scoreboard = world.scoreboard;
    if (filter.has_tag() && Has(filter) != filter.tag().empty())
      store.AddTag(entity, world.symbols.Intern(SymbolKind::kTag,
                                                filter.tag().empty() ? "any" : filter.tag()));
    if (filter.has_team() && Has(filter) != filter.team().empty()) {
      const Symbol team =
          world.symbols.Intern(SymbolKind::kTeam, filter.team().empty() ? "any" : filter.team());
      scoreboard.AddTeam(team, {});
      scoreboard.SetTeam(store, scoreboard.Intern(store, entity), team);
    }
    for (const auto& entry : filter.scores().entries()) {
      const Symbol objective = world.symbols.Intern(SymbolKind::kObjective, entry.objective());
      scoreboard.AddObjective(objective, {});
      const bool fits = Fits();
      if (!fits && Below(2) == 0) continue;
      scoreboard.ScoreFor(store, scoreboard.Intern(store, entity), objective).value =
          Near(entry.range(), fits);
    }
    Player* player = store.player(entity);
    if (player == nullptr) return;
    if (filter.has_level()) player->xp_level = Near(filter.level(), Fits());
    if (filter.has_gamemode())
      player->game_mode = static_cast<GameMode>((filter.gamemode() + (Has(filter) ? 0 : 1)) % 4);
    for (const auto& entry : filter.advancements().entries()) {
      world.advancements.try_emplace(entry.id());
      AdvancementProgress& progress = player->advancements[entry.id()];
      progress.done = entry.done() == Fits();
      for (const auto& [criterion, met] :
           std::map<std::string, bool>(entry.criteria().begin(), entry.criteria().end())) {
        if (met == Fits()) progress.met_criteria.insert(criterion);
      }
    }
  }

  // On an end of the range, or just outside it.
  static int32_t Near(const internal::v1::IntRange& range, bool inside) {
    const int64_t step = inside ? 0 : 1;
    return static_cast<int32_t>(range.has_min() ? range.min() - step : range.max() + step);
  }

  const internal::v1::Plan& plan_;
  std::mt19937 draws_;
};

}  // namespace tickscope::world
