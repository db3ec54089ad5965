#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include <absl/functional/function_ref.h>

#include "world_service/commands/items/holders.h"
#include "world_service/loot/predicates/loot_data.h"

namespace tickscope::world {

// The slots that a range or a slot source finds on a block, or on each of some entities.
class HeldSlots {
 public:
  struct OfHolder {
    // Nothing for an entity.
    std::optional<Container> block;
    std::vector<loot::FoundSlot> slots;
  };

  // The names of the arguments; one of the first two is there.
  HeldSlots(const Arguments& arguments, std::string_view block, std::string_view entities,
            std::string_view slots);

  // False if an error has been given, here or by `visit`. `role` is "Target" or "Source".
  bool Visit(Context& context, std::string_view role,
             absl::FunctionRef<bool(OfHolder&)> visit) const;

 private:
  std::optional<Coordinates> where_;
  std::optional<BoundPlan> entities_;
  std::shared_ptr<const NamedSlotSource> source_;
};

}  // namespace tickscope::world
