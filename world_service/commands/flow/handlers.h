#pragma once

#include "world_service/commands/bound_program.h"
#include "world_service/commands/handler.h"

namespace tickscope::world {

Command BindExecuteTest(const Arguments& arguments);

Command BindSchedule(const Arguments& arguments);
Command BindAssert(const Arguments& arguments);
Command BindFail(const Arguments& arguments);
Command BindSucceed(const Arguments& arguments);
FunctionCall BindFunctionCall(const Arguments& arguments, const Functions* functions);
Return BindReturn(const Arguments& arguments);

// A clause that another follows: a subcommand of `execute`, or `return run`.
BoundProgram::Step BindStep(const Arguments& arguments, const Functions* functions);
Modifier BindExecuteModifier(const Arguments& arguments);
Modifier BindExecuteOn(const Arguments& arguments);
Guard BindExecuteFilter(const Arguments& arguments);
Condition BindBiomeCondition(const Arguments& arguments);
// It gives one more than the number of blocks that it compared, which may be none.
Condition BindBlocksCondition(const Arguments& arguments);
Condition BindDimensionCondition(const Arguments& arguments);
Condition BindLoadedCondition(const Arguments& arguments);
// `kind` is the word after `if`. A count that is not needed may be given as 1.
Condition BindCondition(const Arguments& arguments, std::string_view kind, bool needs_count);

inline constexpr Handler kFlowHandlers[] = {
    {"assert", BindAssert}, {"await", BindAssert},      {"execute", BindExecuteTest},
    {"fail", BindFail},     {"schedule", BindSchedule}, {"succeed", BindSucceed},
};

}  // namespace tickscope::world
