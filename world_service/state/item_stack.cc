#include "world_service/state/item_stack.h"

#include <algorithm>
#include <string>
#include <utility>

#include "common/text/id.h"

namespace tickscope::world {
namespace {

constexpr int32_t kLargestStack = 99;

bool IsWholeNumberComponent(std::string_view name) {
  return name == "damage" || name == "max_damage" || name == "max_stack_size" ||
         name == "repair_cost" || name == "map_id";
}

// A stack holds only what differs from its item's defaults.
bool IsDefaultComponent(const ItemInfo& item, std::string_view name, const nbt::Tag& value) {
  if (name == "max_stack_size") return value == nbt::Tag(item.stack_size);
  if (name == "max_damage") return value == nbt::Tag(item.durability);
  if (name == "damage") return item.durability > 0 && value == nbt::Tag(0);
  if (name == "repair_cost") return value == nbt::Tag(0);
  if (name == "lore" || (name == "container" && item.id.ends_with("shulker_box")))
    return value == nbt::Tag(nbt::List{});
  return name == "enchantments" && value == nbt::Tag();
}

nbt::Tag UsualForm(std::string_view name, const nbt::Tag& value) {
  if (IsWholeNumberComponent(name) && value.IsNumber()) return *value.AsInt();
  const auto* compound = value.As<nbt::Compound>();
  if (name == "potion_contents") {
    nbt::Compound contents = compound != nullptr ? *compound : nbt::Compound{{"potion", value}};
    if (auto* potion = contents.Get<std::string>("potion")) *potion = WithNamespace(*potion);
    return contents;
  }
  if (compound == nullptr || !name.ends_with("enchantments")) return value;
  nbt::Compound levels;
  for (const auto& [id, level] : *compound) {
    if (!level.IsNumber()) return value;
    levels.Set(WithNamespace(id), *level.AsInt());
  }
  return levels;
}

nbt::Compound UsualComponents(ItemId item, const nbt::Compound& typed) {
  nbt::Compound components;
  for (const auto& [key, value] : typed) {
    if (key.starts_with('!')) {
      components.Set("!" + WithNamespace(std::string_view(key).substr(1)), nbt::Tag());
      continue;
    }
    const std::string_view name = WithoutDefaultNamespace(key);
    nbt::Tag usual = UsualForm(name, value);
    if (!IsDefaultComponent(InfoOf(item), name, usual))
      components.Set(WithNamespace(key), std::move(usual));
  }
  return components;
}

}  // namespace

std::string_view ItemStack::id() const {
  return item == kUnknownItem ? details.GetString("id") : InfoOf(item).id;
}

const nbt::Tag* ItemStack::Component(std::string_view name) const {
  return details.GetCompound("components").Find(name);
}

int32_t ItemStack::Limit() const {
  // An unknown item is most likely to stack as most items do.
  const int32_t usual = item == kUnknownItem ? 64 : InfoOf(item).stack_size;
  if (details.empty()) return usual;
  if (Component("!minecraft:max_stack_size") != nullptr) return 1;
  return std::clamp(details.GetCompound("components").GetInt("minecraft:max_stack_size", usual), 1,
                    kLargestStack);
}

ItemStack ItemStack::Take(int32_t wanted) {
  if (wanted >= count) return std::exchange(*this, {});
  count -= wanted;
  return {item, wanted, details};
}

ItemStack ReadItemStack(const nbt::Compound& saved) {
  const std::string_view id = saved.GetString("id");
  ItemStack stack{FindItem(id).value_or(kUnknownItem), saved.GetInt("count", 1), {}};
  if (id.empty() || stack.item == kAirItem) return {};
  if (stack.count < 1 || stack.count > kLargestStack) stack.count = 1;
  nbt::Compound components = saved.GetCompound("components");
  if (stack.item == kUnknownItem) {
    stack.details.Set("id", WithNamespace(id));
  } else {
    components = UsualComponents(stack.item, components);
  }
  if (!components.empty()) stack.details.Set("components", std::move(components));
  return stack;
}

nbt::Compound SaveItemStack(const ItemStack& stack) {
  nbt::Compound saved = stack.details;
  saved.Set("id", stack.id());
  saved.Set("count", stack.count);
  return saved;
}

}  // namespace tickscope::world
