#include <algorithm>
#include <string>
#include <vector>

#include "world_service/commands/items/handlers.h"
#include "world_service/commands/items/written_item.h"
#include "world_service/commands/wording.h"
#include "world_service/items/inventory.h"
#include "world_service/state/parts/loose_things.h"
#include "world_service/state/triggers.h"

namespace tickscope::world {
namespace {

constexpr int32_t kMostStacksGiven = 100;

// For the sight of a pickup, the game throws an item that none can take and that lasts one tick.
// Selectors find it, so packs that watch for dropped items have to pass over it.
void ShowPickUp(Actor player, const ItemStack& kind) {
  constexpr int32_t kLastAge = 5999;
  if (const Actor shown = ThrowItem(player, kind)) {
    shown.Get<ItemEntity>().pickup_delay = ItemEntity::kNeverPickedUp;
    shown.Get<ItemEntity>().age = kLastAge;
  }
  // The pitch of the sound.
  player.random().NextFloat();
  player.random().NextFloat();
}

// What does not fit is thrown, for this player alone to pick up.
void GiveTo(Actor player, const ItemStack& kind, int32_t count) {
  for (; count > 0; count -= kind.Limit()) {
    ItemStack stack = kind;
    stack.count = std::min(count, kind.Limit());
    PickUp(player, stack);
    if (stack.empty()) {
      ShowPickUp(player, kind);
      NoticeInventory(player);
    } else if (const Actor thrown = ThrowItem(player, stack)) {
      thrown.Get<ItemEntity>().pickup_delay = 0;
      thrown.Get<ItemEntity>().owner = player.uuid();
    }
  }
}

}  // namespace

Command BindGive(const Arguments& arguments) {
  const WrittenItem item(arguments, "item");
  const ItemStack& stack = item.stack();

  return [plan = arguments.Players("targets"), count = arguments.IntegerOr("count", 1),
          most = (stack.empty() ? 1 : stack.Limit()) * kMostStacksGiven, name = StackName(stack),
          item](Context& context) {
    const auto targets = context.Require(plan);
    if (targets.empty()) return kFailed;
    if (count > most) {
      constexpr std::string_view kComplaint = "Can't give more than {} of [{}]";
      return context.world().rules.idle_commands_fail ? context.Fail(kComplaint, most, name)
                                                      : context.Succeed(0, kComplaint, most, name);
    }
    const ItemStack& stack = item.Use(context);
    for (const EntityHandle target : targets)
      GiveTo({context.simulation(), target}, stack, stack.empty() ? 0 : count);
    return context.Succeed(targets.size(), "Gave {} [{}] to {}", count, name,
                           NamedOrCounted(context, targets, "players"));
  };
}

}  // namespace tickscope::world
