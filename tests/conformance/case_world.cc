#include "tests/conformance/case_world.h"

#include <algorithm>
#include <fstream>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

namespace tickscope::conformance {

nlohmann::json ReadJson(const std::filesystem::path& path) {
  std::ifstream text(path);
  if (!text) throw std::runtime_error(path.native() + " does not open");
  return nlohmann::json::parse(text);
}

BlockPos PositionOf(const nlohmann::json& triple) {
  return {triple.at(0), triple.at(1), triple.at(2)};
}

std::string PositionText(BlockPos pos) { return fmt::format("{} {} {}", pos.x, pos.y, pos.z); }

CaseWorld::CaseWorld(const Suite& suite, BlockPos origin)
    : suite_(suite),
      origin_(origin),
      world_(suite.client()),
      commands_(suite.client().Run(suite.call())) {}

void CaseWorld::CreateVoid() {
  v1::CreateWorldRequest request;
  request.set_world(world_.name());
  request.set_rules(suite_.rules());
  Must(suite_.client().CreateWorld(request, suite_.call()));
}

v1::OpenWorldResponse CaseWorld::Open(v1::OpenWorldRequest request) {
  request.set_world(world_.name());
  if (!suite_.rules().empty()) request.set_rules(suite_.rules());
  Put({}, *request.mutable_origin());
  v1::OpenWorldResponse opened;
  Must(suite_.client().OpenWorld(
      request, [&](const v1::OpenWorldResponse& last) { opened = last; }, suite_.call()));
  Note(opened.unmodelled());
  return opened;
}

BlockPos CaseWorld::ToWorld(BlockPos pos) const {
  return {origin_.x + pos.x, origin_.y + pos.y, origin_.z + pos.z};
}

BlockPos CaseWorld::FromWorld(const v1::BlockPosition& pos) const {
  return {pos.x() - origin_.x, pos.y() - origin_.y, pos.z() - origin_.z};
}

v1::CommandResult CaseWorld::Run(const std::string& command) {
  v1::RunRequest request;
  request.set_world(world_.name());
  request.add_commands(command);
  v1::CommandResult result;
  Must(commands_->Send(request, [&](const v1::RunResponse& response) {
    if (!response.results().empty()) result = response.results(0);
  }));
  if (result.has_diagnostic()) throw Mismatch{command + ": " + result.diagnostic().message()};
  Note(result.unmodelled());
  return result;
}

void CaseWorld::WritePlain(BlockPos pos, const std::string& state) {
  v1::SetBlocksRequest request;
  request.set_world(world_.name());
  request.set_mode(v1::SetBlocksRequest::PLAIN);
  v1::Block& block = *request.add_blocks();
  Put(pos, *block.mutable_position());
  block.set_state(state);
  Note(Must(suite_.client().SetBlocks(request, suite_.call())).unmodelled());
}

std::vector<v1::Event> CaseWorld::Step(const v1::Observe& observe) {
  v1::StepRequest request;
  request.set_world(world_.name());
  if (!observe.kinds().empty()) *request.mutable_observe() = observe;
  std::vector<v1::Event> events;
  Must(suite_.client().Step(
      request,
      [&](const v1::StepResponse& response) {
        events.insert(events.end(), response.events().begin(), response.events().end());
        Note(response.unmodelled());
      },
      suite_.call()));
  if (suite_.restoring) ForkAndRestore();
  return events;
}

void CaseWorld::ForkAndRestore() const {
  const auto hash_of = [&](const std::string& name) {
    v1::GetWorldRequest request;
    request.set_world(name);
    request.set_state_hash(true);
    return Must(suite_.client().GetWorld(request, suite_.call())).world().state_hash();
  };
  const std::string straight = hash_of(world_.name());
  v1::ForkWorldRequest fork;
  fork.set_world(world_.name());
  fork.set_name(world_.name() + ".fork");
  Must(suite_.client().ForkWorld(fork, suite_.call()));
  const std::string forked = hash_of(fork.name());
  v1::DeleteWorldRequest removal;
  removal.set_world(fork.name());
  Must(suite_.client().DeleteWorld(removal, suite_.call()));
  ExpectEqual("the hash of a fork", straight, forked);

  v1::RewindWorldRequest rewind;
  rewind.set_world(world_.name());
  Must(suite_.client().RewindWorld(rewind, suite_.call()));
  ExpectEqual("the hash after restoring", straight, hash_of(world_.name()));
}

// A watch has no end of its own, so a command that changes nothing marks one.
std::vector<v1::Event> CaseWorld::Watch(v1::Observe observe, const std::function<void()>& act) {
  constexpr char kEndMark[] = "time query gametime";
  struct EndReached {};
  v1::WatchEventsRequest request;
  request.set_world(world_.name());
  observe.add_kinds(v1::Event::INPUT_APPLIED);
  *request.mutable_observe() = std::move(observe);
  std::vector<v1::Event> events;
  bool acted = false;
  const auto receive = [&](const v1::WatchEventsResponse& response) {
    if (!std::exchange(acted, true)) {
      act();
      Run(kEndMark);
    }
    if (response.missed() > 0) throw Skip{"its actions cause more events than a watcher is sent"};
    for (const v1::Event& event : response.events()) {
      if (event.kind() != v1::Event::INPUT_APPLIED) {
        events.push_back(event);
      } else if (event.subject() == kEndMark) {
        throw EndReached{};
      }
    }
  };
  try {
    Must(suite_.client().WatchEvents(request, receive, suite_.call()));
  } catch (const EndReached&) {
    return events;
  }
  throw Mismatch{"the watch of its actions ended early"};
}

std::vector<v1::Block> CaseWorld::GetBlocks(const std::vector<BlockPos>& positions) const {
  constexpr size_t kMostInOneCall = 4096;
  std::vector<v1::Block> blocks;
  while (blocks.size() < positions.size()) {
    v1::GetBlocksRequest request;
    request.set_world(world_.name());
    const size_t end = std::min(positions.size(), blocks.size() + kMostInOneCall);
    for (size_t index = blocks.size(); index < end; ++index)
      Put(positions[index], *request.add_positions());
    const v1::GetBlocksResponse response = Must(suite_.client().GetBlocks(request, suite_.call()));
    blocks.insert(blocks.end(), response.blocks().begin(), response.blocks().end());
  }
  return blocks;
}

std::vector<v1::Block> CaseWorld::ListBlocks(const BlockBox& box) const {
  v1::ListBlocksRequest request;
  request.set_world(world_.name());
  Put(box.min, *request.mutable_box()->mutable_from());
  Put(box.max, *request.mutable_box()->mutable_to());
  std::vector<v1::Block> blocks;
  Must(suite_.client().ListBlocks(
      request,
      [&](const v1::ListBlocksResponse& batch) {
        blocks.insert(blocks.end(), batch.blocks().begin(), batch.blocks().end());
      },
      suite_.call()));
  return blocks;
}

std::vector<v1::ScheduledTick> CaseWorld::ScheduledTicks() const {
  v1::ListScheduledTicksRequest request;
  request.set_world(world_.name());
  std::vector<v1::ScheduledTick> ticks;
  Must(suite_.client().ListScheduledTicks(
      request,
      [&](const v1::ListScheduledTicksResponse& batch) {
        ticks.insert(ticks.end(), batch.ticks().begin(), batch.ticks().end());
      },
      suite_.call()));
  return ticks;
}

std::vector<v1::BlockEvent> CaseWorld::BlockEvents() const {
  v1::ListBlockEventsRequest request;
  request.set_world(world_.name());
  std::vector<v1::BlockEvent> events;
  Must(suite_.client().ListBlockEvents(
      request,
      [&](const v1::ListBlockEventsResponse& batch) {
        events.insert(events.end(), batch.events().begin(), batch.events().end());
      },
      suite_.call()));
  return events;
}

std::vector<v1::Entity> CaseWorld::Select(const std::string& selector,
                                          std::initializer_list<const char*> fields) const {
  v1::SelectRequest request;
  request.set_world(world_.name());
  request.set_selector(selector);
  for (const char* field : fields) request.add_fields(field);
  std::vector<v1::Entity> entities;
  Must(suite_.client().Select(
      request,
      [&](const v1::SelectResponse& batch) {
        entities.insert(entities.end(), batch.entities().begin(), batch.entities().end());
      },
      suite_.call()));
  return entities;
}

std::string CaseWorld::AddEntity(const std::string& snbt) {
  v1::AddEntitiesRequest request;
  request.set_world(world_.name());
  request.add_entities(snbt);
  return Must(suite_.client().AddEntities(request, suite_.call())).uuids(0);
}

void CaseWorld::UpdateEntity(v1::UpdateEntityRequest request) {
  request.set_world(world_.name());
  Must(suite_.client().UpdateEntity(request, suite_.call()));
}

void CaseWorld::Explaining(const std::function<void()>& check) const {
  try {
    check();
  } catch (Mismatch& mismatch) {
    if (!unmodelled_.empty())
      mismatch.first_difference += fmt::format(" (not modelled: {})", fmt::join(unmodelled_, ", "));
    throw;
  }
}

void CaseWorld::Put(BlockPos pos, v1::BlockPosition& out) const {
  const BlockPos in_world = ToWorld(pos);
  out.set_x(in_world.x);
  out.set_y(in_world.y);
  out.set_z(in_world.z);
}

void CaseWorld::Note(const google::protobuf::RepeatedPtrField<v1::Unmodelled>& reports) {
  for (const v1::Unmodelled& report : reports) unmodelled_.insert(report.name());
}

}  // namespace tickscope::conformance
