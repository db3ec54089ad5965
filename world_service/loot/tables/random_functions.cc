// The loot functions that draw a dye or a potion.

#include <algorithm>
#include <array>
#include <vector>

#include "common/items/components.h"
#include "world_service/items/components.h"
#include "world_service/loot/predicates/id_set.h"
#include "world_service/loot/predicates/numbers.h"
#include "world_service/loot/tables/functions.h"

namespace tickscope::world::loot {
namespace random_functions {
namespace {

// In the order of the dyes.
constexpr auto kDyeColours = std::to_array<int32_t>(
    {0xF9FFFE, 0xF9801D, 0xC74EBD, 0x3AB3DA, 0xFED83D, 0x80C71F, 0xF38BAA, 0x474F52, 0x9D9D97,
     0x169C9C, 0x8932B8, 0x3C44AA, 0x835432, 0x5E7C16, 0xB02E26, 0x1D1D21});

// The mean of each channel, brightened to the mean of the brightest channels.
int32_t Mixed(const std::vector<int32_t>& colours) {
  std::array<int64_t, 3> means{};
  int64_t brightness = 0;
  for (const int32_t colour : colours) {
    const std::array channels = {colour >> 16 & 255, colour >> 8 & 255, colour & 255};
    for (size_t index = 0; index < 3; ++index) means[index] += channels[index];
    brightness += std::ranges::max(channels);
  }
  for (int64_t& mean : means) mean /= std::ssize(colours);
  const float wanted = static_cast<float>(brightness) / static_cast<float>(colours.size());
  const auto highest = static_cast<float>(std::max<int64_t>(std::ranges::max(means), 1));
  int32_t mixed = 0;
  for (const int64_t mean : means)
    mixed = mixed << 8 | static_cast<int32_t>(static_cast<float>(mean) * wanted / highest);
  return mixed;
}

ItemFunction SetRandomDyes(Value value) {
  value.reading().draws = true;
  return [count = ReadInt(value["number_of_dyes"])](LootContext& context, ItemStack& stack) {
    std::vector<int32_t> colours;
    for (int32_t left = count(context); left > 0 && context.Spend(); --left)
      colours.push_back(kDyeColours[context.dice.Below(kDyeColours.size())]);
    if (colours.empty() || stack.empty()) return;
    if (const nbt::Tag* before = stack.Component("minecraft:dyed_color"))
      colours.push_back(before->AsInt().value_or(0));
    PutComponent(stack, "minecraft:dyed_color", Mixed(colours));
  };
}

ItemFunction SetRandomPotion(Value value) {
  value.reading().draws = true;
  return [options = value.Maybe("options", [](Value ids) { return IdSet(ids, "potion"); })](
             LootContext& context, ItemStack& stack) {
    const std::vector<std::string>& ids =
        options ? options->Members(context.unmodelled()) : PotionIds();
    if (ids.empty() || stack.empty()) return;
    nbt::Compound contents = CompoundComponent(stack, "minecraft:potion_contents");
    contents.Set("potion", context.dice.Pick(ids));
    PutComponent(stack, "minecraft:potion_contents", std::move(contents));
  };
}

constexpr Reader<ItemFunction> kKinds[] = {
    {"set_random_dyes", SetRandomDyes},
    {"set_random_potion", SetRandomPotion},
};

}  // namespace
}  // namespace random_functions

FunctionKinds RandomFunctions() { return random_functions::kKinds; }

}  // namespace tickscope::world::loot
