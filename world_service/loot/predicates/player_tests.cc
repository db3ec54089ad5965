#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "common/java/trigonometry.h"
#include "common/text/id.h"
#include "world_service/loot/predicates/entity_tests.h"
#include "world_service/physics/entity_search.h"
#include "world_service/physics/rays.h"
#include "world_service/state/advancement_filter.h"
#include "world_service/state/parts/player.h"
#include "world_service/state/statistics.h"

namespace tickscope::world::loot {
namespace player_tests {
namespace {

using Within = const LootContext&;

EntityTest OfLevel(Value value) {
  return [bounds = Bounds::Of(value)](Within /*context*/, Actor player) {
    return bounds.Contains(player.Get<Player>().xp_level);
  };
}

EntityTest Fed(Value value) {
  if (!value.rules().environment_loot) return AllOf(std::vector<EntityTest>());
  return [level = Bounds::At(value, "level"), saturation = Bounds::At(value, "saturation")](
             Within /*context*/, Actor player) {
    const Player& data = player.Get<Player>();
    return level.Contains(data.food) && saturation.Contains(data.saturation);
  };
}

EntityTest InGameMode(Value value) {
  static constexpr auto kNames =
      std::to_array<std::string_view>({"survival", "creative", "adventure", "spectator"});
  return [modes = value.Each([](Value name) { return static_cast<GameMode>(name.OneOf(kNames)); })](
             Within /*context*/, Actor player) {
    return std::ranges::count(modes, player.Get<Player>().game_mode) > 0;
  };
}

EntityTest WithStatistic(Value value) {
  const std::string name = fmt::format("{}:{}", WithoutDefaultNamespace(value["type"].Id()),
                                       WithoutDefaultNamespace(value["stat"].Id()));
  return [name, statistic = FindStatistic(name), bounds = Bounds::At(value, "value")](
             Within context, Actor player) {
    if (!statistic) {
      context.unmodelled().NotePresent(Unmodelled::Kind::kMechanic, "the statistic " + name);
    } else if (player->has_all_keys || player->other_keys.Contains("DataVersion")) {
      context.unmodelled().NotePresent(Unmodelled::Kind::kData, "a save's statistics");
    }
    return bounds.Contains(statistic ? StatisticOf(player, *statistic) : 0);
  };
}

EntityTest WithRecipes(Value value) {
  std::vector<EntityTest> tests;
  for (const auto& [id, known] : value.Members()) {
    tests.emplace_back(
        [id = nbt::Tag(value.KeyAsId(id)), known = known.Bool()](Within /*context*/, Actor player) {
          const nbt::List& book = player->other_keys.GetCompound("recipeBook").GetList("recipes");
          return (std::ranges::count(book, id) > 0) == known;
        });
  }
  return AllOf(std::move(tests));
}

EntityTest WithAdvancements(Value value) {
  std::vector<EntityTest> tests;
  for (const auto& [id, wanted] : value.Members()) {
    AdvancementFilter filter{value.KeyAsId(id)};
    if (wanted.IsObject()) {
      for (const auto& [criterion, met] : wanted.Members())
        filter.criteria.emplace(criterion, met.Bool());
    } else {
      filter.done = wanted.Bool();
    }
    tests.emplace_back([filter](Within context, Actor player) {
      return filter.Passes(context.world(), player.Get<Player>(), context.unmodelled());
    });
  }
  return AllOf(std::move(tests));
}

// The nearest hitbox within 100 blocks along the line of sight, whatever blocks are between.
Actor EntityInSight(Actor player) {
  const Vec3 from = player.eyes();
  const Vec3 reach = java::ViewVector(player.rotation()) * 100;
  Actor nearest;
  double least = HUGE_VAL;
  for (const Actor other :
       EntitiesIn(player.level(), Aabb{from, from}.SweptBy(reach).GrownBy(1),
                  [player](Actor one) { return one != player && !one.IsSpectator(); })) {
    const std::optional<BoxHit> hit = TraceBox(other.box(), from, from + reach);
    if (!hit || hit->share >= least) continue;
    least = hit->share;
    nearest = other;
  }
  return nearest;
}

EntityTest LookingAt(Value value) {
  return [test = ReadEntityTest(value)](Within context, Actor player) {
    const Actor seen = EntityInSight(player);
    return test(context, seen) && HasLineOfSight(player, seen);
  };
}

EntityTest Pressing(Value value) {
  constexpr std::pair<std::string_view, bool HeldKeys::*> kKeys[] = {
      {"forward", &HeldKeys::forward}, {"backward", &HeldKeys::backward},
      {"left", &HeldKeys::left},       {"right", &HeldKeys::right},
      {"jump", &HeldKeys::jump},       {"sneak", &HeldKeys::sneak},
      {"sprint", &HeldKeys::sprint}};
  std::vector<EntityTest> tests;
  for (const auto& [name, key] : kKeys) {
    const std::optional<bool> held = value.Maybe(name, &Value::Bool);
    if (!held) continue;
    tests.emplace_back([key, held = *held](Within /*context*/, Actor player) {
      return player.Get<Player>().keys.*key == held;
    });
  }
  return AllOf(std::move(tests));
}

constexpr Reader<EntityTest> kFields[] = {
    {"level", OfLevel},        {"food", Fed},
    {"gamemode", InGameMode},  {"stats", [](Value it) { return AllOf(it.Each(WithStatistic)); }},
    {"recipes", WithRecipes},  {"advancements", WithAdvancements},
    {"looking_at", LookingAt}, {"input", Pressing},
};

}  // namespace
}  // namespace player_tests

EntityTest ReadPlayerTest(Value value) {
  WarnOfNewerKey(value, "food", &Rules::environment_loot);
  return
      [test = ReadFields(value, player_tests::kFields)](const LootContext& context, Actor entity) {
        return entity.IsPlayer() && test(context, entity);
      };
}

}  // namespace tickscope::world::loot
