#include "selector_service/plan/other_rules.h"

#include <vector>

#include "common/registry/changed_names.h"

namespace tickscope::selector {

std::string NoteOnValidRules(const Rules& rules, absl::FunctionRef<bool(const Rules&)> is_valid) {
  const auto accepts = [&](const Rules& other) {
    try {
      return other.name != rules.name && is_valid(other);
    } catch (const SyntaxError&) {
      return false;
    }
  };
  std::vector<const Rules*> accepting;
  for (const Rules& other : AllRules()) {
    if (accepts(other)) accepting.push_back(&other);
  }
  return NoteOnOtherRules(accepting, rules);
}

}  // namespace tickscope::selector
