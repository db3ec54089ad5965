#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "client/cli/chosen_world.h"
#include "client/cli/failure.h"
#include "client/cli/flag_values.h"
#include "client/cli/query_flags.h"
#include "client/cli/subcommand.h"
#include "client/terminal/display_text.h"

namespace tickscope::client {
namespace {

void PrintExplanation(const std::string& selector, const v1::ExplainResponse& explanation,
                      Invocation& invocation) {
  invocation.console.Print(Harmless(selector));
  Table table = invocation.NewTable({{}, {}, {}});
  table.Add({"", "route", v1::ExplainResponse::Route_Name(explanation.route())});
  int number = 0;
  for (const v1::ExplainResponse::Step& step : explanation.plan()) {
    table.Add({"", fmt::format("{}. {}", ++number, step.name()), step.description()});
  }
  for (const v1::ExplainResponse::Advice& advice : explanation.advice()) {
    table.Add({"", "advice", advice.message()});
    if (!advice.rewrite().empty()) table.Add({"", "", advice.rewrite()});
  }
  if (explanation.has_matched()) {
    table.Add({"", "matched", Grouped(explanation.matched())});
    table.Add({"", "game visits", Grouped(explanation.game_visited())});
    table.Add({"", "we visited", Grouped(explanation.visited())});
    table.Add({"", "our index", explanation.index()});
  }
  table.Flush();
}

class ExplainSubcommand final : public Subcommand {
 public:
  void Declare(Command& command) override {
    command.Add({.name = "SELECTOR",
                 .help = "Selectors, player names or UUIDs",
                 .required = true,
                 .repeatable = true},
                AsText(Into(selectors_)));
    command.AddSwitch("--analyze", "Also run each selector, and count the work", analyze_);
    query_.Declare(command);
    world_.Declare(command, SaveView::kEverything);
  }

  void Run(Invocation& invocation) override {
    world_.CheckUsage();
    const Pair pair(world_.addresses);
    std::vector<v1::ParseResponse> parsed(selectors_.size());
    const auto check = [&](const KnownRules& rules) {
      query_.CheckExecutor(rules, pair.client(), invocation);
      for (size_t i = 0; i < selectors_.size(); ++i) {
        if (!parsed[i].has_diagnostic())
          parsed[i] = query_.CheckSelector(selectors_[i], rules, pair.client(), invocation);
      }
    };
    if (!analyze_) TellRules(world_.made.rules(), v1::BY_REQUEST, invocation);
    check(analyze_ ? world_.ExpectedRules() : world_.made.rules());
    std::optional<ChosenWorld> world;
    if (analyze_ && std::ranges::any_of(parsed, &v1::ParseResponse::valid)) {
      world.emplace(world_, pair, invocation);
      if (world->rules() != world_.ExpectedRules()) check(world->rules());
    } else if (!analyze_ && world_.made.opens_save()) {
      invocation.Warn("The save is not opened without --analyze.");
    }

    for (size_t i = 0; i < selectors_.size(); ++i) {
      if (parsed[i].valid()) {
        Explain(selectors_[i], world ? world->name() : "", pair.client(), invocation);
      } else if (invocation.json) {
        // Keeps one line for each selector.
        invocation.PrintJson(parsed[i]);
      }
    }
  }

 private:
  void Explain(const std::string& selector, const std::string& world, const Client& client,
               Invocation& invocation) const {
    v1::ExplainRequest request;
    request.set_selector(selector);
    request.set_requirement(query_.requirement);
    request.set_analyze(analyze_);
    request.set_rules(world_.made.rules());
    request.set_world(world);
    *request.mutable_source() = query_.source;
    const v1::ExplainResponse explanation = Must(client.Explain(request, invocation.call));
    if (invocation.json) {
      invocation.PrintJson(explanation);
    } else {
      PrintExplanation(selector, explanation, invocation);
    }
    invocation.ReportUnmodelled(explanation.unmodelled());
  }

  std::vector<std::string> selectors_;
  bool analyze_ = false;
  QueryFlags query_;
  WorldFlags world_;
};

}  // namespace

std::unique_ptr<Subcommand> NewExplain() { return std::make_unique<ExplainSubcommand>(); }

}  // namespace tickscope::client
