#include "world_service/sweep/turn_arguments.h"

#include <optional>
#include <utility>

#include "common/nbt/binary.h"
#include "common/registry/block_property.h"
#include "world_service/host/wire.h"

namespace tickscope::world {
namespace {

// Where one of the build's two level axes points in the world.
struct TurnedAxis {
  TurnedAxis(const Frame& frame, Axis own) {
    const Direction side = frame.turning.Of(Along(own, true));
    is_x = AxisOf(side) == Axis::kX;
    sign = SignOf(side);
    zero = frame.ToWorld(Vec3())[AxisOf(side)];
  }

  bool is_x;
  double sign;
  double zero;
};

void TurnOrigin(const Frame& frame, internal::v1::Plan& plan) {
  const std::optional<double> x = plan.has_x() ? std::optional(plan.x()) : std::nullopt;
  const std::optional<double> z = plan.has_z() ? std::optional(plan.z()) : std::nullopt;
  plan.clear_x();
  plan.clear_z();
  for (const auto& [own, value] : {std::pair(Axis::kX, x), std::pair(Axis::kZ, z)}) {
    if (!value) continue;
    const TurnedAxis axis(frame, own);
    const double turned = axis.zero + axis.sign * *value;
    axis.is_x ? plan.set_x(turned) : plan.set_z(turned);
  }
  if (plan.has_y()) plan.set_y(plan.y() + frame.shift.y);
}

void TurnBox(const Turning& turning, internal::v1::Filter::Box& box) {
  const Vec3 one = turning.OfOffset({box.min().x(), box.min().y(), box.min().z()});
  const Vec3 other = turning.OfOffset({box.max().x(), box.max().y(), box.max().z()});
  const Aabb turned = Aabb{one, one}.JoinedWith({other, other});
  ToWire(turned.min, *box.mutable_min());
  ToWire(turned.max, *box.mutable_max());
}

void TurnYawRange(const Turning& turning, internal::v1::AngleRange& range) {
  // The game's ends for a range that is open.
  const float low = turning.OfYaw(range.has_min() ? range.min() : 0);
  const float high = turning.OfYaw(range.has_max() ? range.max() : 359);
  range.set_min(turning.mirrors() ? high : low);
  range.set_max(turning.mirrors() ? low : high);
}

void EditBinary(std::string& bytes, absl::FunctionRef<void(nbt::Compound&)> edit) {
  // What is malformed is left for binding to refuse.
  absl::StatusOr<nbt::Compound> root = nbt::ReadBinary(bytes);
  if (!root.ok()) return;
  edit(*root);
  bytes = nbt::WriteBinary(*root).value_or("");
}

}  // namespace

void TurnCoordinates(const Frame& frame, bool names_block, internal::v1::Coordinates& coordinates) {
  if (coordinates.axes_size() < 2) return;
  if (coordinates.local()) {
    // They turn with the source, but left becomes right.
    if (frame.turning.mirrors())
      coordinates.mutable_axes(0)->set_value(-coordinates.axes(0).value());
    return;
  }
  const internal::v1::Coordinates given = coordinates;
  const int last = given.axes_size() - 1;
  for (const Axis own : {Axis::kX, Axis::kZ}) {
    const internal::v1::Coordinates::Axis& from = given.axes(own == Axis::kX ? 0 : last);
    const TurnedAxis axis(frame, own);
    internal::v1::Coordinates::Axis& to = *coordinates.mutable_axes(axis.is_x ? 0 : last);
    to.set_relative(from.relative());
    to.set_value((from.relative() ? 0 : axis.zero) + axis.sign * from.value() -
                 (names_block && axis.sign < 0 ? kBorderNudge : 0));
  }
  if (last == 2 && !given.axes(1).relative())
    coordinates.mutable_axes(1)->set_value(given.axes(1).value() + frame.shift.y);
}

void TurnRotation(const Turning& turning, internal::v1::Coordinates& rotation) {
  if (rotation.axes().empty()) return;
  internal::v1::Coordinates::Axis& yaw = *rotation.mutable_axes(0);
  if (turning.mirrors()) yaw.set_value(-yaw.value());
  if (!yaw.relative()) yaw.set_value(yaw.value() + turning.OfYaw(0));
}

void TurnPlan(const NbtTurner& turner, internal::v1::Plan& plan) {
  TurnOrigin(turner.frame, plan);
  for (internal::v1::Filter& filter : *plan.mutable_filters()) {
    if (filter.has_box()) TurnBox(turner.frame.turning, *filter.mutable_box());
    if (filter.has_y_rotation()) TurnYawRange(turner.frame.turning, *filter.mutable_y_rotation());
    if (filter.has_nbt()) {
      EditBinary(*filter.mutable_nbt(), [&](nbt::Compound& pattern) {
        turner.TurnEntity(pattern, NbtTurner::Form::kPattern);
      });
    }
  }
}

void TurnBlock(const NbtTurner& turner, bool is_test, internal::v1::Block& block) {
  const Turning& turning = turner.frame.turning;
  if (block.has_nbt()) {
    EditPackedCompound(*block.mutable_nbt(), [&](nbt::Compound& data) {
      turner.TurnBlockEntity(data, is_test ? NbtTurner::Form::kPattern : NbtTurner::Form::kWhole);
      if (!is_test) turner.NoteHidden(data);
    });
  }
  if (block.has_tag()) {
    const auto given = block.tag_properties();
    block.clear_tag_properties();
    for (const auto& property : given) {
      const auto [name, value] = TurnProperty(turning, property.first, property.second);
      (*block.mutable_tag_properties())[name] = value;
    }
    return;
  }
  if (block.state() >= kBlockStateCount) return;
  const auto state = static_cast<BlockState>(block.state());
  const std::span<const BlockProperty> properties = PropertiesOf(BlockOf(state));
  uint32_t written = 0;
  for (size_t index = 0; index < properties.size(); ++index) {
    if ((block.written() >> index & 1) == 0) continue;
    const std::string_view name = turning.OfName(properties[index].name());
    written |=
        1U << (std::ranges::find(properties, name, &BlockProperty::name) - properties.begin());
  }
  block.set_state(static_cast<uint32_t>(turning.ImageOf(state)));
  block.set_written(written);
}

void EditPackedNbt(std::string& bytes, absl::FunctionRef<void(nbt::Tag&)> edit) {
  EditBinary(bytes, [&](nbt::Compound& root) {
    if (nbt::Tag* value = root.Find("")) edit(*value);
  });
}

void EditPackedCompound(std::string& bytes, absl::FunctionRef<void(nbt::Compound&)> edit) {
  EditPackedNbt(bytes, [&](nbt::Tag& value) {
    if (auto* compound = value.As<nbt::Compound>()) edit(*compound);
  });
}

}  // namespace tickscope::world
