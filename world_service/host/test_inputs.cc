#include <absl/cleanup/cleanup.h>

#include "world_service/host/input.h"
#include "world_service/host/turn.h"
#include "world_service/packs/tests/test_run.h"

namespace tickscope::world {

absl::Status Perform(Turn& turn, const v1::RunTestsRequest& request, v1::RunTestsResponse& reply) {
  if (absl::Status known = CheckTestToStopAt(turn.world(), request); !known.ok()) return known;
  turn.BeginChange("RunTests");
  TestRun run(turn.simulation(), request, [&turn] {
    turn.receipt().ticks_total = turn.receipt().ticks_done + 1;
    return turn.RunOwedTicks();
  });
  // Counted, so that the log's events are built and yet not sent.
  v1::Observe log;
  log.add_kinds(v1::Event::SERVER_LOG);
  log.set_counters(true);
  turn.Observe(log);
  EventLog::Sink& sink = turn.simulation().events.sink;
  const EventLog::Sink to_watchers = sink;
  const absl::Cleanup restore = [&] { sink = to_watchers; };
  sink = [&](std::span<const Event> events) {
    run.TakeEvents(events);
    to_watchers(events);
  };
  if (absl::Status status = run.RunAll(); !status.ok()) return status;
  for (RunningTest& test : run.tests()) {
    if (!test.ended()) continue;
    v1::TestResult& result = *reply.add_results() = test.result();
    ToWire(test.unmodelled(), *result.mutable_unmodelled());
  }
  run.PutCoverage(reply);
  ToWire(turn.simulation().unmodelled, *reply.mutable_unmodelled());
  reply.set_complete(true);
  return absl::OkStatus();
}

}  // namespace tickscope::world
