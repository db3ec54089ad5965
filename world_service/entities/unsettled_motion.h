#pragma once

#include <fmt/format.h>

#include "world_service/state/actor.h"

namespace tickscope::world {

// For motion that changed between two versions that were measured, in a release that was not.
inline void NoteUnsettledMotion(Actor self) {
  const Rules& rules = self.world().rules;
  if (rules.motion_is_settled) return;
  self.level().unmodelled().NotePresent(
      Unmodelled::Kind::kMechanic,
      fmt::format("the exact motion of items and flying minecarts in {}", rules.name));
}

}  // namespace tickscope::world
