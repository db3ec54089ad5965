#include "client/cli/rules_flag.h"

#include <utility>

#include <fmt/format.h>

#include "common/registry/rules.h"

namespace tickscope::client {

absl::Status ReadRules(const std::string& value, std::string& rules) {
  const Rules* found = FindRules(value);
  if (found == nullptr) return absl::InvalidArgumentError(NoSuchRules(value));
  rules = found->name;
  return absl::OkStatus();
}

void DeclareRules(Command& command, const std::string& help, std::string& rules) {
  command.Add({"--rules", "VERSION", help},
              [&rules](const std::string& value) { return ReadRules(value, rules); });
}

void TellRules(const std::string& rules, v1::RulesSource source, Invocation& invocation) {
  const std::string name = rules == DefaultRules().name ? "" : rules;
  if (std::exchange(invocation.told_rules, name) == name) return;
  const char* reason = source == v1::BY_SAVE    ? ", which saved it"
                       : source == v1::BY_PACKS ? ", the newest that the data packs all declare"
                                                : "";
  invocation.console.Tell(fmt::format("Following the rules of {}{}.", rules, reason));
}

}  // namespace tickscope::client
