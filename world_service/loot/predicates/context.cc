#include "world_service/loot/predicates/context.h"

#include <algorithm>

namespace tickscope::world::loot {

int32_t Dice::Between(int32_t low, int32_t high) const {
  if (low >= high) return low;
  return low + Below(static_cast<int32_t>(std::min<int64_t>(int64_t{high} - low + 1, INT32_MAX)));
}

bool LootContext::Spend(int64_t steps) {
  if (IsSpent()) return false;
  steps_taken += std::max<int64_t>(steps, 0);
  if (!IsSpent()) return true;
  unmodelled().Note(Unmodelled::Kind::kMechanic, "loot or a predicate of over a million steps");
  return false;
}

void LootContext::Enter(const void* file, absl::FunctionRef<void()> body) {
  // Each level may take as much of the stack as a file that is nested to the limit.
  constexpr size_t kDeepest = 64;
  if (std::ranges::count(entered, file) > 0 || !Spend()) return;
  if (entered.size() >= kDeepest) {
    unmodelled().Note(Unmodelled::Kind::kMechanic, "references to loot or predicates over 64 deep");
    return;
  }
  entered.push_back(file);
  body();
  entered.pop_back();
}

void LootContext::Fault(std::string_view cause) {
  if (!computes)
    unmodelled().NotePresent(Unmodelled::Kind::kMechanic, std::string(cause) + " outside compute");
  if (fault.empty()) fault = cause;
}

int32_t LootContext::Successes(int32_t tries, float chance) {
  int32_t successes = 0;
  if (!Spend(tries)) return 0;
  for (; tries > 0; --tries) successes += dice.Share() < chance ? 1 : 0;
  return successes;
}

}  // namespace tickscope::world::loot
