#include "world_service/host/query_reads.h"

#include <absl/container/node_hash_map.h>

#include "world_service/host/entity_reads.h"
#include "world_service/host/query_analyst.h"
#include "world_service/host/sources.h"
#include "world_service/query/select.h"

namespace tickscope::world {
namespace {

using internal::v1::QueryResponse;

class Answerer {
 public:
  Answerer(const World& world, Stamp stamp, const std::function<bool()>& is_cancelled)
      : world_(world), stamp_(stamp), is_cancelled_(is_cancelled), random_(world.selector_random) {}

  absl::Status Answer(uint32_t index, const internal::v1::QueryRequest::Query& query) {
    TICKSCOPE_TRY(fields, EntityFields::Named(query.fields()));
    TICKSCOPE_TRY(source, ResolvedSource::Resolve(world_, query.source(), unmodelled_));
    if (query.analyze()) {
      if (is_cancelled_()) return absl::CancelledError("The call was cancelled.");
      return analyst_.Analyse(query, source.In(world_), unmodelled_, analyses_.emplace_back());
    }
    if (!query.has_plan_of()) {
      TICKSCOPE_TRY(bound, BindPlanOnce(query.plan(), world_));
      plans_.emplace(index, std::move(bound));
    }
    const auto plan = plans_.find(query.has_plan_of() ? query.plan_of() : index);
    if (plan == plans_.end())
      return absl::InvalidArgumentError("A query shares a plan that is not there.");
    const QueryContext context{world_, source.In(world_), random_, unmodelled_};
    Select(context, plan->second, matches_);
    // Asking costs about as much as a small query does.
    if (index % 16 == 15 && is_cancelled_()) return absl::CancelledError("The call was cancelled.");

    v1::Selection* selection = StartSelection(index);
    for (const EntityHandle entity : matches_) {
      if (bytes_ >= kMessageBytes) {
        if (is_cancelled_()) return absl::CancelledError("The call was cancelled.");
        selection = StartSelection(index);
      }
      v1::Entity& out = *selection->add_entities();
      fields.Fill(world_, entity, out);
      bytes_ += out.ByteSizeLong() + 2;
    }
    return absl::OkStatus();
  }

  std::vector<QueryResponse> Finish() {
    answer_.set_complete(true);
    ToWire(unmodelled_, *answer_.mutable_unmodelled());
    CloseMessage();
    messages_.back().mutable_analyses()->Add(analyses_.begin(), analyses_.end());
    return std::move(messages_);
  }

 private:
  v1::Selection* StartSelection(uint32_t index) {
    if (bytes_ >= kMessageBytes) CloseMessage();
    v1::Selection* selection = answer_.add_selections();
    selection->set_query(index);
    selection->set_total(matches_.size());
    bytes_ += 16;
    return selection;
  }

  // As bytes, a million results take a fifth of the memory. On the wire an unknown field of the
  // right number is the field itself.
  void CloseMessage() {
    stamp_.PutOn(answer_);
    QueryResponse& message = messages_.emplace_back();
    answer_.SerializeToString(
        QueryResponse::GetReflection()->MutableUnknownFields(&message)->AddLengthDelimited(
            QueryResponse::kAnswerFieldNumber));
    answer_.Clear();
    bytes_ = 0;
  }

  const World& world_;
  Stamp stamp_;
  const std::function<bool()>& is_cancelled_;
  // A copy, since a read changes nothing.
  JavaRandom random_;
  UnmodelledLog unmodelled_;
  std::vector<EntityHandle> matches_;
  // By the place of the query.
  absl::node_hash_map<uint32_t, BoundPlan> plans_;
  QueryAnalyst analyst_{world_};

  google::protobuf::Arena arena_;
  v1::SelectManyResponse& answer_ =
      *google::protobuf::Arena::CreateMessage<v1::SelectManyResponse>(&arena_);
  size_t bytes_ = 0;
  std::vector<QueryResponse::Analysis> analyses_;
  std::vector<QueryResponse> messages_;
};

}  // namespace

absl::StatusOr<std::vector<QueryResponse>> AnswerQueries(
    const World& world, Stamp stamp, const internal::v1::QueryRequest& request,
    const std::function<bool()>& is_cancelled) {
  if (!request.rules().empty() && request.rules() != world.rules.name) {
    std::vector<QueryResponse> correction(1);
    correction.front().set_other_rules(std::string(world.rules.name));
    return correction;
  }
  Answerer answerer(world, stamp, is_cancelled);
  for (int index = 0; index < request.queries_size(); ++index) {
    if (absl::Status status = answerer.Answer(index, request.queries(index)); !status.ok())
      return status;
  }
  return answerer.Finish();
}

}  // namespace tickscope::world
