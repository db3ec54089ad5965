#include "world_service/commands/items/conditions.h"

#include <optional>
#include <vector>

#include "common/items/slots.h"
#include "world_service/commands/coordinates.h"
#include "world_service/commands/items/held_slots.h"
#include "world_service/commands/items/holders.h"
#include "world_service/commands/items/loot_arguments.h"

namespace tickscope::world {

namespace {

template <typename Count>
Condition CountInSlots(const Arguments& arguments, Count count_of) {
  return [slots = HeldSlots(arguments, "pos", "targets", "slots"), count_of](Context& context) {
    size_t count = 0;
    const bool found = slots.Visit(context, "Source", [&](const HeldSlots::OfHolder& held) {
      for (const loot::FoundSlot& slot : held.slots) count += count_of(context, slot.stack);
      return true;
    });
    return found ? std::optional(count) : std::nullopt;
  };
}

}  // namespace

Condition BindSlotsCondition(const Arguments& arguments) {
  return CountInSlots(arguments,
                      [](Context& /*context*/, const ItemStack& /*stack*/) { return 1; });
}

// It counts items, so an empty slot adds nothing even where it passes the test.
Condition BindItemsCondition(const Arguments& arguments) {
  const loot::StackTest test = BindStackTest(arguments, "item_predicate");
  // Named slots are by far the most usual, and need no copies.
  const std::vector<int32_t> slots = SlotsNamed(
      arguments.Holds("slots", Arguments::Argument::kText) ? arguments.Text("slots") : "");
  if (slots.empty()) {
    return CountInSlots(arguments, [test](Context& context, const ItemStack& stack) {
      return !stack.empty() && test(stack, context.simulation().unmodelled) ? stack.count : 0;
    });
  }
  if (arguments.Has("pos")) {
    return [test, slots,
            where = Coordinates(arguments, "pos")](Context& context) -> std::optional<size_t> {
      const std::optional<Container> container = RequireContainer(context, where, "Source");
      if (!container) return std::nullopt;
      size_t count = 0;
      for (const int32_t slot : slots) {
        if (std::cmp_greater_equal(slot, container->size())) continue;
        const ItemStack& stack = (*container)[slot];
        if (!stack.empty() && test(stack, context.simulation().unmodelled)) count += stack.count;
      }
      return count;
    };
  }
  return [test, slots,
          plan = arguments.Entities("targets")](Context& context) -> std::optional<size_t> {
    const std::span<const EntityHandle> targets = context.Require(plan);
    if (targets.empty()) return std::nullopt;
    size_t count = 0;
    for (const EntityHandle target : targets) {
      const Actor holder = SlotHolder(context, target);
      for (const int32_t slot : slots) {
        VisitSlot(holder, slot, [&](const ItemStack& stack) {
          if (!stack.empty() && test(stack, context.simulation().unmodelled)) count += stack.count;
        });
      }
    }
    return count;
  };
}

Condition BindPredicateCondition(const Arguments& arguments) {
  return [predicate =
              BindPredicate(arguments, "predicate")](Context& context) -> std::optional<size_t> {
    loot::LootContext subject = LootContextOf(context);
    subject.entered.push_back(predicate.get());
    const bool holds = predicate->run(subject);
    if (!RequireWithinLimit(context, subject)) return std::nullopt;
    return holds;
  };
}

}  // namespace tickscope::world
