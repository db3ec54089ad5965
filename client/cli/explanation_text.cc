#include "client/cli/explanation_text.h"

#include <vector>

#include <fmt/format.h>

#include "client/reports/advice_words.h"
#include "client/terminal/display_text.h"
#include "common/text/id.h"

namespace tickscope::client {
namespace explanation_text {
namespace {

using Comparison = v1::ExplainResponse::Comparison;
using Step = v1::ExplainResponse::Step;
using Verdict = v1::ExplainResponse::Verdict;
constexpr Table::Align kRight = Table::Align::kRight;

std::string Duration(double nanoseconds) {
  if (nanoseconds < 1e3) return fmt::format("{:.0f} ns", nanoseconds);
  return nanoseconds < 1e6 ? fmt::format("{:.1f} µs", nanoseconds / 1e3)
                           : fmt::format("{:.1f} ms", nanoseconds / 1e6);
}

std::string EstimateOf(const Step& step) {
  if (step.weight() == Step::PUBLISHED) return Duration(step.estimated_nanoseconds());
  return step.weight() == Step::IN_SEARCH ? "in search" : "no weight";
}

// "Baker (villager, b54cda58-...)"
std::string NameOf(const v1::Entity& entity) {
  const std::string_view type = WithoutDefaultNamespace(entity.type());
  if (entity.name().empty())
    return type.empty() ? entity.uuid() : fmt::format("{} ({})", entity.uuid(), type);
  return fmt::format("{} ({}, {})", entity.name(), type, entity.uuid());
}

std::string Compared(const Verdict::Reason& reason) {
  return fmt::format("{}. Wanted: {}. Found: {}.", reason.rule(), reason.wanted(), reason.found());
}

const char* OutcomeOf(const Comparison& comparison) {
  switch (comparison.outcome()) {
    case Comparison::SAME:
      return "the same";
    case Comparison::SAME_BUT_FOR_ORDER:
      return "the same but for order";
    case Comparison::DIFFERENT:
      return "different";
    default:
      return "not known without --analyze";
  }
}

// Rows of a label and a text, in which only the first of a run has the label.
class Facts {
 public:
  explicit Facts(Invocation& invocation) : invocation_(invocation) {}

  void Add(std::string_view label, std::string_view text) {
    const std::string margin = fmt::format("  {:<11}  ", label == last_label_ ? "" : label);
    invocation_.console.PrintProse(margin + Harmless(text), margin.size() + 2);
    last_label_ = label;
  }

 private:
  Invocation& invocation_;
  std::string last_label_;
};

void PrintSteps(const v1::ExplainResponse& explanation, Invocation& invocation) {
  Table table =
      explanation.has_matched()
          ? invocation.NewTable(
                {{}, {"THE GAME"}, {"TESTS", kRight}, {"PASSES", kRight}, {"ESTIMATE", kRight}, {}})
          : invocation.NewTable({{}, {}, {}});
  for (int number = 0; const Step& step : explanation.plan()) {
    const std::string name = fmt::format("{}. {}", ++number, step.name());
    if (explanation.has_matched()) {
      table.Add({"", name, Grouped(step.tested()), Grouped(step.passed()), EstimateOf(step),
                 step.description()});
    } else {
      table.Add({"", name, step.description()});
    }
  }
  table.Flush();
}

void AddVerdicts(const v1::ExplainResponse& explanation, Facts& facts) {
  for (const Verdict& verdict : explanation.verdicts()) {
    if (verdict.selected()) {
      facts.Add("selected", fmt::format("{}, as number {}", NameOf(verdict.entity()),
                                        Grouped(verdict.place())));
      continue;
    }
    facts.Add("left out", NameOf(verdict.entity()));
    for (bool is_first = true; const Verdict::Reason& reason : verdict.reasons()) {
      facts.Add("", fmt::format("  {} {}", is_first ? "by" : "also by", Compared(reason)));
      is_first = false;
    }
  }
  if (const uint64_t more = explanation.entities_asked_about() - explanation.verdicts_size())
    facts.Add("", fmt::format("--entity matches {} more.", Grouped(more)));
}

void PrintOne(const v1::ExplainResponse& explanation, Invocation& invocation) {
  Facts facts(invocation);
  AddVerdicts(explanation, facts);
  facts.Add("route", v1::ExplainResponse::Route_Name(explanation.route()));
  facts.Add("dimensions", explanation.dimensions());
  facts.Add("box", explanation.box());
  facts.Add("stops early", explanation.early_stop());
  PrintSteps(explanation, invocation);
  if (explanation.has_matched()) {
    facts.Add("matched", Grouped(explanation.matched()));
    facts.Add("game visits", Grouped(explanation.game_visited()));
    facts.Add("estimate",
              Duration(explanation.estimated_nanoseconds()) + " in the game, by published weights");
    if (!explanation.not_estimated().empty()) {
      facts.Add("estimate", fmt::format("not counting, for want of a weight: {}",
                                        fmt::join(explanation.not_estimated(), "; ")));
    }
  }
  for (const std::string& sentence : explanation.own_plan()) facts.Add("our plan", sentence);
  if (explanation.has_matched()) {
    facts.Add("our index", explanation.index());
    facts.Add("we visited", Grouped(explanation.visited()));
  }
  for (const v1::ExplainResponse::Advice& advice : explanation.advice()) {
    facts.Add(advice.important() ? "advice" : "minor",
              fmt::format("[{}] {}", ShortAdviceKey(advice.key()), advice.message()));
    if (!advice.rewrite().empty())
      facts.Add("", DescribeRewrite(advice.rewrite(), advice.can_change()));
  }
}

void PrintComparison(size_t number, const Comparison& comparison, Invocation& invocation) {
  const auto say = [&](const std::string& line) {
    invocation.console.PrintProse("  " + Harmless(line));
  };
  const auto say_only = [&](size_t in, size_t not_in, uint64_t count, const Verdict& example) {
    if (count == 0) return;
    say(fmt::format("Only #{} selects {}{}.", in,
                    count == 1 ? "" : Counted(count, "entity", "entities") + ", such as ",
                    NameOf(example.entity())));
    if (!example.reasons().empty())
      say(fmt::format("  #{} leaves it out by {}", not_in, Compared(example.reasons(0))));
  };
  invocation.console.Print(fmt::format("#{} against #1: {}", number, OutcomeOf(comparison)));
  say_only(1, number, comparison.only_in_first(), comparison.example_only_in_first());
  say_only(number, 1, comparison.only_in_this(), comparison.example_only_in_this());
  if (comparison.first_difference() > 0) {
    say(fmt::format("They part at result {}: #1 has {}, and #{} has {}.",
                    Grouped(comparison.first_difference()), NameOf(comparison.there_in_first()),
                    number, NameOf(comparison.there_in_this())));
  }
  for (const std::string& reason : comparison.reasons()) say(reason);
}

void PrintSideBySide(std::span<const v1::ExplainResponse> explanations, Invocation& invocation) {
  const bool is_analysed = explanations.front().has_matched();
  Table table = is_analysed
                    ? invocation.NewTable({{"#"},
                                           {"ROUTE"},
                                           {"MATCHED", kRight},
                                           {"GAME VISITS", kRight},
                                           {"SLICES", kRight},
                                           {"ESTIMATE", kRight},
                                           {"WE VISITED", kRight},
                                           {"SELECTOR"}})
                    : invocation.NewTable({{"#"}, {"ROUTE"}, {"STOPS EARLY"}, {"SELECTOR"}});
  bool lacks_weights = false;
  for (int number = 0; const v1::ExplainResponse& one : explanations) {
    std::vector<std::string> row = {fmt::to_string(++number),
                                    v1::ExplainResponse::Route_Name(one.route())};
    if (is_analysed) {
      const bool is_partial = !one.not_estimated().empty();
      lacks_weights |= is_partial;
      row.insert(row.end(), {Grouped(one.matched()), Grouped(one.game_visited()),
                             one.has_game_slices() ? Grouped(one.game_slices()) : "",
                             (is_partial ? "> " : "") + Duration(one.estimated_nanoseconds()),
                             Grouped(one.visited())});
    } else {
      row.emplace_back(one.stops_early() ? "yes" : "no");
    }
    row.push_back(one.selector());
    table.Add(std::move(row));
  }
  table.Flush();
  if (lacks_weights)
    invocation.console.Print("An estimate with > leaves out work that has no published weight.");
  for (size_t index = 1; index < explanations.size(); ++index) {
    invocation.console.Print("");
    PrintComparison(index + 1, explanations[index].comparison(), invocation);
  }
}

}  // namespace
}  // namespace explanation_text

void PrintExplanations(std::span<const v1::ExplainResponse> explanations, Invocation& invocation) {
  const bool are_several = explanations.size() > 1;
  for (int number = 0; const v1::ExplainResponse& explanation : explanations) {
    invocation.console.Print((are_several ? fmt::format("#{} ", ++number) : "") +
                             Harmless(explanation.selector()));
    explanation_text::PrintOne(explanation, invocation);
    if (are_several) invocation.console.Print("");
  }
  if (are_several) explanation_text::PrintSideBySide(explanations, invocation);
}

}  // namespace tickscope::client
