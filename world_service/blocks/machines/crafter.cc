#include <array>
#include <string>
#include <vector>

#include "common/registry/recipes.h"
#include "world_service/blocks/machines/eject.h"
#include "world_service/blocks/machines/families.h"
#include "world_service/blocks/power.h"
#include "world_service/blocks/properties.h"
#include "world_service/blocks/write_block.h"
#include "world_service/recipes/find_recipe.h"
#include "world_service/state/triggers.h"

namespace tickscope::world::families {
namespace crafter {
namespace {

constexpr int32_t kDelay = 4;
constexpr int32_t kCraftingTicks = 6;
const Property kCrafting("crafting");
const Property kOrientation("orientation");
const Property kTriggered("triggered");

bool IsDisabled(const Block& crafter, size_t slot) {
  const auto* data = crafter.level.Data<CrafterData>(crafter.pos);
  return data != nullptr && ((data->disabled_slots >> slot) & 1) != 0;
}

void OnNeighbourUpdate(const Block& crafter, BlockId /*sender*/) {
  const bool powered = IsPowered(crafter.level, crafter.pos);
  if (powered == kTriggered.IsTrue(crafter.state)) return;
  BlockState state = kTriggered.WithBool(crafter.state, powered);
  if (powered) {
    crafter.level.ScheduleTick(crafter.pos, crafter.id(), kDelay);
  } else {
    state = kCrafting.WithBool(state, false);
  }
  WriteBlock(crafter.level, crafter.pos, state, write::kTellClients);
  if (auto* data = crafter.level.EditData<CrafterData>(crafter.pos))
    data->triggered = powered ? 1 : 0;
}

// Whether any of it was thrown out.
bool GiveOut(const Container& crafter, ItemStack stack) {
  const Block& block = crafter.block();
  const std::string_view orientation = kOrientation.Value(block.state);
  const Direction front = *ParseDirection(orientation.substr(0, orientation.find('_')));
  if (const auto target = Container::ToReach(block.level, CentreOf(block.pos.Beside(front)))) {
    // Another crafter spreads what it gets over its slots.
    const bool one_by_one =
        &target->rules() == &kCrafterSlots || stack.count > target->LimitFor(stack);
    while (!stack.empty()) {
      const int32_t offered = one_by_one ? 1 : stack.count;
      ItemStack part{stack.item, offered, stack.details};
      target->Insert(part, Opposite(front), &crafter);
      if (part.count == offered) break;
      stack.Take(offered - part.count);
    }
  }
  if (stack.empty()) return false;
  EjectItem(block, front, std::move(stack));
  return true;
}

void TellOnlookers(const Block& crafter, std::string_view recipe, std::span<const ItemStack> grid) {
  const Level level = crafter.level;
  const Aabb view = CellAt(crafter.pos).GrownBy(8);
  for (const EntityHandle handle : std::vector(level.world().entities.table(level.id()).players)) {
    const Actor player(level.simulation(), handle);
    if (!IsHeard(player, Trigger::kCrafterRecipeCrafted) || player.IsSpectator() ||
        !view.Overlaps(player.box()))
      continue;
    if (recipe.empty()) {
      level.unmodelled().NotePresent(Unmodelled::Kind::kData, kBuiltInRecipeIds);
    } else {
      Fire(player, {.trigger = Trigger::kCrafterRecipeCrafted, .items = grid, .id = recipe});
    }
  }
}

void Craft(const Block& block) {
  const std::optional<Container> crafter = Container::At(block);
  if (!crafter) return;
  std::array<ItemStack, 9> grid;
  for (size_t slot = 0; slot < grid.size(); ++slot) grid[slot] = (*crafter)[slot];
  const std::optional<Product> product = FindCrafted(block.level, grid);
  if (!product) return;
  block.level.EditData<CrafterData>(block.pos)->crafting_left = kCraftingTicks;
  WriteBlock(block.level, block.pos, kCrafting.WithBool(block.state, true), write::kTellClients);
  int thrown = GiveOut(*crafter, product->stack) ? 1 : 0;
  for (const ItemStack& used : grid) {
    const ItemId left = RemainderOf(used.item);
    if (left != kAirItem && GiveOut(*crafter, {left, 1, {}})) ++thrown;
  }
  for (size_t slot = 0; slot < grid.size(); ++slot) crafter->Edit(slot).Take(1);
  crafter->SendChanged();
  // Last, as a reward may remove the crafter or reload the recipes.
  for (const std::string recipe(product->recipe); thrown > 0; --thrown)
    TellOnlookers(block, recipe, grid);
}

void CountDown(const Block& crafter) {
  const auto* data = crafter.level.Data<CrafterData>(crafter.pos);
  if (data == nullptr || data->crafting_left <= 0) return;
  if (--crafter.level.EditData<CrafterData>(crafter.pos)->crafting_left == 0)
    WriteBlock(crafter.level, crafter.pos, kCrafting.WithBool(crafter.state, false),
               write::kDefault);
}

int Reading(const Block& block, Direction /*towards*/) {
  const std::optional<Container> crafter = Container::At(block);
  int taken = 0;
  for (size_t slot = 0; crafter && slot < crafter->size(); ++slot) {
    if (!(*crafter)[slot].empty() || IsDisabled(block, slot)) ++taken;
  }
  return taken;
}

bool Accepts(const Container& crafter, size_t slot, const ItemStack& /*stack*/) {
  if (IsDisabled(crafter.block(), slot)) return false;
  const ItemStack& held = crafter[slot];
  for (size_t later = slot + 1; !held.empty() && later < crafter.size(); ++later) {
    const ItemStack& other = crafter[later];
    const bool comes_first = other.empty() || (other.count < held.count && other.StacksWith(held));
    if (comes_first && !IsDisabled(crafter.block(), later)) return false;
  }
  return true;
}

void AfterSet(const Block& crafter, size_t slot, const ItemStack& /*before*/) {
  if (auto* data = crafter.level.EditData<CrafterData>(crafter.pos))
    data->disabled_slots &= ~(1U << slot);
  SendChanged(crafter);
}

}  // namespace
}  // namespace crafter

const ContainerRules kCrafterSlots = {.accepts = crafter::Accepts, .after_set = crafter::AfterSet};

BlockBehaviour Crafter() {
  BlockBehaviour behaviour = ContainerBehaviour();
  behaviour.on_neighbour_update = crafter::OnNeighbourUpdate;
  behaviour.on_tick = crafter::Craft;
  behaviour.on_block_entity_tick = crafter::CountDown;
  behaviour.comparator_reading = crafter::Reading;
  return behaviour;
}

}  // namespace tickscope::world::families
