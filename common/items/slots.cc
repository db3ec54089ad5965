#include "common/items/slots.h"

#include <array>
#include <map>

#include <fmt/format.h>

namespace tickscope {
namespace {

using SlotsByName = std::map<std::string, std::vector<int32_t>, std::less<>>;

struct NumberedSlots {
  std::string_view name;
  int32_t first;
  int32_t count;
};

constexpr auto kNumberedSlots = std::to_array<NumberedSlots>({
    {"container", 0, 54},
    {"enderchest", 200, 27},
    {"horse", 500, 15},
    {"hotbar", 0, 9},
    {"inventory", 9, 27},
    {"mob.inventory", 300, 8},
    {"player.crafting", 500, 4},
    {"villager", 300, 8},
});

const SlotsByName& AllSlots() {
  static const SlotsByName kAll = [] {
    SlotsByName all = {{"armor.*", {103, 102, 101, 100, 105}},
                       {"armor.body", {105}},
                       {"armor.chest", {102}},
                       {"armor.feet", {100}},
                       {"armor.head", {103}},
                       {"armor.legs", {101}},
                       {"contents", {0}},
                       {"horse.chest", {499}},
                       {"player.cursor", {499}},
                       {"saddle", {106}},
                       {"weapon", {98}},
                       {"weapon.*", {98, 99}},
                       {"weapon.mainhand", {98}},
                       {"weapon.offhand", {99}}};
    for (const auto& [name, first, count] : kNumberedSlots) {
      for (int32_t index = 0; index < count; ++index) {
        all[fmt::format("{}.{}", name, index)].push_back(first + index);
        all[fmt::format("{}.*", name)].push_back(first + index);
      }
    }
    return all;
  }();
  return kAll;
}

bool IsSlotUnder(std::string_view name, bool mob_inventory_slots) {
  return !name.starts_with(mob_inventory_slots ? "villager." : "mob.inventory.");
}

std::vector<std::string> SlotNamesUnder(bool mob_inventory_slots) {
  std::vector<std::string> names;
  for (const auto& [name, slots] : AllSlots()) {
    if (IsSlotUnder(name, mob_inventory_slots)) names.push_back(name);
  }
  return names;
}

}  // namespace

std::vector<int32_t> SlotsNamed(std::string_view name) {
  const auto found = AllSlots().find(name);
  return found != AllSlots().end() ? found->second : std::vector<int32_t>();
}

std::vector<int32_t> SlotsNamed(std::string_view name, const Rules& rules) {
  return IsSlotUnder(name, rules.mob_inventory_slots) ? SlotsNamed(name) : std::vector<int32_t>();
}

const std::vector<std::string>& SlotNames(const Rules& rules) {
  static const std::array kNames = {SlotNamesUnder(false), SlotNamesUnder(true)};
  return rules.mob_inventory_slots ? kNames[1] : kNames[0];
}

}  // namespace tickscope
