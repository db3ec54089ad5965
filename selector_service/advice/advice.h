#pragma once

// Advice on a selector's cost, and on what it means that its author may not expect.

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <absl/functional/function_ref.h>

#include "common/registry/rules.h"
#include "tickscope/v1/selector_service.pb.h"

namespace tickscope::selector {

// Users keep these in their packs and scripts, so a name never changes.
enum class AdviceKey : uint8_t {
  kNeverMatches,
  kExactDistance,
  kBoxSize,
  kLimitNotNearest,
  kOtherDimensions,
  kHugeBox,
  kNoBox,
  kNbtCost,
  kFilterOrder,
  kPredicateOrder,
  kTypeLast,
  kWastedSort,
  kLimitUnderSort,
};
inline constexpr auto kAdviceNames = std::to_array<std::string_view>(
    {"never_matches", "exact_distance", "box_size", "limit_not_nearest", "other_dimensions",
     "huge_box", "no_box", "nbt_cost", "filter_order", "predicate_order", "type_last",
     "wasted_sort", "limit_under_sort"});
// What stands before a name in the API.
inline constexpr std::string_view kAdvicePrefix = "tickscope.advice.";

struct Advice {
  static constexpr int kLeastImportantRank = 50;

  bool important() const { return rank >= kLeastImportantRank; }
  std::string FullKey() const;

  AdviceKey key;
  // From 0 to 100; the higher comes first.
  int rank = 0;
  std::string message;
  // The whole selector. It is valid under all rules that the original is, or else empty.
  std::string rewrite;
  v1::RewriteEffect can_change = v1::RESULTS;
};

// How many entities pass each set of the options that are tested as written. Bit i stands for the
// i-th of them.
using FilterOutcomes = std::map<uint32_t, uint64_t>;

// What is known of the place where a selector stands.
struct SelectorUse {
  const Rules* rules = &DefaultRules();
  v1::Requirement requirement = v1::ANY;
  // As under `if entity`.
  bool only_counted = false;
  // Empty with no world.
  FilterOutcomes outcomes;
};

// The most important first. The selector must be valid for that use; its bytes need not be UTF-8,
// and a rewrite keeps them.
std::vector<Advice> Advise(std::string_view selector, const SelectorUse& use);

// Follows the wanted advice that can change nothing, until none is left. `use` has no outcomes.
std::string WithSafeRewrites(std::string_view selector, const SelectorUse& use,
                             absl::FunctionRef<bool(const Advice&)> is_wanted);

}  // namespace tickscope::selector
