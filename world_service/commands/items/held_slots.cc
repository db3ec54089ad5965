#include "world_service/commands/items/held_slots.h"

#include <algorithm>

#include "world_service/commands/items/loot_arguments.h"

namespace tickscope::world {

HeldSlots::HeldSlots(const Arguments& arguments, std::string_view block, std::string_view entities,
                     std::string_view slots)
    : where_(arguments.Optional<Coordinates>(block)), source_(BindSlotSource(arguments, slots)) {
  if (!where_) entities_ = arguments.Entities(entities);
}

bool HeldSlots::Visit(Context& context, std::string_view role,
                      absl::FunctionRef<bool(OfHolder&)> visit) const {
  const auto search = [&](const std::optional<Container>& block, Actor entity) {
    loot::LootContext subject = LootContextOf(context);
    subject.entered.push_back(source_.get());
    subject.holder = entity;
    if (block) subject.block_entity = context.level().GetBlockEntity(block->block().pos);
    OfHolder held{block, source_->run(subject)};
    return RequireWithinLimit(context, subject) && visit(held);
  };
  if (where_) {
    const std::optional<Container> block = RequireContainer(context, *where_, role);
    return block && search(block, {});
  }
  const std::span<const EntityHandle> targets = context.Require(*entities_);
  return !targets.empty() && std::ranges::all_of(targets, [&](EntityHandle target) {
    return search(std::nullopt, SlotHolder(context, target));
  });
}

}  // namespace tickscope::world
