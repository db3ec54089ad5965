#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include <absl/status/status.h>

#include "world_service/packs/tests/running_test.h"
#include "world_service/packs/tests/test_site.h"

namespace tickscope::world {

// Runs the PackTest tests of a world's packs, in batches by environment.
class TestRun {
 public:
  // `tick` runs one server tick. RESOURCE_EXHAUSTED from it fails the tests that are running, and
  // any other error ends the run.
  TestRun(Simulation& simulation, const v1::RunTestsRequest& request,
          std::function<absl::Status()> tick);
  TestRun(const TestRun&) = delete;
  TestRun& operator=(const TestRun&) = delete;
  ~TestRun() { simulation_.bench = nullptr; }

  absl::Status RunAll();
  // The simulation's sink must pass on its events of the server's log.
  void TakeEvents(std::span<const Event> events);

  // In order of id. Some have not ended if the run was stopped.
  std::deque<RunningTest>& tests() { return tests_; }
  void PutCoverage(v1::RunTestsResponse& reply) const;

 private:
  using Batch = std::span<RunningTest* const>;

  absl::Status RunBatch(Batch batch);
  // Gives the chunks that it forced.
  std::vector<ChunkPos> BuildSites(Batch batch);
  absl::Status TickWorld(Batch batch);
  void ShareUnmodelled(Batch batch);
  void ShareLog(Batch batch);
  bool MustStop(const RunningTest& test) const;

  Simulation& simulation_;
  const v1::RunTestsRequest& request_;
  std::function<absl::Status()> tick_;
  // The tests' lines call its functions, whatever is reloaded.
  std::shared_ptr<const PackData> packs_;
  TestBench bench_;
  TestGrid grid_;
  std::deque<RunningTest> tests_;
  UnmodelledLog of_no_test_;
  // Not yet given to a test.
  std::vector<std::string> log_;
  bool stopped_ = false;
};

// NOT_FOUND if the request's `stop_at_failure_of` is none of the tests that it would run.
absl::Status CheckTestToStopAt(const World& world, const v1::RunTestsRequest& request);

}  // namespace tickscope::world
