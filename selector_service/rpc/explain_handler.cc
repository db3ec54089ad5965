#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "common/rpc/status.h"
#include "selector_service/explain/explain.h"
#include "selector_service/rpc/compile_request.h"
#include "selector_service/rpc/query_call.h"
#include "selector_service/rpc/selector_handler.h"

namespace tickscope::selector {
namespace {

constexpr int kMostOthers = 100;

// Unlike a command's argument, a name here may be long, and have spaces without quotes.
absl::StatusOr<internal::v1::Plan> PlanAskedAbout(const std::string& entity, const Rules& rules) {
  absl::StatusOr<internal::v1::Plan> plan = PlanOf(entity, v1::ANY, "The entity", rules);
  if (plan.ok() || entity.starts_with('@')) return plan;
  internal::v1::Plan by_name;
  by_name.set_route(internal::v1::Plan::PLAYER_NAME);
  by_name.set_target(entity);
  by_name.set_text(entity);
  return by_name;
}

absl::Status CompileExplained(const v1::ExplainRequest& request, const Rules& rules,
                              internal::v1::QueryRequest& inner) {
  for (int index = 0; index <= request.others_size(); ++index) {
    absl::StatusOr<internal::v1::Plan> plan =
        index == 0 ? PlanOf(request.selector(), request.requirement(), "The selector", rules)
                   : PlanOf(request.others(index - 1), request.requirement(),
                            fmt::format("The other selector {}", index - 1), rules);
    if (!plan.ok()) return plan.status();
    *inner.add_queries()->mutable_plan() = *std::move(plan);
  }
  const absl::StatusOr<internal::v1::Source> source = CompileSource(request.source(), rules);
  if (!source.ok()) return source.status();
  const absl::StatusOr<internal::v1::Plan> asked_about = PlanAskedAbout(request.entity(), rules);
  if (!asked_about.ok()) return asked_about.status();
  for (internal::v1::QueryRequest::Query& query : *inner.mutable_queries()) {
    query.set_analyze(true);
    *query.mutable_source() = *source;
    if (!request.entity().empty()) *query.mutable_asked_about() = *asked_about;
  }
  return absl::OkStatus();
}

}  // namespace

grpc::Status SelectorHandler::Explain(grpc::ServerContext* context,
                                      const v1::ExplainRequest* request,
                                      v1::ExplainResponse* response) {
  const absl::StatusOr<const Rules*> asked = RulesNamed(request->rules());
  if (!asked.ok()) return rpc::ToGrpc(asked.status());
  if (request->others_size() > kMostOthers) {
    return rpc::ToGrpc(absl::InvalidArgumentError(
        fmt::format("One call compares at most {} other selectors.", kMostOthers)));
  }
  // Both are as they were last compiled, which is how the world ran them.
  SelectorUse use{.requirement = request->requirement(), .only_counted = request->only_counted()};
  internal::v1::QueryRequest queries;
  const auto compile = [&](const Rules& rules, internal::v1::QueryRequest& inner) {
    absl::Status compiled = CompileExplained(*request, rules, inner);
    use.rules = &rules;
    queries = inner;
    return compiled;
  };
  if (!request->analyze() && request->entity().empty()) {
    internal::v1::QueryRequest unsent;
    const absl::Status compiled = compile(**asked, unsent);
    if (compiled.ok()) *response = ExplainQueries(queries, nullptr, use);
    return rpc::ToGrpc(compiled);
  }
  const auto deliver = [&](const internal::v1::QueryResponse& answered) {
    if (answered.analyses_size() == queries.queries_size())
      *response = ExplainQueries(queries, &answered, use);
    return true;
  };
  return rpc::ToGrpc(QueryCall(world_, *context).Exchange(request->world(), compile, deliver));
}

}  // namespace tickscope::selector
