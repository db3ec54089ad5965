#pragma once

// The notation of the tables of upgrades, and what their steps share.
//
// A record's own steps come first, and leave what it holds in the old form. That is then upgraded
// from the same version.

#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "common/text/id.h"
#include "world_service/formats/upgrades.h"

namespace tickscope::world::upgrades {

using nbt::Compound;

inline constexpr int kTextBecameNbt = 4290;

// It applies to records whose DataVersion is below `before`. Tables are in the order of applying.
template <typename Data>
struct Step {
  int before;
  void (*apply)(Data&);
};

template <typename Data, size_t kCount>
void ApplySteps(const Step<Data> (&steps)[kCount], Data& data, int data_version) {
  for (const Step<Data>& step : steps) {
    if (data_version < step.before) step.apply(data);
  }
}

inline std::string_view PathOfId(const Compound& data) {
  return WithoutDefaultNamespace(data.GetString("id"));
}

template <typename Visit>
void ForEachCompound(Compound& holder, std::string_view key, Visit visit) {
  auto* list = holder.Get<nbt::List>(key);
  for (nbt::Tag& element : list != nullptr ? std::span(*list) : std::span<nbt::Tag>()) {
    if (auto* compound = element.As<Compound>()) visit(*compound);
  }
}

using Renames = std::initializer_list<std::pair<std::string_view, std::string_view>>;

void RenameId(Compound& data, std::string_view from, std::string_view to);
// Whether there was such a key.
bool MoveKey(Compound& from, std::string_view key, Compound& to, std::string_view new_key);
void RenameKeys(Compound& data, Renames renames);
// `stem` with X, Y and Z becomes an int array at `to`.
void JoinPosition(Compound& data, const std::string& stem, std::string_view to);
// Each `{X, Y, Z}` becomes an int array, under its new key.
void PackPositions(Compound& data, Renames renames);

// JSON that is no component is dropped.
void TextFromJson(Compound& holder, std::string_view key);
// In a list it becomes empty instead.
void LinesFromJson(Compound& holder, std::string_view key);

// The id of an effect by its old number. Empty if there is none.
std::string_view EffectNumbered(int32_t number);
// A list of effects with `Id`, `Amplifier` and so on.
void UpgradeEffects(Compound& holder, std::string_view from, std::string_view to);
// "generic.max_health" and "minecraft:generic.max_health" give "minecraft:max_health".
void DropAttributePrefix(Compound& holder, std::string_view key);
// The id of an attribute modifier that had a name and a UUID.
std::string ModifierId(std::string_view name, const nbt::Tag* uuid);
std::string_view OperationNumbered(int32_t number);

// What block entities share with their items.
nbt::Tag ProfileOf(const nbt::Tag& skull_owner);
void UpgradeBannerPatterns(Compound& block_entity);
void UpgradeBees(Compound& block_entity);
// A lock's password becomes a test of the key's name.
void LockByName(Compound& holder, std::string_view from, std::string_view to);

// item_tag.cc: `tag` becomes `components`, in their first forms.
void SplitItemTag(Compound& stack);
// items.cc
void UpgradeStack(Compound& stack, int data_version);
// Of a stack or a block entity.
void UpgradeComponents(Compound& components, int data_version);
// block_entities.cc: of a spawner or its minecart.
void WrapSpawnData(Compound& spawner);
// held.cc: the stacks, block states, entities and block entities in a record, at any depth.
void UpgradeHeld(Compound& record, int data_version);

}  // namespace tickscope::world::upgrades
