// Every block state, in every orientation.

#include "world_service/blocks/turn_state.h"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "common/registry/block_property.h"
#include "common/registry/block_state_text.h"

namespace tickscope::world {
namespace {

constexpr Turning kQuarter{.turns = 1};
constexpr Turning kMirror{.flips_x = true};

std::vector<Turning> EveryTurning() {
  std::vector<Turning> all;
  all.reserve(16);
  for (int code = 0; code < 16; ++code) all.push_back({(code & 4) != 0, (code & 8) != 0, code & 3});
  return all;
}

// The ids of the blocks that have a state of which `holds` is false.
template <typename Holds>
std::set<std::string_view> BlocksAgainst(Holds holds) {
  std::set<std::string_view> blocks;
  for (size_t number = 0; number < kBlockStateCount; ++number) {
    const auto state = static_cast<BlockState>(number);
    if (!holds(state)) blocks.insert(BlockName(BlockOf(state)));
  }
  return blocks;
}

TEST(TurnState, EachTurningIsItsMirrorsAndThenItsQuarters) {
  const std::vector<Turning> turnings = EveryTurning();
  EXPECT_THAT(BlocksAgainst([&](BlockState state) {
                const auto quarters = [](BlockState from, int count) {
                  while (count-- > 0) from = kQuarter.ImageOf(from);
                  return from;
                };
                const BlockState mirrored = kMirror.ImageOf(state);
                return quarters(state, 4) == state && kMirror.ImageOf(mirrored) == state &&
                       kMirror.ImageOf(quarters(mirrored, 1)) == quarters(state, 3) &&
                       std::ranges::all_of(turnings, [&](const Turning& turning) {
                         // To flip z is to flip x and turn half round.
                         const BlockState image = turning.ImageOf(state);
                         return image == quarters(turning.mirrors() ? mirrored : state,
                                                  turning.turns + (turning.flips_z ? 2 : 0)) &&
                                turning.Inverse().ImageOf(image) == state;
                       });
              }),
              testing::IsEmpty());
}

// Whether each of two shapes lies within the other, by the middles of the cells that their faces
// cut space into.
bool SameSolid(const std::vector<Aabb>& one, std::span<const Aabb> other) {
  std::array<std::vector<double>, 3> middles;
  for (const Axis axis : kAxes) {
    std::set<double> cuts;
    for (const Aabb& box : one) cuts.insert({box.min[axis], box.max[axis]});
    for (const Aabb& box : other) cuts.insert({box.min[axis], box.max[axis]});
    double last = -1;
    for (const double cut : cuts) {
      if (cut - last > 1e-6) middles[static_cast<size_t>(axis)].push_back((cut + last) / 2);
      last = cut;
    }
  }
  for (const double x : middles[0]) {
    for (const double y : middles[1]) {
      for (const double z : middles[2]) {
        const auto holds = [&](const Aabb& box) { return box.Contains({x, y, z}); };
        if (std::ranges::any_of(one, holds) != std::ranges::any_of(other, holds)) return false;
      }
    }
  }
  return true;
}

TEST(TurnState, ShapesAndSturdyFacesTurnWithTheState) {
  for (const Turning& turning : {kQuarter, kMirror}) {
    std::map<std::pair<uint16_t, uint16_t>, bool> shapes_fit;
    const auto fits = [&](BlockState state) {
      const BlockState image = turning.ImageOf(state);
      const auto [known, is_new] =
          shapes_fit.try_emplace({FactsOf(state).collision_shape, FactsOf(image).collision_shape});
      if (is_new) {
        std::vector<Aabb> turned;
        for (const Aabb& box : CollisionBoxes(state)) {
          const Vec3 one = turning.Of(box.min);
          const Vec3 other = turning.Of(box.max);
          turned.push_back(Aabb{one, one}.JoinedWith({other, other}));
        }
        known->second = SameSolid(turned, CollisionBoxes(image));
      }
      return known->second && std::ranges::all_of(kIdOrder, [&](Direction face) {
               return IsFaceSturdy(state, face) == IsFaceSturdy(image, turning.Of(face));
             });
    };
    // These are lopsided, and have no property that could turn them.
    EXPECT_THAT(BlocksAgainst(fits),
                testing::Each(testing::MatchesRegex("minecraft:(bamboo|cake|(.*_)?candle|"
                                                    "pointed_dripstone|(sniffer|turtle)_egg)")));
  }
}

// A property that a new version adds fails this, until it has been judged.
TEST(TurnState, JustThePropertiesThatHaveASideChange) {
  std::set<std::string_view> changed;
  std::set<std::string_view> kept;
  for (size_t number = 0; number < kBlockStateCount; ++number) {
    const auto state = static_cast<BlockState>(number);
    const BlockState turned = kQuarter.ImageOf(state);
    const BlockState mirrored = kMirror.ImageOf(state);
    for (const BlockProperty& property : PropertiesOf(BlockOf(state))) {
      const bool same = property.Index(turned) == property.Index(state) &&
                        property.Index(mirrored) == property.Index(state);
      (same ? kept : changed).insert(property.name());
    }
  }
  EXPECT_THAT(changed,
              testing::ElementsAre("axis", "east", "facing", "hinge", "north", "orientation",
                                   "rotation", "shape", "side_chain", "south", "type", "west"));
  std::erase_if(kept, [&](std::string_view name) { return changed.contains(name); });
  EXPECT_EQ(
      fmt::to_string(fmt::join(kept, " ")),
      "age attached attachment berries bites bloom bottom can_summon candles charges conditional "
      "copper_golem_pose cracked crafting creaking_heart_state delay disarmed distance down drag "
      "dusted eggs enabled extended eye face flower_amount half hanging has_book has_bottle_0 "
      "has_bottle_1 has_bottle_2 has_record hatch honey_level hydration in_wall instrument "
      "inverted layers leaves level lit locked mode moisture natural note occupied ominous open "
      "part persistent pickles power powered sculk_sensor_phase segment_amount short shrieking "
      "signal_fire slot_0_occupied slot_1_occupied slot_2_occupied slot_3_occupied slot_4_occupied "
      "slot_5_occupied snowy stage thickness tilt tip trial_spawner_state triggered unstable up "
      "vault_state vertical_direction waterlogged");
}

// For the blocks that have no shape to tell by.
TEST(TurnState, Examples) {
  struct Row {
    std::string state;
    std::string turned;
    std::string mirrored;
  };
  for (const Row& row : std::vector<Row>{
           {"rail[shape=north_south]", "rail[shape=east_west]", "rail[shape=north_south]"},
           {"rail[shape=north_east]", "rail[shape=south_east]", "rail[shape=north_west]"},
           {"powered_rail[shape=ascending_west]", "powered_rail[shape=ascending_north]",
            "powered_rail[shape=ascending_east]"},
           {"oak_sign[rotation=13]", "oak_sign[rotation=1]", "oak_sign[rotation=3]"},
           {"crafter[orientation=up_east]", "crafter[orientation=up_south]",
            "crafter[orientation=up_west]"},
           {"jigsaw[orientation=east_up]", "jigsaw[orientation=south_up]",
            "jigsaw[orientation=west_up]"},
           {"vine[east=true,up=true]", "vine[south=true,up=true]", "vine[west=true,up=true]"},
           {"redstone_wire[north=up,east=side]", "redstone_wire[east=up,south=side]",
            "redstone_wire[north=up,west=side]"},
           {"oak_log[axis=x]", "oak_log[axis=z]", "oak_log[axis=x]"},
           {"nether_portal[axis=z]", "nether_portal[axis=x]", "nether_portal[axis=z]"},
           {"oak_door[facing=east,hinge=left]", "oak_door[facing=south,hinge=left]",
            "oak_door[facing=west,hinge=right]"},
           {"lever[face=ceiling,facing=west]", "lever[face=ceiling,facing=north]",
            "lever[face=ceiling,facing=east]"},
           {"chest[facing=north,type=left]", "chest[facing=east,type=left]",
            "chest[facing=north,type=right]"},
           {"oak_shelf[facing=north,side_chain=left]", "oak_shelf[facing=east,side_chain=left]",
            "oak_shelf[facing=north,side_chain=right]"},
           {"hopper[facing=down]", "hopper[facing=down]", "hopper[facing=down]"}}) {
    const BlockState state = ParseBlockState(row.state).state;
    EXPECT_EQ(kQuarter.ImageOf(state), ParseBlockState(row.turned).state) << row.state;
    EXPECT_EQ(kMirror.ImageOf(state), ParseBlockState(row.mirrored).state) << row.state;
  }
}

TEST(TurnState, TheGameDoesNotMirrorTheHalvesOfAChest) {
  EXPECT_EQ(FormatBlockState(kMirror.Of(ParseBlockState("chest[facing=east,type=left]").state)),
            "minecraft:chest[facing=west,type=left,waterlogged=false]");
  EXPECT_EQ(FormatBlockState(kMirror.Of(ParseBlockState("chest[facing=north,type=left]").state)),
            "minecraft:chest[facing=north,type=left,waterlogged=false]");
}

}  // namespace
}  // namespace tickscope::world
