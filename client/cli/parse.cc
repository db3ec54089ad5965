#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "client/cli/diagnostics.h"
#include "client/cli/failure.h"
#include "client/cli/flag_values.h"
#include "client/cli/pair.h"
#include "client/cli/query_flags.h"
#include "client/cli/rules_flag.h"
#include "client/cli/subcommand.h"
#include "client/terminal/display_text.h"
#include "client/terminal/line_reader.h"
#include "common/program/exit_status.h"

namespace tickscope::client {
namespace {

class ParseSubcommand final : public Subcommand {
 public:
  void Declare(Command& command) override {
    command.Add(
        {.name = "SELECTOR", .help = "Selectors, player names or UUIDs", .repeatable = true},
        AsText(Into(selectors_)));
    command.Add({"--file", "FILE", "Read selectors from a file, one a line (- is standard input)"},
                Into(file_));
    DeclareRequirement(command, requirement_);
    DeclareRules(command, "The version of the game whose language it is", rules_);
    addresses_.Declare(command);
  }

  void Run(Invocation& invocation) override {
    if (selectors_.empty() == !file_) {
      throw Failure{kExitUsage, "Give either selectors or --file; see 'tickscope parse --help'."};
    }
    TellRules(rules_, v1::BY_REQUEST, invocation);
    const Pair pair(addresses_);
    if (file_) CheckFile(pair.client(), invocation);
    for (const std::string& selector : selectors_) {
      if (Check(selector, "invalid", pair.client(), invocation) && !invocation.json) {
        invocation.console.Print("valid: " + Harmless(selector));
      }
    }
  }

 private:
  void CheckFile(const Client& client, Invocation& invocation) const {
    LineReader lines(*file_, invocation.call.stop);
    uint64_t valid = 0;
    uint64_t invalid = 0;
    while (const std::optional<LineReader::Line> line = lines.Next()) {
      ++(Check(line->text, lines.Where(line->number), client, invocation) ? valid : invalid);
      if (lines.HasLineReady()) {
        invocation.console.ShowProgress("Parsing", valid + invalid, 0);
      } else {
        invocation.console.Flush();
      }
    }
    Must(lines.status());
    if (invocation.json) return;
    invocation.console.Print(fmt::format("{} valid, {} invalid", Grouped(valid), Grouped(invalid)));
  }

  // Prints the JSON, or for people a fault after `label`.
  bool Check(const std::string& selector, const std::string& label, const Client& client,
             Invocation& invocation) const {
    v1::ParseRequest request;
    request.set_selector(selector);
    request.set_requirement(requirement_);
    request.set_rules(rules_);
    const v1::ParseResponse parsed = Must(client.Parse(request, invocation.call));
    invocation.failed |= !parsed.valid();
    if (invocation.json) {
      invocation.PrintJson(parsed);
    } else if (!parsed.valid()) {
      invocation.console.Print(Harmless(label + ": " + parsed.diagnostic().message()));
      for (const std::string& line : PointAtFault(selector, parsed.diagnostic())) {
        invocation.console.Print(line);
      }
    }
    return parsed.valid();
  }

  std::vector<std::string> selectors_;
  std::optional<std::string> file_;
  v1::Requirement requirement_ = v1::ANY;
  std::string rules_;
  AddressFlags addresses_;
};

}  // namespace

std::unique_ptr<Subcommand> NewParse() { return std::make_unique<ParseSubcommand>(); }

}  // namespace tickscope::client
