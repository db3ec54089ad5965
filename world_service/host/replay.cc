#include "world_service/host/replay.h"

#include <utility>

#include <fmt/format.h>

#include "common/text/string_views.h"
#include "common/text/unicode.h"
#include "world_service/commands/run_command.h"
#include "world_service/host/turn.h"
#include "world_service/state/entity_lifecycle.h"
#include "world_service/storage/errors.h"
#include "world_service/tick/tick.h"

namespace tickscope::world {
namespace {

absl::Status ReplayCommand(Simulation& simulation, const store::v1::Entry::Command& command) {
  const World& world = simulation.world;
  const v1::Source& given = command.source();
  TICKSCOPE_TRY(dimension, DimensionNamed(world, given.dimension()));
  Source source{.dimension = dimension,
                .position = {given.position().x(), given.position().y(), given.position().z()},
                .rotation = {given.rotation().yaw(), given.rotation().pitch()}};
  if (const std::optional<Uuid> executor = Uuid::Parse(given.executor()))
    source.executor = world.entities.Find(*executor);
  internal::v1::Program program;
  if (const auto error =
          simulation.hooks.compiler->CompileCommand(command.text(), world.rules, program))
    return absl::InvalidArgumentError(error->message);
  // The ticks that it asks for have an entry of their own.
  return RunCommand(simulation, program, source).status();
}

template <typename Request, typename Reply>
bool TryToReplay(Turn& turn, const store::v1::Entry::Request& stored, absl::Status& status,
                 Exchange<Request, Reply>* /*type*/) {
  Request request;
  Reply reply;
  if (request.GetTypeName() != stored.type() || !request.ParseFromString(stored.content()))
    return false;
  status = Perform(turn, request, reply);
  return true;
}

template <typename... Exchanges>
absl::Status ReplayRequest(Turn& turn, const store::v1::Entry::Request& stored,
                           std::variant<Exchanges...>* /*all*/) {
  absl::Status status =
      absl::InvalidArgumentError("There is no request " + Quoted(stored.type()) + ".");
  (TryToReplay(turn, stored, status, static_cast<Exchanges*>(nullptr)) || ...);
  return status;
}

}  // namespace

store::v1::Entry EntryFor(const World& world, const std::string& command, const Source& source) {
  store::v1::Entry entry;
  entry.mutable_command()->set_text(command);
  v1::Source& out = *entry.mutable_command()->mutable_source();
  if (source.executor) out.set_executor(world.entities.uuid(source.executor).ToString());
  out.set_dimension(world.dimensions[source.dimension].id);
  ToWire(source.position, *out.mutable_position());
  out.mutable_rotation()->set_yaw(source.rotation.yaw);
  out.mutable_rotation()->set_pitch(source.rotation.pitch);
  return entry;
}

store::v1::Entry EntryFor(const google::protobuf::Message& request) {
  store::v1::Entry entry;
  entry.mutable_request()->set_type(request.GetTypeName());
  entry.mutable_request()->set_content(request.SerializeAsString());
  return entry;
}

World Replay(World&& world, std::span<const store::v1::Entry> entries, Hooks hooks) {
  if (entries.empty()) return std::move(world);
  HostedWorld scratch("", std::move(world), hooks,
                      {.history_ticks = 0, .watchdog = {}, .max_entities = SIZE_MAX});
  const Caller nobody;
  Receipt unused;
  Turn turn(scratch, nobody, unused);
  Simulation& simulation = turn.simulation();
  for (const store::v1::Entry& entry : entries) {
    if (entry.game_time() != simulation.world.game_time)
      throw Unreadable(fmt::format("the journal has a gap before revision {}", entry.revision()));
    for (uint64_t tick = 0; tick < entry.ticks(); ++tick) {
      RunTick(simulation);
      simulation.fault = absl::OkStatus();
    }
    absl::Status status;
    if (entry.has_command()) status = ReplayCommand(simulation, entry.command());
    if (entry.has_request())
      status = ReplayRequest(turn, entry.request(), static_cast<Input*>(nullptr));
    if (!status.ok()) {
      throw Unreadable(fmt::format("the change after revision {} cannot be made again ({})",
                                   entry.revision(), ToStd(status.message())));
    }
    SweepEntities(simulation);
  }
  return std::move(simulation.world);
}

}  // namespace tickscope::world
