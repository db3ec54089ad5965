#include "world_service/packs/tests/test_run.h"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>
#include <fnmatch.h>

#include "common/text/nearest_name.h"
#include "common/text/unicode.h"
#include "world_service/commands/packs/structures.h"
#include "world_service/packs/tests/environment.h"
#include "world_service/state/pack_data.h"
#include "world_service/state/pack_tags.h"

namespace tickscope::world {
namespace {

constexpr size_t kMaxBatch = 50;

void FailUnended(std::span<RunningTest* const> batch, const absl::Status& reason) {
  for (RunningTest* test : batch) {
    if (!test->ended()) test->Fail(std::string(reason.message()));
  }
}

bool IsChosen(const std::string& id, const v1::RunTestsRequest& request) {
  return request.pattern().empty() || fnmatch(request.pattern().c_str(), id.c_str(), 0) == 0;
}

}  // namespace

absl::Status CheckTestToStopAt(const World& world, const v1::RunTestsRequest& request) {
  const std::string& wanted = request.stop_at_failure_of();
  if (wanted.empty()) return absl::OkStatus();
  NearestNameFinder nearest(wanted);
  if (world.packs != nullptr) {
    for (const auto& [id, resource] : world.packs->resources->Of("test")) {
      if (!IsChosen(id, request)) continue;
      if (id == wanted) return absl::OkStatus();
      nearest.Consider(id);
    }
  }
  return absl::NotFoundError(fmt::format(
      "No test {} is among those to run{}", Quoted(wanted),
      nearest.best().empty() ? "." : fmt::format("; did you mean {}?", Quoted(nearest.best()))));
}

TestRun::TestRun(Simulation& simulation, const v1::RunTestsRequest& request,
                 std::function<absl::Status()> tick)
    : simulation_(simulation),
      request_(request),
      tick_(std::move(tick)),
      packs_(simulation.world.packs),
      bench_{.counts_lines = request.coverage()},
      grid_(simulation.world.seed) {
  simulation.bench = &bench_;
  if (packs_ == nullptr) return;
  for (const auto& [id, resource] : packs_->resources->Of("test")) {
    if (IsChosen(id, request)) tests_.emplace_back(id, resource, simulation);
  }
}

absl::Status TestRun::RunAll() {
  if (tests_.empty()) return absl::OkStatus();
  std::map<std::string, std::vector<RunningTest*>> by_environment;
  std::vector<RunningTest*> all;
  for (RunningTest& test : tests_) {
    all.push_back(&test);
    if (!test.ended()) by_environment[test.directives().environment].push_back(&test);
  }
  // The server ticks once, and so runs the load functions, before it lays out any test.
  absl::Status status = TickWorld(all);
  simulation_.world.spawn = grid_.first_corner();
  simulation_.world.spawn_dimension = kOverworld;
  for (const auto& [environment, tests] : by_environment) {
    for (size_t first = 0; first < tests.size() && status.ok() && !stopped_; first += kMaxBatch)
      status = RunBatch(Batch(tests).subspan(first, std::min(kMaxBatch, tests.size() - first)));
  }
  ShareUnmodelled({});
  simulation_.unmodelled = of_no_test_;
  return status;
}

absl::Status TestRun::RunBatch(Batch batch) {
  const auto environment =
      ReadEnvironment(simulation_.world, batch.front()->directives().environment);
  if (!environment.ok()) {
    FailUnended(batch, environment.status());
    return absl::OkStatus();
  }
  const std::vector<ChunkPos> forced = BuildSites(batch);
  if (const absl::Status set_up = RunEnvironmentCommands(simulation_, environment->setup);
      !set_up.ok())
    FailUnended(batch, set_up);
  // A test starts on the second tick in which its chunks tick entities.
  absl::Status status = TickWorld(batch);
  while (status.ok() && !std::ranges::all_of(batch, &RunningTest::ended)) {
    status = TickWorld(batch);
    simulation_.events.phase = Phase::kTests;
    for (RunningTest* test : batch) {
      if (status.ok() && !stopped_ && !test->ended()) {
        test->Tick();
        ShareLog({&test, 1});
      }
      stopped_ = stopped_ || MustStop(*test);
    }
    simulation_.events.phase = Phase::kInput;
    if (stopped_) return status;
  }
  RunEnvironmentCommands(simulation_, environment->teardown).IgnoreError();
  for (const ChunkPos chunk : forced)
    simulation_.world.dimensions[kOverworld].tickets.forced.erase(chunk);
  ShareUnmodelled({});
  return status;
}

std::vector<ChunkPos> TestRun::BuildSites(Batch batch) {
  const Level level(simulation_, kOverworld);
  std::vector<ChunkPos> forced;
  for (RunningTest* test : batch) {
    if (test->ended()) continue;
    const packs::TestDirectives& directives = test->directives();
    const auto structure = FindStructure(level.world(), directives.structure);
    if (!structure.ok()) {
      if (const auto gap = GapOfMissing(level.world(), "structure", directives.structure);
          gap && absl::IsNotFound(structure.status()))
        test->unmodelled().Note(gap->kind, gap->name);
      test->Fail(std::string(structure.status().message()));
      continue;
    }
    const BlockBox box = grid_.Next((*structure)->regions.front().size);
    std::ranges::copy(ForceChunksOf(level, box), std::back_inserter(forced));
    BuildSite(level, box, **structure, directives.sky_access);
    test->SetSite(box);
    ShareUnmodelled({&test, 1});
  }
  return forced;
}

absl::Status TestRun::TickWorld(Batch batch) {
  absl::Status status = tick_();
  ShareUnmodelled(batch);
  std::vector<RunningTest*> running;
  std::ranges::remove_copy_if(batch, std::back_inserter(running), &RunningTest::ended);
  ShareLog(running);
  if (!absl::IsResourceExhausted(status)) return status;
  FailUnended(batch, status);
  return absl::OkStatus();
}

// What the world has met may be the doing of any test that is running. A phase that is left out,
// such as spawning, is nobody's.
void TestRun::ShareUnmodelled(Batch batch) {
  for (const auto& [gap, count] : simulation_.unmodelled.counts()) {
    bool is_shared = false;
    for (RunningTest* test : batch) {
      if (test->ended() || gap.kind == Unmodelled::Kind::kPhase) continue;
      test->unmodelled().NotePresent(gap.kind, gap.name, count);
      is_shared = true;
    }
    if (!is_shared) of_no_test_.NotePresent(gap.kind, gap.name, count);
  }
  simulation_.unmodelled.Clear();
}

void TestRun::TakeEvents(std::span<const Event> events) {
  constexpr size_t kMostLines = 20;
  for (const Event& event : events) {
    if (event.kind == EventKind::kServerLog && log_.size() < kMostLines)
      log_.push_back(event.subject);
  }
}

void TestRun::ShareLog(Batch batch) {
  simulation_.events.Flush();
  for (const std::string& line : std::exchange(log_, {})) {
    for (RunningTest* test : batch) test->NoteLogged(line);
  }
}

bool TestRun::MustStop(const RunningTest& test) const {
  return test.ended() && !test.result().passed() && test.id() == request_.stop_at_failure_of();
}

void TestRun::PutCoverage(v1::RunTestsResponse& reply) const {
  if (!request_.coverage() || packs_ == nullptr) return;
  for (const auto& [id, function] : packs_->functions->loaded) {
    v1::FunctionCoverage& coverage = *reply.add_coverage();
    coverage.set_id(id);
    coverage.set_file(function.file);
    for (const BoundLine& line : function.lines) {
      const auto counted = bench_.line_counts.find(&line);
      coverage.add_lines(line.number);
      coverage.add_counts(counted != bench_.line_counts.end() ? counted->second : 0);
    }
  }
}

}  // namespace tickscope::world
