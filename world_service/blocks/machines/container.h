#pragma once

// The slots of a block, cart or boat, as hoppers, droppers, crafters and commands reach them.

#include <cstdint>
#include <optional>
#include <span>

#include "world_service/blocks/behaviour.h"

namespace tickscope::world {

class Container;

// What sets one family's slots apart. A null function is the rule of a chest.
struct ContainerRules {
  // The slots that a face reaches, in the order in which they are tried.
  std::span<const uint8_t> (*reach)(const Block& block, Direction face) = nullptr;
  bool (*accepts)(const Container& container, size_t slot, const ItemStack& stack) = nullptr;
  bool (*yields)(const Container& container, size_t slot, const Container& hopper) = nullptr;
  // These stand in for the comparator updates that follow putting a stack in and taking one out.
  void (*after_set)(const Block& block, size_t slot, const ItemStack& before) = nullptr;
  void (*after_take)(const Block& block, size_t slot) = nullptr;
  // For a block with no block entity, which only seems to have a slot.
  const ItemStack& (*peek)(const Block& block) = nullptr;
  void (*put)(const Block& block, const ItemStack& stack) = nullptr;
  int32_t slot_limit = 99;
};

class Container {
 public:
  // The two halves of a double chest are one container. Reaching one rolls its loot.
  static std::optional<Container> At(const Block& block);
  // The block's own slots only.
  static std::optional<Container> OwnOf(const Block& block);

  // Of a cart or boat that has slots.
  static Container Of(Actor carrier);
  // That of the block at a point, or else of any one cart or boat within half a block of it.
  static std::optional<Container> ToReach(Level level, const Vec3& point);

  // For a cart or boat, the block that it is in.
  const Block& block() const { return block_; }
  // None for a block's own slots.
  Actor carrier() const { return carrier_; }
  const ContainerRules& rules() const { return *rules_; }
  size_t size() const { return size_; }
  // The reference lasts until the next change to the world.
  const ItemStack& operator[](size_t slot) const;
  bool IsEmpty() const;
  std::span<const uint8_t> Reach(Direction face) const;
  int32_t LimitFor(const ItemStack& stack) const;

  void Set(size_t slot, ItemStack stack) const;
  ItemStack TakeOne(size_t slot) const;
  // Nothing hears of a change made through this until SendChanged.
  ItemStack& Edit(size_t slot) const;
  void SendChanged() const;

  // Moves as much of `stack` as fits in through `face`. `source` is null for a loose item.
  void Insert(ItemStack& stack, Direction face, const Container* source) const;

  // What a comparator reads.
  int Fullness() const;

 private:
  Container(const Block& block, const ContainerRules& rules, size_t size)
      : block_(block), rules_(&rules), size_(size), first_(block.pos) {}

  // The block that holds a slot, and the slot's number there.
  std::pair<BlockPos, size_t> Locate(size_t slot) const;
  // The move becomes the cause of what follows.
  bool InsertAt(size_t slot, ItemStack& stack, const Container* source) const;

  Block block_;
  const ContainerRules* rules_;
  size_t size_;
  BlockPos first_;
  std::optional<BlockPos> second_;
  Actor carrier_;
};

// Tells comparators that what the block holds has changed.
void SendChanged(const Block& block);

// What all containers do: comparators read them, and they spill when they are removed.
BlockBehaviour ContainerBehaviour();

}  // namespace tickscope::world
