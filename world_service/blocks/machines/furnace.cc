#include <algorithm>
#include <array>

#include "common/registry/recipes.h"
#include "world_service/blocks/machines/families.h"
#include "world_service/blocks/machines/gaps.h"
#include "world_service/blocks/properties.h"
#include "world_service/blocks/write_block.h"
#include "world_service/recipes/find_recipe.h"

namespace tickscope::world::families {
namespace furnace {
namespace {

enum Slot : uint8_t { kInput, kFuel, kOutput };
constexpr int32_t kUsualTicks = 200;

Cooking CookingOf(const Block& furnace) {
  const std::string_view kind = BlockKind(furnace.id());
  if (kind == "furnace") return Cooking::kSmelting;
  return kind == "smoker" ? Cooking::kSmoking : Cooking::kBlasting;
}

std::optional<Product> RecipeFor(const Block& furnace, const ItemStack& input) {
  return FindCooked(furnace.level, CookingOf(furnace), input);
}

int32_t BurnTicks(const ItemStack& fuel) {
  return fuel.item == kUnknownItem ? 0 : FuelTicks(fuel.item);
}

bool Fits(const Product& product, const ItemStack& output) {
  return output.empty() || (output.StacksWith(product.stack) && output.count < output.Limit());
}

void UseFuel(const Block& furnace, FurnaceData& data, ItemStack& fuel) {
  data.burn_left = data.burn_total =
      BurnTicks(fuel) / (CookingOf(furnace) == Cooking::kSmelting ? 1 : 2);
  if (data.burn_left == 0) return;
  const ItemId remainder = RemainderOf(fuel.Take(1).item);
  if (fuel.empty() && remainder != kAirItem) fuel = {remainder, 1, {}};
}

void MakeOne(const Product& product, BlockEntity& entity) {
  std::vector<ItemStack>& items = entity.items;
  items[kOutput] = {product.stack.item, items[kOutput].count + 1, product.stack.details};
  if (items[kInput].Take(1).id() == "minecraft:wet_sponge" &&
      items[kFuel].id() == "minecraft:bucket")
    items[kFuel] = {ItemNamed("water_bucket"), 1, {}};
  nbt::Compound used = entity.other_keys.GetCompound("RecipesUsed");
  used.Set(product.recipe, static_cast<int32_t>(used.GetLong(product.recipe) + 1));
  entity.other_keys.Set("RecipesUsed", std::move(used));
}

bool IsAtRest(const BlockEntity& entity) {
  const auto& data = std::get<FurnaceData>(entity.data);
  return data.burn_left <= 0 && data.progress == 0 &&
         (entity.items[kInput].empty() || entity.items[kFuel].empty());
}

void Tick(const Block& furnace) {
  const Level level = furnace.level;
  if (level.Data<FurnaceData>(furnace.pos) == nullptr ||
      IsAtRest(*level.GetBlockEntity(furnace.pos)))
    return;
  const CauseScope restore(level.events(), level.events().cause());
  BlockEntity& entity = *level.EditBlockEntity(furnace.pos);
  auto& data = std::get<FurnaceData>(entity.data);
  std::vector<ItemStack>& items = entity.items;
  const bool was_lit = data.burn_left > 0;
  if (was_lit) --data.burn_left;

  bool changed = false;
  if (data.burn_left > 0 || (!items[kFuel].empty() && !items[kInput].empty())) {
    const std::optional<Product> recipe = RecipeFor(furnace, items[kInput]);
    const bool can_smelt = recipe && Fits(*recipe, items[kOutput]);
    if (data.burn_left <= 0 && can_smelt) {
      UseFuel(furnace, data, items[kFuel]);
      changed = data.burn_left > 0;
    }
    if (data.burn_left <= 0 || !can_smelt) {
      data.progress = 0;
    } else if (++data.progress == data.total) {
      data.progress = 0;
      data.total = recipe->ticks;
      MakeOne(*recipe, entity);
      entity.cause = level.Record(EventKind::kBlockEntityChange, furnace.pos, [&](Event& event) {
        event.subject = "smelted";
        event.after = recipe->stack.id();
      });
      level.events().set_cause(entity.cause);
      changed = true;
    }
  } else if (data.progress > 0) {
    data.progress = std::min(std::max(data.progress - 2, 0), data.total);
  }

  const bool lit = data.burn_left > 0;
  if (lit != was_lit)
    WriteBlock(level, furnace.pos, kLit.WithBool(furnace.state, lit), write::kDefault);
  if (changed || lit != was_lit) SendChanged(furnace);
}

std::span<const uint8_t> Reach(const Block& /*furnace*/, Direction face) {
  static constexpr std::array<uint8_t, 3> kSlots = {kInput, kOutput, kFuel};
  if (face == Direction::kUp) return std::span(kSlots).first(1);
  return std::span(kSlots).last(face == Direction::kDown ? 2 : 1);
}

bool Accepts(const Container& furnace, size_t slot, const ItemStack& stack) {
  if (slot != kFuel) return slot == kInput;
  return BurnTicks(stack) > 0 ||
         (stack.id() == "minecraft:bucket" && furnace[kFuel].item != stack.item);
}

bool Yields(const Container& furnace, size_t slot, const Container& /*hopper*/) {
  const std::string_view id = furnace[slot].id();
  return slot != kFuel || id == "minecraft:bucket" || id == "minecraft:water_bucket";
}

void AfterSet(const Block& furnace, size_t slot, const ItemStack& before) {
  BlockEntity* entity = furnace.level.EditBlockEntity(furnace.pos);
  if (slot != kInput || entity == nullptr) return;
  const ItemStack& input = entity->items[kInput];
  if (!input.empty() && input.StacksWith(before)) return;
  const std::optional<Product> recipe = RecipeFor(furnace, input);
  auto& data = std::get<FurnaceData>(entity->data);
  data.total = recipe ? recipe->ticks : kUsualTicks;
  data.progress = 0;
  SendChanged(furnace);
}

void Spill(const Block& furnace) {
  ContainerBehaviour().on_block_entity_removed(furnace);
  if (!furnace.level.GetBlockEntity(furnace.pos)->other_keys.GetCompound("RecipesUsed").empty())
    ReportGap(furnace.level, "experience from furnaces");
}

}  // namespace
}  // namespace furnace

const ContainerRules kFurnaceSlots = {.reach = furnace::Reach,
                                      .accepts = furnace::Accepts,
                                      .yields = furnace::Yields,
                                      .after_set = furnace::AfterSet};

BlockBehaviour Furnace() {
  BlockBehaviour behaviour = ContainerBehaviour();
  behaviour.on_block_entity_removed = furnace::Spill;
  behaviour.on_block_entity_tick = furnace::Tick;
  return behaviour;
}

}  // namespace tickscope::world::families
