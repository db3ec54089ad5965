#include <algorithm>

#include "world_service/blocks/machines/families.h"
#include "world_service/blocks/power.h"
#include "world_service/blocks/properties.h"
#include "world_service/blocks/updates.h"
#include "world_service/blocks/write_block.h"

namespace tickscope::world::families {
namespace lectern {
namespace {

const Property kHasBook("has_book");

int Power(const Block& lectern, Direction /*towards*/) {
  return kPowered.IsTrue(lectern.state) ? kFullPower : 0;
}

void OnTick(const Block& lectern) {
  WriteBlock(lectern.level, lectern.pos, kPowered.WithBool(lectern.state, false), write::kDefault);
  UpdateAround(lectern.level, lectern.pos.Below(), lectern.state);
}

void OnRemoved(const Block& lectern, bool /*by_piston*/) {
  if (kPowered.IsTrue(lectern.state))
    UpdateAround(lectern.level, lectern.pos.Below(), lectern.state);
}

int PageCount(const ItemStack& book) {
  const nbt::Compound& components = book.details.GetCompound("components");
  return static_cast<int>(
      std::max(components.GetCompound("minecraft:written_book_content").GetList("pages").size(),
               components.GetCompound("minecraft:writable_book_content").GetList("pages").size()));
}

int Reading(const Block& lectern, Direction /*towards*/) {
  const auto* data = lectern.level.Data<LecternData>(lectern.pos);
  if (!kHasBook.IsTrue(lectern.state) || data == nullptr) return 0;
  const ItemStack& book = lectern.level.GetBlockEntity(lectern.pos)->items.front();
  const int last = PageCount(book) - 1;
  const float progress =
      last > 0 ? static_cast<float>(std::clamp(data->page, 0, last)) / static_cast<float>(last) : 1;
  return static_cast<int>(progress * 14) + (book.empty() ? 0 : 1);
}

}  // namespace
}  // namespace lectern

BlockBehaviour Lectern() {
  BlockBehaviour behaviour = ContainerBehaviour();
  behaviour.on_removed = lectern::OnRemoved;
  behaviour.on_tick = lectern::OnTick;
  behaviour.on_use = [](const Block& block) {
    if (lectern::kHasBook.IsTrue(block.state))
      block.level.unmodelled().Note(Unmodelled::Kind::kMechanic, "turning a lectern's pages");
  };
  behaviour.weak_power = lectern::Power;
  behaviour.strong_power = [](const Block& block, Direction towards) {
    return towards == Direction::kDown ? lectern::Power(block, towards) : 0;
  };
  behaviour.comparator_reading = lectern::Reading;
  return behaviour;
}

}  // namespace tickscope::world::families
