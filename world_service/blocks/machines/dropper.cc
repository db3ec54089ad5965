#include <utility>

#include "world_service/blocks/machines/dispense.h"
#include "world_service/blocks/machines/eject.h"
#include "world_service/blocks/machines/families.h"
#include "world_service/blocks/power.h"
#include "world_service/blocks/properties.h"
#include "world_service/blocks/vibrations.h"
#include "world_service/blocks/write_block.h"

namespace tickscope::world::families {
namespace dropper {
namespace {

constexpr int32_t kDelay = 4;
const Property kTriggered("triggered");

void OnNeighbourUpdate(const Block& block, BlockId /*sender*/) {
  const bool powered =
      IsPowered(block.level, block.pos) || IsPowered(block.level, block.pos.Above());
  if (powered == kTriggered.IsTrue(block.state)) return;
  if (powered) block.level.ScheduleTick(block.pos, block.id(), kDelay);
  WriteBlock(block.level, block.pos, kTriggered.WithBool(block.state, powered),
             write::kTellClients);
}

std::optional<size_t> DrawSlot(const Container& container) {
  JavaRandom& random = container.block().level.dimension().random;
  std::optional<size_t> chosen;
  int32_t filled = 0;
  for (size_t slot = 0; slot < container.size(); ++slot) {
    if (!container[slot].empty() && random.NextInt(++filled) == 0) chosen = slot;
  }
  return chosen;
}

void Drop(const Block& block) {
  const std::optional<Container> dropper = Container::At(block);
  const std::optional<size_t> slot = dropper ? DrawSlot(*dropper) : std::nullopt;
  if (!slot) return;
  const Direction facing = FacingOf(block.state);
  ItemStack left = (*dropper)[*slot];
  if (const auto target = Container::ToReach(block.level, CentreOf(block.pos.Beside(facing)))) {
    ItemStack item{left.item, 1, left.details};
    target->Insert(item, Opposite(facing), &*dropper);
    if (item.empty()) left.Take(1);
  } else {
    EjectItem(block, facing, left.Take(1));
  }
  dropper->Set(*slot, std::move(left));
}

void Dispense(const Block& block) {
  const std::optional<Container> dispenser = Container::At(block);
  if (!dispenser) return;
  if (const std::optional<size_t> slot = DrawSlot(*dispenser)) {
    DispenseFrom(*dispenser, *slot);
  } else {
    Vibrate(block.level, block.pos, vibration::kActivate);
  }
}

}  // namespace
}  // namespace dropper

BlockBehaviour Dropper() {
  BlockBehaviour behaviour = ContainerBehaviour();
  behaviour.on_neighbour_update = dropper::OnNeighbourUpdate;
  behaviour.on_tick = dropper::Drop;
  return behaviour;
}

BlockBehaviour Dispenser() {
  BlockBehaviour behaviour = Dropper();
  behaviour.on_tick = dropper::Dispense;
  return behaviour;
}

}  // namespace tickscope::world::families
