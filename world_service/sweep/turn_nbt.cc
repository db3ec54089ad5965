#include "world_service/sweep/turn_nbt.h"

#include <algorithm>
#include <array>
#include <optional>

#include "common/registry/block_property.h"
#include "common/text/id.h"
#include "world_service/formats/schematics/codecs.h"
#include "world_service/state/saved_block_state.h"

namespace tickscope::world {
namespace {

using Form = NbtTurner::Form;

constexpr auto kPositionKeys = std::to_array<std::string_view>(
    {"anchor_pos", "beam_target", "block_pos", "bound_pos", "exit_portal", "flower_pos", "hive_pos",
     "home_pos", "leash", "patrol_target", "sleeping_pos", "wander_target"});
constexpr auto kStateKeys =
    std::to_array<std::string_view>({"BlockState", "DisplayState", "blockState", "block_state",
                                     "carriedBlockState", "inBlockState"});
constexpr auto kOtherSpatialKeys = std::to_array<std::string_view>(
    {"AttachFace", "Facing", "Motion", "Pos", "PushX", "PushZ", "Rotation", "facing", "x", "z"});

nbt::Compound TurnedProperties(const Turning& turning, const nbt::Compound& properties) {
  nbt::Compound turned;
  for (const nbt::Entry& entry : properties) {
    const auto [name, value] =
        TurnProperty(turning, entry.key, std::string(properties.GetString(entry.key)));
    turned.Set(name, value);
  }
  return turned;
}

void TurnSavedState(const NbtTurner& turner, nbt::Tag& saved, Form form) {
  const nbt::Tag long_form = LongState(saved, turner.rules);
  auto* fields = saved.As<nbt::Compound>();
  if (form == Form::kPattern && fields != nullptr && long_form == saved) {
    if (auto* properties = fields->Get<nbt::Compound>("Properties"))
      *properties = TurnedProperties(turner.frame.turning, *properties);
  } else if (const std::optional<BlockState> state = ReadSavedState(long_form)) {
    const nbt::Tag turned = SaveState(turner.frame.turning.ImageOf(*state));
    saved = long_form == saved ? turned : ShortState(turned, turner.rules);
  }
}

void TurnPositionsAndStates(const NbtTurner& turner, nbt::Compound& data, Form form) {
  for (const std::string_view key : kPositionKeys) {
    if (const std::optional<BlockPos> own = ReadBlockPos(data.Find(key))) {
      const BlockPos pos = turner.frame.ToWorld(*own);
      data.Set(key, nbt::IntArray{pos.x, pos.y, pos.z});
    }
  }
  for (const std::string_view key : kStateKeys) {
    if (nbt::Tag* state = data.Find(key)) TurnSavedState(turner, *state, form);
  }
}

// The number keeps its type, which a pattern must match.
void SetKeepingType(nbt::Compound& data, std::string_view key, int32_t value) {
  data.Set(key, data.Get<int32_t>(key) != nullptr ? nbt::Tag(value)
                                                  : nbt::Tag(static_cast<int8_t>(value)));
}

void TurnSide(const Turning& turning, nbt::Compound& data, std::string_view key) {
  if (!data.Contains(key)) return;
  const auto side = static_cast<Direction>(std::abs(data.GetInt(key) % 6));
  SetKeepingType(data, key, static_cast<int32_t>(turning.Of(side)));
}

void TurnHeading(const NbtTurner& turner, nbt::Compound& entity, Form form) {
  const Turning& turning = turner.frame.turning;
  if (form == Form::kWhole && entity.GetList("Rotation").empty())
    entity.Set("Rotation", nbt::List{0.0F, 0.0F});
  if (auto* rotation = entity.Get<nbt::List>("Rotation"); rotation && !rotation->empty()) {
    nbt::Tag& yaw = rotation->front();
    yaw = WrapDegrees(turning.OfYaw(static_cast<float>(yaw.AsDouble().value_or(0))));
    // It may match any element, and yaws a whole turn apart are not equal.
    if (form == Form::kPattern) turner.NoteGap("tests of Rotation in NBT");
  }
  TurnSide(turning, entity, "Facing");
  TurnSide(turning, entity, "AttachFace");
  const bool is_painting = WithoutDefaultNamespace(entity.GetString("id")) == "painting";
  if (is_painting || entity.Contains("facing")) {
    // A painting counts quarter turns from the south.
    const float yaw = turning.OfYaw(90.0F * static_cast<float>(entity.GetInt("facing") & 3));
    SetKeepingType(entity, "facing", static_cast<int32_t>(yaw / 90) & 3);
    if (turning.mirrors()) turner.NoteGap("the anchors of mirrored paintings");
  }
}

void TurnMovement(const NbtTurner& turner, nbt::Compound& entity, Form form) {
  const Turning& turning = turner.frame.turning;
  if (const std::optional<Vec3> position = ReadVector(entity.Find("Pos"))) {
    entity.Set("Pos", ToList(turner.frame.ToWorld(*position)));
  }
  if (const std::optional<Vec3> motion = ReadVector(entity.Find("Motion")))
    entity.Set("Motion", ToList(turning.OfOffset(*motion)));
  for (const std::string_view key : {"Pos", "Motion"}) {
    if (form == Form::kPattern && entity.Contains(key) && !ReadVector(entity.Find(key)))
      turner.NoteGap("tests of one coordinate in NBT");
  }
  if (entity.Contains("PushX") || entity.Contains("PushZ")) {
    const Vec3 push = turning.OfOffset({entity.GetDouble("PushX"), 0, entity.GetDouble("PushZ")});
    entity.Set("PushX", push.x);
    entity.Set("PushZ", push.z);
  }
}

// Recursion is bounded by the depth of NBT.
void NoteHiddenIn(const NbtTurner& turner, const nbt::Tag& tag) {
  if (const auto* compound = tag.As<nbt::Compound>()) turner.NoteHidden(*compound);
  if (const auto* list = tag.As<nbt::List>()) {
    for (const nbt::Tag& element : *list) NoteHiddenIn(turner, element);
  }
}

}  // namespace

std::pair<std::string, std::string> TurnProperty(const Turning& turning, const std::string& name,
                                                 const std::string& value) {
  const std::string_view turned_name = turning.OfName(name);
  // A value turns alike in every block that has it.
  for (size_t index = 0; index < kBlockCount; ++index) {
    const auto block = static_cast<BlockId>(index);
    if (const std::optional<BlockState> state = WithProperty(DefaultState(block), name, value)) {
      return {std::string(turned_name),
              std::string(FindProperty(block, turned_name).Value(turning.ImageOf(*state)))};
    }
  }
  return {std::string(turned_name), value};
}

bool IsSpatialKey(std::string_view key) {
  return std::ranges::count(kPositionKeys, key) + std::ranges::count(kStateKeys, key) +
             std::ranges::count(kOtherSpatialKeys, key) >
         0;
}

// Recursion is bounded by the depth of NBT.
void NbtTurner::TurnEntity(nbt::Compound& entity, Form form) const {
  TurnMovement(*this, entity, form);
  TurnHeading(*this, entity, form);
  TurnPositionsAndStates(*this, entity, form);
  if (auto* data = entity.Get<nbt::Compound>("TileEntityData")) TurnBlockEntity(*data, form);
  if (auto* passengers = entity.Get<nbt::List>("Passengers")) {
    for (nbt::Tag& tag : *passengers) {
      if (auto* passenger = tag.As<nbt::Compound>()) TurnEntity(*passenger, form);
    }
  }
}

void NbtTurner::TurnBlockEntity(nbt::Compound& data, Form form) const {
  TurnSide(frame.turning, data, "facing");
  TurnPositionsAndStates(*this, data, form);
  // A spawner's mobs face at random.
  const auto turn_spawned = [&](nbt::Compound* spawn) {
    if (auto* entity = spawn != nullptr ? spawn->Get<nbt::Compound>("entity") : nullptr)
      TurnEntity(*entity, form == Form::kPattern ? form : Form::kPart);
  };
  turn_spawned(data.Get<nbt::Compound>("SpawnData"));
  if (auto* potentials = data.Get<nbt::List>("SpawnPotentials")) {
    for (nbt::Tag& tag : *potentials) {
      if (auto* entry = tag.As<nbt::Compound>()) turn_spawned(entry->Get<nbt::Compound>("data"));
    }
  }
}

void NbtTurner::NoteHidden(const nbt::Compound& data) const {
  if (!data.GetString("Command").empty()) NoteGap("the commands in command blocks");
  for (const auto& [key, value] : data) {
    if (key == "minecraft:block_state" || key == "minecraft:block_entity_data" ||
        key == "minecraft:entity_data") {
      NoteGap("blocks and entities that items carry");
    }
    NoteHiddenIn(*this, value);
  }
  for (const nbt::Entry& memory : data.GetCompound("memories")) {
    const auto* fields = memory.value.As<nbt::Compound>();
    if (fields != nullptr && fields->GetCompound("value").Contains("pos"))
      NoteGap("the places that mobs remember");
  }
}

void NbtTurner::NoteGap(std::string_view what) const {
  gaps.NotePresent(Unmodelled::Kind::kMechanic, "turning " + std::string(what));
}

}  // namespace tickscope::world
