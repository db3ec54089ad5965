#include "world_service/loot/tables/entries.h"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include <absl/container/inlined_vector.h>

#include "common/nbt/allowance.h"
#include "world_service/loot/predicates/conditions.h"
#include "world_service/loot/predicates/numbers.h"
#include "world_service/loot/predicates/reference.h"
#include "world_service/loot/tables/functions.h"
#include "world_service/loot/tables/slot_sources.h"

namespace tickscope::world::loot {
namespace entries {
namespace {

// Passes each stack through the `functions` of `object`.
Drops WithFunctions(Value object, Drops drops) {
  ItemFunction functions = ReadFunctionsOf(object);
  if (!functions) return drops;
  return [drops = std::move(drops), functions = std::move(functions)](LootContext& context,
                                                                      Emit emit) {
    drops(context, [&](ItemStack stack) {
      functions(context, stack);
      emit(std::move(stack));
    });
  };
}

Choice Weighted(Value value, Drops drops) {
  return {value.IntOr("weight", 1), value.IntOr("quality", 0), std::move(drops)};
}

PoolEntry Single(Value value, Drops drops) {
  return [choice = Weighted(value, WithFunctions(value, std::move(drops)))](
             LootContext& /*context*/, OfferChoice offer) {
    offer(choice);
    return true;
  };
}

Drops OneOf(ItemStack stack) {
  return [stack = std::move(stack)](LootContext& context, Emit emit) {
    if (stack.item == kUnknownItem)
      context.unmodelled().NotePresent(Unmodelled::Kind::kData, fmt::format("item {}", stack.id()));
    emit(stack);
  };
}

IdSet ItemsOfTagEntry(Value value) {
  const std::optional<Value> named = FindRenamed(value, "name", "items");
  if (!named) {
    value.Fail(value.rules().typed_loot
                   ? fmt::format(R"(since {} it needs "items", such as "#logs")",
                                 RulesThatChanged(&Rules::typed_loot).name)
               : value.Find("items") ? R"(it needs "name".)" + value.NoteOnNewer(&Rules::typed_loot)
                                     : R"(it needs "name")");
  }
  if (value.rules().typed_loot) return {*named, "item"};
  FoundTag found = FindTag(value.world(), "item", named->Id());
  if (found.gap) named->Warn("it lacks the " + found.gap->name);
  return IdSet(std::move(found));
}

PoolEntry OfTag(Value value) {
  const IdSet items = ItemsOfTagEntry(value);
  std::vector<Choice> choices;
  UnmodelledLog warned_already;
  for (const std::string& id : items.Members(warned_already)) {
    if (ItemStack stack = ReadItemStack({{"id", id}}); !stack.empty())
      choices.push_back(Weighted(value, OneOf(std::move(stack))));
  }
  const auto report = [items](const LootContext& context) { items.Members(context.unmodelled()); };
  if (!value["expand"].Bool()) {
    return Single(value, [choices = std::move(choices), report](LootContext& context, Emit emit) {
      report(context);
      for (const Choice& choice : choices) choice.drops(context, emit);
    });
  }
  if (ReadFunctionsOf(value))
    FindRenamed(value, "functions", "modifier")
        ->Warn("the game runs none on a tag that is expanded");
  return [choices = std::move(choices), report](LootContext& context, OfferChoice offer) {
    report(context);
    std::ranges::for_each(choices, offer);
    return true;
  };
}

// The inner table's own random sequence is not used.
PoolEntry OfTable(Value value) {
  const Value table = value["value"];
  if (!table.IsString()) {
    return Single(value, [inner = ReadLootTable(table)](LootContext& context, Emit emit) {
      context.Enter(&inner, [&] { inner.run(context, emit); });
    });
  }
  return Single(value, [other = Reference(table, value.reading().data.tables, "loot_table")](
                           LootContext& context, Emit emit) {
    other.Follow(context, [&](const Drops& drops) { drops(context, emit); });
  });
}

void EmitSherds(const BlockEntity& pot, Emit emit) {
  const nbt::List& sherds = pot.other_keys.GetList("sherds");
  for (size_t side = 0; side < 4; ++side) {
    const auto* id = side < sherds.size() ? sherds[side].As<std::string>() : nullptr;
    emit({FindItem(id != nullptr ? *id : "").value_or(ItemNamed("brick")), 1, {}});
  }
}

PoolEntry Dynamic(Value value) {
  return Single(value, [name = value["name"].Id()](LootContext& context, Emit emit) {
    const BlockEntity* entity = context.block_entity;
    if (entity == nullptr) return;
    if (name == "minecraft:sherds" && entity->id == "minecraft:decorated_pot")
      EmitSherds(*entity, emit);
    if (name == "minecraft:contents" && entity->id == "minecraft:shulker_box")
      std::ranges::for_each(entity->items, emit);
  });
}

PoolEntry OfSlots(Value value) {
  return Single(value,
                [source = ReadSlotSource(value["slot_source"])](LootContext& context, Emit emit) {
                  for (FoundSlot& slot : source(context)) {
                    if (!slot.stack.empty()) emit(std::move(slot.stack));
                  }
                });
}

// Offers each child's choices in turn, until one gives `last`.
PoolEntry ChildrenUntil(Value value, bool last) {
  return [children = value.EachOf("children", ReadPoolEntry), last](LootContext& context,
                                                                    OfferChoice offer) {
    for (const PoolEntry& child : children) {
      if (child(context, offer) == last) return last;
    }
    return !last;
  };
}

// A group of one passes only if its child does, as in the game.
PoolEntry Group(Value value) {
  return [children = value.EachOf("children", ReadPoolEntry)](LootContext& context,
                                                              OfferChoice offer) {
    bool passed = true;
    for (const PoolEntry& child : children) passed = child(context, offer);
    return passed || children.size() > 1;
  };
}

constexpr Reader<PoolEntry> kKinds[] = {
    {"alternatives", [](Value it) { return ChildrenUntil(it, true); }},
    {"dynamic", Dynamic},
    {"empty", [](Value it) { return Single(it, [](LootContext& /*context*/, Emit /*emit*/) {}); }},
    {"group", Group},
    {"item", [](Value it) { return Single(it, OneOf(ReadItem(it["name"]))); }},
    {"loot_table", OfTable},
    {"sequence", [](Value it) { return ChildrenUntil(it, false); }},
    {"slots", OfSlots},
    {"tag", OfTag},
};

// Conditions are tested anew for each roll. With one choice, nothing is drawn.
void RollOnce(LootContext& context, const std::vector<PoolEntry>& entries, Emit emit) {
  absl::InlinedVector<std::pair<int64_t, const Choice*>, 16> by_sum;
  int64_t total = 0;
  for (const PoolEntry& entry : entries) {
    entry(context, [&](const Choice& choice) {
      const int32_t weight = FloorToInt(static_cast<float>(choice.weight) +
                                        static_cast<float>(choice.quality) * context.luck);
      if (weight > 0) by_sum.emplace_back(total += weight, &choice);
    });
  }
  if (by_sum.empty()) return;
  const int64_t drawn =
      by_sum.size() == 1
          ? 0
          : context.dice.Below(static_cast<int32_t>(std::min<int64_t>(total, INT32_MAX)));
  std::ranges::find_if(by_sum, [drawn](const auto& one) {
    return drawn < one.first;
  })->second->drops(context, emit);
}

Drops ReadPool(Value value) {
  return WithFunctions(
      value, [entries = value["entries"].Each(ReadPoolEntry), condition = ReadConditionsOf(value),
              rolls = ReadInt(value["rolls"]),
              bonus = value.Maybe("bonus_rolls", ReadFloat)](LootContext& context, Emit emit) {
        constexpr int64_t kEntriesInAStep = 16;
        if (condition && !condition(context)) return;
        int64_t left = rolls(context);
        if (bonus) left += FloorToInt((*bonus)(context)*context.luck);
        for (; left > 0 && context.Spend(1 + std::ssize(entries) / kEntriesInAStep); --left)
          RollOnce(context, entries, emit);
      });
}

}  // namespace
}  // namespace entries

PoolEntry ReadPoolEntry(Value value) {
  PoolEntry entry = ReadKind<PoolEntry>(value, "type", entries::kKinds);
  LootCondition condition = ReadConditionsOf(value);
  if (!condition) return entry;
  return [entry = std::move(entry), condition = std::move(condition)](LootContext& context,
                                                                      OfferChoice offer) {
    return condition(context) && entry(context, offer);
  };
}

LootTable ReadLootTable(Value value) {
  return {entries::WithFunctions(
              value,
              [pools = value.EachOf("pools", entries::ReadPool)](LootContext& context, Emit emit) {
                for (const Drops& pool : pools) pool(context, emit);
              }),
          value.Maybe("random_sequence", &Value::Id).value_or("")};
}

void SplitIntoStacks(LootContext& context, ItemStack stack, Emit emit) {
  Tidy(stack);
  int64_t bytes = 0;
  for (const nbt::Entry& detail : stack.details) bytes += nbt::Footprint(detail.value);
  do {
    if (!context.Spend(1 + bytes / LootContext::kBytesInAStep)) return;
    emit(stack.Take(stack.Limit()));
  } while (!stack.empty());
}

}  // namespace tickscope::world::loot
