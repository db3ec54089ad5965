#pragma once

#include "selector_service/commands/grammar.h"

namespace tickscope::selector {

// The root, whose children are every command of the game.
const Node& CommandTree(const Rules& rules = DefaultRules());

// Its parts, each in the file of that name.
Grammar AdministrationCommands();
Grammar BlockCommands();
Grammar EntityCommands(const Rules& rules);
Grammar ExecuteCommand(const Rules& rules);
Grammar ItemCommands(const Rules& rules);
Grammar FunctionCommands();
Grammar LivingCommands(const Rules& rules);
Grammar MessageCommands();
Grammar PackCommands();
Grammar PlayerCommands();
Grammar ScoreboardCommand();
Grammar TeamCommand();
Grammar WorldCommands(const Rules& rules);

// In item_commands.cc: tests of `execute if` and `assert`, each from its word on.
Grammar ItemsCondition();
Grammar PredicateCondition();
Grammar SlotsCondition();

}  // namespace tickscope::selector
