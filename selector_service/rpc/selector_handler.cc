#include "selector_service/rpc/selector_handler.h"

#include <optional>
#include <string_view>
#include <utility>

#include <absl/container/flat_hash_map.h>
#include <fmt/format.h>

#include "common/rpc/status.h"
#include "selector_service/rpc/compile_request.h"
#include "selector_service/rpc/query_call.h"

namespace tickscope::selector {
namespace {

using internal::v1::QueryRequest;
using internal::v1::QueryResponse;

// `Asked` is any message with a selector, a requirement, a source and fields.
template <typename Asked>
absl::Status PutAllButPlan(const Asked& asked, const Rules& rules, QueryRequest::Query& query) {
  *query.mutable_fields() = asked.fields();
  if (!asked.has_source()) return absl::OkStatus();
  absl::StatusOr<internal::v1::Source> source = CompileSource(asked.source(), rules);
  if (!source.ok()) return source.status();
  *query.mutable_source() = *std::move(source);
  return absl::OkStatus();
}

template <typename Asked>
absl::Status AddQuery(const Asked& asked, std::string_view subject, const Rules& rules,
                      QueryRequest& inner) {
  absl::StatusOr<internal::v1::Plan> plan =
      PlanOf(asked.selector(), asked.requirement(), subject, rules);
  if (!plan.ok()) return plan.status();
  QueryRequest::Query& query = *inner.add_queries();
  *query.mutable_plan() = *std::move(plan);
  return PutAllButPlan(asked, rules, query);
}

// A selector that is asked from many places is parsed, sent and bound once.
absl::Status AddQueries(const v1::SelectManyRequest& request, const Rules& rules,
                        QueryRequest& inner) {
  absl::flat_hash_map<std::pair<std::string_view, int>, int> first_asked;
  for (const v1::SelectManyRequest::Query& asked : request.queries()) {
    const auto [first, is_new] =
        first_asked.try_emplace({asked.selector(), asked.requirement()}, inner.queries_size());
    absl::Status added;
    if (is_new) {
      added = AddQuery(asked, fmt::format("The selector of query {}", first->second), rules, inner);
    } else {
      QueryRequest::Query& query = *inner.add_queries();
      query.set_plan_of(first->second);
      added = PutAllButPlan(asked, rules, query);
    }
    if (!added.ok()) return added;
  }
  return absl::OkStatus();
}

}  // namespace

grpc::Status SelectorHandler::Parse(grpc::ServerContext* /*context*/,
                                    const v1::ParseRequest* request, v1::ParseResponse* response) {
  const absl::StatusOr<const Rules*> rules = RulesNamed(request->rules());
  if (!rules.ok()) return rpc::ToGrpc(rules.status());
  const absl::Status status =
      PlanOf(request->selector(), request->requirement(), "The selector", **rules).status();
  response->set_valid(status.ok());
  std::optional<v1::Diagnostic> diagnostic = rpc::DiagnosticOf(status);
  if (!diagnostic) return rpc::ToGrpc(status);
  *response->mutable_diagnostic() = *std::move(diagnostic);
  return grpc::Status::OK;
}

grpc::Status SelectorHandler::Select(grpc::ServerContext* context, const v1::SelectRequest* request,
                                     grpc::ServerWriter<v1::SelectResponse>* writer) {
  const auto compile = [&](const Rules& rules, QueryRequest& inner) {
    return AddQuery(*request, "The selector", rules, inner);
  };
  v1::SelectResponse batch;
  return rpc::ToGrpc(
      QueryCall(world_, *context).Exchange(request->world(), compile, [&](QueryResponse& answered) {
        v1::SelectManyResponse& answer = *answered.mutable_answer();
        batch.clear_entities();
        for (v1::Selection& selection : *answer.mutable_selections()) {
          batch.set_total(selection.total());
          for (v1::Entity& entity : *selection.mutable_entities())
            batch.add_entities()->Swap(&entity);
        }
        batch.set_game_time(answer.game_time());
        batch.set_revision(answer.revision());
        batch.mutable_unmodelled()->Swap(answer.mutable_unmodelled());
        return writer->Write(batch);
      }));
}

grpc::Status SelectorHandler::WatchSelection(
    grpc::ServerContext* context, const v1::WatchSelectionRequest* request,
    grpc::ServerWriter<v1::WatchSelectionResponse>* writer) {
  const auto compile = [&](const Rules& rules, QueryRequest& inner) {
    inner.set_watch(true);
    return AddQuery(*request, "The selector", rules, inner);
  };
  return rpc::ToGrpc(
      QueryCall(world_, *context).Exchange(request->world(), compile, [&](QueryResponse& answered) {
        return writer->Write(answered.change());
      }));
}

grpc::Status SelectorHandler::SelectMany(
    grpc::ServerContext* context,
    grpc::ServerReaderWriter<v1::SelectManyResponse, v1::SelectManyRequest>* stream) {
  QueryCall call(world_, *context);
  for (v1::SelectManyRequest request; stream->Read(&request);) {
    const auto compile = [&](const Rules& rules, QueryRequest& inner) {
      return AddQueries(request, rules, inner);
    };
    const absl::Status status =
        call.Exchange(request.world(), compile,
                      [&](QueryResponse& answered) { return stream->Write(answered.answer()); });
    if (!status.ok()) return rpc::ToGrpc(status);
  }
  return grpc::Status::OK;
}

}  // namespace tickscope::selector
