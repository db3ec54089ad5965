#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "common/packs/pack.h"
#include "tickscope/v1/pack.pb.h"

namespace tickscope::selector {

// Advice on the selectors of a function or test, by line, with the edits that follow it safely.
// It leaves out what a comment silences, and macro lines, whose meaning is not known.
std::vector<v1::Finding> AdviseOnFile(const packs::Resource& file, bool is_test,
                                      bool only_important, const Rules& rules);

// The same for all that a stack of packs has under those rules, by file. It ends early if
// `is_cancelled` gives true.
std::vector<v1::Finding> AdviseOnPacks(std::span<const std::shared_ptr<const packs::Pack>> stack,
                                       bool only_important, const Rules& rules,
                                       const std::function<bool()>& is_cancelled);

}  // namespace tickscope::selector
