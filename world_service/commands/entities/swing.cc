#include <optional>
#include <vector>

#include "world_service/commands/entities/handlers.h"
#include "world_service/commands/wording.h"

namespace tickscope::world {

// Only clients see the arm move.
Command BindSwing(const Arguments& arguments) {
  return [plan = arguments.OptionalEntities("targets")](Context& context) {
    const std::span<const EntityHandle> targets =
        plan ? context.Require(*plan) : context.RequireExecutor();
    if (targets.empty()) return kFailed;
    std::vector<EntityHandle> living;
    for (const EntityHandle target : targets) {
      if (context.entities().living(target) != nullptr) living.push_back(target);
    }
    if (living.empty()) return context.Fail("No living entities were found to swing");
    return context.Succeed(living.size(), "Made {} swing an arm", NamedOrCounted(context, living));
  };
}

}  // namespace tickscope::world
