// How a cart moves, on rails and off them. Each write of its velocity is separate, as one whose
// result is not finite is ignored whole.

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "world_service/blocks/properties.h"
#include "world_service/entities/riding.h"
#include "world_service/entities/unsettled_motion.h"
#include "world_service/entities/vehicles/cart.h"
#include "world_service/physics/block_effects.h"
#include "world_service/physics/move.h"
#include "world_service/state/parts/player.h"

namespace tickscope::world::vehicles {
namespace {

const BlockId kPoweredRail = BlockNamed("powered_rail");
const BlockId kActivatorRail = BlockNamed("activator_rail");

// The straight line between the middles of the two sides of its cell that a rail joins.
class Track {
 public:
  explicit Track(const Block& rail) : corner_(LowCorner(rail.pos)) {
    const std::string_view shape = kShape.Value(rail.state);
    const std::string_view second = shape.substr(shape.find('_') + 1);
    if (shape.starts_with("ascending")) uphill_ = ParseDirection(second);
    if (uphill_ || shape == "east_west" || shape == "north_south") {
      const Axis axis = AxisOf(*ParseDirection(second));
      ends_ = {Along(axis, false), Along(axis, true)};
    } else {
      ends_ = {*ParseDirection(shape.substr(0, shape.find('_'))), *ParseDirection(second)};
    }
  }

  const std::optional<Direction>& uphill() const { return uphill_; }
  const std::array<Direction, 2>& ends() const { return ends_; }
  bool IsFlatAndStraight() const { return !uphill_ && SameAxis(ends_[0], ends_[1]); }
  // From the first end to the second, in half blocks.
  Vec3 Span() const { return StepOf(ends_[1]) - StepOf(ends_[0]); }

  // The point of the line, or of its extension, that is nearest; at the height of the cell's floor.
  Vec3 Nearest(const Vec3& point) const { return End(0) + (End(1) - End(0)) * ShareAt(point); }

  double HeightAt(const Vec3& point) const {
    const double flat = corner_.y + 0.0625;
    if (!uphill_) return flat;
    return *uphill_ == ends_[1] ? flat - 0.5 + ShareAt(point) + 0.5 : flat - ShareAt(point) + 1;
  }

 private:
  Vec3 End(size_t index) const { return corner_ + Vec3{0.5, 0, 0.5} + StepOf(ends_[index]) * 0.5; }

  // 0 at the first end and 1 at the second.
  double ShareAt(const Vec3& point) const {
    const Vec3 line = End(1) - End(0);
    if (line.x == 0) return point.z - corner_.z;
    if (line.z == 0) return point.x - corner_.x;
    return (point - End(0)).WithY(0).Dot(line) * 2;
  }

  Vec3 corner_;
  std::array<Direction, 2> ends_{};
  std::optional<Direction> uphill_;
};

Block CellOfCart(Actor cart) {
  const Block own = Block::At(cart.level(), cart.block_pos());
  const Block below = own.Beside(Direction::kDown);
  return IsRailBlock(below.state) ? below : own;
}

std::optional<double> RailHeight(Actor cart) {
  const Block cell = CellOfCart(cart);
  if (!IsRailBlock(cell.state)) return std::nullopt;
  return Track(cell).HeightAt(cart.position());
}

Vec3 Capped(Actor cart, const CartKind& kind, const Vec3& motion) {
  const double cap = cart->contact.in_water ? 0.2 * kind.wet_cap : 0.4 * kind.dry_cap;
  return {std::clamp(motion.x, -cap, cap), motion.y, std::clamp(motion.z, -cap, cap)};
}

// A cart meets only the blocks that its box is in, never those that it swept through.
void TouchBlocks(Actor cart) {
  cart->contact.moves.clear();
  ApplyBlockEffects(cart, cart.position(), cart.position());
}

void Roll(Actor cart, const Vec3& displacement) {
  Move(cart, Mover::kSelf, displacement);
  TouchBlocks(cart);
}

void TurnAlong(Actor cart, const Track& track) {
  Vec3 span = track.Span();
  const double length = span.Horizontal();
  if (cart->motion.WithY(0).Dot(span) < 0) span = -span;
  const double speed = std::min(cart->motion.Horizontal(), 2.0);
  cart.SetMotion({speed * span.x / length, cart->motion.y, speed * span.z / length});
}

// Whether a riding player's keys have nudged it.
bool TakeRidersNudge(Actor cart) {
  if (cart.passengers().empty() || !(cart->motion.HorizontalSquared() < 0.01)) return false;
  const Actor rider = cart.Other(cart.passengers().front());
  if (!rider.IsPlayer()) return false;
  const HeldKeys& keys = rider.Get<Player>().keys;
  const auto net = [](bool plus, bool minus) { return (plus ? 1.0 : 0.0) - (minus ? 1.0 : 0.0); };
  const Vec3 wish =
      Vec3{net(keys.left, keys.right), 0, net(keys.forward, keys.backward)}.Normalized();
  if (wish == Vec3{}) return false;
  cart.AddMotion(TurnedByYaw(wish, rider.rotation().yaw) * 0.001);
  return true;
}

void Brake(Actor cart) {
  cart.SetMotion(cart->motion.Horizontal() < 0.03 ? Vec3{} : cart->motion.Times(0.5, 0, 0.5));
}

void Boost(Actor cart, const Block& rail, const Track& track) {
  Vec3 motion = cart->motion;
  if (const double speed = motion.Horizontal(); speed > 0.01) {
    cart.AddMotion({motion.x / speed * 0.06, 0, motion.z / speed * 0.06});
    return;
  }
  if (!track.IsFlatAndStraight()) return;
  for (const Direction end : track.ends()) {
    if (!IsConductor(rail.Beside(end).state)) continue;
    motion[AxisOf(end)] = -SignOf(end) * 0.02;
    cart.SetMotion(motion);
    return;
  }
}

// Height that it has lost becomes speed.
void SettleOnRail(Actor cart, double height_before) {
  const std::optional<double> height = RailHeight(cart);
  if (!height) return;
  if (const double speed = cart->motion.Horizontal(); speed > 0) {
    const double factor = (speed + (height_before - *height) * 0.05) / speed;
    cart.ScaleMotion(factor, 1, factor);
  }
  cart.SetPosition(cart.position().WithY(*height));
}

void FollowRail(Actor cart, const CartKind& kind, const Block& rail) {
  const Track track(rail);
  const double height_before = track.HeightAt(cart.position());
  const bool is_powered_rail = rail.id() == kPoweredRail;
  const bool boosts = is_powered_rail && kPowered.IsTrue(rail.state);
  cart->fall_distance = 0;
  if (track.uphill()) {
    const double pull = cart->contact.in_water ? 0.0078125 * 0.2 : 0.0078125;
    cart.AddMotion(StepOf(*track.uphill()) * -pull);
  }
  TurnAlong(cart, track);
  if (!TakeRidersNudge(cart) && is_powered_rail && !boosts) Brake(cart);

  cart.SetPosition(track.Nearest(cart.position()) + Vec3{0, track.uphill() ? 1.0 : 0.0, 0});
  Roll(cart, Capped(cart, kind, cart->motion.WithY(0) * (cart.passengers().empty() ? 1 : 0.75)));
  const Vec3 columns = (LowCorner(cart.block_pos()) - LowCorner(rail.pos)).WithY(0);
  if (track.uphill() && columns == -StepOf(*track.uphill()))
    cart.SetPosition(cart.position() - Vec3{0, 1, 0});

  cart.SetMotion(kind.drag(cart, cart->motion));
  SettleOnRail(cart, height_before);
  if (columns != Vec3{})
    cart.SetMotion((columns * cart->motion.Horizontal()).WithY(cart->motion.y));
  if (boosts) Boost(cart, rail, track);
}

void RunOffRails(Actor cart, const CartKind& kind) {
  cart.SetMotion(Capped(cart, kind, cart->motion));
  if (cart->on_ground) cart.SetMotion(cart->motion * 0.5);
  Roll(cart, cart->motion);
  if (cart->on_ground) return;
  NoteUnsettledMotion(cart);
  cart.SetMotion(cart->motion * cart.world().rules.cart_air_drag);
}

}  // namespace

bool IsRailBlock(BlockState state) {
  static const BlockTag kRails = *FindBlockTag("rails");
  return HasTag(BlockOf(state), kRails);
}

void MoveCart(Actor cart, const CartKind& kind) {
  ApplyGravity(cart, cart->contact.in_water ? 0.005 : 0.04);
  const Block cell = CellOfCart(cart);
  if (IsRailBlock(cell.state)) {
    FollowRail(cart, kind, cell);
    if (cell.id() == kActivatorRail && kind.on_activator != nullptr && !cart.IsRemoved())
      kind.on_activator(cart, kPowered.IsTrue(cell.state));
  } else {
    RunOffRails(cart, kind);
  }
  TouchBlocks(cart);
}

}  // namespace tickscope::world::vehicles
