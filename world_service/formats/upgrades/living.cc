#include "world_service/formats/upgrades/living.h"

#include <initializer_list>
#include <optional>
#include <string>
#include <utility>

#include "world_service/formats/upgrades/steps.h"
#include "world_service/state/parts/living.h"

namespace tickscope::world::upgrades {
namespace {

void PutUnder(nbt::Compound& entity, std::string_view group, std::string_view key, nbt::Tag value) {
  nbt::Compound members = entity.GetCompound(group);
  members.Set(key, std::move(value));
  entity.Set(group, std::move(members));
}

void Equip(nbt::Compound& entity, EquipmentSlot slot, nbt::Tag stack) {
  if (stack.As<nbt::Compound>() != nullptr && stack.As<nbt::Compound>()->Contains("id"))
    PutUnder(entity, "equipment", SlotName(slot), std::move(stack));
}

// Takes out the two lists, which are in the order of the slots, and visits their elements.
template <typename Visit>
void TakeBySlot(nbt::Compound& entity, std::string_view hands, std::string_view armour,
                Visit visit) {
  const auto take = [&](std::string_view key, std::span<const EquipmentSlot> slots) {
    const nbt::List values = entity.GetList(key);
    entity.Erase(key);
    for (size_t index = 0; index < std::min(values.size(), slots.size()); ++index)
      visit(slots[index], values[index]);
  };
  take(hands, kHands);
  take(armour, kArmourSlots);
}

}  // namespace

void GatherDropChances(nbt::Compound& entity) {
  const auto keep = [&](EquipmentSlot slot, const nbt::Tag& chance) {
    if (chance.IsNumber() && chance != nbt::Tag(kUsualDropChance))
      PutUnder(entity, "drop_chances", SlotName(slot), chance);
  };
  TakeBySlot(entity, "HandDropChances", "ArmorDropChances", keep);
  if (const auto chance = entity.Take("body_armor_drop_chance"))
    keep(EquipmentSlot::kBody, *chance);
}

void GatherEquipment(nbt::Compound& entity) {
  TakeBySlot(entity, "HandItems", "ArmorItems",
             [&](EquipmentSlot slot, const nbt::Tag& stack) { Equip(entity, slot, stack); });
  if (const auto saddled = entity.Take("Saddle"); saddled && saddled->AsInt().value_or(0) != 0)
    entity.Set("SaddleItem", nbt::Compound{{"id", "minecraft:saddle"}, {"count", 1}});
  if (auto stack = entity.Take("body_armor_item"))
    Equip(entity, EquipmentSlot::kBody, *std::move(stack));
  // These always dropped.
  for (const auto& [key, slot] : {std::pair{"ArmorItem", EquipmentSlot::kBody},
                                  {"DecorItem", EquipmentSlot::kBody},
                                  {"SaddleItem", EquipmentSlot::kSaddle}}) {
    std::optional<nbt::Tag> stack = entity.Take(key);
    if (!stack) continue;
    Equip(entity, slot, *std::move(stack));
    PutUnder(entity, "drop_chances", SlotName(slot), kCertainDropChance);
  }
}

void GatherWornSlots(nbt::Compound& entity) {
  constexpr int32_t kFeetSlot = 100;
  constexpr int32_t kOffHandSlot = -106;
  if (entity.GetList("Inventory").empty()) return;
  nbt::List carried;
  for (nbt::Tag stack : nbt::List(entity.GetList("Inventory"))) {
    auto* fields = stack.As<nbt::Compound>();
    const int32_t slot = fields != nullptr ? fields->GetInt("Slot") : 0;
    if (slot != kOffHandSlot && (slot < kFeetSlot || slot >= kFeetSlot + 4)) {
      carried.push_back(std::move(stack));
      continue;
    }
    fields->Erase("Slot");
    Equip(entity, slot < 0 ? EquipmentSlot::kOffHand : kArmourSlots[slot - kFeetSlot],
          std::move(stack));
  }
  entity.Set("Inventory", std::move(carried));
}

void GatherRespawn(nbt::Compound& entity) {
  JoinPosition(entity, "Spawn", "respawn");
  nbt::Compound respawn;
  if (!MoveKey(entity, "respawn", respawn, "pos")) return;
  MoveKey(entity, "SpawnAngle", respawn, "angle");
  MoveKey(entity, "SpawnDimension", respawn, "dimension");
  if (entity.GetBool("SpawnForced")) respawn.Set("forced", true);
  entity.Erase("SpawnForced");
  entity.Set("respawn", std::move(respawn));
}

void CompleteRespawn(nbt::Compound& entity) {
  auto* respawn = entity.Get<nbt::Compound>("respawn");
  if (respawn == nullptr || respawn->Contains("yaw")) return;
  respawn->Set("dimension", std::string(respawn->GetString("dimension", "minecraft:overworld")));
  respawn->Set("yaw", static_cast<float>(respawn->GetDouble("angle")));
  respawn->Set("pitch", 0.0F);
  respawn->Erase("angle");
}

}  // namespace tickscope::world::upgrades
