#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/cli/chosen_world.h"
#include "client/cli/explanation_text.h"
#include "client/cli/failure.h"
#include "client/cli/flag_values.h"
#include "client/cli/query_flags.h"
#include "client/cli/subcommand.h"
#include "common/program/exit_status.h"

namespace tickscope::client {
namespace {

class ExplainSubcommand final : public Subcommand {
 public:
  void Declare(Command& command) override {
    command.Add({.name = "SELECTOR",
                 .help = "Selectors, player names or UUIDs; the later are compared with the first",
                 .required = true,
                 .repeatable = true},
                AsText(Into(selectors_)));
    command.AddSwitch("--analyze", "Also run each selector, and count the work", analyze_);
    command.Add({"--entity", "ENTITY",
                 "Say why this name, UUID or selector is selected or left out (implies --analyze)"},
                AsName(Into(entity_)));
    command.AddSwitch("--only-counted", "Advise as for a selector under 'execute if entity'",
                      only_counted_);
    query_.Declare(command);
    world_.Declare(command, SaveView::kEverything);
  }

  void Run(Invocation& invocation) override {
    world_.CheckUsage();
    analyze_ |= !entity_.empty();
    const Pair pair(world_.addresses);
    std::vector<v1::ParseResponse> parsed(selectors_.size());
    const auto check = [&](const KnownRules& rules) {
      query_.CheckExecutor(rules, pair.client(), invocation);
      for (size_t i = 0; i < selectors_.size(); ++i) {
        if (!parsed[i].has_diagnostic())
          parsed[i] = query_.CheckSelector(selectors_[i], rules, pair.client(), invocation);
      }
    };
    // Without an analysis, a save or a pack is opened only to learn its rules.
    const bool needs_world =
        analyze_ ||
        (world_.made.rules().empty() && (world_.made.opens_save() || world_.made.packs().given()));
    if (!needs_world) TellRules(world_.made.rules(), v1::BY_REQUEST, invocation);
    check(needs_world ? world_.ExpectedRules() : world_.made.rules());
    std::optional<ChosenWorld> world;
    if (needs_world && std::ranges::any_of(parsed, &v1::ParseResponse::valid)) {
      world.emplace(world_, pair, invocation);
      if (world->rules() != world_.ExpectedRules()) check(world->rules());
    }
    if (!analyze_ && world_.made.opens_save())
      invocation.Warn("The selector is not run on the save without --analyze.");

    std::vector<std::string> valid;
    for (size_t i = 0; i < selectors_.size(); ++i) {
      if (parsed[i].valid()) valid.push_back(selectors_[i]);
    }
    const std::vector<v1::ExplainResponse> explanations =
        Explain(valid, world, pair.client(), invocation);
    if (invocation.json) {
      // One line for each selector, valid or not.
      for (size_t next = 0; const v1::ParseResponse& one : parsed) {
        if (one.valid()) {
          invocation.PrintJson(explanations[next++]);
        } else {
          invocation.PrintJson(one);
        }
      }
    } else {
      PrintExplanations(explanations, invocation);
    }
    for (const v1::ExplainResponse& explanation : explanations)
      invocation.ReportUnmodelled(explanation.unmodelled());
  }

 private:
  // Where one call cannot hold them all, the first is sent again with each batch of the others.
  std::vector<v1::ExplainResponse> Explain(const std::vector<std::string>& selectors,
                                           const std::optional<ChosenWorld>& world,
                                           const Client& client,
                                           const Invocation& invocation) const {
    constexpr int kMostOthers = 100;
    constexpr size_t kBytesInBatch = 20'000;
    v1::ExplainRequest request;
    request.set_requirement(query_.requirement);
    request.set_analyze(analyze_);
    request.set_only_counted(only_counted_);
    request.set_entity(entity_);
    request.set_rules(world ? world->rules().value_or("") : world_.made.rules());
    if (world) request.set_world(world->name());
    *request.mutable_source() = query_.source;
    std::vector<v1::ExplainResponse> all;
    while (all.size() < selectors.size()) {
      request.set_selector(selectors.front());
      request.clear_others();
      size_t bytes = 0;
      for (size_t next = std::max<size_t>(all.size(), 1);
           next < selectors.size() && request.others_size() < kMostOthers && bytes < kBytesInBatch;
           ++next) {
        request.add_others(selectors[next]);
        bytes += selectors[next].size();
      }
      v1::ExplainResponse first = Must(client.Explain(request, invocation.call));
      google::protobuf::RepeatedPtrField<v1::ExplainResponse> others;
      others.Swap(first.mutable_others());
      if (others.size() != request.others_size())
        throw Failure{kExitFailed, "The selector service is too old to compare selectors."};
      if (all.empty()) all.push_back(std::move(first));
      for (v1::ExplainResponse& other : others) all.push_back(std::move(other));
    }
    return all;
  }

  std::vector<std::string> selectors_;
  std::string entity_;
  bool analyze_ = false;
  bool only_counted_ = false;
  QueryFlags query_;
  WorldFlags world_;
};

}  // namespace

std::unique_ptr<Subcommand> NewExplain() { return std::make_unique<ExplainSubcommand>(); }

}  // namespace tickscope::client
