#include "world_service/state/entity_identity.h"

#include <algorithm>

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include "common/nbt/component.h"
#include "common/registry/items.h"
#include "common/text/id.h"
#include "world_service/state/entity_traits.h"
#include "world_service/state/parts/loose_things.h"
#include "world_service/state/parts/player.h"

namespace tickscope::world {
namespace {

// The English names that the game's data tables have.
std::optional<std::string_view> TranslateName(std::string_view key) {
  const std::string_view path = key.substr(key.rfind('.') + 1);
  const std::string_view prefix = key.substr(0, key.size() - path.size());
  if (prefix == "entity.minecraft.") {
    if (const auto type = FindEntityType(path)) return InfoOf(*type).english_name;
  } else if (prefix == "item.minecraft.") {
    if (const auto item = FindItem(path)) return InfoOf(*item).english_name;
  } else if (prefix == "block.minecraft.") {
    if (const auto block = FindBlock(path)) return BlockEnglishName(*block);
  }
  return std::nullopt;
}

std::string DroppedItemName(const ItemStack& stack) {
  if (const nbt::Tag* name = stack.Component("minecraft:item_name")) return EnglishText(*name);
  return std::string(stack.item != kUnknownItem ? InfoOf(stack.item).english_name : stack.id());
}

std::string VillagerName(const nbt::Compound& data) {
  std::string name(WithoutDefaultNamespace(data.GetString("profession")));
  if (name.empty() || name == "none") return "Villager";
  name[0] = absl::ascii_toupper(name[0]);
  return name;
}

nbt::Tag Translatable(std::string_view kind, std::string_view id) {
  return nbt::Compound{
      {"translate", fmt::format("{}.minecraft.{}", kind, WithoutDefaultNamespace(id))}};
}

nbt::Tag NameComponent(const World& world, EntityHandle entity) {
  const Entity& data = world.entities.entity(entity);
  const EntityType type = world.entities.type(entity);
  if (type != kPlayerType && data.custom_name) return nbt::CanonicalComponent(*data.custom_name);
  std::string name = PlainName(world, entity);
  if (type == EntityTypeNamed("item")) {
    const ItemStack& stack = data.parts.Find<ItemEntity>()->stack;
    if (const nbt::Tag* own = stack.Component("minecraft:item_name")) return *own;
    const std::optional<BlockId> block = FindBlock(stack.id());
    return Translatable(block && BlockEnglishName(*block) == name ? "block" : "item", stack.id());
  }
  if (type != kPlayerType && IsKnownType(type) && name == InfoOf(type).english_name)
    return Translatable("entity", InfoOf(type).id);
  return name;
}

}  // namespace

std::string EnglishText(const nbt::Tag& component) {
  return nbt::PlainText(component, TranslateName);
}

std::string PlainName(const World& world, EntityHandle entity) {
  const EntityStore& entities = world.entities;
  if (const Player* player = entities.player(entity)) return player->name;
  const Entity& data = entities.entity(entity);
  if (data.custom_name) return EnglishText(*data.custom_name);
  const EntityType type = entities.type(entity);
  switch (type) {
    case EntityTypeNamed("item"):
      return DroppedItemName(data.parts.Find<ItemEntity>()->stack);
    case EntityTypeNamed("villager"):
      return VillagerName(data.other_keys.GetCompound("VillagerData"));
    case EntityTypeNamed("falling_block"):
      return "Falling " +
             std::string(BlockEnglishName(BlockOf(data.parts.Find<FallingBlock>()->state)));
    default:
      return std::string(IsKnownType(type) ? InfoOf(type).english_name : entities.TypeId(type));
  }
}

std::string DisplayName(const World& world, EntityHandle entity) {
  std::string name = PlainName(world, entity);
  const Team* team = world.scoreboard.FindTeam(TeamOf(world, entity));
  return team == nullptr ? name : EnglishText(team->prefix) + name + EnglishText(team->suffix);
}

nbt::Compound DisplayComponent(const World& world, EntityHandle entity) {
  const EntityStore& entities = world.entities;
  const nbt::Tag name = NameComponent(world, entity);
  nbt::Compound shown = nbt::AsParent(name);
  if (const Team* team = world.scoreboard.FindTeam(TeamOf(world, entity))) {
    shown = nbt::Compound{{"text", ""}, {"extra", nbt::List{team->prefix, name, team->suffix}}};
    if (team->color != "reset") shown.Set("color", team->color);
  }
  const std::array<int32_t, 4> uuid = entities.uuid(entity).ToInts();
  shown.Set("hover_event",
            nbt::Compound{{"action", "show_entity"},
                          {"id", std::string(entities.TypeId(entities.type(entity)))},
                          {"uuid", nbt::IntArray(uuid.begin(), uuid.end())},
                          {"name", name}});
  const Player* player = entities.player(entity);
  shown.Set("insertion", player != nullptr ? player->name : entities.uuid(entity).ToString());
  shown.Erase("click_event");
  if (player != nullptr) {
    shown.Set("click_event", nbt::Compound{{"action", "suggest_command"},
                                           {"command", "/tell " + player->name + " "}});
  }
  return shown;
}

Symbol TeamOf(const World& world, EntityHandle entity) {
  const EntityStore& entities = world.entities;
  if (entities.team(entity) != Symbol::kNone) return entities.team(entity);
  // An owner may be a tamed animal too. The one at the top counts, and a loop has no top.
  std::vector<EntityHandle> owners;
  for (EntityHandle owned = entity;; owned = owners.back()) {
    if (entities.IsPacked(owned)) return entities.team(owned);
    const std::optional<Uuid> uuid = OwnerOf(entities.type(owned), entities.entity(owned));
    const EntityHandle owner = uuid ? entities.Find(*uuid) : EntityHandle{};
    if (!owner) return entities.team(owned);
    if (std::ranges::count(owners, owner) != 0) return Symbol::kNone;
    owners.push_back(owner);
  }
}

}  // namespace tickscope::world
