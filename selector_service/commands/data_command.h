#pragma once

#include "selector_service/commands/grammar.h"

namespace tickscope::selector {

// With `compute`, where the rules have it.
Grammar DataCommand(const Rules& rules);

// `data`, a block, entity or storage, and a path.
Grammar DataCondition();
// One of those, a path, a type of number and a scale.
Grammar DataStore();
// One of those, and perhaps a path: what follows `function … with`.
Grammar DataSourceWithPath();

}  // namespace tickscope::selector
