#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "common/text/unicode.h"
#include "world_service/entities/players/inputs.h"
#include "world_service/host/input.h"
#include "world_service/host/turn.h"
#include "world_service/state/vitals.h"

namespace tickscope::world {
namespace player_control {
namespace {

using player_input::Objection;
using v1::PlayerInput;

constexpr int kMostInputs = 10'000;

Vec3 VectorOf(const v1::Vector& vector) { return {vector.x(), vector.y(), vector.z()}; }

std::optional<Direction> FaceOf(const PlayerInput::UseBlock& use) {
  return use.face().empty() ? Direction::kUp : ParseDirection(use.face());
}

// What makes an input wrong whatever the state of the world.
std::optional<std::string> FaultOf(const PlayerInput& input) {
  if (input.input_case() == PlayerInput::INPUT_NOT_SET) return "it is empty";
  if (input.has_action() && (input.action() == PlayerInput::ACTION_UNSPECIFIED ||
                             !PlayerInput::Action_IsValid(input.action())))
    return "it names no action";
  if (!VectorOf(input.move()).IsFinite() || !VectorOf(input.use_block().point()).IsFinite() ||
      !std::isfinite(input.look().yaw()) || !std::isfinite(input.look().pitch()))
    return "it has a number that is not finite";
  if (!FaceOf(input.use_block()))
    return fmt::format("{} is not a face", Quoted(input.use_block().face()));
  if (input.select_slot() < 0 || input.select_slot() >= kHotbarSlots)
    return "a slot is from 0 to 8";
  const std::string& uuid = input.has_attack() ? input.attack() : input.use_entity();
  if ((input.has_attack() || input.has_use_entity()) && !Uuid::Parse(uuid))
    return fmt::format("{} is not a UUID", Quoted(uuid));
  return std::nullopt;
}

// A server allows some slack beyond the player's range.
bool Reaches(Actor player, const Aabb& box, Attribute range, double slack) {
  const Vec3 eyes = player.eyes();
  Vec3 gap;
  for (const Axis axis : kAxes)
    gap[axis] = std::max({box.min[axis] - eyes[axis], eyes[axis] - box.max[axis], 0.0});
  return gap.Length() < AttributeValue(player, range) + slack;
}

Objection ActOnBlock(Actor player, const PlayerInput& input) {
  const PlayerInput::UseBlock& use = input.use_block();
  const BlockPos pos = FromWire(input.has_mine() ? input.mine() : use.position());
  if (!Reaches(player, CellAt(pos), AttributeNamed("block_interaction_range"), 1))
    return "The block is out of reach";
  if (!player.level().dimension().Contains(pos)) return "The block is outside the world";
  if (input.has_mine()) return player_input::Mine(player, pos);
  const Direction face = *FaceOf(use);
  const Vec3 point = use.has_point() ? VectorOf(use.point()) : CentreOf(pos) + StepOf(face) * 0.5;
  if (!CellAt(pos).GrownBy(0.5000001).Contains(point)) return "The point is not on the block";
  return player_input::UseBlock(player, {pos, face, point});
}

Objection ActOnEntity(Actor player, const PlayerInput& input) {
  const Actor target =
      player.Other(Uuid::Parse(input.has_attack() ? input.attack() : input.use_entity()));
  if (!target) return "No loaded entity has that UUID";
  if (target.level().id() != player.level().id() ||
      !Reaches(player, target.box(), AttributeNamed("entity_interaction_range"), 3))
    return "The entity is out of reach";
  return input.has_attack() ? player_input::Attack(player, target)
                            : player_input::UseEntity(player, target, target.position());
}

Objection Act(Actor player, PlayerInput::Action action) {
  switch (action) {
    case PlayerInput::JUMP:
      return player_input::Jump(player);
    case PlayerInput::USE_ITEM:
      return player_input::UseItem(player);
    case PlayerInput::RELEASE_ITEM:
      return player_input::ReleaseItem(player);
    case PlayerInput::DROP_ITEM:
    case PlayerInput::DROP_STACK:
      return player_input::DropHeld(player, action == PlayerInput::DROP_STACK);
    case PlayerInput::SWAP_HANDS:
      return player_input::SwapHands(player);
    case PlayerInput::CLOSE_CONTAINER:
      return player_input::CloseContainer(player);
    case PlayerInput::WAKE:
      return player_input::Wake(player);
    case PlayerInput::RESPAWN:
      return player_input::Respawn(player);
    default:
      return player_input::Leave(player);
  }
}

Objection Apply(Actor player, const PlayerInput& input) {
  if (!player) return "The player has left";
  if (!player.IsAlive() && input.action() != PlayerInput::RESPAWN &&
      input.action() != PlayerInput::LEAVE)
    return "The player is dead";
  const PlayerInput::Keys& keys = input.keys();
  switch (input.input_case()) {
    case PlayerInput::kMove:
      return player_input::MoveTo(player, VectorOf(input.move()));
    case PlayerInput::kLook:
      return player_input::Look(player, {input.look().yaw(), input.look().pitch()});
    case PlayerInput::kUseBlock:
    case PlayerInput::kMine:
      return ActOnBlock(player, input);
    case PlayerInput::kUseEntity:
    case PlayerInput::kAttack:
      return ActOnEntity(player, input);
    case PlayerInput::kSneak:
      return player_input::Sneak(player, input.sneak());
    case PlayerInput::kSprint:
      return player_input::Sprint(player, input.sprint());
    case PlayerInput::kKeys:
      return player_input::HoldKeys(
          player, {keys.forward(), keys.backward(), keys.left(), keys.right(), keys.jump(),
                   keys.sneak(), keys.sprint()});
    case PlayerInput::kSelectSlot:
      return player_input::SelectSlot(player, input.select_slot());
    default:
      return Act(player, input.action());
  }
}

}  // namespace
}  // namespace player_control

absl::Status Perform(Turn& turn, const v1::ControlPlayerRequest& request,
                     v1::ControlPlayerResponse& reply) {
  if (request.inputs_size() > player_control::kMostInputs) {
    return absl::InvalidArgumentError(
        fmt::format("A call takes at most {} inputs.", player_control::kMostInputs));
  }
  for (int index = 0; index < request.inputs_size(); ++index) {
    if (const std::optional<std::string> fault = player_control::FaultOf(request.inputs(index)))
      return absl::InvalidArgumentError(fmt::format("Input {} is wrong: {}.", index + 1, *fault));
  }
  const EntityStore& entities = turn.world().entities;
  if (!entities.FindPlayer(request.name()))
    return absl::NotFoundError(
        fmt::format("No player named {} is online.", Quoted(request.name())));

  turn.BeginChange("ControlPlayer");
  Simulation& simulation = turn.simulation();
  for (const v1::PlayerInput& input : request.inputs()) {
    // Each time, as a player who respawns is a new entity.
    const Actor player(simulation, entities.FindPlayer(request.name()));
    if (player) player.TakeCause();
    const player_input::Objection objection = player_control::Apply(player, input);
    reply.add_refusals(objection ? ToValidUtf8(*objection) + "." : "");
    simulation.events.FlushIfFull();
  }
  ToWire(simulation.unmodelled, *reply.mutable_unmodelled());
  return absl::OkStatus();
}

}  // namespace tickscope::world
