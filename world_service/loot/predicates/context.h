#pragma once

// What predicates, item modifiers and loot tables run against.

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include <absl/container/inlined_vector.h>
#include <absl/functional/function_ref.h>

#include "common/java/xoroshiro.h"
#include "world_service/state/actor.h"
#include "world_service/state/entity_behaviour.h"
#include "world_service/state/item_stack.h"

namespace tickscope::world::loot {

// Draws on a generator of either kind.
class Dice {
 public:
  Dice(JavaRandom& random) : java_(&random) {}
  Dice(Xoroshiro& random) : sequence_(&random) {}

  int32_t Below(int32_t bound) const {
    return java_ != nullptr ? java_->NextInt(bound) : sequence_->NextInt(bound);
  }
  float Share() const { return java_ != nullptr ? java_->NextFloat() : sequence_->NextFloat(); }
  bool Toss() const { return java_ != nullptr ? java_->NextBool() : sequence_->NextBool(); }
  // Both ends are included. With no choice, nothing is drawn.
  int32_t Between(int32_t low, int32_t high) const;
  // It draws even if there is only one.
  template <typename Element>
  const Element& Pick(const std::vector<Element>& elements) const {
    return elements[Below(static_cast<int32_t>(elements.size()))];
  }
  template <typename Element>
  void Shuffle(std::vector<Element>& elements) const {
    for (auto count = static_cast<int32_t>(elements.size()); count > 1; --count)
      std::swap(elements[count - 1], elements[Below(count)]);
  }

 private:
  JavaRandom* java_ = nullptr;
  Xoroshiro* sequence_ = nullptr;
};

struct LootContext {
  // Rolls, draws, stacks and references, in all.
  static constexpr int64_t kMostSteps = 1'000'000;
  // Copied NBT counts too, which bounds the memory that a roll takes.
  static constexpr int64_t kBytesInAStep = 256;

  // It draws on the dimension's generator.
  LootContext(Level level, const Vec3& origin, Actor self = {})
      : level(level), dice(level.dimension().random), origin(origin), self(self) {}

  World& world() const { return level.world(); }
  UnmodelledLog& unmodelled() const { return level.unmodelled(); }

  // False, and reported, once there have been too many.
  bool Spend(int64_t steps = 1);
  bool IsSpent() const { return steps_taken > kMostSteps; }
  // Runs `body` for a file that is referred to, unless that is running already.
  void Enter(const void* file, absl::FunctionRef<void()> body);
  // For arithmetic with no result, such as "division by 0".
  void Fault(std::string_view cause);
  // How many of that many draws fall under `chance`.
  int32_t Successes(int32_t tries, float chance);

  Level level;
  Dice dice;
  Vec3 origin;
  // What a file calls `this`.
  Actor self;
  Actor attacker;
  Actor direct_attacker;
  Actor attacking_player;
  Actor target;
  // The entity in whose slots a command looks. If there is none, those are of `block_entity`.
  Actor holder;
  // For the roles that nothing here fills.
  Actor nobody;
  const DamageSource* damage = nullptr;
  const ItemStack* tool = nullptr;
  std::optional<BlockState> block;
  const BlockEntity* block_entity = nullptr;
  std::optional<float> explosion_radius;
  float luck = 0;

  // Whether a fault in arithmetic fails a command. The first is then kept.
  bool computes = false;
  std::string_view fault;

  int64_t steps_taken = 0;
  absl::InlinedVector<const void*, 4> entered;
};

template <typename Number>
using Provider = std::function<Number(LootContext&)>;

struct FoundSlot {
  // A slot inside an item has no number.
  static constexpr int32_t kInsideItem = -1;

  // None for one of a block.
  Actor entity;
  int32_t number = kInsideItem;
  ItemStack stack;
};
// The empty ones too.
using SlotSource = std::function<std::vector<FoundSlot>(LootContext&)>;

using LootCondition = std::function<bool(LootContext&)>;
// A stack whose count falls to 0 keeps its item until the last function has run.
using ItemFunction = std::function<void(LootContext&, ItemStack&)>;
using Emit = absl::FunctionRef<void(ItemStack)>;
// Gives stacks one at a time, since functions draw on the generator between them.
using Drops = std::function<void(LootContext&, Emit)>;

// Makes a stack with no item or no count the empty one.
inline void Tidy(ItemStack& stack) {
  if (stack.empty() || stack.item == kAirItem) stack = {};
}

}  // namespace tickscope::world::loot
