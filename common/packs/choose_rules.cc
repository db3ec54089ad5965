#include "common/packs/choose_rules.h"

#include <algorithm>
#include <ranges>

namespace tickscope::packs {
namespace {

// A pack for a snapshot counts as one for the next release, one for a patch as one for its line,
// and one for a later release as one for the newest.
bool Declares(const Pack& pack, const Rules& rules) {
  const std::optional<FormatRange>& range = pack.meta.formats;
  if (!range || range->Holds(rules.pack_format)) return true;
  const std::span<const Rules> all = AllRules();
  const auto next =
      std::ranges::lower_bound(all.begin(), all.end() - 1, range->min.major, {},
                               [](const Rules& one) { return one.pack_format.major; });
  return next->name == rules.name;
}

}  // namespace

const Rules& RulesOfPacks(std::span<const std::shared_ptr<const Pack>> stack) {
  if (std::ranges::none_of(stack, [](const auto& pack) { return pack->meta.formats.has_value(); }))
    return DefaultRules();
  for (const Rules& rules : AllRules() | std::views::reverse) {
    if (std::ranges::all_of(stack, [&](const auto& pack) { return Declares(*pack, rules); }))
      return rules;
  }
  return DefaultRules();
}

}  // namespace tickscope::packs
