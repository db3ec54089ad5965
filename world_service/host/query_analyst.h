#pragma once

#include <deque>
#include <optional>

#include <absl/status/status.h>

#include "tickscope/internal/v1/query_service.pb.h"
#include "world_service/query/plan_run.h"

namespace tickscope::world {

// Analyses the queries of one request, and compares each later one with the first.
class QueryAnalyst {
 public:
  explicit QueryAnalyst(const World& world) : world_(world) {}

  // The first query must outlive this object. `of_source` is what finding the executor met.
  absl::Status Analyse(const internal::v1::QueryRequest::Query& query, const Source& source,
                       const UnmodelledLog& of_source,
                       internal::v1::QueryResponse::Analysis& analysis);

 private:
  const World& world_;
  // One for each query.
  std::deque<UnmodelledLog> logs_;
  std::optional<PlanRun> first_;
};

}  // namespace tickscope::world
