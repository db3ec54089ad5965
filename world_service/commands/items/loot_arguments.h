#pragma once

// The arguments that name a predicate, an item modifier or a loot table, or hold one inline. One
// that does not exist, or is malformed, is refused as the game refuses it while it parses.

#include <memory>
#include <string_view>

#include "world_service/commands/arguments.h"
#include "world_service/commands/context.h"
#include "world_service/loot/predicates/item_tests.h"
#include "world_service/loot/predicates/loot_data.h"

namespace tickscope::world {

// At the branch's position, with its executor as `this`.
inline loot::LootContext LootContextOf(const Context& context) {
  return {context.level(), context.source().position,
          Actor(context.simulation(), context.source().executor)};
}

// False, with an error, if the work was cut short at LootContext::kMostSteps.
bool RequireWithinLimit(Context& context, const loot::LootContext& subject);

// Whether it ran to its end. If not, an error has been given.
bool ApplyModifier(Context& context, const ItemModifier& modifier, ItemStack& stack);

// Each keeps alive the files that it refers to.
std::shared_ptr<const NamedPredicate> BindPredicate(const Arguments& arguments,
                                                    std::string_view name);
std::shared_ptr<const ItemModifier> BindItemModifier(const Arguments& arguments,
                                                     std::string_view name);
std::shared_ptr<const LootTable> BindLootTable(const Arguments& arguments, std::string_view name);
std::shared_ptr<const NamedProvider<int32_t>> BindIntProvider(const Arguments& arguments,
                                                              std::string_view name);
std::shared_ptr<const NamedProvider<float>> BindFloatProvider(const Arguments& arguments,
                                                              std::string_view name);
// It may also be the name or number of slots.
std::shared_ptr<const NamedSlotSource> BindSlotSource(const Arguments& arguments,
                                                      std::string_view name);
// Such as `#logs[custom_name]`.
loot::StackTest BindStackTest(const Arguments& arguments, std::string_view name);

}  // namespace tickscope::world
