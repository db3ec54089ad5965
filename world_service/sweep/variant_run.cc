#include "world_service/sweep/variant_run.h"

#include <utility>

#include <fmt/format.h>

#include "common/text/string_views.h"
#include "common/text/unicode.h"
#include "world_service/blocks/block_entities.h"
#include "world_service/commands/run_command.h"
#include "world_service/state/entity_lifecycle.h"
#include "world_service/state/parts/living.h"
#include "world_service/sweep/turn_program.h"
#include "world_service/sweep/turn_schematic.h"
#include "world_service/tick/tick.h"

namespace tickscope::world {
namespace {

absl::StatusOr<SaveNotes> PlaceBuild(const SweepSubject& subject, const NbtTurner& turner,
                                     Simulation& simulation) {
  World& world = simulation.world;
  const Frame& frame = turner.frame;
  // Which blocks they reach is chance, and how many numbers they draw depends on the chunks.
  world.game_rules[static_cast<size_t>(GameRuleNamed("random_tick_speed"))] = 0;
  world.spawn = frame.shift;
  const Level level(simulation, kOverworld);
  const Vec3 centre = frame.ToWorld(Vec3());
  level.dimension().border.center_x = centre.x;
  level.dimension().border.center_z = centre.z;
  LoadTicketedChunks(simulation);
  RegisterLoadedBlockEntities(level);
  Schematic turned = TurnedSchematic(subject.schematic, turner);
  const absl::Status pasted = PasteSchematic(level, turned, frame.origin, subject.pasting);
  if (pasted.ok()) return std::move(turned.notes);
  return absl::Status(pasted.code(),
                      fmt::format("Cannot place the schematic: {}.", ToStd(pasted.message())));
}

}  // namespace

absl::StatusOr<SaveNotes> TryPlacing(const SweepSubject& subject, const Frame& frame) {
  World world(0, *subject.rules);
  Simulation simulation(world, subject.hooks);
  return PlaceBuild(subject, {frame, world.rules, simulation.unmodelled}, simulation);
}

VariantRun::VariantRun(const SweepSubject& subject, const Frame& frame, int64_t seed,
                       std::function<bool()> is_stopped)
    : subject_(subject),
      frame_(frame),
      is_stopped_(std::move(is_stopped)),
      world_(seed, *subject.rules),
      simulation_(world_, subject.hooks),
      turner_{frame_, world_.rules, simulation_.unmodelled},
      recorder_(frame_, simulation_.unmodelled) {
  simulation_.events.wanted = MomentRecorder::kWanted;
  simulation_.events.sink = [this](std::span<const Event> events) { recorder_.Record(events); };
}

Moment VariantRun::Next() {
  if (++moment_ == 1) {
    const absl::Status placed = PlaceBuild(subject_, turner_, simulation_).status();
    if (!placed.ok()) Stop(placed);
  }
  if (moment_ % 2 == 1) {
    while (ticks_owed_ == 0 && next_command_ < subject_.commands->size()) RunNextCommand();
  } else if (ticks_owed_ > 0) {
    RunOneTick();
  }
  simulation_.events.Flush();
  if (recorder_.overflowed()) {
    Stop(absl::ResourceExhaustedError(
        fmt::format("Over {} blocks changed at once, which is more than a sweep compares.",
                    MomentRecorder::kMaxChanges)));
  }
  return recorder_.Take(moment_);
}

std::string_view VariantRun::OwnStateAt(BlockPos own) {
  const BlockState state = Level(simulation_, kOverworld).GetBlock(frame_.ToWorld(own));
  return recorder_.OwnState(world_.foreign_states->Format(state));
}

void VariantRun::BeginWork() {
  if (is_stopped_()) throw SweepStop{absl::CancelledError("The call was cancelled.")};
  SweepEntities(simulation_);
  simulation_.events.FlushIfFull();
}

void VariantRun::RunNextCommand() {
  BeginWork();
  v1::SweepFailure failure;
  failure.set_command(next_command_);
  const auto& command = subject_.commands->Get(next_command_++);
  if (command.has_diagnostic()) {
    *failure.mutable_diagnostic() = command.diagnostic();
    failure.set_message(command.diagnostic().message());
    failures_.push_back(std::move(failure));
    return;
  }
  const absl::StatusOr<TurnedProgram> turned = TurnProgram(command.program(), turner_);
  if (!turned.ok()) Stop(turned.status());
  const Source console{.position = frame_.ToWorld(Vec3()),
                       .rotation = {frame_.turning.OfYaw(0), 0}};
  const int32_t last_old_id = world_.last_entity_id;
  const absl::StatusOr<CommandOutcome> outcome = RunCommand(simulation_, turned->program, console);
  if (!outcome.ok()) Stop(outcome.status());
  if (turned->spawns_unturned) TurnNewEntities(last_old_id);
  if (!outcome->success) {
    constexpr size_t kMaxMessageBytes = 1000;
    failure.set_message(outcome->output.empty()
                            ? "The command failed."
                            : ToValidUtf8(outcome->output.back().substr(0, kMaxMessageBytes)));
    failures_.push_back(std::move(failure));
  }
  if (std::cmp_greater(outcome->ticks_to_run, kMaxTicks - ticks_)) {
    throw SweepStop{absl::InvalidArgumentError(
        fmt::format("The commands of a sweep may run at most {} ticks.", kMaxTicks))};
  }
  ticks_owed_ = static_cast<int64_t>(outcome->ticks_to_run);
  simulation_.survey_due = true;
}

void VariantRun::RunOneTick() {
  BeginWork();
  RunTick(simulation_);
  --ticks_owed_;
  ++ticks_;
  if (!simulation_.fault.ok()) Stop(simulation_.fault);
}

void VariantRun::TurnNewEntities(int32_t last_old_id) {
  EntityStore& entities = world_.entities;
  const EntityTable& table = entities.table(kOverworld);
  const float yaw = frame_.turning.OfYaw(0);
  table.listed.ForEach([&](Row row) {
    const EntityHandle entity = table.handles[row];
    const Rotation rotation = entities.rotation(entity);
    if (entities.entity(entity).id <= last_old_id || rotation.yaw != 0) return;
    entities.SetRotation(entity, {yaw, rotation.pitch});
    entities.entity(entity).previous_rotation.yaw = yaw;
    if (Living* living = entities.living(entity)) living->head_yaw = living->body_yaw = yaw;
  });
}

void VariantRun::Stop(const absl::Status& cause) const {
  const BlockPos origin = frame_.origin;
  throw SweepStop{{cause.code(), fmt::format("In the variant {},{},{},{}{}: {}", origin.x, origin.y,
                                             origin.z, 90 * frame_.turning.turns,
                                             frame_.turning.mirrors() ? ",mirrored" : "",
                                             ToStd(cause.message()))}};
}

}  // namespace tickscope::world
