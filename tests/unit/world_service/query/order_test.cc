// The orders that both evaluators take from the store, checked against values written out here.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/unit/world_service/query/query_world.h"
#include "world_service/state/entity_identity.h"
#include "world_service/state/player_list.h"

namespace tickscope::world {
namespace {

using testing::ElementsAre;

class OrderTest : public testing::TestWithParam<QueryWorld::Evaluator>, protected QueryWorld {
 protected:
  EntityHandle Marker(std::string_view name, double x, double y, double z) {
    return Add(fmt::format(R"({{id:"marker",CustomName:"{}",Pos:[{}d,{}d,{}d]}})", name, x, y, z));
  }
  std::vector<std::string> Names(std::string_view selector, const Source& source = {}) {
    std::vector<std::string> names;
    for (const EntityHandle entity : QueryWorld::Run(GetParam(), selector, source))
      names.push_back(PlainName(world, entity));
    return names;
  }
};

INSTANTIATE_TEST_SUITE_P(Both, OrderTest,
                         testing::Values(&Select, QueryWorld::Evaluator{&SelectAsTheGameDoes}),
                         [](const auto& info) {
                           return info.index == 0 ? "Indexed" : "Reference";
                         });

TEST_P(OrderTest, LeavingASectionGoesToItsEndButNotToTheListsEnd) {
  const EntityHandle a = Marker("a", 1, 1, 1);
  const EntityHandle b = Marker("b", 1, 1, 1);
  Marker("c", 1, 1, 1);
  world.entities.SetPosition(b, {2, 2, 2});
  world.entities.SetPosition(a, {17, 1, 1});
  world.entities.SetPosition(a, {1, 1, 1});
  EXPECT_THAT(Names("@e[distance=..9]"), ElementsAre("b", "c", "a"));
  EXPECT_THAT(Names("@e"), ElementsAre("a", "b", "c"));
  EXPECT_THAT(Names("@n[distance=..9]"), ElementsAre("c"));
  EXPECT_THAT(Names("@n"), ElementsAre("a"));
}

TEST_P(OrderTest, ChangingDimensionGoesToTheEndOfThatDimensionsLists) {
  const EntityHandle ann = JoinPlayer(simulation, {{0, 1}, "Ann"}).value();
  JoinPlayer(simulation, {{0, 2}, "Bob"}).value();
  TeleportEntity(simulation, ann, kNether, {});
  TeleportEntity(simulation, ann, kOverworld, {});
  EXPECT_THAT(Names("@a"), ElementsAre("Ann", "Bob"));
  EXPECT_THAT(Names("@a[x=0]"), ElementsAre("Bob", "Ann"));
  EXPECT_THAT(Names("@e"), ElementsAre("Bob", "Ann"));
}

TEST_P(OrderTest, RemovingMostEntitiesKeepsTheOrderOfTheRest) {
  std::vector<EntityHandle> markers;
  markers.reserve(500);
  for (int index = 0; index < 500; ++index)
    markers.push_back(Marker(std::to_string(index), 1, 1, 1));
  world.entities.SetPosition(markers[0], {-1, 1, 1});
  world.entities.SetPosition(markers[0], {1, 1, 1});
  for (int index = 0; index < 500; ++index) {
    if (index % 200 != 0) DestroyEntity(simulation, markers[index]);
  }
  world.Sweep();
  Marker("new", 1, 1, 1);
  EXPECT_FALSE(world.entities.Exists(markers[499]));
  EXPECT_THAT(Names("@e"), ElementsAre("0", "200", "400", "new"));
  EXPECT_THAT(Names("@e[distance=..9]"), ElementsAre("200", "400", "0", "new"));
}

TEST_P(OrderTest, OnlyTheSectionWalkGivesADragonsParts) {
  Add(R"({id:"ender_dragon",CustomName:"Jean",Tags:["boss"]})");
  EXPECT_THAT(Names("@e[type=ender_dragon]"), ElementsAre("Jean"));
  EXPECT_TRUE(simulation.unmodelled.counts().empty());
  EXPECT_EQ(Names("@e[type=ender_dragon,distance=..99]").size(), 9);
  EXPECT_THAT(Names("@e[distance=..99,tag=!boss,limit=2]"),
              ElementsAre("Ender Dragon", "Ender Dragon"));
  EXPECT_EQ(simulation.unmodelled.counts().size(), 1);
}

TEST_P(OrderTest, ATamedAnimalHasItsOwnersTeam) {
  JoinPlayer(simulation, {{0, 1}, "Ann"}).value();
  Add(R"({id:"wolf",Owner:[I;0,0,0,1]})");
  Add(R"({id:"horse",Owner:[I;0,0,0,1]})");
  world.scoreboard.SetTeam(world.entities, world.scoreboard.Intern(world.entities, "Ann"),
                           world.symbols.Intern(SymbolKind::kTeam, "red"));
  EXPECT_THAT(Names("@e[team=red]"), ElementsAre("Ann", "Wolf"));
  EXPECT_THAT(Names("@e[team=]"), ElementsAre("Horse"));
}

TEST_P(OrderTest, AMountLeavesAndComesBackWithItsPlayer) {
  const nbt::Compound riding =
      nbt::ParseSnbtCompound(R"({RootVehicle:{Entity:{id:"horse"}}})").value();
  LeavePlayer(simulation, JoinPlayer(simulation, {{0, 1}, "Ann", riding}).value());
  EXPECT_THAT(Names("@e"), ElementsAre());
  const EntityHandle ann = JoinPlayer(simulation, *FindStoredPlayer(world, "ann")).value();
  EXPECT_THAT(Names("@e"), ElementsAre("Ann", "Horse"));
  EXPECT_TRUE(world.entities.vehicle(ann));
}

TEST_P(OrderTest, APredicateOfALostPackFailsEitherWayAndIsReported) {
  world.has_unloaded_packs = true;
  Marker("a", 0, 0, 0);
  EXPECT_THAT(Names("@e[predicate=!pack:p]"), ElementsAre());
  EXPECT_TRUE(simulation.unmodelled.counts().contains({Unmodelled::Kind::kPredicate, "pack:p"}));
}

}  // namespace
}  // namespace tickscope::world
