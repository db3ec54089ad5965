#pragma once

// The components of items: their names, and the forms in which the game saves them. Names are taken
// with or without "minecraft:". The functions that settle a value give a clause if the game refuses
// it.

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "common/nbt/tag.h"
#include "common/registry/rules.h"

namespace tickscope {

// By their numbers.
inline constexpr std::array<std::string_view, 16> kDyeNames = {
    "white",      "orange", "magenta", "light_blue", "yellow", "lime",  "pink", "gray",
    "light_gray", "cyan",   "purple",  "blue",       "brown",  "green", "red",  "black"};
inline constexpr std::array<std::string_view, 11> kSlotGroupNames = {
    "any",   "mainhand", "offhand", "hand", "feet",  "legs",
    "chest", "head",     "armor",   "body", "saddle"};
inline constexpr std::array<std::string_view, 3> kModifierOperationNames = {
    "add_value", "add_multiplied_base", "add_multiplied_total"};

// Those that a command may set, without "minecraft:".
std::span<const std::string_view> ItemComponentNames();
bool IsItemComponent(std::string_view name);
// False for the few whose values are kept as they are written.
bool IsComponentChecked(std::string_view name);
// With the namespace, sorted.
const std::vector<std::string>& PotionIds();
bool IsPotion(std::string_view name);

// Items, attributes and components that the rules have and our tables lack may stand at any depth,
// and such a component is kept as it is written. The component must exist.
std::optional<std::string> SettleComponentUnder(const Rules& rules, std::string_view name,
                                                nbt::Tag& value);
// Under the default rules.
std::optional<std::string> SettleComponent(std::string_view name, nbt::Tag& value);
// A compound of components, in which `!name` removes one.
std::optional<std::string> SettleComponentsUnder(const Rules& rules, nbt::Tag& patch);
// A compound of `id`, `count` and `components`.
std::optional<std::string> SettleStackUnder(const Rules& rules, nbt::Tag& stack);

}  // namespace tickscope
