#pragma once

#include <cstdint>
#include <string_view>

#include "common/geometry/fields.h"
#include "common/nbt/tag.h"
#include "common/registry/items.h"

namespace tickscope::world {

// Stands for every item that the game lacks.
inline constexpr ItemId kUnknownItem{kItemCount};

// What one slot holds. An empty one is always equal to `ItemStack{}`.
struct ItemStack {
  ItemId item = kAirItem;
  int32_t count = 0;
  // Its `components`, and the `id` of an unknown item.
  nbt::Compound details;
  TICKSCOPE_FIELDS(item, count, details)

  bool empty() const { return count <= 0; }
  std::string_view id() const;
  // Null if it has the item's default. The name has its namespace.
  const nbt::Tag* Component(std::string_view name) const;
  // The most that a slot holds of it.
  int32_t Limit() const;
  bool StacksWith(const ItemStack& other) const {
    return item == other.item && details == other.details;
  }
  // Removes up to `wanted` items, and gives them.
  ItemStack Take(int32_t wanted);

  bool operator==(const ItemStack&) const = default;
};

// Components are brought to one form, so that equal values compare equal however they were typed.
ItemStack ReadItemStack(const nbt::Compound& saved);
nbt::Compound SaveItemStack(const ItemStack& stack);

// For a constant. The name must exist.
inline ItemId ItemNamed(std::string_view name) { return FindItem(name).value(); }

}  // namespace tickscope::world
