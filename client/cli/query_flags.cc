#include "client/cli/query_flags.h"

#include <optional>
#include <string_view>
#include <vector>

#include <absl/strings/ascii.h>

#include "client/cli/diagnostics.h"
#include "client/cli/failure.h"
#include "client/cli/flag_values.h"
#include "common/program/exit_status.h"
#include "common/registry/rules.h"

namespace tickscope::client {
namespace {

v1::ParseResponse ParseAndTell(const std::string& selector, v1::Requirement requirement,
                               const KnownRules& rules, std::string_view label,
                               const Client& client, Invocation& invocation) {
  v1::ParseRequest request;
  request.set_selector(selector);
  request.set_requirement(requirement);
  request.set_rules(rules.value_or(""));
  v1::ParseResponse parsed = Must(client.Parse(request, invocation.call));
  for (const Rules& other : AllRules()) {
    if (rules || parsed.valid()) break;
    request.set_rules(std::string(other.name));
    if (v1::ParseResponse again = Must(client.Parse(request, invocation.call)); again.valid())
      parsed = std::move(again);
  }
  if (!parsed.valid()) {
    TellFault(invocation, label, selector, parsed.diagnostic());
    invocation.failed = true;
  }
  return parsed;
}

}  // namespace

void DeclareRequirement(Command& command, v1::Requirement& requirement) {
  command.Add(
      {"--require", "KIND", "What the command needs: any, single, players or single_player"},
      [&requirement](const std::string& value) {
        const bool known = v1::Requirement_Parse(absl::AsciiStrToUpper(value), &requirement) &&
                           requirement != v1::REQUIREMENT_UNSPECIFIED;
        return known ? absl::OkStatus() : IsNot(value, "any, single, players or single_player");
      });
}

void QueryFlags::Declare(Command& command) {
  command.Add({"--as", "ENTITY", "The executor: a player name, a UUID or a selector of one entity"},
              AsName(Into(*source.mutable_executor())));
  command.Add({"--in", "DIMENSION", "The dimension (default the executor's, or the overworld)"},
              AsName(Into(*source.mutable_dimension())));
  command.Add({"--at", "X,Y,Z", "The position (default the executor's, or the world spawn)"},
              [this](const std::string& value) {
                const std::optional<std::vector<double>> at = ParseNumbers<double>(value, 3);
                if (!at) return IsNot(value, "three numbers X,Y,Z");
                source.mutable_position()->set_x((*at)[0]);
                source.mutable_position()->set_y((*at)[1]);
                source.mutable_position()->set_z((*at)[2]);
                return absl::OkStatus();
              });
  DeclareRequirement(command, requirement);
}

void QueryFlags::CheckExecutor(const KnownRules& rules, const Client& client,
                               Invocation& invocation) const {
  if (source.executor().empty()) return;
  if (!ParseAndTell(source.executor(), v1::SINGLE, rules, "tickscope: --as: ", client, invocation)
           .valid()) {
    throw Failure{kExitFailed};
  }
}

v1::ParseResponse QueryFlags::CheckSelector(const std::string& selector, const KnownRules& rules,
                                            const Client& client, Invocation& invocation) const {
  return ParseAndTell(selector, requirement, rules, "tickscope: ", client, invocation);
}

}  // namespace tickscope::client
