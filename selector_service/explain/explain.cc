#include "selector_service/explain/explain.h"

#include <string>
#include <utility>

#include "common/text/unicode.h"
#include "selector_service/explain/compare.h"
#include "selector_service/explain/estimate.h"
#include "selector_service/explain/own_plan.h"
#include "selector_service/plan/describe_plan.h"

namespace tickscope::selector {
namespace {

using Analysis = internal::v1::QueryResponse::Analysis;

// The world knows what it found, and the steps say what was wanted.
void NameSteps(const v1::ExplainResponse& explanation, v1::ExplainResponse::Verdict& verdict) {
  for (v1::ExplainResponse::Verdict::Reason& reason : *verdict.mutable_reasons()) {
    if (!reason.rule().empty() || reason.step() >= explanation.plan_size()) continue;
    reason.set_rule(explanation.plan(reason.step()).name());
    reason.set_wanted(explanation.plan(reason.step()).description());
  }
}

void AddAnalysis(const internal::v1::Plan& plan, const Analysis& analysis,
                 v1::ExplainResponse& explanation) {
  explanation.set_matched(analysis.matched());
  explanation.set_visited(analysis.visited());
  explanation.set_game_visited(analysis.game_visited());
  explanation.set_index(analysis.index());
  *explanation.mutable_unmodelled() = analysis.unmodelled();
  explanation.set_box(DescribeBox(plan, &analysis.origin()));
  if (IsOfOneDimension(plan)) explanation.set_dimensions("only " + analysis.dimension());
  AddCountsAndEstimate(plan, analysis, explanation);
  if (analysis.verdicts().empty()) return;
  explanation.set_entities_asked_about(analysis.entities_asked_about());
  *explanation.mutable_verdicts() = analysis.verdicts();
  for (auto& verdict : *explanation.mutable_verdicts()) NameSteps(explanation, verdict);
}

v1::ExplainResponse ExplainOne(const internal::v1::Plan& plan, const Analysis* analysis,
                               SelectorUse use) {
  v1::ExplainResponse explanation = DescribePlan(plan);
  for (std::string& sentence : DescribeOwnPlan(plan)) explanation.add_own_plan(std::move(sentence));
  if (analysis != nullptr) {
    AddAnalysis(plan, *analysis, explanation);
    use.outcomes.insert(analysis->outcomes().begin(), analysis->outcomes().end());
  }
  for (const Advice& advice : Advise(plan.text(), use)) {
    v1::ExplainResponse::Advice& out = *explanation.add_advice();
    out.set_key(advice.FullKey());
    out.set_message(advice.message);
    out.set_rewrite(ToValidUtf8(advice.rewrite));
    out.set_can_change(advice.can_change);
    out.set_important(advice.important());
  }
  return explanation;
}

}  // namespace

v1::ExplainResponse ExplainQueries(const internal::v1::QueryRequest& queries,
                                   const internal::v1::QueryResponse* answer,
                                   const SelectorUse& use) {
  const auto analysis_of = [&](int index) {
    return answer != nullptr ? &answer->analyses(index) : nullptr;
  };
  const auto explain = [&](int index) {
    v1::ExplainResponse one = ExplainOne(queries.queries(index).plan(), analysis_of(index), use);
    if (answer != nullptr) {
      one.set_game_time(answer->answer().game_time());
      one.set_revision(answer->answer().revision());
    }
    return one;
  };
  v1::ExplainResponse first = explain(0);
  for (int index = 1; index < queries.queries_size(); ++index) {
    v1::ExplainResponse& other = *first.add_others() = explain(index);
    v1::ExplainResponse::Comparison& comparison = *other.mutable_comparison() =
        ComparePlans({queries.queries(0).plan(), analysis_of(0)},
                     {queries.queries(index).plan(), analysis_of(index)});
    if (comparison.has_example_only_in_first())
      NameSteps(other, *comparison.mutable_example_only_in_first());
    if (comparison.has_example_only_in_this())
      NameSteps(first, *comparison.mutable_example_only_in_this());
  }
  return first;
}

}  // namespace tickscope::selector
