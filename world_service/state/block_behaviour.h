#pragma once

// What each type of block does. Lower layers reach blocks only through this.

#include <array>
#include <cstdint>

#include "world_service/state/actor.h"
#include "world_service/state/level.h"

namespace tickscope::world {

class Obstacles;
struct BlockBehaviour;

// Where a line meets a block.
struct BlockHit {
  BlockPos pos;
  Direction face{};
  Vec3 point;
};

// A block as it stood when something reached it.
struct Block {
  Level level;
  BlockPos pos;
  BlockState state;

  [[gnu::always_inline]] static Block At(Level level, BlockPos pos) {
    return {level, pos, level.GetBlock(pos)};
  }
  [[gnu::always_inline]] Block Beside(Direction side) const { return At(level, pos.Beside(side)); }
  BlockId id() const { return BlockOf(state); }
  const BlockBehaviour& behaviour() const;
};

// A null function is a block that does nothing then.
struct BlockBehaviour {
  void (*on_neighbour_update)(const Block& block, BlockId sender) = nullptr;
  // Gives the state that the block should take; air breaks it. The neighbour is on `side`.
  // The water of a waterlogged block has been scheduled already.
  BlockState (*on_shape_update)(const Block& block, Direction side, BlockState neighbour) = nullptr;
  // Runs inside every write of one of its states, even over another of its own.
  void (*on_placed)(const Block& block, BlockState replaced, bool by_piston) = nullptr;
  // In these two, `block` has the state that is gone. The first runs while its block entity is
  // still there, to spill what that holds.
  void (*on_block_entity_removed)(const Block& block) = nullptr;
  void (*on_removed)(const Block& block, bool by_piston) = nullptr;
  void (*on_tick)(const Block& block) = nullptr;
  void (*on_random_tick)(const Block& block) = nullptr;
  // A block that has this takes a slot in its dimension's list of ticking block entities.
  void (*on_block_entity_tick)(const Block& block) = nullptr;
  // A right click with an empty hand.
  void (*on_use)(const Block& block) = nullptr;
  // True if the game would send the event to clients.
  bool (*on_event)(const Block& block, int32_t a, int32_t b) = nullptr;
  // The power that it gives to its neighbour on the side `towards`. A block that has the first
  // is a power source, which dust turns towards.
  int (*weak_power)(const Block& block, Direction towards) = nullptr;
  int (*strong_power)(const Block& block, Direction towards) = nullptr;
  // What a comparator on the side `towards` reads from it.
  int (*comparator_reading)(const Block& block, Direction towards) = nullptr;
  // For dust: shape updates beyond the six sides.
  void (*update_diagonals)(const Block& block, uint32_t flags, int32_t depth_left) = nullptr;
  // An entity's box has passed through its cell.
  void (*on_entity_inside)(const Block& block, Actor entity) = nullptr;
  // An entity that is on the ground stands on it.
  void (*on_entity_step)(const Block& block, Actor entity) = nullptr;
  // Takes the place of plain fall damage.
  void (*on_entity_land)(const Block& block, Actor entity, double distance) = nullptr;
  void (*on_projectile_hit)(const Block& block, Actor projectile, const BlockHit& hit) = nullptr;
  // A wind charge burst nearby.
  void (*on_wind)(const Block& block) = nullptr;
  // It has been blown up, and `block` has the state that is gone. `cause` may be none.
  void (*on_exploded)(const Block& block, Actor cause) = nullptr;
  // Takes the place of its state's collision boxes. `mover` may be none.
  void (*add_obstacles)(const Block& block, Actor mover, Obstacles& obstacles) = nullptr;
  // A portal: sends an entity that has waited long enough to the other side.
  void (*carry_entity)(const Block& block, Actor entity) = nullptr;
  // Whether it would hold where it is. Only for a block whose shape updates do not tell, or do more
  // than tell; ask through CanStay.
  bool (*can_stay)(const Block& block) = nullptr;
  // A repeater or comparator.
  bool is_diode = false;
  // Rails: its removal reaction runs when only its state changes, too.
  bool removed_by_any_write = false;
  // A second neighbour update adds nothing to what the first did, whoever sends it, unless a block
  // or block entity has changed since. It is then skipped.
  bool settles = false;
  // If false, its functions only report that they were reached.
  bool modelled = true;
};

// What hot loops ask of a state, so that most blocks need no look at their behaviour.
namespace trait {
inline constexpr uint8_t kConductor = 1 << 0;
inline constexpr uint8_t kWeakPower = 1 << 1;
inline constexpr uint8_t kStrongPower = 1 << 2;
inline constexpr uint8_t kDust = 1 << 3;
inline constexpr uint8_t kHearsNeighbours = 1 << 4;
inline constexpr uint8_t kHearsShapes = 1 << 5;
inline constexpr uint8_t kMayHaveBlockEntity = 1 << 6;
}  // namespace trait

struct BlockTable {
  // By BlockId.
  std::array<BlockBehaviour, kBlockCount + 1> rows;
  // By BlockState, unknown ones too.
  std::array<uint8_t, size_t{1} << 16> traits{};
};

inline const BlockBehaviour& BehaviourOf(Level level, BlockId block) {
  return level.simulation().hooks.blocks->rows[static_cast<size_t>(block)];
}

inline bool HasTrait(Level level, BlockState state, uint8_t trait) {
  return (level.simulation().hooks.blocks->traits[static_cast<size_t>(state)] & trait) != 0;
}

inline const BlockBehaviour& Block::behaviour() const { return BehaviourOf(level, id()); }

// For a constant: `static const BlockId kStone = BlockNamed("stone");`. The name must exist.
inline BlockId BlockNamed(std::string_view name) { return FindBlock(name).value(); }

}  // namespace tickscope::world
