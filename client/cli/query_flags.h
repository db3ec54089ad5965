#pragma once

#include <string>

#include "client/cli/invocation.h"
#include "client/cli/rules_flag.h"
#include "common/program/command_line.h"
#include "tickscope/client.h"

namespace tickscope::client {

void DeclareRequirement(Command& command, v1::Requirement& requirement);

// The flags that say who runs a selector, where, and for what kind of command.
struct QueryFlags {
  void Declare(Command& command);

  // These two are asked before a save is opened, which can take long. Each tells any syntax error
  // on standard error; the first then throws Failure.
  void CheckExecutor(const KnownRules& rules, const Client& client, Invocation& invocation) const;
  v1::ParseResponse CheckSelector(const std::string& selector, const KnownRules& rules,
                                  const Client& client, Invocation& invocation) const;

  v1::Source source;
  v1::Requirement requirement = v1::ANY;
};

}  // namespace tickscope::client
