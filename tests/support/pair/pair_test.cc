#include "tests/support/pair/pair_test.h"

#include <chrono>
#include <stdexcept>
#include <thread>

#include "tests/support/paths.h"

namespace tickscope::test {

void Ok(const absl::Status& status) {
  if (!status.ok()) throw std::runtime_error(status.ToString());
}

bool Eventually(const std::function<bool()>& condition) {
  // It only ends a hang, and a sanitized program is several times slower.
#ifdef TICKSCOPE_SANITIZED
  constexpr std::chrono::minutes kPatience(9);
#else
  constexpr std::chrono::minutes kPatience(4);
#endif
  const auto limit = std::chrono::steady_clock::now() + kPatience;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > limit) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return true;
}

PairTest::PairTest()
    : pair_(Ok(client::PrivatePair::Start({.program_folder = ProgramPath("")}))),
      client_(Ok(client::Client::Connect(pair_.endpoints()))) {
  Ok(client_.CreateWorld({}));
}

std::vector<std::string> PairTest::AddEntities(const std::vector<std::string>& snbt) const {
  v1::AddEntitiesRequest request;
  request.mutable_entities()->Add(snbt.begin(), snbt.end());
  const v1::AddEntitiesResponse added = Ok(client_.AddEntities(request));
  return {added.uuids().begin(), added.uuids().end()};
}

std::vector<v1::Entity> PairTest::Select(const std::string& selector) const {
  v1::SelectRequest request;
  request.set_selector(selector);
  std::vector<v1::Entity> entities;
  Ok(client_.Select(request, [&](const v1::SelectResponse& batch) {
    entities.insert(entities.end(), batch.entities().begin(), batch.entities().end());
  }));
  return entities;
}

std::vector<v1::CommandResult> PairTest::RunCommands(
    const std::vector<std::string>& commands) const {
  v1::RunRequest request;
  request.mutable_commands()->Add(commands.begin(), commands.end());
  std::vector<v1::CommandResult> results;
  Ok(client_.Run()->Send(request, [&](const v1::RunResponse& response) {
    results.insert(results.end(), response.results().begin(), response.results().end());
  }));
  return results;
}

v1::StepResponse PairTest::Step(const v1::StepRequest& request) const {
  v1::StepResponse last;
  Ok(client_.Step(request, [&](const v1::StepResponse& response) { last = response; }));
  return last;
}

v1::World PairTest::GetWorld() const { return Ok(client_.GetWorld({})).world(); }

}  // namespace tickscope::test
