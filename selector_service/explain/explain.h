#pragma once

#include "selector_service/advice/advice.h"
#include "tickscope/internal/v1/query_service.pb.h"
#include "tickscope/v1/selector_service.pb.h"

namespace tickscope::selector {

// Explains the first query, with the rest as its `others`. `answer` holds an analysis of each, or
// is null if there is no world.
v1::ExplainResponse ExplainQueries(const internal::v1::QueryRequest& queries,
                                   const internal::v1::QueryResponse* answer,
                                   const SelectorUse& use);

}  // namespace tickscope::selector
