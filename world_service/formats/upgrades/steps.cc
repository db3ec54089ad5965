#include "world_service/formats/upgrades/steps.h"

#include <algorithm>

#include <fmt/format.h>

#include "common/items/components.h"
#include "common/nbt/component.h"
#include "common/registry/effects.h"
#include "common/text/uuid.h"

namespace tickscope::world {

std::optional<nbt::Tag> UpgradedText(const nbt::Compound& holder, std::string_view key,
                                     int data_version) {
  const nbt::Tag* stored = holder.Find(key);
  if (stored == nullptr) return std::nullopt;
  const auto* json = stored->As<std::string>();
  if (data_version >= upgrades::kTextBecameNbt || json == nullptr) return *stored;
  return nbt::ComponentFromJson(*json);
}

namespace upgrades {
namespace {

// Recursion is bounded by the depth of NBT.
void RenameEffectKeys(Compound& effect) {
  RenameKeys(effect, {{"Ambient", "ambient"},
                      {"Amplifier", "amplifier"},
                      {"Duration", "duration"},
                      {"HiddenEffect", "hidden_effect"},
                      {"ShowIcon", "show_icon"},
                      {"ShowParticles", "show_particles"}});
  if (auto* hidden = effect.Get<Compound>("hidden_effect")) RenameEffectKeys(*hidden);
  if (const std::string_view id = EffectNumbered(effect.GetInt("Id")); !id.empty())
    effect.Set("id", id);
  effect.Erase("Id");
  effect.Erase("FactorCalculationData");
}

}  // namespace

void RenameId(Compound& data, std::string_view from, std::string_view to) {
  if (PathOfId(data) == from) data.Set("id", WithNamespace(to));
}

bool MoveKey(Compound& from, std::string_view key, Compound& to, std::string_view new_key) {
  std::optional<nbt::Tag> value = from.Take(key);
  if (!value) return false;
  to.Set(new_key, *std::move(value));
  return true;
}

void RenameKeys(Compound& data, Renames renames) {
  for (const auto& [from, to] : renames) MoveKey(data, from, data, to);
}

void JoinPosition(Compound& data, const std::string& stem, std::string_view to) {
  if (!data.Contains(stem + "X")) return;
  nbt::IntArray position;
  for (const char* axis : {"X", "Y", "Z"}) {
    position.push_back(data.GetInt(stem + axis));
    data.Erase(stem + axis);
  }
  data.Set(to, std::move(position));
}

void PackPositions(Compound& data, Renames renames) {
  RenameKeys(data, renames);
  for (const auto& [from, to] : renames) {
    const Compound& axes = data.GetCompound(to);
    if (axes.Contains("X"))
      data.Set(to, nbt::IntArray{axes.GetInt("X"), axes.GetInt("Y"), axes.GetInt("Z")});
  }
}

void TextFromJson(Compound& holder, std::string_view key) {
  if (std::optional<nbt::Tag> text = UpgradedText(holder, key, 0)) {
    holder.Set(key, *std::move(text));
  } else {
    holder.Erase(key);
  }
}

void LinesFromJson(Compound& holder, std::string_view key) {
  auto* lines = holder.Get<nbt::List>(key);
  for (nbt::Tag& line : lines != nullptr ? std::span(*lines) : std::span<nbt::Tag>()) {
    if (const auto* json = line.As<std::string>())
      line = nbt::ComponentFromJson(*json).value_or("");
  }
}

std::string_view EffectNumbered(int32_t number) {
  // They counted from 1, up to darkness.
  if (number < 1 || number > static_cast<int32_t>(EffectNamed("darkness")) + 1) return "";
  return InfoOf(static_cast<Effect>(number - 1)).id;
}

void UpgradeEffects(Compound& holder, std::string_view from, std::string_view to) {
  ForEachCompound(holder, from, RenameEffectKeys);
  RenameKeys(holder, {{from, to}});
}

void DropAttributePrefix(Compound& holder, std::string_view key) {
  const std::string_view name = WithoutDefaultNamespace(holder.GetString(key));
  for (const std::string_view prefix : {"generic.", "horse.", "player.", "zombie."}) {
    if (!name.starts_with(prefix)) continue;
    holder.Set(key, WithNamespace(name.substr(prefix.size())));
    return;
  }
}

std::string ModifierId(std::string_view name, const nbt::Tag* uuid) {
  // Under another id, these would outlast their causes or be added twice.
  for (const auto& [old, id] : Renames{{"Baby speed boost", "baby"},
                                       {"Covered armor bonus", "covered"},
                                       {"Leader zombie bonus", "leader_zombie_bonus"},
                                       {"Random spawn bonus", "random_spawn_bonus"},
                                       {"Random zombie-spawn bonus", "zombie_random_spawn_bonus"},
                                       {"Sprinting speed boost", "sprinting"}}) {
    if (name == old) return WithNamespace(id);
  }
  // Such as "effect.minecraft.speed 1".
  if (constexpr std::string_view kOfEffect = "effect.minecraft."; name.starts_with(kOfEffect))
    return fmt::format("minecraft:effect.{}",
                       name.substr(0, name.find(' ')).substr(kOfEffect.size()));
  const auto* ints = uuid != nullptr ? uuid->As<nbt::IntArray>() : nullptr;
  return WithNamespace(
      (ints != nullptr ? Uuid::FromInts(*ints) : std::nullopt).value_or(Uuid()).ToString());
}

std::string_view OperationNumbered(int32_t number) {
  return kModifierOperationNames[std::clamp(number, 0, 2)];
}

}  // namespace upgrades
}  // namespace tickscope::world
