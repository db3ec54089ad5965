#pragma once

// The version of the game that a subcommand follows.

#include <optional>
#include <string>

#include <absl/status/status.h>

#include "client/cli/invocation.h"
#include "common/program/command_line.h"

namespace tickscope::client {

// Empty for the default. Nothing while they are not known, and what any rules take is then valid.
using KnownRules = std::optional<std::string>;

// A patch release gives the name of its line.
absl::Status ReadRules(const std::string& value, std::string& rules);
void DeclareRules(Command& command, const std::string& help, std::string& rules);

// Says nothing if they are those last told, or at first the default.
void TellRules(const std::string& rules, v1::RulesSource source, Invocation& invocation);

}  // namespace tickscope::client
