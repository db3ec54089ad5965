#pragma once

#include "tickscope/v1/selector_service.pb.h"
#include "world_service/query/plan_run.h"

namespace tickscope::world {

// Says why a run selected an entity or left it out. It leaves the verdict's `entity` unset, and
// of a reason that is a step it sets only `step` and `found`.
v1::ExplainResponse::Verdict VerdictOn(EntityHandle entity, const PlanRun& run);

}  // namespace tickscope::world
