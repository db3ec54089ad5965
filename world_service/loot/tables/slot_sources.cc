#include "world_service/loot/tables/slot_sources.h"

#include <algorithm>
#include <utility>

#include "world_service/items/entity_slots.h"
#include "world_service/loot/predicates/entity_tests.h"
#include "world_service/loot/predicates/item_tests.h"
#include "world_service/loot/predicates/numbers.h"
#include "world_service/loot/predicates/reference.h"
#include "world_service/loot/tables/contents.h"

namespace tickscope::world::loot {
namespace slot_sources {
namespace {

using Stacks = std::vector<FoundSlot>;

Stacks OfBlock(const BlockEntity* block, const std::vector<int32_t>& numbers) {
  Stacks found;
  for (const int32_t number : numbers) {
    if (block != nullptr && number < std::ssize(block->items))
      found.push_back({{}, number, block->items[number]});
  }
  return found;
}

Stacks OfEntity(Actor entity, const std::vector<int32_t>& numbers) {
  Stacks found;
  if (!entity) return found;
  for (const int32_t number : numbers)
    VisitSlot(entity, number,
              [&](const ItemStack& stack) { found.push_back({entity, number, stack}); });
  return found;
}

SlotSource Named(Value name) {
  return [other = Reference(name, name.reading().data.slot_sources, "slot_source")](
             LootContext& context) {
    Stacks found;
    other.Follow(context, [&](const SlotSource& source) { found = source(context); });
    context.Spend(std::ssize(found));
    return found;
  };
}

SlotSource Joined(std::vector<SlotSource> terms) {
  return [terms = std::move(terms)](LootContext& context) {
    Stacks all;
    for (const SlotSource& term : terms) std::ranges::move(term(context), std::back_inserter(all));
    return all;
  };
}

SlotSource SlotRange(Value value) {
  std::vector<int32_t> slots = ReadSlots(value["slots"], value["slots"].String());
  if (value.rules().slot_sources &&
      value.Maybe("source", &Value::String).value_or("container") == "container")
    return SlotsOfHolder(std::move(slots));
  const Value source = value["source"];
  if (source.String() == "block_entity")
    return [slots = std::move(slots)](LootContext& context) {
      return OfBlock(context.block_entity, slots);
    };
  // The documentation gives these two roles their older names here.
  const Role role = source.String() == "attacking_entity"     ? &LootContext::attacker
                    : source.String() == "last_damage_player" ? &LootContext::attacking_player
                                                              : ReadRole(source);
  return [slots = std::move(slots), role](LootContext& context) {
    return OfEntity(context.*role, slots);
  };
}

SlotSource Inside(Value value) {
  return [source = ReadSlotSource(value["slot_source"]),
          component = Contents(value["component"])](LootContext& context) {
    Stacks found;
    for (const FoundSlot& holder : source(context)) {
      for (ItemStack& stack : component.Of(holder.stack)) {
        if (!stack.empty()) found.push_back({.stack = std::move(stack)});
      }
    }
    return found;
  };
}

SlotSource Filtered(Value value) {
  return [source = ReadSlotSource(value["slot_source"]),
          test = ReadStackTest(value["item_filter"])](LootContext& context) {
    Stacks found = source(context);
    std::erase_if(found,
                  [&](const FoundSlot& slot) { return !test(slot.stack, context.unmodelled()); });
    return found;
  };
}

SlotSource Limited(Value value) {
  return [source = ReadSlotSource(value["slot_source"]),
          limit = static_cast<size_t>(value["limit"].Int(1))](LootContext& context) {
    Stacks found = source(context);
    found.resize(std::min(found.size(), limit));
    return found;
  };
}

constexpr Reader<SlotSource> kKinds[] = {
    {"contents", Inside},
    {"empty", [](Value /*it*/) { return Joined({}); }},
    {"filtered", Filtered},
    {"group", [](Value it) { return Joined(it["terms"].Each(ReadSlotSource)); }},
    {"limit_slots", Limited},
    {"reference", [](Value it) { return Named(it["name"]); }},
    {"slot_range", SlotRange},
};

}  // namespace
}  // namespace slot_sources

SlotSource ReadSlotSource(Value value) {
  if (value.IsList()) return slot_sources::Joined(value.Each(ReadSlotSource));
  if (value.rules().slot_sources && value.IsString()) return slot_sources::Named(value);
  return ReadKind<SlotSource>(value, "type", slot_sources::kKinds, "slot_source_type");
}

SlotSource SlotsOfHolder(std::vector<int32_t> numbers) {
  return [numbers = std::move(numbers)](LootContext& context) {
    return context.holder ? slot_sources::OfEntity(context.holder, numbers)
                          : slot_sources::OfBlock(context.block_entity, numbers);
  };
}

}  // namespace tickscope::world::loot
